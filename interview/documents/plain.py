"""Plain text and Markdown to lines. A Markdown parser would merge the rows of a plain-text resume."""

import html
import re
from collections.abc import Iterator
from itertools import pairwise

from interview.documents.dates import find_period
from interview.documents.limits import MAX_CHARACTERS, MAX_LINES, TOO_LONG_MESSAGE
from interview.documents.lines import (
    Line,
    has_dangling_end,
    has_word,
    is_continuation,
    is_prose,
    join_wrapped,
    normalize_text,
    strip_list_marker,
)
from interview.domain.errors import BadInput

WRAP_WIDTHS = range(55, 133)
_HEADING = re.compile(r"(#{1,6})(?:\s+|(?=[A-Z]))")
_RULE = re.compile(r"[-=_*~─━═+|: \t]{3,}")
_IMAGE = re.compile(r"!\[[^\[\]]{0,300}\](?:\([^()]{0,500}\)|\[[^\[\]]{0,100}\])")
_LINK = re.compile(r"\[([^\[\]]{0,300})\]\([^()]{0,500}\)")
_TAG = re.compile(r"</?(?:a|b|i|u|p|br|hr|em|div|img|span|small|strong|center|su[bp]|h\d)\b[^<>]{0,300}>")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=[^\s*_])(.{1,300}?)(?<=[^\s*_])\1(?![\w*])")
_ESCAPE = re.compile(r"\\([-+.#&!()\[\]_*~<>=|])")
# Comments, terminal colours, and embedded files with the Markdown reference that names them.
_INVISIBLE = re.compile(
    r"<!--.*?(?:-->|\Z)|\x1b\[[\d;]*m"
    r"|(?:^\[[^\[\]\n]{1,100}\]: ?<?)?data:[\w/+.-]{1,60};base64,[\w+/=]*(?:\n[\w+/=]{40,})*(?:>$)?",
    re.DOTALL | re.MULTILINE,
)
_DECORATED_HEADING = re.compile(  # "== Work ==", "*** Work ***" or "[ Work ]"
    r"(?:[-=~─━═]{2,80} ?|[*#]{3,80} |\[ )(\w[^\t\[\]]{0,60}?)(?: ?[-=~─━═]{2,80}| [*#]{3,80}| \])"
)
_CAPTION = re.compile(r"[\w ]{2,20}: ")


def read_plain_lines(text: str) -> list[Line]:
    text = _INVISIBLE.sub("", text.replace("\r\n", "\n"))
    rows = [row.rstrip() for row in text.splitlines()]
    # Padding and wrapping make text longer than its lines.
    if len(text) > MAX_CHARACTERS * 2 or sum(map(bool, rows)) > MAX_LINES * 2:
        raise BadInput(TOO_LONG_MESSAGE)
    width = max(map(len, rows), default=0)
    is_wrapped = width in WRAP_WIDTHS and any(
        len(previous) > width * 0.7 and re.match(r"[a-z]+ ", row.lstrip()) for previous, row in pairwise(rows)
    )
    is_lowercase_list = _is_lowercase_list(rows)
    lines: list[Line] = []
    previous_row = ""
    for row in _widen_column_gaps(rows):
        line = None if _RULE.fullmatch(row) else _parse_row(row)
        if line is None:
            if previous_row and len(previous_row) < 40 and re.fullmatch(r"={3,}|-{3,}", row.strip()):
                lines[-1].heading_level = lines[-1].heading_level or (0 if lines[-1].is_bullet else 2)
            previous_row = ""
            continue
        line.indent = (len(row.expandtabs(4)) - len(row.expandtabs(4).lstrip())) / 2
        line.has_space_above = not previous_row
        # The first word would not have fitted on the previous row.
        line.may_continue = is_wrapped and len(previous_row) + len(line.text.split()[0]) >= width
        is_new_item = is_lowercase_list and not line.indent and not has_dangling_end(previous_row)
        if previous_row and not is_new_item and _is_wrapped(lines[-1], line):
            lines[-1].text = join_wrapped(lines[-1].text, line.text)
        else:
            lines.append(line)
        previous_row = row
    return lines


def _is_lowercase_list(rows: list[str]) -> bool:
    """Return whether `rows` are typed in lower case with no full stops or bullets, one item on each."""
    texts = [row.strip() for row in rows if row]
    if any(text.endswith(".") or strip_list_marker(text)[1] for text in texts):
        return False
    return sum(text[0].islower() for text in texts) > len(texts) / 2


def _widen_column_gaps(rows: list[str]) -> Iterator[str]:
    """Yield `rows`, with a tab for each gap of two spaces that ends where an adjacent row has a column."""
    offsets = [{gap.end() for gap in re.finditer(r"(?<=\S) {3,}", row)} for row in rows]
    for index, row in enumerate(rows):
        for offset in set().union(*offsets[max(index - 1, 0) : index + 2]):
            if re.fullmatch(r"[^\s.]  \S", row[offset - 3 : offset + 1]):
                row = f"{row[: offset - 1]}\t{row[offset:]}"
        yield row


def _is_wrapped(previous: Line, line: Line) -> bool:
    tail = previous.text[-200:]
    if line.is_bullet or line.heading_level or previous.heading_level or line.is_bold:
        return False
    if "\t" in line.text + tail or _CAPTION.match(line.text):
        return False
    period, is_indented = find_period(line.text), line.indent > previous.indent
    if is_continuation(tail, line.text):
        return not (period and period.is_range and not is_indented)
    if (period and not is_indented) or (not previous.is_bullet and find_period(tail)) or line.text.isupper():
        return False
    if previous.is_bullet and is_indented and len(tail) > 45:
        return True
    return line.may_continue and not tail.endswith(".") and is_prose(tail)


def _parse_row(row: str) -> Line | None:
    row = re.sub(r"^(?:> ?)++(?=[-*#_]|$)", "", row.strip())
    if (decorated := _DECORATED_HEADING.fullmatch(row)) and not (find_period(row) or _HEADING.match(row)):
        row = f"## {decorated[1]}"
    if row.startswith("|"):
        row = row.strip("| ").replace("|", "\t")
    row = re.sub(" {3,}", "\t", row)
    if heading := _HEADING.match(row):
        text, is_bullet = (
            row[heading.end() :].rstrip("# ") if row.endswith(" #") else row[heading.end() :],
            False,
        )
    else:
        text, is_bullet = strip_list_marker(normalize_text(row))
    text = _LINK.sub(r"\1", _IMAGE.sub("", _TAG.sub(" ", text))).strip().removesuffix("\\")
    opening = _EMPHASIS.match(text)
    text = _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", text))
    text = normalize_text(html.unescape(text) if ";" in text else text)
    if not has_word(text):
        return None
    return Line(
        text,
        is_bullet=is_bullet,
        is_bold=bool(opening and len(opening[1]) > 1),
        heading_level=len(heading[1]) if heading else 0,
        first_run=opening[2] if opening and opening[2] != text else "",
    )
