"""Pages to lines: columns in reading order, and wrapped paragraphs joined.

A name that may have wrapped is left as two lines with `may_continue` set, for the labeller to decide.
"""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, pairwise
from math import inf

from interview.documents.cells import Cell, extract_cells, group_rows
from interview.documents.columns import Block, order_columns
from interview.documents.dates import find_period, is_wrapped_period
from interview.documents.grids import split_grids
from interview.documents.lines import Line, is_continuation, is_prose, join_wrapped
from interview.documents.tables import merge_table_rows
from interview.documents.words import get_heading_kind
from interview.providers.pages import Page


@dataclass(eq=False)
class _Paragraph:
    cells: list[Cell]
    text: str
    space_above: float  # from the previous baseline
    max_right: float  # where the next cell in its row begins
    may_continue: bool


@dataclass
class _Column:
    cells: Block
    leading: float  # the usual distance between two lines of one paragraph, in ems
    _margins: dict[int, float] = field(default_factory=dict)

    @cached_property
    def has_full_stops(self) -> bool:
        return sum(cell.text.endswith(".") for cell in self.cells) > len(self.cells) / 12

    def get_right_margin(self, cell: Cell) -> float:
        """Return how far right the text that starts at `cell.left` runs."""
        key = round(cell.left)
        if key not in self._margins:
            self._margins[key] = max(other.right for other in self.cells if abs(other.left - cell.left) < 25)
        return max(self._margins[key], cell.right)


def read_page_lines(pages: list[Page]) -> list[Line]:
    lines: list[Line] = []
    for blocks in order_columns([merge_table_rows(cells) for cells in extract_cells(pages)]):
        column: list[Line] = []
        for block in chain.from_iterable(map(split_grids, filter(None, blocks))):
            first, *others = _read_block(block)
            starts_item = first.is_bullet or get_heading_kind(first.text)
            if column and not starts_item and is_continuation(column[-1].text, first.text):
                column[-1].text = join_wrapped(column[-1].text, first.text)  # over a page break
                column += others
            else:
                column += [first, *others]
        if column:
            column[0].starts_column = bool(lines)
        lines += column
    return lines


