import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from interview.providers.llm.parsing import ReasoningFilter, parse_json_object, remove_reasoning

prose = st.text(st.characters(exclude_characters='"<'))


class Note(BaseModel):
    text: str


@given(st.sampled_from(["", "<think>a < b</think>", " <thought></thought>\n<think>?</think> "]), st.data())
def test_reasoning_is_dropped_wherever_the_stream_splits(reasoning, data):
    reply = data.draw(st.sampled_from(["Why?", "<b>Why</b>", "Is 1 <think> 2?"]))
    text = reasoning + reply
    split_offsets = sorted(data.draw(st.sets(st.integers(0, len(text)))))
    reasoning_filter = ReasoningFilter()
    chunks = [
        text[start:end] for start, end in zip([0, *split_offsets], [*split_offsets, len(text)], strict=True)
    ]
    assert "".join(map(reasoning_filter.filter_chunk, chunks)) == reply


@given(prose, st.text(), st.text())
def test_an_object_is_found_whatever_surrounds_it(before, text, after):
    assert parse_json_object(before + json.dumps({"text": text}) + after, Note).text == text


@given(st.text('{}[]":,text 1\\'))
def test_invalid_reply_raises_only_value_error(text):
    with suppress(ValueError):
        assert isinstance(parse_json_object(text, Note), Note)


@pytest.mark.parametrize(
    "reply",
    [
        '{"examples": [{"text": "inner"}]}',
        '{"examples": [{"text": "inner"}], "text": "cut',
        '{"a":' * 50_000,
        "No.",
    ],
    ids=["nested", "cut", "deep", "prose"],
)
def test_nested_object_of_invalid_reply_is_rejected(reply):
    with pytest.raises(ValueError, match=r"\w+"):
        parse_json_object(reply, Note)


def test_json_inside_reasoning_is_ignored():
    assert parse_json_object('Perhaps {"text": "draft"}?</think>{"text": "final"}', Note).text == "final"


def test_a_quoted_tag_is_only_text():
    assert parse_json_object('{"text": "I typed </think> in"}', Note).text == "I typed </think> in"


@pytest.mark.parametrize(
    "reasoning",
    [
        "Ask why? No.\n</think>\n",
        "thought\n",
        "<|channel>thought\nAsk why?<channel|>",
        "[THINK]Hm.[/THINK]",
        "",
    ],
)
def test_reasoning_without_an_opening_tag_is_removed(reasoning):
    assert remove_reasoning(f"{reasoning}Thought experiments help. Why?") == "Thought experiments help. Why?"
