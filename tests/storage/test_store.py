import gc
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from interview.domain.assessment import Assessment
from interview.domain.code import Code
from interview.domain.errors import BadInput, Conflict, NotFound
from interview.domain.interview import Attempt
from interview.domain.resume import Resume
from interview.report.builder import build_report
from interview.storage.uploads import UploadStatus
from tests.hosting import build_answer_turn, build_interview, build_question_turn, dump_database

STRONG_ASSESSMENT = Assessment(score=80, level="strong", scored_by="a model")


@pytest.fixture
def interview(store):
    interview = build_interview(resume=Resume(name="Zoë Quillfeather"))
    store.create(interview, "ann")
    return interview


def test_writes_round_trip_and_increment_revision(store, interview):
    interview_id, turns = interview.id, (build_answer_turn("It rained."), build_question_turn("q2"))
    attempt = Attempt(thread=0, text="Again", assessment=STRONG_ASSESSMENT)
    store.append_turns(interview_id, 1, turns, 12.5)
    store.set_assessment(interview_id, 1, "It rained.", STRONG_ASSESSMENT)
    store.save_code(interview_id, Code(source="pass", revision=1))
    with pytest.raises(Conflict):
        store.save_code(interview_id, Code(source="stale", revision=1))
    store.save_clock(interview_id, 20)
    store.save_clock(interview_id, 15)
    assert (store.get_revision(interview_id), store.load(interview_id, "ann").elapsed) == (3, 20)
    store.end(interview_id, 30)
    store.save_clock(interview_id, 99)
    report = build_report(store.load(interview_id, "ann"))
    store.save_report(interview_id, report)
    store.add_attempt(interview_id, attempt)

    assert store.get_revision(interview_id) == 6
    assert store.load(interview_id, "ann") == interview.model_copy(
        update={
            "turns": (
                interview.turns[0],
                turns[0].model_copy(update={"assessment": STRONG_ASSESSMENT}),
                turns[1],
            ),
            "code": Code(source="pass", revision=1),
            "elapsed": 30,
            "ended": True,
            "report": report,
            "attempts": (attempt,),
        }
    )
    (row,) = store.list_summaries("ann")
    assert (row.role, row.candidate, row.questions, row.scored) == ("Nurse", "Zoë Quillfeather", 2, True)
    assert (row.score, row.verdict) == (report.scores.overall, report.verdict)


def test_reload_parses_only_changed_turns_and_retains_none(store, interview):
    store.append_turns(interview.id, 1, [build_answer_turn("Quillfeather"), build_question_turn("q2")], 1)
    before = store.load(interview.id, "ann")
    store.set_assessment(interview.id, 1, "Quillfeather", STRONG_ASSESSMENT)
    after = store.load(interview.id, "ann")
    assert [old is new for old, new in zip(before.turns, after.turns, strict=True)] == [True, False, True]
    assert after.turns[1].assessment == STRONG_ASSESSMENT
    answer_reference = weakref.ref(after.turns[1])
    del before, after
    gc.collect()
    assert answer_reference() is None


def test_create_ignores_existing_id(store, interview):
    store.create(interview.model_copy(update={"turns": (build_question_turn("other"),)}), "bob")
    assert store.load(interview.id, "ann") == interview
    assert store.list_summaries("bob") == []


def test_concurrent_appends_store_exactly_one(store, interview):
    def append_answer(number):
        with suppress(Conflict):
            store.append_turns(interview.id, 1, [build_answer_turn(str(number)), build_question_turn()], 1)
            return str(number)

    with ThreadPoolExecutor(8) as pool:
        stored = [text for text in pool.map(append_answer, range(8)) if text]
    assert [turn.text for turn in store.load(interview.id, "ann").turns[1::2]] == stored
    assert (len(stored), store.get_revision(interview.id)) == (1, 1)


def test_append_after_end_conflicts(store, interview):
    store.end(interview.id, 1)
    with pytest.raises(Conflict, match="ended"):
        store.append_turns(interview.id, 1, [build_answer_turn("Late")], 2)


def test_stale_assessment_does_not_overwrite_corrected_answer(store, interview):
    store.append_turns(interview.id, 1, [build_answer_turn("miss herd")], 1)
    store.replace_turn(interview.id, 1, build_answer_turn("misheard"))
    store.set_assessment(interview.id, 1, "miss herd", STRONG_ASSESSMENT)
    assert store.load(interview.id, "ann").turns[1] == build_answer_turn("misheard")


def test_an_unheard_question_is_neither_counted_nor_seen(store, interview):
    store.append_turns(interview.id, 1, [build_answer_turn("Well"), build_question_turn("q2")], 1)
    assert store.list_seen_questions("ann") == ("q1", "q2")
    store.replace_turn(interview.id, 2, build_question_turn("q2").model_copy(update={"heard": False}))
    assert (store.list_seen_questions("ann"), store.list_summaries("ann")[0].questions) == (("q1",), 1)


