"""Many WebRTC calls at once through the real server, with a loopback mock for Deepgram.

Each caller speaks synthesised answers. What reaches the mock is matched, waveform to waveform, against
what was said. The mock speaks in a steady tone, so any gap or shortfall in a reply can be counted.
"""

import argparse
import asyncio
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import httpx
import numpy as np
import psutil
import soxr

from benchmarks.cloud_calls.caller import FRAME_SECONDS, SAMPLE_RATE, Caller, encode_opus
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE
from interview.voice.normalization import normalize_for_tts
from tests.browser import harness
from tests.browser.speech import VOICE, load_candidate_tts
from tests.providers.vendor_server import KEY, serve_on_loopback
from tests.providers.voice_server import SECONDS_PER_CHARACTER, VoiceServer

ANSWERS = (
    "Last spring our checkout kept timing out at the evening peak so I traced it to one slow query and added"
    " an index that cut the errors by a third",
    "I chose a queue over a rewrite because we could roll it back in minutes and the product manager accepted"
    " stale data for a few seconds",
    "When a supplier changed its feed without warning I wrote a plan with the support lead and moved one"
    " region at a time until the import ran clean",
)
BLOCK_SAMPLES = INPUT_SAMPLE_RATE // 10
MIN_SPEECH_RMS = 500  # root mean square of a block with speech in it
MIN_CORRELATION = 0.6  # correlation, after Opus and two changes of rate
RAMP_UP_SECONDS = 12.0  # seconds over which the callers dial


class RecordingSTT:
    """Records each caller's segments, and transcribes each as a unique marker word."""

    def __init__(self) -> None:
        self.segments: dict[str, list[np.ndarray]] = defaultdict(list)

    def __call__(self, pcm: np.ndarray, terms: list[str]) -> str:
        self.segments[terms[0]].append(pcm)
        return f"I fixed {create_marker_word(terms[0], len(self.segments[terms[0]]) - 1)} myself."


def create_marker_word(name: str, index: int) -> str:
    return f"{name}part{index}x"


def apply_low_pass(pcm: np.ndarray) -> np.ndarray:
    """Above about 3 kHz, being half a sample out is enough to spoil a match."""
    return np.convolve(pcm, np.hanning(7) / 3, "same")


def count_lost_blocks(sent_pcm: np.ndarray, segments: list[np.ndarray]) -> tuple[int, int]:
    """Return the lost and total counts of 0.1 s speech blocks, after aligning `segments` to `sent_pcm`."""
    sent_pcm = apply_low_pass(sent_pcm)
    received = np.zeros(len(sent_pcm))
    fft_size = 1 << len(sent_pcm).bit_length()
    spectrum, energy = np.fft.rfft(sent_pcm, fft_size), np.cumsum(sent_pcm**2)
    for segment in map(apply_low_pass, segments):
        products = np.fft.irfft(spectrum * np.fft.rfft(segment, fft_size).conj(), fft_size)[
            : len(sent_pcm) - len(segment)
        ]
        start = (
            products / np.sqrt(energy[len(segment) :] - energy[: -len(segment)] + MIN_SPEECH_RMS**2)
        ).argmax()
        received[start : start + len(segment)] += segment
    sample_count = len(sent_pcm) // BLOCK_SAMPLES * BLOCK_SAMPLES
    sent_blocks, received_blocks = (
        sent_pcm[:sample_count].reshape(-1, BLOCK_SAMPLES),
        received[:sample_count].reshape(-1, BLOCK_SAMPLES),
    )
    correlation = (sent_blocks * received_blocks).sum(1) / (
        np.linalg.norm(sent_blocks, axis=1) * np.linalg.norm(received_blocks, axis=1) + 1
    )
    is_speech = sent_blocks.std(1) > MIN_SPEECH_RMS
    return int((correlation[is_speech] < MIN_CORRELATION).sum()), int(is_speech.sum())


def count_lost_frames(caller: Caller) -> tuple[int, int]:
    """Return the lost and expected counts of reply frames. A lost frame is missing or silent."""
    lines = [normalize_for_tts(turn["text"]) for turn in caller.turns if turn["speaker"] == "interviewer"]
    expected_counts = [round(len(line) * SECONDS_PER_CHARACTER / FRAME_SECONDS) for line in lines]
    received = caller.lines + [[]] * len(expected_counts)
    lost = [
        max(frames - sum(line), line.count(False))
        for frames, line in zip(expected_counts, received, strict=False)
    ]
    return sum(lost), sum(expected_counts)


