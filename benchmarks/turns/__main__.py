"""Cut-offs and reply gaps of Hotseat, Pipecat and ReplyOnPause, in real time."""

import argparse
import math
import platform
import re
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path
from statistics import mean

import numpy as np
from joblib import cpu_count

from benchmarks.turns.plot import SYSTEM_LABELS, render_plot
from benchmarks.turns.processes import start_player
from benchmarks.turns.recordings import (
    CONDITIONS,
    TEST_SPEAKERS,
    TUNING_SPEAKERS,
    annotate_answer,
    load_calls,
)
from benchmarks.turns.score import Score
from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.providers.stt.whisper import load_stt
from interview.simulation.replay import replay_recordings
from interview.simulation.virtual_time import run_on_virtual_time

CONCURRENCY = {"single": 1, "loaded": 4}
QUICK_DEFAULTS = {"systems": ["hotseat", "pipecat"], "rows": ["single"], "ends_only": True, "max_seconds": 20}
WARM_UP_SECONDS = 3
ESTIMATED_REPLY_SECONDS = 8  # the gap, the reply and the silence after it


def parse_arguments():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.turns", description=__doc__)

    def add_choices(flag, choices, default):
        parser.add_argument(
            flag, nargs="+", choices=choices, default=default, help=f"default: {' '.join(default)}"
        )

    add_choices("--systems", SYSTEM_LABELS, list(SYSTEM_LABELS))
    add_choices("--rows", CONCURRENCY, list(CONCURRENCY))
    add_choices("--speakers", TEST_SPEAKERS + TUNING_SPEAKERS, TEST_SPEAKERS)
    add_choices("--conditions", CONDITIONS, ["recorded"])
    parser.add_argument("--ends-only", action="store_true", help="omit recordings that do not end a turn")
    parser.add_argument("--virtual", action="store_true", help="Hotseat's endpointing alone, on virtual time")
    parser.add_argument("--plot", type=Path, metavar="SVG", help="write a plot of the results")
    parser.add_argument("--max-seconds", type=float, default=math.inf, help="play only each answer's end")
    parser.add_argument("--quick", action="store_true", help="Hotseat and Pipecat in under 7 minutes")
    if parser.parse_args().quick:
        parser.set_defaults(**QUICK_DEFAULTS)
    return parser.parse_args()


def get_processor_name():
    with suppress(OSError):
        info = Path("/proc/cpuinfo").read_text()
        if name := re.search(r"model name\s*: (.*)", info):
            extensions = [flag for flag in ("avx2", "avx512f", "avx512_vnni") if flag in info.split()]
            return f"{name[1]} ({', '.join(extensions)})"
    return platform.processor() or platform.machine()


def save_call(path, answers):
    np.savez(path, [answer.last_word_end for answer in answers], *(answer.pcm for answer in answers))
    return str(path)


def estimate_seconds(call):
    return sum(answer.last_word_end + ESTIMATED_REPLY_SECONDS for answer in call.answers)


def measure_in_real_time(calls, systems, rows):
    """Return a `Score` for each (row, condition) and system. Only one system is active at a time."""
    calls = sorted(calls, key=estimate_seconds, reverse=True)
    total_seconds = sum(map(estimate_seconds, calls))
    row_seconds = [max(total_seconds / CONCURRENCY[row], estimate_seconds(calls[0])) for row in rows]
    print(f"This takes about {len(systems) * sum(row_seconds) / 60:.1f} minutes.", file=sys.stderr)
    scores = defaultdict(lambda: defaultdict(Score))
    with ExitStack() as stack:
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        warm_up = annotate_answer(calls[0].answers[0].pcm[: WARM_UP_SECONDS * INPUT_SAMPLE_RATE], True)
        save_call(directory / "warm-up.npz", [warm_up])
        paths = [save_call(directory / f"{index}.npz", call.answers) for index, call in enumerate(calls)]
        players = {system: stack.enter_context(start_player(system, directory)) for system in systems}
        for row in rows:
            indices = range(len(calls))
            for batch in [[index] for index in indices] if row == "single" else [indices]:
                for system, play_calls in players.items():
                    results = play_calls([paths[index] for index in batch], CONCURRENCY[row])
                    for index, result in zip(batch, results, strict=True):
                        score = scores[f"{calls[index].condition}, {row}"][system]
                        add_result(score, calls[index], result)
                    print(f"So far, {row}: {system:8}{score}", file=sys.stderr)
    return scores


def add_result(score, call, result):
    score.turns += result["turns"]
    for answer, times in zip(call.answers, result["answers"], strict=True):
        score.add_answer(answer, times["onsets"], times["question_onsets"])
        score.max_frame_delay = max(score.max_frame_delay, times["max_frame_delay"])


async def measure_on_virtual_time(calls):
    stt = load_stt()
    scores = defaultdict(lambda: defaultdict(Score))
    for call in calls:
        results = [result async for result in replay_recordings(stt, [answer.pcm for answer in call.answers])]
        for answer, result in zip(call.answers, results, strict=True):
            scores[call.condition]["hotseat"].add_answer(answer, result.reply_times, result.reply_times)
    return scores


def print_scores(title, scores):
    print(f"\n{title.capitalize()}")
    for system, score in scores.items():
        print(f"  {SYSTEM_LABELS[system]:14}{score}")
        print(f"    each gap: {' '.join(f'{gap:.2f}' for gap in score.gaps)}")
        if turns := score.turns:
            analyzed_count = sum(turn["is_analyzed"] for turn in turns)
            stages = ("stt", "analysis", "tts", "endpointing")
            means = ", ".join(f"{stage} {mean(turn[stage] for turn in turns):.2f} s" for stage in stages)
            print(
                f"    analysed in time: {analyzed_count} of {len(turns)} ({analyzed_count / len(turns):.0%})"
            )
            print(f"    mean {means}; moves {dict(Counter(turn['move'] for turn in turns))}")
            print(f"    longest delay of a 20 ms frame: {1000 * score.max_frame_delay:.0f} ms")
    if all(system in scores and scores[system].gaps for system in ("hotseat", "pipecat")):
        ratio = mean(scores["hotseat"].gaps) / mean(scores["pipecat"].gaps)
        print(f"  Hotseat's mean gap is {ratio:.2f} times Pipecat's")


def main():
    arguments = parse_arguments()
    calls = load_calls(arguments.speakers, arguments.conditions, arguments.ends_only, arguments.max_seconds)
    if not calls:
        sys.exit("No recording matches --speakers, --conditions and --ends-only.")
    print(f"Processor: {get_processor_name()}, {cpu_count()} cores")
    if arguments.virtual:
        results = run_on_virtual_time(measure_on_virtual_time(calls))
    else:
        results = measure_in_real_time(calls, arguments.systems, arguments.rows)
    for title, scores in results.items():
        print_scores(title, scores)
    print("\nTargets: cut-offs at most 2%; single, half of Pipecat's mean gap; loaded, 90% analysed in time")
    if arguments.plot:
        arguments.plot.write_text(render_plot(results), encoding="utf-8")


if __name__ == "__main__":
    main()