def test_other_owner_gets_not_found(store, interview):
    for method in (
        store.load,
        store.delete,
        store.check_owner,
        store.load_signals,
        store.create_share_token,
        store.revoke_share_token,
        store.get_share_token,
    ):
        for interview_id, owner in ((interview.id, "bob"), ("\0", "ann")):
            with pytest.raises(NotFound):
                method(interview_id, owner)
    store.erase_owner("bob")
    assert store.load(interview.id, "ann") == interview


def test_revoked_share_token_is_invalid_and_not_reissued(store, interview):
    token = store.create_share_token(interview.id, "ann")
    assert (store.load_shared_interview(token), store.create_share_token(interview.id, "ann")) == (
        interview,
        token,
    )
    store.revoke_share_token(interview.id, "ann")
    assert store.create_share_token(interview.id, "ann") != token
    for invalid_token in (token, ""):
        with pytest.raises(NotFound):
            store.load_shared_interview(invalid_token)


def test_erase_owner_removes_all_stored_text(store, interview):
    store.append_turns(interview.id, 1, [build_answer_turn("Quillfeather again")], 1)
    store.add_attempt(interview.id, Attempt(thread=0, text="Quillfeather", assessment=STRONG_ASSESSMENT))
    store.add_signals(interview.id, b"Quillfeather")
    store.uploads.save_upload("upload", "ann", UploadStatus(resume=interview.resume))
    assert store.load_signals(interview.id, "ann") == [b"Quillfeather"]
    assert b"Quillfeather" in dump_database(store)
    store.erase_owner("ann")
    assert b"Quillfeather" not in dump_database(store)


def test_upload_data_is_deleted_after_parsing(store):
    store.uploads.save_upload("upload", "ann", UploadStatus(filename="scan.png"), b"the pixels")
    assert store.uploads.load_pending_file("upload") == ("ann", "scan.png", b"the pixels")
    store.uploads.update_status("upload", UploadStatus(resume=Resume(name="Zoë")))
    assert b"the pixels" not in dump_database(store)


def test_expiry_uses_stored_retention_not_current_setting(store, configure, monkeypatch):
    def create_interview(owner, keep_hours):
        configure(HOTSEAT_KEEP_HOURS=keep_hours)
        interview = build_interview()
        store.create(interview, owner)
        return interview.id

    def advance_clock(hours):
        monkeypatch.setattr(time, "time", lambda: start_time + hours * 3600)

    start_time = time.time()
    ten_year_id = create_interview("visitor-1", 87600)
    idle_id, active_id = create_interview("visitor-1", 2), create_interview("visitor-1", 2)
    for owner in ("visitor-2", "account-1", "local"):
        create_interview(owner, 0.001)
    store.transfer_owner("visitor-2", "account-1")
    advance_clock(1.5)
    store.save_clock(active_id, 1)
    store.save_clock(ten_year_id, 1)
    assert store.delete_expired(10) == []
    configure(HOTSEAT_KEEP_HOURS=87600)
    for hours, expected_ids in ((3, [idle_id]), (87000, [active_id]), (87700, [ten_year_id]), (10**6, [])):
        advance_clock(hours)
        assert store.delete_expired(10) == expected_ids


def test_deleting_an_interview_deletes_its_owners_parsed_uploads(store, interview):
    store.uploads.save_upload("parsed", "ann", UploadStatus(resume=interview.resume))
    store.uploads.save_upload("waiting", "ann", UploadStatus(filename="scan.png"), b"pixels")
    store.uploads.save_upload("other", "bob", UploadStatus(resume=Resume(name="Bob")))
    store.delete(interview.id, "ann")
    assert b"Quillfeather" not in dump_database(store)
    assert (store.list_owned_ids("ann"), store.list_owned_ids("bob")) == (["waiting"], ["other"])


def test_arbitrary_text_round_trips(store):
    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.text())
    def check_round_trip(text):
        interview = build_interview(
            resume=Resume(name=text), turns=(build_answer_turn(text),), code=Code(source=text)
        )
        store.create(interview, "ann")
        assert store.load(interview.id, "ann") == interview

    check_round_trip()
    with pytest.raises(BadInput, match="Unicode"):
        store.create(build_interview(turns=(build_answer_turn("half a pair \ud83d"),)), "ann")


def test_usage_limit_is_atomic_under_concurrency(store):
    with ThreadPoolExecutor(8) as pool:
        allowed = list(pool.map(lambda _: store.host.increment_usage({"all": 5, "ann": 3}), range(12)))
    assert allowed.count(True) == 3
    assert [store.host.increment_usage({"all": 5, "bob": 3}) for _ in range(3)] == [True, True, False]
    assert not store.host.is_within_limits({"all": 5})
    assert store.host.is_within_limits({"bob": 3})
