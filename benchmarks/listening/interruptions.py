"""Which sounds interrupt the interviewer, with the real models on virtual time."""

import asyncio
import csv
from dataclasses import dataclass
from functools import cache
from statistics import median

import numpy as np
import soundfile
import soxr

from benchmarks import DATA
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE
from interview.providers.tts.piper import split_clauses
from interview.simulation.virtual_time import run_on_virtual_time
from interview.voice.delegate import TurnContext, Utterance
from interview.voice.pipeline import VoicePipeline
from interview.voice.recording import read_recording
from tests.voice.fakes import FakeDelegate

QUESTION = (
    "You said that the migration took three months, and that two other teams depended on it. "
    "Before we move on, I would like to understand your own part in that work. "
    "Which decisions were yours, and how did you know that they were right?"
)
TERMS = ("Kubernetes", "Acme Robotics", "PostgreSQL", "Northwind", "Terraform", "Stripe", "Kafka", "React")
FRAME_SAMPLES = INPUT_SAMPLE_RATE // 50


class CachingTTS:
    """Synthesizes each clause once, so that every trial plays the same audio."""

    name = "Piper"

    def __init__(self, tts):
        self._synthesize = cache(tts.synthesize)

    def has_spare_quota(self, text):
        return True

    async def stream_audio(self, text, voice):
        for clause in split_clauses(text):
            yield self._synthesize(clause)


@dataclass
class TrialResult:
    pause_time: float | None  # seconds into the recording at which the interviewer first fell silent for it
    answers: list[str]


async def run_trial(stt, caching_tts, pcm, impulse_response=None):
    """Feed `pcm` while the question plays. `impulse_response` simulates the room's echo."""
    delegate = FakeDelegate(TurnContext(QUESTION, terms=TERMS))
    microphone_pcm = np.zeros(len(pcm) + 25 * INPUT_SAMPLE_RATE)
    microphone_pcm[: len(pcm)] = pcm
    resampler = soxr.ResampleStream(OUTPUT_SAMPLE_RATE, INPUT_SAMPLE_RATE, 1, "int16", "LQ")
    pause_time, output_offset = None, 0
    pipeline = VoicePipeline(delegate, stt, caching_tts)
    pipeline_task = asyncio.create_task(pipeline.run())
    try:
        pipeline.play_utterance(Utterance(QUESTION, ""))
        for start in range(0, max(len(pcm), 14 * INPUT_SAMPLE_RATE) + 4 * INPUT_SAMPLE_RATE, FRAME_SAMPLES):
            await asyncio.sleep(FRAME_SAMPLES / INPUT_SAMPLE_RATE)
            played = resampler.resample_chunk(pipeline.pull_audio_frame())
            if impulse_response is not None and len(played):
                for delay in np.flatnonzero(impulse_response):
                    microphone_pcm[output_offset + delay : output_offset + delay + len(played)] += (
                        impulse_response[delay] * played
                    )
            output_offset += len(played)
            if pause_time is None and pipeline.is_speaking and delegate.activity == "listening":
                pause_time = start / INPUT_SAMPLE_RATE
            pipeline.push_audio(
                microphone_pcm[start : start + FRAME_SAMPLES].clip(-32767, 32767).astype(np.int16)
            )
    finally:
        await pipeline.close()
        await pipeline_task
    return TrialResult(pause_time, delegate.stored)


def create_impulse_response(delay, gain):
    """Return the direct sound, then 40 reflections that together are as loud."""
    random = np.random.default_rng(0)
    response = np.zeros(int((delay + 0.25) * INPUT_SAMPLE_RATE))
    lags = random.integers(50, 3900, 40)
    reflections = random.normal(size=40) * np.exp(-lags / 1200)
    response[int(delay * INPUT_SAMPLE_RATE) + lags] = reflections / np.linalg.norm(reflections)
    response[int(delay * INPUT_SAMPLE_RATE)] = 1
    return response * gain


def measure_interruptions(stt, tts):
    caching_tts = CachingTTS(tts)

    def run_case(pcm, impulse_response=None):
        return run_on_virtual_time(run_trial(stt, caching_tts, pcm, impulse_response))

    def print_results(name, results):
        answers = [result.answers for result in results if result.answers]
        pause_count = sum(result.pause_time is not None for result in results)
        print(f"  {name:17}{len(answers)} of {len(results)} became a turn, {pause_count} paused it", *answers)

    interruption_results, delays, backchannel_results = [], [], []
    with (DATA / "interruptions" / "labels.csv").open() as file:
        for row in csv.DictReader(file):
            channels, rate = soundfile.read(DATA / "interruptions" / row["file"], dtype="int16")
            pcm = soxr.resample(channels[:, int(row["listener_channel"])], rate, INPUT_SAMPLE_RATE)
            onset = float(row["onset_s"])
            pcm[: int((onset - 0.1) * INPUT_SAMPLE_RATE)] = (
                0  # before it there is only the other speaker's spill
            )
            result = run_case(pcm)
            (interruption_results if row["takes_floor"] == "True" else backchannel_results).append(result)
            if row["takes_floor"] == "True" and result.pause_time is not None:
                delays.append(1000 * (result.pause_time - onset))
    print("The candidate starts speaking, to silence (target: 450 ms)")
    print(f"  median {median(delays):.0f} ms, slowest {max(delays):.0f} ms")
    turn_count = sum(bool(result.answers) for result in interruption_results)
    print(f"  {turn_count} of {len(interruption_results)} became a turn")
    print("Over a question, with resume terms as hints (target: none becomes a turn)")
    print_results("listening along", backchannel_results)
    print_results("noises", [run_case(read_recording(path)) for path in sorted((DATA / "noise").iterdir())])
    impulse_responses = [
        create_impulse_response(delay, gain) for delay in (0.1, 0.5, 1.2) for gain in (0.1, 0.5)
    ]
    print_results("its own echo", [run_case(np.zeros(1), response) for response in impulse_responses])
