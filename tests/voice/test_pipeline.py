import asyncio

import pytest

from interview.domain.errors import Unavailable
from interview.domain.setup import PauseTolerance
from interview.voice import timing
from interview.voice.delegate import TurnContext
from tests.voice.fakes import (
    FILLER,
    LLM_REPLY,
    LLM_TIMEOUT,
    REPLY,
    FakeDelegate,
    FakeSTT,
    FakeTTS,
    get_loop_time,
    open_harness,
    use_virtual_time,
)

ANSWER = "I moved the billing service to a new database and nothing went down."


@use_virtual_time
async def test_a_reply_is_ready_when_the_endpointing_delay_expires():
    async with open_harness() as harness:
        speech_end = await harness.play_speech(ANSWER, 5)
        audible_time = await harness.wait_until_audible()
        assert not harness.pipeline.is_playing_filler
        ((commit_time, answer, utterance),) = harness.delegate.commits
    assert (answer.text, utterance) == (ANSWER, REPLY)
    assert timing.MIN_ENDPOINTING_DELAY <= commit_time - speech_end <= 1.6
    assert audible_time - commit_time <= 0.05
    assert harness.delegate.transcripts == [ANSWER, ""]


@use_virtual_time
async def test_a_thinking_pause_keeps_the_turn_and_is_measured():
    async with open_harness() as harness:
        harness.pipeline.play_utterance(REPLY)
        await harness.play_silence(6.5)
        await harness.play_speech("We chose Postgres because.")
        await harness.play_silence(2.2)
        await harness.play_speech("it was cheaper.")
        await harness.play_silence(4)
    ((_, answer, _),) = harness.delegate.commits
    assert answer.text == "We chose Postgres because it was cheaper."
    assert answer.delivery.pauses == pytest.approx([2.2], abs=0.07)
    assert answer.delivery.time_to_start == pytest.approx(2, abs=0.3)
    assert answer.delivery.fillers is None


@pytest.mark.parametrize(
    "options",
    [{"patience": PauseTolerance.VERY_PATIENT}, {"delegate": FakeDelegate(TurnContext(is_coding=True))}],
    ids=["patience", "coding"],
)
@use_virtual_time
async def test_the_patience_setting_and_coding_lengthen_the_delay(options):
    gaps = []
    for selected_options in ({}, options):
        async with open_harness(**selected_options) as harness:
            speech_end = await harness.play_speech(ANSWER, 5)
            gaps.append(await harness.wait_until_audible() - speech_end)
    assert gaps[1] > 1.8 * gaps[0]


@pytest.mark.parametrize(("seconds", "utterance"), [(1.8, LLM_REPLY), (30, REPLY)], ids=["slow", "late"])
@use_virtual_time
async def test_a_filler_covers_an_llm_until_its_timeout(seconds, utterance):
    tts = FakeTTS()
    async with open_harness(FakeDelegate(llm_seconds=seconds), tts=tts) as harness:
        await harness.play_speech(ANSWER, 5)
        filler_time = await harness.wait_until_audible()
        assert harness.pipeline.is_playing_filler
        assert not harness.delegate.commits
        await harness.play_silence(8)
    ((stored, _, spoken),) = harness.delegate.commits
    assert spoken == utterance
    assert tts.requests == [FILLER.text, utterance.text]
    assert stored - filler_time < LLM_TIMEOUT + 0.2


@use_virtual_time
async def test_speech_during_a_filler_cancels_the_reply():
    async with open_harness(FakeDelegate(llm_seconds=2.2)) as harness:
        await harness.play_speech(ANSWER, 5)
        await harness.wait_until_audible()
        await harness.play_speech("It saved a lot.")
        await harness.play_silence(8)
    assert harness.delegate.stored == [f"{ANSWER} It saved a lot."]
    assert harness.delegate.unheard_count == 0


