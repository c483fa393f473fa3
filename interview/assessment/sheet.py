"""A table of answers, as spreadsheets save it: CSV, TSV or .xlsx."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import islice

from interview.documents.encoding import decode_text
from interview.domain.assessment import Assessment
from interview.domain.errors import BadInput
from interview.domain.interview import MAX_ANSWER_CHARACTERS

MAX_BYTES = 100 * 2**20
MAX_WORKBOOK_CELLS = 5_000_000
MAX_HEADER_ROW = 20  # a title may stand above the header
ZIP_SIGNATURE = b"PK\x03\x04"
SEPARATORS = ",;\t|"
REQUIRED_FIELDS = ("question", "answer")
# The accepted column names of each field, best first, as `_normalize_name` writes them.
COLUMN_NAMES = {
    "question": ("question", "question text", "interview question", "prompt"),
    "answer": (
        "answer",
        "student answer",
        "candidate answer",
        "provided answer",
        "given answer",
        "user answer",
        "answer text",
        "response",
        "student response",
        "candidate response",
        "reply",
    ),
    "reference": (
        "reference",
        "reference answer",
        "ref answer",
        "model answer",
        "correct answer",
        "expected answer",
        "desired answer",
        "ideal answer",
        "gold answer",
        "sample answer",
        "answer key",
        "key points",
        "solution",
    ),
    "role": ("role", "job title", "target role"),
}
_NUMBER = re.compile(r"[+-]\d*[.,]?\d+")

Records = list[tuple[int, list[str]]]  # each row's line number and cells


@dataclass(frozen=True)
class SheetRow:
    cells: list[str]
    question: str
    answer: str
    reference: str = ""
    role: str = ""


@dataclass(frozen=True)
class Sheet:
    header: list[str]
    columns: dict[str, int]  # the index of the column that each field is read from
    rows: list[SheetRow]  # without the empty ones


def parse_sheet(data: bytes, filename: str) -> Sheet:
    if len(data) > MAX_BYTES:
        raise BadInput(f"{filename} is over {MAX_BYTES >> 20} MB. Split it.")
    read_records = _read_workbook if data.startswith(ZIP_SIGNATURE) else _read_text
    records = [(line, cells) for line, cells in read_records(filename, data) if any(map(str.strip, cells))]
    if not records:
        raise BadInput(f"{filename} is empty.")
    header_line, header = max(records[:MAX_HEADER_ROW], key=lambda record: _count_fields(record[1]))
    columns = _find_columns(filename, header)
    rows = [
        _build_row(f"{filename}, line {line}", cells, len(header), columns)
        for line, cells in records
        if line > header_line and cells != header
    ]
    return Sheet(header, columns, rows)


def _read_text(filename: str, data: bytes) -> Records:
    message = f"{filename} is not a text file or an .xlsx workbook. Save it as CSV UTF-8."
    if "\0" in (text := decode_text(data, message)):
        raise BadInput(message)
    top_lines = io.StringIO(text[:50_000], newline="").readlines()[:MAX_HEADER_ROW]

    def count_best_header_fields(separator: str) -> int:
        top_rows = csv.reader(top_lines, delimiter=separator, skipinitialspace=True)
        return max(map(_count_fields, top_rows), default=0)

    separator = max(SEPARATORS, key=count_best_header_fields)
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error as error:
        if separator != "\t":
            raise BadInput(f"{filename}, line {reader.line_num}: {error}.") from None
    # Spreadsheets quote cells in TSV, but the format itself has no quoting: there a quote is text.
    lines.seek(0)
    return [(number, line.rstrip("\r\n").split("\t")) for number, line in enumerate(lines, 1)]


def _read_workbook(filename: str, data: bytes) -> Records:
    """Return the first worksheet that has the required columns, or else the first."""
    import openpyxl  # slow to import, and most files are text

    def read_rows(rows: Iterator[tuple[object, ...]]) -> Iterator[tuple[int, list[str]]]:
        cell_count = 0
        for number, values in enumerate(rows, 1):
            cell_count += len(values) + 1
            if cell_count > MAX_WORKBOOK_CELLS:
                raise BadInput(f"{filename} has over {MAX_WORKBOOK_CELLS:,} cells in one sheet. Split it.")
            yield number, ["" if value is None else str(value) for value in values]

    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(member.file_size for member in members) > MAX_BYTES:
            raise BadInput(f"{filename} is over {MAX_BYTES >> 20} MB uncompressed. Split it.")
        with (
            warnings.catch_warnings(action="ignore"),  # about styles and extensions, which are not read
            closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as workbook,
        ):
            for worksheet in workbook.worksheets:
                worksheet.reset_dimensions()  # some writers store wrong ones
                top_rows = islice(read_rows(worksheet.iter_rows(values_only=True)), MAX_HEADER_ROW)
                if any(_count_fields(cells) >= len(REQUIRED_FIELDS) for _, cells in top_rows):
                    return list(read_rows(worksheet.iter_rows(values_only=True)))
            return list(read_rows(workbook.worksheets[0].iter_rows(values_only=True)))
    except BadInput:
        raise
    except Exception:  # openpyxl raises many types for a damaged file
        raise BadInput(f"{filename} is not a readable .xlsx workbook. Save it as CSV UTF-8.") from None


def _normalize_name(cell: str) -> str:
    """Return "student answer" for "Student's answers:", "student_answer" or "StudentAnswer"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|['’][sS]\b", " ", cell[:100]).lower()
    name = " ".join(re.findall(r"[^\W_]+", spaced))
    return re.sub(r"\b(question|answer|response|reference)s\b", r"\1", name)


def _count_fields(cells: list[str]) -> int:
    names = set(map(_normalize_name, cells))
    return sum(not names.isdisjoint(accepted) for accepted in COLUMN_NAMES.values())


def _find_columns(filename: str, header: list[str]) -> dict[str, int]:
    names = [_normalize_name(cell) for cell in header]
    columns = {}
    for field, accepted in COLUMN_NAMES.items():
        if name := next((name for name in accepted if name in names), None):
            if names.count(name) > 1:
                raise BadInput(f"{filename} has two columns named {name}. Rename one.")
            columns[field] = names.index(name)
    if missing := [field for field in REQUIRED_FIELDS if field not in columns]:
        found = " ".join(", ".join(header).split())[:100]
        raise BadInput(f"{filename} has no column named {' or '.join(missing)}. Its columns are: {found}")
    return columns


def _build_row(location: str, cells: list[str], column_count: int, columns: dict[str, int]) -> SheetRow:
    if any(map(str.strip, cells[column_count:])):
        raise BadInput(
            f"{location}: {len(cells)} cells under {column_count} columns; quote text that has separators."
        )
    cells = (cells + [""] * column_count)[:column_count]
    values = {field: cells[index].strip() for field, index in columns.items()}
    for field, value in values.items():
        if len(value) > MAX_ANSWER_CHARACTERS:
            raise BadInput(f"{location}: the {field} is over {MAX_ANSWER_CHARACTERS:,} characters.")
    return SheetRow(cells, **values)


def format_evidence(assessment: Assessment) -> str:
    """Return the note, then each finding with its quote."""
    lines = [assessment.note] if assessment.note else []
    for finding in assessment.findings:
        subject = finding.point.rstrip(".") or finding.aspect.replace("_", "-")
        quote = f' ("{finding.quote}")' if finding.quote else ""
        lines.append(f"{finding.status}: {subject}{quote}")
    return " | ".join(lines)


def escape_formula(cell: str) -> str:
    """Return `cell`, with a leading apostrophe if a spreadsheet would run it as a formula."""
    is_formula = cell.startswith(("\t", "\r")) or cell.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if is_formula and not _NUMBER.fullmatch(cell) else cell
