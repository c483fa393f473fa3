"""Reading order. A gutter separates columns only if each is read on its own: dates in a margin are not."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from interview.documents.cells import Cell, Rows, flatten_rows, group_rows
from interview.documents.dates import find_period
from interview.documents.lines import CONTACT

Block = list[Cell]  # a part of one column on one page
MAX_GUTTER_COUNT = 40
_LOCATION = re.compile(r"Remote|[A-Z][\w .'-]{1,24}, [A-Z][\w .]{1,20}")


@dataclass
class _Split:
    gutter: float
    start: int  # the range of rows that the gutter runs through
    stop: int
    is_main_left: bool


def order_columns(pages: list[list[Cell]]) -> list[list[Block]]:
    """Return the main column through all the pages, then each sidebar."""
    main: list[Block] = []
    sidebars: list[list[Block]] = []
    split = None
    for cells in pages:
        rows = group_rows(cells)
        carried_split = _carry_split(rows, split) if split else None
        split = carried_split or _find_split(rows)
        main += _apply_split(rows, split, sidebars, continues_sidebar=carried_split is not None)
    return [main, *sidebars]


def _split_recursively(rows: Rows, sidebars: list[list[Block]]) -> list[Block]:
    return _apply_split(rows, _find_split(rows), sidebars)


def _apply_split(
    rows: Rows, split: _Split | None, sidebars: list[list[Block]], continues_sidebar: bool = False
) -> list[Block]:
    """Return the main column's blocks, and append the others to `sidebars`."""
    if split is None:
        return [flatten_rows(rows)] if rows else []
    below = rows[split.stop :]
    left, right = _partition(rows[split.start : split.stop], split.gutter)
    main, sidebar = (left, right) if split.is_main_left else (right, left)
    blocks = _split_recursively(rows[: split.start], sidebars)
    if continues_sidebar and sidebars:
        sidebars[-1].append(sidebar)
    elif split.is_main_left and left and right and _is_newspaper_layout(left, right):
        return [*blocks, left, right, *_split_recursively(below, sidebars)]
    else:
        sidebars.append(_split_recursively(group_rows(sidebar), sidebars))
    return blocks + _split_recursively(group_rows(main), sidebars) + _split_recursively(below, sidebars)


def _partition(rows: Rows, gutter: float) -> tuple[Block, Block]:
    cells = flatten_rows(rows)
    return [cell for cell in cells if cell.left < gutter], [cell for cell in cells if cell.left >= gutter]


def _crosses_gutter(row: list[Cell], gutter: float) -> bool:
    return any(cell.left < gutter < cell.right for cell in row)


def _get_headings(cells: Block) -> Block:
    return [cell for cell in cells if cell.heading_kind]


def _has_work_heading(cells: Block) -> bool:
    return any(cell.heading_kind == "work" for cell in cells)


def _get_width(cells: Block) -> float:
    return max(cell.right for cell in cells) - min(cell.left for cell in cells)


def _find_split(rows: Rows) -> _Split | None:
    """Each left edge that many cells share may have a gutter beside it. Return the tallest valid one."""
    edge_counts = Counter(round(cell.left / 4) * 4 - 4 for cell in flatten_rows(rows))
    best_split, best_score = None, (0, 0, 0.0)
    for gutter, _ in edge_counts.most_common(MAX_GUTTER_COUNT):
        crossing_indices = [index for index, row in enumerate(rows) if _crosses_gutter(row, gutter)]
        for previous, stop in pairwise([-1, *crossing_indices, len(rows)]):
            if stop - previous > 2 and (split := _validate_split(rows, gutter, previous + 1, stop)):
                left, right = _partition(rows[split.start : stop], gutter)
                gap = min(cell.left for cell in right) - max(cell.right for cell in left)
                # Dates set flush right belong to the column on their left.
                heading_count = len(_get_headings(right)) if _get_headings(left) else 0
                score = (stop - split.start, heading_count, gutter if heading_count else gap)
                if score > best_score:
                    best_split, best_score = split, score
    return best_split


