"""Invariants that hold for any candidate behaviour and any component latency."""

import asyncio

from hypothesis import given
from hypothesis import strategies as st

from interview.simulation.virtual_time import run_on_virtual_time
from interview.voice.delegate import Activity
from tests.voice.fakes import REPLY, FakeDelegate, FakeSTT, FakeTTS, get_loop_time, open_harness

ACTIONS = st.lists(
    st.one_of(
        st.tuples(st.sampled_from(["speak", "speak", "quiet", "quiet", "stall"]), st.floats(0.15, 3)),
        st.tuples(st.sampled_from(["cough", "hum"]), st.floats(0.03, 0.6)),
        st.tuples(st.sampled_from(["done", "type", "touch"]), st.just(0)),
    ),
    max_size=14,
)
DELEGATES = st.builds(
    FakeDelegate,
    llm_seconds=st.sampled_from([None, 0.3, 1.5, 9]),
    commit_seconds=st.sampled_from([0.005, 0.7]),
    failure_count=st.integers(0, 1),
    is_silent=st.booleans(),
)
DELAYS = st.sampled_from([0, 0.2, 1])


async def perform_actions(harness, actions):
    """Return each spoken word with its start and end time."""
    spoken = {}
    for action, seconds in actions:
        match action:
            case "speak":
                word, speech_start = f"word{len(spoken)}", get_loop_time()
                spoken[word] = (speech_start, await harness.play_speech(word, seconds))
            case "cough" | "hum":
                await harness.play_speech("" if action == "cough" else "Mm-hmm", seconds)
            case "quiet":
                await harness.play_silence(seconds)
            case "stall":
                await asyncio.sleep(seconds)
            case "done":
                harness.pipeline.end_user_turn()
            case "touch":
                harness.pipeline.record_typing()
            case "type":
                async with harness.pipeline.commit_speech() as answer:
                    if answer:
                        harness.delegate.stored.append(answer.text)
                harness.pipeline.play_utterance(REPLY)
    return spoken


@given(ACTIONS, DELEGATES, DELAYS, DELAYS, st.booleans())
def test_every_word_is_stored_once_in_order_and_never_spoken_over(
    actions, delegate, stt_delay, tts_delay, hangs_up
):
    async def run_scenario():
        script, tts = [], FakeTTS(delay=tts_delay)
        async with open_harness(delegate, FakeSTT(script, stt_delay), tts, script) as harness:
            spoken = await perform_actions(harness, actions)
            if not hangs_up:
                await harness.play_silence(14)
                assert all(word in " ".join(delegate.stored) for word in spoken), "an answer got no reply"
        stored = [word for word in " ".join(delegate.stored).split() if word.startswith("word")]
        assert list(dict.fromkeys(stored)) == list(spoken)
        # The fake STT writes a word twice when a segment boundary splits it.
        assert all(stored.count(word) <= 2 for word in spoken)
        assert not [
            t
            for t in harness.audible_times
            for speech_start, speech_end in spoken.values()
            if speech_start + 0.35 < t < speech_end
        ]
        assert tts.open_stream_count == 0
        assert delegate.activity is Activity.LISTENING
        await asyncio.sleep(0.1)
        assert asyncio.all_tasks() == {asyncio.current_task()}

    run_on_virtual_time(run_scenario())
