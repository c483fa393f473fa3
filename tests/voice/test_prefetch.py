"""STT that starts in the silence before its segment is closed."""

import numpy as np

from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.voice import timing
from interview.voice.metrics import get_loop_time
from tests.voice.fakes import BASE_AMPLITUDE, FakeSTT, open_harness, use_virtual_time


class PrefetchingSTT(FakeSTT):
    def __init__(self, script):
        super().__init__(script)
        self.prefetched = None  # (time, pcm)
        self.cancel_count = 0
        self.lead_times = []  # for each segment, from `prefetch` to `transcribe`; None without a prefetch

    def prefetch(self, pcm, previous_text):
        assert self.prefetched is None
        self.prefetched = get_loop_time(), pcm

    def cancel_prefetch(self):
        self.prefetched = None
        self.cancel_count += 1

    async def transcribe(self, pcm, previous_text):
        lead_time = None
        if self.prefetched:
            (started_at, prefetched_pcm), self.prefetched = self.prefetched, None
            assert np.array_equal(pcm[: len(prefetched_pcm)], prefetched_pcm)
            assert pcm[len(prefetched_pcm) :].max(initial=0) < BASE_AMPLITUDE
            assert len(pcm) - len(prefetched_pcm) < timing.MIN_SILENCE_DURATION * INPUT_SAMPLE_RATE
            lead_time = get_loop_time() - started_at
        self.lead_times.append(lead_time)
        return await super().transcribe(pcm, previous_text)


@use_virtual_time
async def test_a_prefetch_is_cancelled_by_speech_and_restarted_at_the_next_silence():
    stt = PrefetchingSTT(script := [])
    async with open_harness(stt=stt, script=script) as harness:
        await harness.play_speech("I led the team", 2)
        await harness.play_silence(0.14)
        await harness.play_speech("that moved the database.", 2)
        await harness.wait_until_audible()
    assert harness.delegate.stored == ["I led the team that moved the database."]
    assert stt.cancel_count == 1
    (lead_time,) = stt.lead_times
    assert lead_time > 0.1


@use_virtual_time
async def test_a_brief_segment_is_prefetched_only_within_an_answer():
    stt = PrefetchingSTT(script := [])
    async with open_harness(stt=stt, script=script) as harness:
        await harness.play_speech("It took", 0.6)
        await harness.play_silence(0.6)
        await harness.play_speech("a week.", 0.6)
        await harness.wait_until_audible()
    assert harness.delegate.stored == ["It took a week."]
    assert [lead_time is not None for lead_time in stt.lead_times] == [False, True]
