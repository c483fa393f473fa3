"""What the first release stored still opens whole.

`released/` holds that release's own output: its database as SQL, and one export. Never regenerate them.
They have a finished senior loop, with code, a correction and a second attempt, and an open spoken interview.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from interview.domain.owners import LOCAL_OWNER
from interview.domain.report import Report
from interview.report import coach
from interview.report.export import export_interview, render_markdown, render_pdf
from interview.report.history import render_comparison, render_history, render_replay
from interview.report.html import render_report
from interview.services.container import Services
from interview.session import practice
from interview.session.manager import SessionManager
from interview.storage.store import open_store

RELEASED = Path(__file__).parent / "released"
EXPORT = json.loads((RELEASED / "export.json").read_text(encoding="utf-8"))


@pytest.fixture
def store(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "hotseat.sqlite")) as database:
        database.executescript((RELEASED / "database.sql").read_text(encoding="utf-8"))
    return open_store()


def select_released_fields(current, released):
    """Return `current` without the fields that `released` lacks."""
    if isinstance(released, dict):
        return {key: select_released_fields(current[key], value) for key, value in released.items()}
    if isinstance(released, list):
        return [select_released_fields(*pair) for pair in zip(current, released, strict=True)]
    return current


def test_the_stored_interview_exports_all_that_it_did(store):
    assert select_released_fields(export_interview(store.load(EXPORT["id"], LOCAL_OWNER)), EXPORT) == EXPORT


def test_the_exported_report_is_still_a_report():
    report = Report.model_validate(EXPORT["report"])
    assert select_released_fields(report.model_dump(mode="json"), EXPORT["report"]) == EXPORT["report"]


def test_every_screen_and_download_shows_it(store):
    interview = store.load(EXPORT["id"], LOCAL_OWNER)
    for page in (render_report(interview, "own"), render_markdown(interview)):
        assert all(
            part in page for part in ("Strong hire", "grouped the alerts", "Attempt 2", "def count_hits")
        )
    assert render_pdf(interview).startswith(b"%PDF")
    assert "First heard as" in render_replay(interview)
    assert "API design" in render_comparison([interview, interview])
    assert "In progress" in render_history(store.list_summaries(LOCAL_OWNER))


async def test_both_interviews_can_be_carried_on(store):
    sessions = SessionManager(Services(store))
    assessor = sessions.services.models.assessor.load()
    interview = await practice.answer_again(sessions, EXPORT["id"], LOCAL_OWNER, 0, "I wrote five runbooks.")
    assert len(interview.attempts) == 2
    assert (
        "Question 7"
        in (await coach.answer_question(interview, "What was my worst answer?", (), assessor, None)).text
    )

    (unfinished,) = (row for row in store.list_summaries(LOCAL_OWNER) if not row.ended)
    session = await sessions.get_session(unfinished.id, LOCAL_OWNER)
    await session.submit_answer(
        "I moved the rounding to the total, and the mismatches fell from 40 a month to none."
    )
    await session.end()
    assert session.interview.report.delivery.answers == 1