@pytest.mark.parametrize(("offset", "unheard"), [(0.1, 1), (1.5, 1), (3.8, 0)])
@use_virtual_time
async def test_the_interviewer_yields_and_a_question_counts_only_once_heard(offset, unheard):
    async with open_harness() as harness:
        await harness.play_speech(ANSWER, 5)
        await harness.wait_until_audible()
        await harness.play_silence(offset)
        speech_start = get_loop_time()
        await harness.play_speech("I also wrote the rollback plan.")
        assert harness.audible_times[-1] - speech_start < 0.3
        await harness.play_silence(4)
        assert harness.delegate.unheard_count == unheard
    assert harness.delegate.stored == [ANSWER, "I also wrote the rollback plan."]


@pytest.mark.parametrize("sound", ["Mm-hmm.", "Yeah, okay.", ""])
@use_virtual_time
async def test_the_question_resumes_after_a_false_interruption(sound):
    async with open_harness() as harness:
        harness.pipeline.play_utterance(REPLY)
        await harness.play_silence(1.5)
        await harness.play_speech(sound, 0.5)
        await harness.play_silence(8)
        assert not harness.pipeline.is_speaking
    assert len(harness.audible_times) * 0.02 >= (len(REPLY.text) - 2) * 0.06
    assert (harness.delegate.stored, harness.delegate.unheard_count) == ([], 0)


@pytest.mark.parametrize(("offset", "word"), [(1.5, "No."), (4.0, "Yes."), (6, "No."), (6, "Yeah.")])
@use_virtual_time
async def test_a_quick_word_is_an_answer(offset, word):
    async with open_harness() as harness:
        harness.pipeline.play_utterance(REPLY)
        await harness.play_silence(offset)
        await harness.play_speech(word, 0.2)
        await harness.play_silence(3)
        assert harness.delegate.stored == [word]


@use_virtual_time
async def test_words_that_match_the_current_utterance_are_dropped():
    async with open_harness() as harness:
        harness.pipeline.play_utterance(REPLY)
        await harness.play_silence(2)
        await harness.play_speech("What was your own part?", 1)
        await harness.play_silence(10)
        await harness.play_speech("My own part in the migration?")
    assert harness.delegate.stored == ["My own part in the migration?"]


@use_virtual_time
async def test_end_user_turn_replies_at_once_even_to_one_burst():
    async with open_harness() as harness:
        await asyncio.sleep(3)
        harness.pipeline.push_audio(harness.create_speech("First this.", 3))
        harness.pipeline.push_audio(harness.create_speech("", 4) * 0)
        harness.pipeline.push_audio(harness.create_speech("And then", 3))
        harness.pipeline.end_user_turn()
        await asyncio.sleep(0.7)
        assert harness.delegate.stored == ["First this. And then"]


@use_virtual_time
async def test_end_user_turn_with_no_words_says_so():
    async with open_harness() as harness:
        harness.pipeline.end_user_turn()
        await harness.play_silence(0.1)
    assert "No words" in harness.delegate.notices[0]


@pytest.mark.parametrize("how", ["mute", "stall"])
@use_virtual_time
async def test_words_cut_off_by_muting_or_a_dead_microphone_are_kept(how):
    async with open_harness() as harness:
        await harness.play_speech(ANSWER)
        if how == "mute":
            harness.pipeline.set_muted(True)
            await harness.play_speech("Private words.", 5)
        else:
            await asyncio.sleep(5)
        assert harness.delegate.stored == [ANSWER]


@use_virtual_time
async def test_a_late_packet_is_not_a_pause():
    async with open_harness() as harness:
        await harness.play_speech(ANSWER, 5)
        await harness.play_silence(0.4)
        await asyncio.sleep(0.45)
        harness.pipeline.push_audio(harness.create_speech("It took a month.", 0.45))
        await harness.play_silence(4)
    assert harness.delegate.stored == [f"{ANSWER} It took a month."]


