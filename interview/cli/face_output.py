"""Reads the files of `hotseat face`, and prints the requested output with progress."""

import sys
from argparse import Namespace
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing

from tqdm import tqdm

from interview.domain.expression import Reason
from interview.expression.events import Event
from interview.expression.files import InputFile, format_events, format_take_as_elan, probe_files, read_files
from interview.expression.table import HEADER, Row
from interview.expression.takes import TakeUpdate

PROGRESS_FORMAT = "{percentage:3.0f}%|{bar}| {elapsed} elapsed, {remaining} left"


def print_output(args: Namespace) -> None:
    input_files = probe_files(args.files)
    with closing(_read_with_progress(input_files, speech=not args.no_speech)) as updates:
        if args.elan:
            sys.stdout.write(format_take_as_elan(updates, args.files[0]))
        elif args.events:
            _print_events(updates)
        else:
            _print_frames(input_files, updates)


def _read_with_progress(input_files: Sequence[InputFile], speech: bool) -> Generator[TakeUpdate, None, None]:
    """Show progress on a terminal's standard error, with each file weighted by its size."""
    sizes = {input_file.take: input_file.path.stat().st_size for input_file in input_files}
    finished_bytes, current_take = 0, 1
    with tqdm(
        total=sum(sizes.values()),
        bar_format=PROGRESS_FORMAT,
        smoothing=0.02,
        delay=2,
        disable=None,
        leave=False,
    ) as progress_bar:
        for input_file, update in read_files(input_files, speech):
            if input_file.take != current_take:
                finished_bytes, current_take = finished_bytes + sizes[current_take], input_file.take
            progress_bar.update(finished_bytes + int(update.progress * sizes[current_take]) - progress_bar.n)
            for message in update.warnings:
                progress_bar.write(f"hotseat: warning: {message}", file=sys.stderr)
            yield update


def _print_frames(input_files: Sequence[InputFile], updates: Iterable[TakeUpdate]) -> None:
    unfinished_take, time = 1, 0.0
    try:
        sys.stdout.write(HEADER)
        for update in updates:
            sys.stdout.write("".join(row.format_csv() for row in update.rows))
            if update.is_last:
                unfinished_take, time = unfinished_take + 1, 0.0
            elif update.rows:
                time = update.rows[-1].time
    except KeyboardInterrupt:
        if unfinished_take <= len(input_files):
            name = str(input_files[unfinished_take - 1].path)
            sys.stdout.write(Row(time, Reason.STOPPED, name, unfinished_take).format_csv())
        raise


def _print_events(updates: Iterable[TakeUpdate]) -> None:
    events: list[Event] = []
    try:
        for update in updates:
            events += update.events
    finally:  # the events before an error or an interrupt are valid
        sys.stdout.write(format_events(events))
