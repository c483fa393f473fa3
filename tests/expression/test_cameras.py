"""Cameras in an interview, on a manually advanced clock."""

import asyncio
import io

import numpy as np
import pandas as pd
import pytest

from interview.domain.errors import BadInput, Conflict, Unavailable
from interview.domain.expression import Reason
from interview.domain.setup import Kind, Setup
from interview.expression.face import FaceDetection
from interview.expression.model import load_landmarker
from interview.expression.table import COLUMNS, Row, compress_lines, export_stored_rows
from interview.interviewer.panel import build_panel
from interview.report.export import export_interview, render_markdown, render_pdf
from interview.report.html import render_report
from interview.services import model_registry
from interview.services.container import Services
from interview.session import cameras
from interview.session.clock import Clock
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_resume
from interview.storage.store import open_store
from tests.expression.clips import encode_jpeg
from tests.expression.factories import create_face
from tests.hosting import ANSWER

OWNER = "someone"
KEY = (OWNER, "first")
FRAME = encode_jpeg(np.zeros((8, 8, 3), np.uint8))
WEAK_ANSWER = "We did some things and it was fine."
RESTING, SMILING, FURROWED = create_face(), create_face(mouthSmile=0.9), create_face(browDown=0.8)


class FakeLandmarker:
    face = RESTING

    def detect_face(self, _):
        return FaceDetection(self.face)


class StoppedClock(Clock):
    def run(self):
        pass


@pytest.fixture
def sessions(monkeypatch):
    monkeypatch.setattr(model_registry, "load_landmarker", FakeLandmarker)
    monkeypatch.setattr(cameras, "MAX_FRAME_RATE", 1e9)
    return SessionManager(Services(open_store()))


async def start_interview(sessions, click="", **setup):
    await sessions.services.models.assessor.get()
    interview_setup = Setup(kind=Kind.BEHAVIORAL, questions=8, sample=True, **setup)
    session = await sessions.start_interview(OWNER, interview_setup, load_sample_resume(), click=click)
    session.clock = StoppedClock(0)
    return session


async def send_frames(sessions, session, face, seconds, key=KEY):
    (await sessions.services.models.face.get()).face = face
    for _ in range(seconds * 10):
        session.clock = StoppedClock(session.clock.read() + 0.1)
        if face is not Reason.CAMERA_OFF:
            await sessions.cameras.process_frame(key, session, FRAME)


def read_table(sessions, session):
    chunks = sessions.services.store.load_signals(session.interview.id, OWNER)
    return pd.read_csv(io.StringIO("".join(export_stored_rows(chunks))))


async def test_signals_do_not_change_scores_or_verdict(sessions):
    reports, transcripts = [], set()
    for face in (Reason.CAMERA_OFF, Reason.NO_FACE, SMILING, FURROWED):
        session = await start_interview(sessions, click="the same id each time", ease_off=False)
        await send_frames(sessions, session, face if isinstance(face, Reason) else RESTING, 3)
        for answer in (ANSWER, WEAK_ANSWER, WEAK_ANSWER, ANSWER):
            await send_frames(sessions, session, face, 4)
            await session.submit_answer(answer)
        await session.end()
        reports.append(session.interview.report)
        transcripts.add(tuple(turn.text for turn in session.interview.turns))
        await sessions.delete_interview(session.interview.id, OWNER)
    assert len(transcripts) == 1
    assert reports[0].verdict and reports[0].scores.overall is not None
    assert reports[1].expression is None
    assert reports[2].expression is not None
    assert reports[2].expression != reports[3].expression
    assert all(
        report.model_copy(update={"expression": None, "expression_note": ""}) == reports[0]
        for report in reports
    )


@pytest.mark.parametrize(
    ("face", "ease_off", "expected_eased"),
    [(FURROWED, True, True), (FURROWED, False, False), (RESTING, True, False)],
)
async def test_strain_in_two_weak_answers_lowers_difficulty(sessions, face, ease_off, expected_eased):
    session = await start_interview(sessions, ease_off=ease_off)
    await send_frames(sessions, session, RESTING, 3)
    for _ in range(2):
        await send_frames(sessions, session, face, 3)
        await session.submit_answer(WEAK_ANSWER)
    assert build_panel(session.interview).eased is expected_eased
    await sessions.cameras.close_cameras()
    assert not session.state.strained


async def test_rows_are_aligned_with_turns_and_summarized_in_the_report(sessions):
    session = await start_interview(sessions)
    await send_frames(sessions, session, RESTING, 6)
    session.state.candidate_speaking = True
    await send_frames(sessions, session, SMILING, 4)
    session.state.candidate_speaking = False
    await session.submit_answer("Let's skip this one.")
    await sessions.cameras.close_cameras()
    await send_frames(sessions, session, Reason.CAMERA_OFF, 5)
    await send_frames(sessions, session, RESTING, 3, key=(OWNER, "second"))
    await send_frames(sessions, session, SMILING, 5, key=(OWNER, "second"))
    await session.end()

    rows, expression = read_table(sessions, session), session.interview.report.expression
    assert len(rows) == 181
    assert rows.time.is_monotonic_increasing
    assert list(rows.turn.unique()) == [0, 2]
    assert rows.reason[100] == "camera off"
    assert list(rows["take"]) == [1] * 101 + [2] * 80
    assert rows.mouth_in_speech.sum() == (rows.speaker == "candidate").sum() == 40
    assert expression.coverage == pytest.approx(14 / 23, abs=0.03)
    assert expression.missing[Reason.CAMERA_OFF] == pytest.approx(5 / 23, abs=0.03)
    assert expression.timeline[12].smile is None
    first, second = expression.questions
    assert first.means.smile == 0  # every smiling frame was during speech
    assert second.means.smile > 0.5
    assert export_interview(session.interview)["report"]["expression"]["coverage"] == expression.coverage
    assert "| Q2 at 0:10 |" in render_markdown(session.interview)
    assert "Signals CSV" in render_report(session.interview, "own")
    assert "Signals CSV" not in render_report(session.interview)
    assert render_pdf(session.interview).startswith(b"%PDF")
    with pytest.raises(Conflict):
        await sessions.cameras.process_frame(KEY, session, FRAME)