def _read_block(block: Block) -> list[Line]:
    rows = group_rows(block)
    steps = sorted((b[0].baseline - a[0].baseline) / b[0].font_size for a, b in pairwise(rows))
    steps = [step for step in steps if step > 0.95] or [1.2]
    column = _Column(block, steps[len(steps) // 4])
    paragraph_rows: list[list[_Paragraph]] = []
    recent: list[_Paragraph] = []
    previous_baseline = -inf
    for row in rows:
        started = []
        for cell, max_right in zip(row, [*(later.left for later in row[1:]), inf], strict=True):
            above = next((p for p in reversed(recent) if _overlaps_horizontally(p.cells[-1], cell)), None)
            if above and _is_wrapped(above, cell, column, row):
                above.text = join_wrapped(above.text, "- " * cell.is_bullet + cell.text)
                above.cells.append(cell)
            else:
                may_continue = above is not None and _may_continue(above, cell, column)
                space_above = cell.baseline - previous_baseline
                started.append(_Paragraph([cell], cell.text, space_above, max_right, may_continue))
        recent = recent[-6:] + started
        previous_baseline = row[0].baseline
        paragraph_rows += [started] if started else []
    lines: list[Line] = []
    for paragraphs in paragraph_rows:
        _append_row(lines, paragraphs, column.leading)
    return lines


def _overlaps_horizontally(one: Cell, other: Cell) -> bool:
    return one.left < other.right and other.left < one.right


def _get_drop(paragraph: _Paragraph, cell: Cell) -> float:
    """Return the distance in ems from the paragraph's last baseline to the cell's."""
    last = paragraph.cells[-1]
    return 2 * (cell.baseline - last.baseline) / (last.font_size + cell.font_size)


def _is_full(paragraph: _Paragraph, cell: Cell, right_margin: float) -> bool:
    """Return whether the first word of `cell` would not have fitted on the paragraph's last row."""
    word_width = (cell.right - cell.left) * (len(cell.text.split()[0]) + 1) / len(cell.text)
    limit = min(right_margin, paragraph.max_right - cell.font_size)
    return paragraph.cells[-1].right + word_width + cell.font_size > limit


def _may_continue(paragraph: _Paragraph, cell: Cell, column: _Column) -> bool:
    last = paragraph.cells[-1]
    is_resized = not cell.is_ocr and abs(cell.font_size - last.font_size) > 0.6
    if cell.is_bullet or is_resized or last.last_style != (cell.is_bold, cell.style_key):
        return False
    is_close = _get_drop(paragraph, cell) <= column.leading * 1.2
    return is_close and _is_full(paragraph, cell, column.get_right_margin(last))


def _is_wrapped(paragraph: _Paragraph, cell: Cell, column: _Column, row: list[Cell]) -> bool:
    """Return whether `cell`, which stands in `row`, is certainly the next row of `paragraph`."""
    first, last = paragraph.cells[0], paragraph.cells[-1]
    size, drop = (last.font_size + cell.font_size) / 2, _get_drop(paragraph, cell)
    if drop < 2 and is_wrapped_period(paragraph.text, "- " * cell.is_bullet + cell.text):
        return True
    is_resized = not cell.is_ocr and abs(cell.font_size - last.font_size) > 0.6
    is_centred = abs(cell.left + cell.right - last.left - last.right) < size
    is_hanging = first.is_bullet and abs(cell.left - first.left) < size * 0.7
    is_aligned = is_hanging or is_centred or -3.5 * size < cell.left - last.left < 2 * size
    is_flush_right = abs(cell.right - last.right) < size * 0.3
    is_aligned = is_aligned or (is_flush_right and is_continuation(paragraph.text, cell.text))
    if cell.is_bullet or is_resized or not is_aligned or not 0.5 < drop < max(column.leading * 1.35, 1.7):
        return False
    has_same_style = last.last_style == (cell.is_bold, cell.style_key)
    if not first.is_bullet and get_heading_kind(paragraph.text):
        is_heading = (
            get_heading_kind(f"{paragraph.text} {cell.text}") and get_heading_kind(cell.text) != "other"
        )
        return has_same_style and bool(is_heading)
    is_full = _is_full(paragraph, cell, column.get_right_margin(last))
    if is_continuation(paragraph.text, cell.text) and (is_full or is_hanging or has_same_style):
        return not _is_only_period(paragraph.text)
    period = find_period(cell.text)
    if drop > column.leading * 1.2 or (period and period.is_range and not is_prose(cell.text)):
        return False
    if is_hanging:
        return is_full and (last.last_style[0] == cell.is_bold or bool(cell.first_run) or not cell.is_bold)
    starts_uppercase_run = cell.text.isupper() and len(cell.text) > 5 and not last.text[-1].isupper()
    if not has_same_style or cell.heading_kind or starts_uppercase_run:
        return False
    if is_prose(paragraph.text):
        # Where neither bullets nor full stops separate the claims, a capital has to.
        first_word = cell.text.split()[0]
        is_new_capital = not column.has_full_stops and last.text.split()[-1].islower()
        starts_claim = (
            is_prose(cell.text) and first_word.istitle() and (is_new_capital or first_word[-2:] == "ed")
        )
        return is_full and not paragraph.text.endswith(".") and not starts_claim
    # A name that the cell beside it forced to wrap.
    is_dated = any(find_period(other.text) for other in row) or find_period(paragraph.text[-40:])
    return (cell.is_bold or "," not in cell.text) and not is_dated and _is_full(paragraph, cell, inf)


def _is_only_period(text: str) -> bool:
    period = find_period(text[:40])
    return period is not None and period.span[1] - period.span[0] >= len(text) - 2


def _append_row(lines: list[Line], row: list[_Paragraph], leading: float) -> None:
    """Append one line for `row`, or one for each of its bullets and one for what stands before them."""
    if (
        len(row) > 1
        and row[0].cells[0].heading_kind
        and row[0].cells[0].font_size > row[1].cells[0].font_size
    ):
        lines.append(_build_line(row[:1], leading))
        row = row[1:]
    starts = [index for index, part in enumerate(row) if part.cells[0].is_bullet]
    if len(starts) > 1 and any(_is_only_period(part.text) for part in row):  # icons, not bullets
        lines.append(_build_line(row, leading))
        lines[-1].is_bullet = False
        return
    if not starts:
        lines.append(_build_line(row, leading))
        return
    # Dates and locations in a margin belong to the entry's header, above the bullets that they stand beside.
    notes = row[: starts[0]]
    if is_prose(row[starts[-1]].text) or (lines and "\t" in lines[-1].text and not lines[-1].is_bullet):
        notes, row = notes + row[starts[-1] + 1 :], row[: starts[-1] + 1]
    if notes:
        index = len(lines)
        is_spaced = notes[0].space_above > 2 * leading * notes[0].cells[0].font_size
        while index and lines[index - 1].is_bullet and not is_spaced:
            index -= 1
        lines.insert(index, _build_line(notes, leading))
    lines += [_build_line(row[start:stop], leading) for start, stop in pairwise([*starts, len(row)])]


def _build_line(parts: list[_Paragraph], leading: float) -> Line:
    cell = parts[0].cells[0]
    first_run = cell.first_run
    styles = [(part.cells[0].is_bold, part.cells[0].style_key) for part in parts]
    for index, style in enumerate(styles):
        if not first_run and style != styles[0]:
            first_run = "\t".join(part.text for part in parts[:index])
    return Line(
        "\t".join(part.text for part in parts),
        is_bullet=cell.is_bullet,
        font_size=0 if cell.is_ocr else round(cell.font_size, 1),
        is_bold=cell.is_bold,
        style_key=cell.style_key,
        has_space_above=parts[0].space_above > cell.font_size * leading * 1.3,
        first_run=first_run,
        indent=cell.left / 10,
        may_continue=parts[0].may_continue,
    )