async def run_calls(url: str, count: int, answers: list[list[bytes]]) -> list[Caller]:
    callers = [
        Caller(httpx.AsyncClient(base_url=url, trust_env=False, timeout=60), f"Firm{index}")
        for index in range(count)
    ]
    await asyncio.gather(
        *(caller.run_call(answers, RAMP_UP_SECONDS * index / count) for index, caller in enumerate(callers))
    )
    return callers


def print_report(callers: list[Caller], sent_pcm: np.ndarray, stt: RecordingSTT) -> None:
    segments = stt.segments
    lost, blocks = np.sum([count_lost_blocks(sent_pcm, segments[caller.name]) for caller in callers], axis=0)
    print(f"  candidates' speech lost: {lost} of {blocks} tenths of a second (target: none)")
    lost, frames = np.sum([count_lost_frames(caller) for caller in callers], axis=0)
    print(f"  interviewer's speech lost: {lost} of {frames} frames of 20 ms (target: none)")
    stored = {
        caller.name: " ".join(turn["text"] for turn in caller.turns if turn["speaker"] == "candidate")
        for caller in callers
    }
    is_stored = [
        create_marker_word(name, index) in stored[name]
        for name in stored
        for index in range(len(segments[name]))
    ]
    print(f"  transcribed segments not stored: {is_stored.count(False)} of {len(is_stored)} (target: none)")
    gaps = [gap for caller in callers for gap in caller.reply_gaps]
    print(f"  answers with no reply: {len(callers) * len(ANSWERS) - len(gaps)} (target: none)")
    if gaps:
        print(f"  last word to reply: median {np.median(gaps):.2f} s, longest {max(gaps):.2f} s")
    max_frame_delay = max(caller.max_frame_delay for caller in callers)
    print(f"  longest wait for a frame inside a line: {max_frame_delay * 1000:.0f} ms (target: 200 ms)")
    for first, *rest in [received for received in segments.values() if received][:1]:
        damaged = np.delete(
            first, slice(len(first) // 2, len(first) // 2 + int(FRAME_SECONDS * INPUT_SAMPLE_RATE))
        )
        added_loss_count = (
            count_lost_blocks(sent_pcm, [damaged, *rest])[0] - count_lost_blocks(sent_pcm, [first, *rest])[0]
        )
        print(f"  control: one 20 ms frame taken out on purpose shows as {added_loss_count} more tenths lost")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=12)
    count = parser.parse_args().calls
    harness.fetch_models()
    speech = [np.trim_zeros(load_candidate_tts().synthesize(answer, VOICE)) for answer in ANSWERS]
    answers = [encode_opus(soxr.resample(pcm, OUTPUT_SAMPLE_RATE, SAMPLE_RATE)) for pcm in speech]
    sent_pcm = soxr.resample(
        np.concatenate([np.pad(pcm, OUTPUT_SAMPLE_RATE) for pcm in speech]),
        OUTPUT_SAMPLE_RATE,
        INPUT_SAMPLE_RATE,
    )
    mock_server = VoiceServer(stt := RecordingSTT())
    with (
        tempfile.TemporaryDirectory() as home,
        harness.isolate_network(),
        serve_on_loopback(mock_server.app) as url,
    ):
        cloud = {
            "HOTSEAT_VOICE_PROVIDER": "deepgram",
            "DEEPGRAM_API_KEY": KEY,
            "DEEPGRAM_BASE_URL": url,
            "HOTSEAT_MAX_CALLS": str(count),
        }
        with harness.launch_server(Path(home), HOTSEAT_SHARED="1", **cloud) as server:
            process = psutil.Process(server.process.pid)
            started_at, initial_cpu_seconds = time.monotonic(), sum(process.cpu_times()[:2])
            callers = asyncio.run(run_calls(server.url, count, answers))
            cores = (sum(process.cpu_times()[:2]) - initial_cpu_seconds) / (time.monotonic() - started_at)
        log = server.log.read_text()
    print(f"{count} calls of {len(ANSWERS)} answers; the server used {cores:.2f} of a core")
    print_report(callers, sent_pcm, stt)
    fallback_count = log.count("STT failed") + log.count("TTS failed")
    resent_count = len(mock_server.requests["file"])
    print(f"  fallbacks to a local model: {fallback_count}; segments sent again: {resent_count}")


if __name__ == "__main__":
    main()
