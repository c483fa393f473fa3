"""Tables with a header row. Each row becomes one cell, so that no column is mistaken for a sidebar."""

from bisect import bisect
from dataclasses import replace
from functools import reduce

from interview.documents.cells import Cell, Rows, group_rows
from interview.documents.dates import find_period, is_wrapped_period
from interview.documents.lines import join_wrapped

MIN_COLUMN_COUNT = 3
MAX_CAPTION_WORD_COUNT = 4
MAX_WRAP_EMS = 1.5  # between the baselines of one table cell


def merge_table_rows(cells: list[Cell]) -> list[Cell]:
    """Return one page's `cells`, with each table row as one cell whose columns are separated by tabs."""
    rows = group_rows(cells)
    merged: list[Cell] = []
    index = 0
    while index < len(rows):
        table_rows = _find_table_rows(rows, index)
        if not table_rows:
            merged += rows[index]
            index += 1
            continue
        gutters = _get_gutters(rows[index + 1])
        merged.append(_merge_columns([[cell] for cell in rows[index]]))
        for table_row in table_rows:
            columns: Rows = [[] for _ in rows[index]]
            for cell in (cell for row in table_row for cell in row):
                columns[bisect(gutters, cell.left)].append(cell)
            merged.append(_merge_columns([column for column in columns if column]))
        index += 1 + sum(map(len, table_rows))
    return merged


def _find_table_rows(rows: Rows, header_index: int) -> list[Rows]:
    """Return the text rows of each table row under `header_index`, or [] if no table starts there."""
    if header_index + 1 == len(rows) or not _is_header(rows[header_index], rows[header_index + 1]):
        return []
    gutters = _get_gutters(rows[header_index + 1])
    table_rows = [[rows[header_index + 1]]]
    for row in rows[header_index + 2 :]:
        crosses_gutter = any(cell.left < gutter < cell.right for cell in row for gutter in gutters)
        if crosses_gutter or (len(row) == 1 and row[0].heading_kind):
            break
        is_spaced = row[0].baseline - table_rows[-1][-1][0].baseline > MAX_WRAP_EMS * row[0].font_size
        if len(row) > len(gutters) and (is_spaced or _starts_period(row, table_rows[-1][-1])):
            table_rows.append([row])
        elif is_spaced:
            break
        else:
            table_rows[-1].append(row)
    return table_rows


def _starts_period(row: list[Cell], previous_row: list[Cell]) -> bool:
    return any(
        find_period(cell.text) and not any(is_wrapped_period(above.text, cell.text) for above in previous_row)
        for cell in row
    )


def _is_header(row: list[Cell], next_row: list[Cell]) -> bool:
    if not MIN_COLUMN_COUNT <= len(row) == len(next_row) or any(cell.is_bullet for cell in row + next_row):
        return False
    has_captions = all(
        cell.is_bold and len(cell.text.split()) <= MAX_CAPTION_WORD_COUNT and not find_period(cell.text)
        for cell in row
    )
    heading_count = sum(bool(cell.heading_kind) for cell in row)
    date_count = sum(bool(find_period(cell.text)) for cell in next_row)
    return has_captions and heading_count < 2 and 0 < date_count < len(row)


def _get_gutters(row: list[Cell]) -> list[float]:
    return [cell.left - cell.font_size / 2 for cell in row[1:]]


def _merge_columns(columns: Rows) -> Cell:
    texts = [reduce(join_wrapped, (cell.text for cell in column)) for column in columns]
    right = max(cell.right for cell in columns[-1])
    return replace(columns[0][0], text="\t".join(texts), right=right, heading_kind=None)