def _validate_split(rows: Rows, gutter: float, start: int, stop: int) -> _Split | None:
    left, right = _partition(rows[start:stop], gutter)
    is_band = stop - start < len(rows) * 0.6
    if _get_headings(left) and _get_headings(right):
        if _get_headings(flatten_rows(rows[:start])):
            # Under a full-width section, the columns begin with a heading of their own.
            top = _get_headings(right if is_band else flatten_rows(rows[start:stop]))[0]
            min_baseline = top.baseline - top.font_size * 1.5
            start = next(index for index in range(start, stop) if rows[index][-1].baseline > min_baseline)
            left, right = _partition(rows[start:stop], gutter)
        is_valid = all(0 < len(_get_headings(side)) < len(side) for side in (left, right))
        is_valid = is_valid and not _is_margin(left)
        if is_valid and is_band:
            is_valid = any(_has_same_style(a, b) for a in _get_headings(left) for b in _get_headings(right))
    else:
        is_valid = not is_band and min(len(left), len(right)) > 3
        is_valid = is_valid and _is_untitled_sidebar(*sorted((left, right), key=_get_width))
    if not is_valid:
        return None
    if _has_work_heading(left + right):
        return _Split(gutter, start, stop, is_main_left=_has_work_heading(left))
    is_main_left = (start > 0 and is_band) or _get_width(left) > _get_width(right) * 0.75
    return _Split(gutter, start, stop, is_main_left)


def _has_same_style(one: Cell, other: Cell) -> bool:
    has_same_font = abs(one.font_size - other.font_size) < 0.5 and one.style_key == other.style_key
    return one.text.isupper() == other.text.isupper() and (one.is_ocr or has_same_font)


def _is_margin(cells: Block) -> bool:
    """Return whether `cells` are headings, dates and locations, which belong to the rows beside them."""
    note_count = sum(
        bool(cell.heading_kind or find_period(cell.text) or _LOCATION.fullmatch(cell.text)) for cell in cells
    )
    return note_count >= len(cells) * 0.8


def _is_untitled_sidebar(narrow: Block, wide: Block) -> bool:
    """With headings on one side only, a sidebar differs from a margin in keeping rows of its own."""
    headings = _get_headings(narrow)
    if not (headings or _get_headings(wide)) or _is_margin(narrow) or _has_work_heading(narrow):
        return False
    if _get_width(narrow) > _get_width(wide) * 0.7:
        return False
    if not headings and _is_table_column(narrow, wide):
        return False
    anchors = headings or [
        cell for cell in narrow if find_period(cell.text) and not CONTACT.search(cell.text)
    ]
    aligned_count = sum(
        any(abs(cell.baseline - other.baseline) < cell.font_size * 1.6 for other in wide) for cell in anchors
    )
    is_unaligned = len(anchors) < 2 or aligned_count < len(anchors) * 0.6
    return is_unaligned or (bool(headings) and len(narrow) > 4 * len(anchors))


def _is_table_column(narrow: Block, wide: Block) -> bool:
    """Return whether most of `narrow` shares baselines with dates in `wide`, as the cells of a table do."""
    baselines = [cell.baseline for cell in wide if find_period(cell.text)]
    aligned_count = sum(any(abs(cell.baseline - baseline) < 1 for baseline in baselines) for cell in narrow)
    return aligned_count >= len(narrow) * 0.6


def _carry_split(rows: Rows, previous: _Split) -> _Split | None:
    """Return the previous page's split, if its columns continue down this page."""
    if not rows or any(_crosses_gutter(row, previous.gutter) for row in rows):
        return None
    return _Split(previous.gutter, 0, len(rows), previous.is_main_left)


def _is_newspaper_layout(left: Block, right: Block) -> bool:
    """Return whether the right column continues a section that the left one began."""
    opening = flatten_rows(group_rows(right)[:3])
    is_even = 0.8 < _get_width(left) / _get_width(right) < 1.25
    return is_even and not any(cell.heading_kind or CONTACT.search(cell.text) for cell in opening)