@use_virtual_time
async def test_commit_speech_yields_the_speech_once():
    async with open_harness() as harness:
        await harness.play_speech(ANSWER)
        async with harness.pipeline.commit_speech() as answer:
            assert answer.text == ANSWER
        await harness.play_silence(5)
        async with harness.pipeline.commit_speech() as answer:
            assert answer is None
    assert harness.delegate.stored == []


@use_virtual_time
async def test_words_that_could_not_be_stored_are_tried_again():
    async with open_harness(FakeDelegate(failure_count=1)) as harness:
        await harness.play_speech(ANSWER)
        await harness.play_silence(2.5)
        assert not harness.audible_times
        await harness.play_silence(5)
        assert harness.delegate.stored == [ANSWER]


@use_virtual_time
async def test_long_silences_get_ever_rarer_prompts_and_typing_defers_them():
    async with open_harness() as harness:
        await harness.play_silence(10)
        harness.pipeline.record_typing()
        await harness.play_silence(100)
    first, second = harness.delegate.prompt_times
    assert first == pytest.approx(10 + timing.SILENCE_TIMEOUT, abs=0.5)
    assert second - first > 2 * timing.SILENCE_TIMEOUT


@pytest.mark.parametrize("pause", [0.45, 0.1], ids=["at a pause", "with no pause"])
@use_virtual_time
async def test_an_overlong_answer_is_cut_into_once(pause):
    async with open_harness() as harness:
        while not harness.audible_times:
            await harness.play_speech("And another thing", 2)
            await harness.play_silence(pause)
        await harness.play_speech("so anyway", 1)
        await harness.play_silence(8)
    ((at, answer, _),) = harness.delegate.commits
    assert answer.rambling
    assert (
        timing.MAX_ANSWER_DURATION
        < at
        < timing.MAX_ANSWER_DURATION + timing.CUT_IN_GRACE_PERIOD + timing.MAX_SEGMENT_DURATION
    )
    assert harness.delegate.unheard_count == 0


@pytest.mark.parametrize("pause", [0.45, 0.1], ids=["at a pause", "with no pause"])
@pytest.mark.parametrize("then", ["listens", "hangs up", "the disk fills"])
@use_virtual_time
async def test_words_over_a_cut_in_end_the_answer_that_it_cut_into(pause, then):
    async with open_harness() as harness:
        while not harness.audible_times:
            await harness.play_speech(f"word{len(harness.script)}", 2)
            await harness.play_silence(pause)
        harness.delegate.failure_count = then == "the disk fills"
        await harness.play_speech("finally", 1)
        if then != "hangs up":
            await harness.play_silence(8)
    (stored_text,) = harness.delegate.stored
    assert list(dict.fromkeys(stored_text.split())) == harness.script


@use_virtual_time
async def test_a_long_recording_is_heard_to_its_end_when_the_call_closes():
    script = []
    async with open_harness(stt=FakeSTT(script, delay=3), script=script) as harness:
        for word in "abcdefgh":
            harness.pipeline.push_audio(harness.create_speech(word, 9))
            harness.pipeline.push_audio(harness.create_speech("", 0.5) * 0)
    assert harness.delegate.stored == ["a b c d e f g h"]


@use_virtual_time
async def test_rolled_back_speech_precedes_later_speech():
    async with open_harness() as harness:
        await harness.play_speech(ANSWER)
        await harness.play_silence(0.6)
        with pytest.raises(Unavailable):
            async with harness.pipeline.commit_speech():
                await harness.play_speech("It took a month.")
                await harness.play_silence(0.5)
                raise Unavailable("The disk is full.")
        await harness.play_silence(5)
        assert harness.delegate.stored == [f"{ANSWER} It took a month."]


@use_virtual_time
async def test_endless_noise_does_not_defer_the_reply_indefinitely():
    async with open_harness() as harness:
        await harness.play_speech(ANSWER)
        await harness.play_silence(0.3)
        await harness.play_speech("", 40)
        assert harness.delegate.stored == [ANSWER]
        assert harness.audible_times


