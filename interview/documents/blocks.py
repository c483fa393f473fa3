"""Styled paragraphs and tables to lines, for the formats that state their structure."""

from dataclasses import dataclass, replace

from interview.documents.lines import (
    Line,
    has_word,
    is_continuation,
    join_wrapped,
    normalize_text,
    strip_list_marker,
)
from interview.documents.words import find_caption, get_heading_kind

TableCell = list[Line]


@dataclass(frozen=True)
class TextStyle:
    is_bold: bool = False
    font_size: float = 11
    key: str = ""


Run = tuple[str, TextStyle]


def build_line(runs: list[Run], is_bullet: bool = False) -> Line | None:
    """Return the line that `runs` spell, or None if they contain no word."""

    def join_runs(runs: list[Run]) -> tuple[str, bool]:
        return strip_list_marker(normalize_text("".join(text for text, _ in runs).replace("    ", "\t")))

    text, has_marker = join_runs(runs)
    if not has_word(text):
        return None
    worded = [(index, style) for index, (words, style) in enumerate(runs) if has_word(words)]
    style = worded[0][1] if worded else runs[0][1]
    first_run_end = next((index for index, other in worded if other != style), 0)
    return Line(
        text,
        is_bullet=is_bullet or has_marker,
        font_size=style.font_size,
        is_bold=style.is_bold,
        style_key=style.key,
        first_run=join_runs(runs[:first_run_end])[0],
    )


def has_heading(lines: list[Line]) -> bool:
    return any(not line.is_bullet and get_heading_kind(line.text) for line in lines)


def flatten_table(rows: list[list[TableCell]]) -> list[Line]:
    """Read a table across, as on the page, unless its columns have sections of their own."""
    is_data_table = bool(rows) and len(rows[0]) > 2 and all(len(cell) == 1 for cell in rows[0])
    headed_indices = {index for row in rows for index, cell in enumerate(row) if has_heading(cell)}
    if is_data_table or len(headed_indices) < 2:
        return [line for row in rows for line in _flatten_row([cell for cell in row if cell])]
    columns: dict[int, list[Line]] = {}
    for row in rows:
        for index, cell in enumerate(row):
            columns.setdefault(index, []).extend(cell)
    return [
        replace(line, starts_column=True) if index == 0 else line
        for column in columns.values()
        for index, line in enumerate(column)
    ]


def _flatten_row(cells: list[TableCell]) -> list[Line]:
    stacked = [line for cell in cells for line in cell]
    is_form_row = len(stacked) == 2 and find_caption("\t".join(line.text for line in stacked))
    has_section = has_heading(stacked) and not is_form_row
    if len(cells) < 2 or (has_section and (len(stacked) > len(cells) or len(cells) == 2)):
        return stacked
    main = max(cells, key=lambda cell: sum(len(line.text) for line in cell))
    others = [cell for cell in cells if cell is not main]
    if any(cell[0].is_bullet or len(cell) > 3 for cell in others):
        return stacked
    main_header = [] if main[0].is_bullet else main[:1]
    parts = [line for cell in cells for line in (main_header if cell is main else cell)]
    text = "\t".join(line.text for line in parts).replace("–\t", "– ").replace("-\t", "- ")
    first_run = parts[0].first_run or (parts[0].text if parts[0].is_bold != parts[-1].is_bold else "")
    return [
        replace(parts[0], text=text, first_run=first_run, has_space_above=True),
        *main[len(main_header) :],
    ]


def join_broken_paragraphs(lines: list[Line]) -> list[Line]:
    """Join sentences that their author wrapped by pressing Enter."""
    joined: list[Line] = []
    for line in lines:
        previous = joined[-1].text if joined else ""
        is_apart = (
            line.is_bullet or line.has_space_above or line.starts_column or "\t" in previous + line.text
        )
        if not is_apart and len(previous) > 50 and is_continuation(previous, line.text):
            joined[-1].text = join_wrapped(previous, line.text)
        else:
            joined.append(line)
    return joined