async def test_a_report_explains_too_little_camera_data(sessions):
    session = await start_interview(sessions)
    await send_frames(sessions, session, RESTING, 8)
    await send_frames(sessions, session, Reason.NO_FACE, 8)
    await session.end()
    assert session.interview.report.expression is None
    for text in (render_report(session.interview, "own"), render_markdown(session.interview)):
        assert "too little camera data for a timeline: signals cover 6 s, and it needs 10 s" in text
        assert "unavailable frame: no face" in text
    assert "Signals CSV" in render_report(session.interview, "own")


async def test_a_report_without_a_camera_has_no_expression_section(sessions):
    session = await start_interview(sessions)
    await session.end()
    assert "Expression" not in render_report(session.interview)


def test_rows_stored_without_a_take_column_export_every_column():
    released_column_count = COLUMNS.index("model") + 1
    reasons = [Reason.NO_FACE, Reason.CAMERA_OFF, Reason.TOO_DARK]
    lines = [
        ",".join(Row(0, reason).format_csv().split(",")[:released_column_count]) + "\n" for reason in reasons
    ]
    chunks = [compress_lines(lines), compress_lines([Row(1, Reason.NO_FACE, take=987654).format_csv()])]
    text = "".join(export_stored_rows(chunks))
    assert {line.count(",") + 1 for line in text.splitlines()} == {len(COLUMNS)}
    assert list(pd.read_csv(io.StringIO(text))["take"]) == [1, 1, 2, 3]


async def test_rows_are_stored_after_a_database_failure(sessions, monkeypatch):
    def raise_unavailable(*_):
        raise Unavailable("The database is down.")

    session = await start_interview(sessions)
    with monkeypatch.context() as patch:
        patch.setattr(sessions.services.store, "add_signals", raise_unavailable)
        await send_frames(sessions, session, RESTING, 6)
    await session.end()
    assert len(read_table(sessions, session)) == 60


async def test_frames_are_dropped_when_busy_or_too_fast(sessions, monkeypatch):
    results = await asyncio.gather(*(sessions.cameras.process_frame(KEY, None, FRAME) for _ in range(5)))
    assert [result is None for result in results] == [False, True, True, True, True]
    monkeypatch.setattr(cameras, "MAX_FRAME_RATE", 0.01)
    results = [await sessions.cameras.process_frame(KEY, None, FRAME) for _ in range(20)]
    assert sum(result is not None for result in results) == cameras.MAX_BURST_FRAMES + 1


async def test_cameras_are_bounded_and_an_idle_one_is_closed(sessions, configure, monkeypatch):
    configure(HOTSEAT_MAX_CAMERAS=1)
    session = await start_interview(sessions)
    await sessions.cameras.process_frame(KEY, session, FRAME)
    with pytest.raises(Conflict, match="another tab"):
        await sessions.cameras.process_frame((OWNER, "second"), session, FRAME)
    with pytest.raises(Unavailable, match="all the cameras"):
        await sessions.cameras.process_frame(("other", "first"), None, FRAME)
    monkeypatch.setattr(cameras, "IDLE_TIMEOUT_SECONDS", 0)
    await sessions.cameras.process_frame(KEY, session, FRAME)
    await asyncio.sleep(0.01)
    assert await sessions.cameras.process_frame(("other", "first"), None, FRAME)


@pytest.mark.parametrize(
    "frame",
    [b"", b"words", FRAME[:-40], bytes(600_000), encode_jpeg(np.zeros((2000, 2000, 3), np.uint8))],
    ids=len,
)
async def test_an_invalid_frame_is_rejected_and_the_next_is_processed(sessions, frame):
    with pytest.raises(BadInput, match="The frame"):
        await sessions.cameras.process_frame(KEY, None, frame)
    assert await sessions.cameras.process_frame(KEY, None, FRAME)


async def test_a_missing_model_is_the_rows_reason(configure, tmp_path):
    configure(HOTSEAT_MODELS=tmp_path, HOTSEAT_CACHE=tmp_path)
    load_landmarker.cache_clear()
    result = await SessionManager(Services(open_store())).cameras.process_frame(KEY, None, FRAME)
    assert result.row.measurement is Reason.MODEL_MISSING
    assert "not downloaded" in result.model_error


async def test_a_lossless_jpeg_frame_does_not_crash_the_process(sessions, data):
    with pytest.raises(BadInput, match="The frame"):
        await sessions.cameras.process_frame(
            KEY, None, (data / "faults/lossless_grey.jpg").read_bytes()[:500_000]
        )
    assert await sessions.cameras.process_frame(KEY, None, FRAME)