@use_virtual_time
async def test_input_is_ignored_after_the_interview_ends():
    async with open_harness(FakeDelegate(TurnContext(has_ended=True))) as harness:
        harness.pipeline.play_utterance(REPLY)
        await harness.play_speech("Thanks, goodbye.", 3)
        await harness.play_silence(40)
    assert len(harness.audible_times) * 0.02 >= (len(REPLY.text) - 2) * 0.06
    assert (harness.delegate.stored, harness.delegate.prompt_times) == ([], [])


@use_virtual_time
async def test_the_question_plays_while_the_stt_loads():
    script = []

    async def load_stt_slowly():
        await asyncio.sleep(20)
        return FakeSTT(script)

    async with open_harness(stt=load_stt_slowly, script=script) as harness:
        harness.pipeline.play_utterance(REPLY)
        assert await harness.wait_until_audible() < 0.2
        await harness.play_silence(6)
        await harness.play_speech(ANSWER)
        await harness.play_silence(22)
        assert harness.delegate.stored == [ANSWER]


@use_virtual_time
async def test_answering_over_a_prompt_or_a_repeated_question_starts_a_new_answer():
    async with open_harness() as harness:
        harness.pipeline.play_utterance(REPLY)
        await harness.play_silence(0.5)
        await harness.play_speech(ANSWER)
        while not harness.delegate.prompt_times:
            await harness.play_silence(0.5)
        await harness.play_speech("It took a month.")
    assert (harness.delegate.stored, harness.delegate.unheard_count) == ([ANSWER, "It took a month."], 0)


@use_virtual_time
async def test_segments_that_queue_up_are_transcribed_together_and_keep_their_pauses():
    script = []
    stt = FakeSTT(script)
    async with open_harness(stt=stt, script=script) as harness:
        for word in "abcde":
            harness.pipeline.push_audio(harness.create_speech(word, 1))
            harness.pipeline.push_audio(harness.create_speech("", 0.5) * 0)
        harness.pipeline.end_user_turn()
        await harness.play_silence(1)
    ((_, answer, _),) = harness.delegate.commits
    assert answer.text == "a b c d e"
    assert answer.delivery.pauses == pytest.approx([0.5] * 4, abs=0.07)
    assert len(stt.sample_counts) <= 2


@use_virtual_time
async def test_resumed_speech_cancels_the_analysis_before_it_is_transcribed():
    async with open_harness(FakeDelegate(analysis_seconds=1.5)) as harness:
        await harness.play_speech(ANSWER, 5)
        await harness.play_silence(0.6)
        resume_time = get_loop_time()
        await harness.play_speech("It took a month.", 3)
        await harness.play_silence(4)
    (cancel_time,) = harness.delegate.cancel_times
    assert cancel_time - resume_time < 0.2
    assert harness.delegate.stored == [f"{ANSWER} It took a month."]


@pytest.mark.parametrize("llm_seconds", [None, 0.5])
@use_virtual_time
async def test_metrics_report_the_latency_of_each_stage(llm_seconds):
    async with open_harness(FakeDelegate(analysis_seconds=1.5, llm_seconds=llm_seconds)) as harness:
        await harness.play_speech(ANSWER, 5)
        await harness.play_silence(40)  # includes a silence prompt, which has no metrics
    (metrics,) = harness.delegate.metrics
    assert (metrics.stt, metrics.analysis, metrics.llm, metrics.tts) == pytest.approx(
        (0.2, 1.5, llm_seconds, 0.1)
    )
    assert timing.MIN_ENDPOINTING_DELAY <= metrics.endpointing < 1.6
    expected_total = timing.MIN_SILENCE_DURATION + 0.2 + 1.5 + (llm_seconds or 0) + 0.1
    assert metrics.total == pytest.approx(expected_total, abs=0.07)
