"""The recordings as calls: one speaker's consecutive answers, with each pause and last word annotated."""

import csv
import math
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

import numpy as np
import soxr

from benchmarks import DATA
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE
from interview.providers.tts.piper import load_tts
from interview.voice.dictation import find_segments
from interview.voice.recording import read_recording

CONDITIONS = ("recorded", "doubled", "noise", "short")
TUNING_SPEAKERS = ("lisa", "lalor", "david", "spacewalk")
TEST_SPEAKERS = ("hadfield", "omar", "lunn", "segal", "mfa")
MIN_INNER_PAUSE_SECONDS = 0.2
LEADING_SILENCE_SECONDS = 0.5
TRAILING_SILENCE_SECONDS = 7
NOISE_DECIBELS = -10  # relative to the speech
NOISE_FILES = ("rain.wav", "typing.wav", "piano.wav")
SHORT_ANSWERS = ["No.", "Yes, I did.", "About three years.", "I don't know."]


@dataclass
class RecordedAnswer:
    pcm: np.ndarray
    pauses: list[tuple[float, float]]  # start and end, in seconds
    last_word_end: float
    ends_turn: bool


@dataclass
class RecordedCall:
    condition: str
    answers: list[RecordedAnswer]


def load_calls(speakers=TEST_SPEAKERS, conditions=("recorded",), ends_only=False, max_seconds=math.inf):
    """Return a call for each of `speakers` in each of `conditions`.

    `ends_only` omits unfinished answers. An answer longer than `max_seconds` loses its beginning.
    """
    with (DATA / "answers" / "answers.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["speaker"] in speakers]
    rows = [row for row in rows if row["ends_turn"] == "yes" or not ends_only]
    calls = []
    for speaker_index, (_, group) in enumerate(groupby(rows, lambda row: row["speaker"])):
        answers = [
            annotate_answer(load_tail(DATA / "answers" / row["file"], max_seconds), row["ends_turn"] == "yes")
            for row in group
        ]
        finished = [answer for answer in answers if answer.ends_turn]
        if "recorded" in conditions:
            calls.append(RecordedCall("recorded", answers))
        if "doubled" in conditions and finished:
            calls.append(RecordedCall("doubled", list(map(double_pauses, finished))))
        if "noise" in conditions and finished:
            noisy = [add_noise(answer, index) for index, answer in enumerate(finished, speaker_index)]
            calls.append(RecordedCall("noise", noisy))
    return calls + (create_short_calls() if "short" in conditions else [])


def load_tail(path, max_seconds):
    """Return at most the last `max_seconds` of the recording at `path`, starting between two segments."""
    pcm = read_recording(path)
    min_start = len(pcm) / INPUT_SAMPLE_RATE - max_seconds
    if min_start <= 0:
        return pcm
    boundaries = ((previous.end + segment.start) / 2 for previous, segment in pairwise(find_segments(pcm)))
    start = next((boundary for boundary in boundaries if boundary >= min_start), min_start)
    return pcm[int(start * INPUT_SAMPLE_RATE) :]


def annotate_answer(pcm, ends_turn):
    lead, tail = (
        create_room_tone(pcm, seconds) for seconds in (LEADING_SILENCE_SECONDS, TRAILING_SILENCE_SECONDS)
    )
    pcm = np.concatenate([lead, pcm, tail])
    segments = list(find_segments(pcm))
    gaps = [(previous.end, segment.start) for previous, segment in pairwise(segments)]
    pauses = [(start, end) for start, end in gaps if end - start >= MIN_INNER_PAUSE_SECONDS]
    return RecordedAnswer(pcm, pauses, segments[-1].end, ends_turn)


def create_room_tone(pcm, seconds):
    """Return noise with the spectrum of the quietest 2% of `pcm`."""
    frames = pcm[: len(pcm) // 1024 * 1024].reshape(-1, 1024).astype(float)
    quietest = frames[np.argsort(frames.std(axis=1))[: max(1, len(frames) // 50)]]
    spectrum = np.abs(np.fft.rfft(quietest * np.hanning(1024))).mean(axis=0)
    white = np.fft.rfft(np.random.default_rng(0).normal(size=int(seconds * INPUT_SAMPLE_RATE) // 2 * 2))
    tone = np.fft.irfft(white * np.interp(np.linspace(0, 512, len(white)), np.arange(513), spectrum))
    return (tone * quietest.std() / (tone.std() + 1e-9)).astype(np.int16)


def double_pauses(answer):
    chunks, pauses, offset, added_seconds = [], [], 0, 0
    for start, end in answer.pauses:
        middle, duration = int((start + end) / 2 * INPUT_SAMPLE_RATE), end - start
        chunks += [answer.pcm[offset:middle], create_room_tone(get_speech(answer), duration)]
        pauses.append((start + added_seconds, end + added_seconds + duration))
        offset, added_seconds = middle, added_seconds + duration
    pcm = np.concatenate([*chunks, answer.pcm[offset:]])
    return RecordedAnswer(pcm, pauses, answer.last_word_end + added_seconds, True)


def add_noise(answer, noise_index):
    noise = read_recording(DATA / "noise" / NOISE_FILES[noise_index % len(NOISE_FILES)])
    noise = np.resize(noise, len(answer.pcm)).astype(float)
    noise *= compute_rms(get_speech(answer)) / compute_rms(noise) * 10 ** (NOISE_DECIBELS / 20)
    return replace(answer, pcm=(answer.pcm + noise).clip(-32767, 32767).astype(np.int16))


def get_speech(answer):
    return answer.pcm[: int(answer.last_word_end * INPUT_SAMPLE_RATE)]


def compute_rms(pcm):
    """Exclude infrasound, which is most of the power in some recordings."""
    return np.sqrt(pcm[: len(pcm) // 256 * 256].reshape(-1, 256).var(axis=1).mean())


def create_short_calls():
    """Return one call of read sentences, and one of a few words in a synthetic voice."""
    read = [read_recording(path) for path in sorted((DATA / "read_speech").glob("accented*.wav"))[:4]]
    tts = load_tts()
    synthetic = [
        soxr.resample(tts.synthesize(text, "kristin"), OUTPUT_SAMPLE_RATE, INPUT_SAMPLE_RATE)
        for text in SHORT_ANSWERS
    ]
    return [
        RecordedCall("short", [annotate_answer(pcm, True) for pcm in group]) for group in (read, synthetic)
    ]
