import re
from datetime import UTC, datetime, timedelta

from interview.assessment.assessor import SCORER_VERSION
from interview.domain.interview import Summary
from interview.domain.setup import Seniority, Setup
from interview.report.history import PAGE_ROWS, render_comparison, render_history, render_replay
from interview.storage.store import open_store
from tests.report.factories import FALLS, create_mixed_interview, create_scored_interview


def create_summary(number, role="Nurse", score=None, **fields):
    fields = {"ended": True, "scored": True, "scorer_version": SCORER_VERSION, **fields}
    return Summary(
        id=f"{number:032}",
        created=datetime(2027, 1, 4, tzinfo=UTC) - timedelta(days=number),
        role=role,
        level="mid",
        kind="mixed",
        candidate="",
        elapsed=600,
        questions=5,
        score=score,
        **fields,
    )


def extract_text(page):
    return " ".join(re.sub("<[^>]+>", " ", page).split())


def test_no_interviews():
    assert "No interviews yet" in render_history([])


def test_totals_leave_out_what_has_no_score():
    page = render_history([create_summary(0, score=80), create_summary(1), create_summary(2, score=40)])
    assert "3 Interviews 30 min Practised 15 Questions and follow-ups 60 Average, best 80" in extract_text(
        page
    )
    assert "oldest first: 40, 80" in page


def test_the_role_filter_ignores_case_and_applies_to_the_totals():
    rows = [create_summary(0, "Nurse", 80), create_summary(1, "Teacher", 10), create_summary(2, "nurse", 40)]
    assert "2 Interviews 20 min Practised 10 Questions and follow-ups 60 Average" in extract_text(
        render_history(rows, "NURSE")
    )
    assert "3 Interviews" in extract_text(render_history(rows, "Pilot"))


def test_each_state_has_its_action():
    assert "Retry report" in render_history([create_summary(0, scored=False)])
    assert "Resume" in render_history([create_summary(0, ended=False, scored=False)])
    assert "Retry report" not in render_history([create_summary(0, score=50)])


def test_a_thousand_interviews_are_totalled_and_paged():
    page = render_history([create_summary(number, score=number % 100) for number in range(1000)])
    assert "1,000 Interviews" in extract_text(page)
    assert page.count('type="checkbox"') == PAGE_ROWS


def test_a_replay_gives_each_questions_reason():
    page = extract_text(render_replay(create_mixed_interview()))
    assert f"To test Safety. From your resume: “{FALLS}”" in page


def test_a_comparison_holds_everyone_to_one_bar():
    pair = [
        create_scored_interview(55, 55, 55, level=Seniority.JUNIOR),
        create_scored_interview(60, 60, 60, level=Seniority.LEAD),
    ]
    assert "junior level Hire Hire" in extract_text(render_comparison(pair))
    assert "lead level Between No hire and Borderline Borderline" in extract_text(
        render_comparison(pair, level=Seniority.LEAD)
    )
    assert (
        "Software engineer skills".lower()
        in extract_text(render_comparison(pair, "software-engineer")).lower()
    )


def test_history_marks_where_the_scorer_changed_and_offers_to_score_again():
    current = [create_summary(0, score=60), create_summary(1, score=65)]
    page = render_history([*current, create_summary(2, score=90, scorer_version="")])
    assert [page.count(part) for part in ('data-do="rescore"', "hs-scorer-change", '"hs-path"')] == [1, 1, 1]
    assert "scorer" not in render_history(current)


def test_a_provisional_score_is_in_no_total():
    text = extract_text(
        render_history([create_summary(0, score=10, pending=True), create_summary(1, score=80)])
    )
    assert "80 Average" in text
    assert "Not fully scored" in text


def test_a_stored_row_marks_a_drill_and_counts_questions_as_the_report_does():
    store, interview = open_store(), create_mixed_interview(setup=Setup(role="Nurse", focus=("Safety",)))
    store.create(interview, "ana")
    (summary,) = store.list_summaries("ana")
    assert (summary.question_count, summary.questions) == (len(interview.report.questions), 5)
    assert "Nurse Drill" in extract_text(render_history([summary]))


def test_a_replay_labels_its_running_score():
    assert "score so far: 20" in extract_text(render_replay(create_mixed_interview())).replace("&nbsp;", "")
