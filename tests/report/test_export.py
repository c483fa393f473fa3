import json
from datetime import timedelta, timezone

import pymupdf
import pytest
from markdown_it import MarkdownIt

from interview.domain.assessment import Aspect
from interview.domain.code import Code
from interview.domain.errors import Conflict
from interview.domain.resume import Resume, Work
from interview.domain.setup import Setup
from interview.report.export import export_interview, render_markdown, render_pdf
from interview.report.history import render_comparison, render_replay
from interview.report.html import render_report
from tests.report.factories import (
    FALLS,
    GOOD,
    MOIST,
    create_answer,
    create_finding,
    create_interview,
    create_mixed_interview,
    create_question,
)

MARKUP = '<img src=x> **bold** [link](http://a.test) `tick` {point} "q"\n# heading'


def extract_pdf_text(interview):
    with pymupdf.open(stream=render_pdf(interview)) as document:
        return " ".join(word for page in document for word in page.get_text().split())


def create_interview_with_markup():
    return create_interview(
        create_question(MARKUP, topic=MARKUP),
        create_answer(
            f"{MARKUP} {GOOD}", 40, create_finding(Aspect.ACTION, "partial", MARKUP), original=MARKUP
        ),
        resume=Resume(name=MARKUP, work=(Work(name=MARKUP, highlights=(MARKUP,)),)),
        setup=Setup(role=MARKUP, company=MARKUP),
        code=Code(source=f"```\n{MARKUP}"),
    )


def test_the_export_has_the_documented_shape():
    exported = json.loads(json.dumps(export_interview(create_mixed_interview())))
    assert (exported["format"], exported["id"], exported["setup"]["role"]) == (1, "a" * 32, "Nurse")
    asked, answered, *_ = exported["turns"]
    assert (asked["move"], asked["why"], asked["source"]) == ("new_topic", "To test Safety.", FALLS)
    assert (answered["speaker"], answered["text"]) == ("candidate", GOOD)
    report = exported["report"]
    assert (report["verdict"], report["scored_by"], report["expression"]) == ("borderline", "built-in", None)
    assert set(report["scores"]) == {"overall", "communication", "technical", "behavioral"}
    assert report["strengths"] and report["evidence"]
    assert all(e["quote"] in exported["turns"][e["turn"]]["text"] for e in report["evidence"])
    assert (report["claims"][0]["text"], report["claims"][0]["status"]) == (FALLS, "defended")


def test_an_open_interviews_export_gives_no_answers_away():
    exported = export_interview(create_mixed_interview().model_copy(update={"ended": False, "report": None}))
    assert exported["report"] is None
    assert MOIST not in json.dumps(exported)


@pytest.mark.parametrize("render_page", [render_report, render_markdown, extract_pdf_text])
def test_each_format_holds_the_whole_report(render_page):
    text = render_page(create_mixed_interview(code=Code(source="scratch_notes = 1")))
    for part in (
        "Borderline",
        "I rewrote the rounding sheet",
        MOIST,
        "Shaky",
        "148",
        "not a hiring decision",
    ):
        assert part in text
    for part in ("def two_sum", "2 of 3 tests passed", "1 hint used", "scratch_notes"):
        assert part in text


@pytest.mark.parametrize("render_page", [render_report, render_markdown])
def test_an_interview_with_no_answers_has_a_report(render_page):
    assert "Not assessed" in render_page(create_interview(create_question()))


def test_there_is_no_document_without_a_report():
    with pytest.raises(Conflict):
        render_markdown(create_mixed_interview().model_copy(update={"report": None}))


@pytest.mark.parametrize(
    "render_page", [lambda i: render_report(i, "own"), render_replay, lambda i: render_comparison([i, i])]
)
def test_peoples_words_stay_text_in_html(render_page):
    page = render_page(create_interview_with_markup())
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page


def test_peoples_words_stay_text_in_markdown():
    page = MarkdownIt("commonmark").render(render_markdown(create_interview_with_markup()))
    assert "&lt;img src=x&gt; **bold** [link](http://a.test) `tick`" in page
    assert not any(tag in page for tag in ("<img", "<a ", "<strong>bold", "<code>tick", "<h1>heading"))


def test_only_the_owners_view_has_forms_and_downloads():
    own, shown = render_report(create_mixed_interview(), "own"), render_report(create_mixed_interview())
    assert "<form" in own and "hotseat/reports/" in own
    assert "<form" not in shown and "hotseat/reports/" not in shown and "a" * 32 not in shown


@pytest.mark.parametrize(
    "render_page", [render_markdown, lambda interview, zone: render_report(interview, "paper", zone)]
)
def test_a_download_is_dated_in_the_readers_time_zone(render_page):
    assert "3 Jan 2027" in render_page(create_mixed_interview(), timezone(timedelta(hours=-5)))


def test_markdown_shows_what_was_first_heard():
    interview = create_interview(create_question(), create_answer(GOOD, 70, original="ward the of"))
    assert "First heard as: ward the of" in render_markdown(interview)
