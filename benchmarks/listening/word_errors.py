"""The word error rate and CPU time of segment-by-segment transcription."""

import csv
import re
import time
from collections import Counter

from benchmarks import DATA
from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.simulation.virtual_time import run_on_virtual_time
from interview.voice.dictation import transcribe_recording
from interview.voice.lexical_cues import normalize_text
from interview.voice.recording import read_recording


def load_references():
    with (DATA / "answers" / "answers.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["transcript"]:
                yield "spontaneous", DATA / "answers" / row["file"], row["transcript"]
    for path in sorted((DATA / "read_speech").glob("*.wav")):
        yield "accented" if "accented" in path.name else "read", path, path.with_suffix(".txt").read_text()


def split_words(text):
    """Omit the publishers' annotations, and the fillers that only some transcripts keep."""
    text = normalize_text(re.sub(r"<.*?>|\[.*?\]", "", text)).replace("all right", "alright")
    return [word for word in text.split() if word not in ("uh", "um")]


def compute_edit_distance(reference, hypothesis):
    row = list(range(len(hypothesis) + 1))
    for index, word in enumerate(reference, 1):
        previous_row, row = row, [index]
        for column, other in enumerate(hypothesis, 1):
            row.append(min(previous_row[column] + 1, row[-1] + 1, previous_row[column - 1] + (word != other)))
    return row[-1]


def measure_word_errors(stt):
    error_counts, word_counts = Counter(), Counter()
    audio_seconds, started_at = 0, time.process_time()
    for kind, path, text in load_references():
        pcm = read_recording(path)
        audio_seconds += len(pcm) / INPUT_SAMPLE_RATE
        reference, hypothesis = (
            split_words(text),
            split_words(run_on_virtual_time(transcribe_recording(stt, pcm))),
        )
        error_counts[kind] += compute_edit_distance(reference, hypothesis)
        word_counts[kind] += len(reference)
    error_counts["all"], word_counts["all"] = error_counts.total(), word_counts.total()
    print("Word errors")
    for kind, word_count in word_counts.items():
        print(f"  {kind:12}{error_counts[kind] / word_count:6.1%} of {word_count} words")
    print(f"CPU: {(time.process_time() - started_at) / audio_seconds:.3f} s for each second of audio")
