"""Separates a model's reply from its reasoning, and extracts JSON from prose."""

import json
import re
from collections.abc import Sequence
from itertools import islice

from pydantic import ValidationError

from interview.providers.llm.base import LLM, Message, ResponseModel

MAX_JSON_CANDIDATES = 50
_OPENING_TAGS = ("<think>", "<thinking>", "<thought>", "<reasoning>")
# A chat template may open the tag itself, so that only its end is in the reply.
_REASONING_END = re.compile(
    r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]|<channel\|>|<\|channel\|>final<\|message\|>"
)
# Neither a line break nor an object can follow a tag that is merely quoted inside a JSON string.
_REASONING_END_BEFORE_JSON = re.compile(rf'(?:{_REASONING_END.pattern})(?=\s*\n|\s*\{{\s*")')
# A server that strips special tokens leaves the name of the reasoning channel on a line of its own.
_CHANNEL_NAME = re.compile(r"\A\s*(?:thought|thinking|analysis)[ \t\r]*\n")
# JSON can encode both, but UTF-8 cannot encode a surrogate and PostgreSQL cannot store a NUL.
_UNSTORABLE = re.compile("[\ud800-\udfff\0]")


class ReasoningFilter:
    """Drops the tagged reasoning that a stream opens with, wherever the chunks split its tags."""

    def __init__(self) -> None:
        self.has_output = False
        self._buffer = ""

    def filter_chunk(self, chunk: str) -> str:
        if self.has_output:
            return chunk
        self._buffer = (self._buffer + chunk).lstrip()
        while tag := next((tag for tag in _OPENING_TAGS if self._buffer.startswith(tag)), None):
            _, closing_tag, remainder = self._buffer.partition(f"</{tag[1:]}")
            if not closing_tag:
                return ""
            self._buffer = remainder.lstrip()
        self.has_output = not any(tag.startswith(self._buffer) for tag in _OPENING_TAGS)
        return self._buffer if self.has_output else ""


def remove_reasoning(reply: str) -> str:
    """Remove reasoning that has no opening tag, which can be recognised only in the complete `reply`."""
    final_part = _REASONING_END.split(reply)[-1]
    return _CHANNEL_NAME.sub("", final_part).strip()


def remove_unstorable_characters(text: str) -> str:
    return _UNSTORABLE.sub("", text)


async def generate_text(llm: LLM, messages: Sequence[Message], max_tokens: int) -> str:
    """Return the complete reply of `llm`, without its reasoning."""
    chunks = [chunk async for chunk in llm.stream_text(messages, max_tokens)]
    return remove_reasoning("".join(chunks))


def parse_json_object(reply: str, response_model: type[ResponseModel]) -> ResponseModel:
    """Return the first valid `response_model` object in `reply`. A ValueError says what to repair."""
    reply = _REASONING_END_BEFORE_JSON.split(reply)[-1]
    problem, parsed_until = "", 0
    for opening_brace in islice(re.finditer(r'\{\s*"', reply), MAX_JSON_CANDIDATES):
        if opening_brace.start() < parsed_until:  # nested in an object that did not fit
            continue
        try:
            value, parsed_until = json.JSONDecoder(strict=False).raw_decode(reply, opening_brace.start())
            # Decoding turns the escape of a lone surrogate into the character.
            storable_json = remove_unstorable_characters(json.dumps(value, ensure_ascii=False))
            return response_model.model_validate(json.loads(storable_json))
        except json.JSONDecodeError as error:
            problem, parsed_until = problem or f"It is not valid JSON: {error.msg}.", error.pos
        except ValidationError as error:
            details = error.errors()[:5]
            problem = " ".join(f"{'.'.join(map(str, item['loc']))}: {item['msg']}." for item in details)
        except RecursionError:
            raise ValueError("It is nested too deeply.") from None
    raise ValueError(problem or "It holds no JSON object.")
