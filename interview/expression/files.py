"""The Python interface: signals, events and ELAN annotations from video and image files."""

import io
import os
import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from interview.domain.errors import BadInput
from interview.expression.concurrency import map_in_order
from interview.expression.decoding import MediaInfo
from interview.expression.elan import Annotation, create_annotations, format_elan
from interview.expression.events import EVENT_COLUMNS, EVENT_HEADER, Event
from interview.expression.model import MODEL
from interview.expression.table import COLUMNS, HEADER, NUMERIC_COLUMNS
from interview.expression.takes import TakeReader, TakeUpdate, get_core_count
from interview.providers.downloads import fetch_model_file
from interview.providers.stt.whisper import load_stt

if TYPE_CHECKING:
    import pandas as pd

FILES_PER_PROCESS = 16  # for fewer, starting another process costs more than it saves
MAX_PROCESS_COUNT = 16

PathArgument = str | os.PathLike[str]

_get_cached_stt = cache(load_stt)


class InputFile(NamedTuple):
    take: int
    path: Path
    info: MediaInfo


class Tables(NamedTuple):
    frames: "pd.DataFrame"
    events: "pd.DataFrame"


def analyse(*files: PathArgument, speech: bool = True) -> "pd.DataFrame":
    """Return the frame table that `hotseat face` prints. `speech=False` leaves sound tracks unread.

    Raises `BadInput` for an unreadable file and `Unavailable` without the face model.
    A truncated video, or speech that could not be transcribed, gives a `UserWarning`.
    """
    return analyse_with_events(*files, speech=speech).frames


def analyse_with_events(*files: PathArgument, speech: bool = True) -> Tables:
    """Return the frame table and the event table from one pass over `files`. See `analyse`."""
    frame_lines, events = [HEADER], []
    for update in _read_with_warnings(probe_files(map(Path, files)), speech):
        frame_lines += [row.format_csv() for row in update.rows]
        events += update.events
    frame_types = dict.fromkeys(COLUMNS, "string") | dict.fromkeys(["time", *NUMERIC_COLUMNS], "float64")
    frame_types |= {"take": "int64", "turn": "Int64", "mouth_in_speech": "boolean"}
    event_types = dict.fromkeys(EVENT_COLUMNS, "float64") | dict.fromkeys(
        ["file", "event", "words"], "string"
    )
    event_types |= {"take": "int64", "complete": "bool"}
    return Tables(
        _parse_csv("".join(frame_lines), frame_types), _parse_csv(format_events(events), event_types)
    )


def export_elan(video: PathArgument, output_path: PathArgument, *, speech: bool = True) -> None:
    """Write the events and phrases of `video` to the ELAN file `output_path`."""
    updates = _read_with_warnings(probe_files([Path(video)]), speech)
    Path(output_path).write_text(format_take_as_elan(updates, Path(video)), encoding="utf-8")


def probe_files(paths: Iterable[Path]) -> list[InputFile]:
    """Open every file before any is analyzed, so that a bad one fails at once."""
    reader = TakeReader(load_stt=None)

    def probe_path(numbered_path: tuple[int, Path]) -> InputFile:
        take, path = numbered_path
        try:
            with path.open("rb") as file:
                return InputFile(take, path, reader.probe_file(file, str(path)))
        except OSError as error:
            raise BadInput(f"{path}: {error.strerror or 'it is not a regular file'}.") from error

    numbered_paths = list(enumerate(paths, 1))
    process_count = _get_process_count(len(numbered_paths))
    input_files = list(map_in_order(probe_path, numbered_paths, process_count, 2 * process_count))
    fetch_model_file(MODEL)
    return input_files


def read_files(
    input_files: Sequence[InputFile], speech: bool
) -> Generator[tuple[InputFile, TakeUpdate], None, None]:
    """Yield each file's updates in order. Consecutive images are analyzed in parallel."""
    reader = TakeReader(_get_cached_stt if speech else None)

    def read_file(input_file: InputFile) -> Iterator[tuple[InputFile, TakeUpdate]]:
        with input_file.path.open("rb") as file:
            for update in reader.read_take(file, str(input_file.path), input_file.take, input_file.info):
                yield input_file, update

    for is_image, group in groupby(input_files, key=lambda input_file: input_file.info.is_image):
        takes: list[Iterable[tuple[InputFile, TakeUpdate]]] = [read_file(input_file) for input_file in group]
        process_count = _get_process_count(len(takes))
        for updates in map_in_order(list, takes, process_count, 2 * process_count) if is_image else takes:
            yield from updates


def format_events(events: Iterable[Event]) -> str:
    """Return the event table as CSV, ordered by take and onset."""
    ordered_events = sorted(events, key=lambda event: (event.take, event.onset))
    return EVENT_HEADER + "".join(event.format_csv() for event in ordered_events)


def format_take_as_elan(updates: Iterable[TakeUpdate], video: Path) -> str:
    annotations: list[Annotation] = []
    for update in updates:
        annotations += create_annotations(update.events, update.phrases)
    return format_elan(annotations, video.resolve().as_uri())


def _read_with_warnings(input_files: Sequence[InputFile], speech: bool) -> Iterator[TakeUpdate]:
    for _, update in read_files(input_files, speech):
        for message in update.warnings:
            warnings.warn(message, stacklevel=3)
        yield update


def _get_process_count(file_count: int) -> int:
    if file_count < 2 * FILES_PER_PROCESS:
        return 1
    return min(file_count // FILES_PER_PROCESS, get_core_count(), MAX_PROCESS_COUNT)


def _parse_csv(text: str, column_types: dict[str, str]) -> "pd.DataFrame":
    import pandas as pd

    return pd.read_csv(io.StringIO(text), dtype=column_types, keep_default_na=False, na_values="")
