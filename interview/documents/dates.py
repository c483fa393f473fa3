"""Dates as people write them on a resume: "Sept '19 – Mar 2021", "03/2020 till date", "2018-20"."""

import re
from dataclasses import dataclass

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|(?:nov|dec)(?:ember)?)(?![a-z])\.?"
)
_SEASON = r"(?:(?:spring|summer|fall|autumn|winter)s?|q[1-4])"
_YEAR = r"(?:(?:1[89]|20)\d\d|20xx)"  # a template's "20XX" is a placeholder for a year
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    rf"(?:(?:{_DAY}[ -])?{_MONTH}(?: {_DAY},?(?= ))?[ ,/-]{{0,2}}{_YEAR}|(?:{_MONTH}|{_SEASON}) ?['’‘-]\d\d"
    rf"|{_MONTH} \d\d(?= ?[-–—]| to|$)|{_SEASON},? {_YEAR}"
    rf"|(?:\d\d?[/.-])?\d\d? ?[/.-] ?{_YEAR}|(?:0\d|1[0-2])/\d\d"
    rf"|{_YEAR}[/.-](?:0[1-9]|1[0-2])(?:[/.-][0-3]\d)?(?![\d/])|{_YEAR}(?: {_MONTH})?)(?!\d)"
)
_NOW = r"(?:present(?:ly)?|current(?:ly)?|now|today|ongoing|(?:(?:till?|to) )?date|till? now|onwards?)\b"
_TO = r"(?: ?(?:[-–—−~→]{1,3}|\b(?:to|till?|until|through|thru)\b) ?)"
_PERIOD = re.compile(
    rf"(?<![\w$£€#/.])(?:(?P<since>since )|from "
    r"|(?:expected|anticipated|graduat\w+|class of)[a-z ]{0,12}?:? )?"
    rf"(?:(?P<month>{_MONTH}){_TO}(?={_MONTH}))?(?P<start>{_DATE})"
    rf"(?:(?:{_TO}| )(?P<now>{_NOW})|(?:{_TO}| (?={_MONTH}))(?:expected )?(?P<end>{_DATE}|\d\d(?!\d))"
    r"|(?P<open> ?[-–—](?=$|\t|\))))?(?![\w%+])(?: \(?expected\)?)?",
    re.IGNORECASE,
)
_PIECES = re.compile(rf"(?:(?:{_MONTH}|{_SEASON}|{_NOW}|\d{{1,4}}(?!\d)|to\b|till?\b|[-–—/.,'’]) ?)+", re.I)


@dataclass(frozen=True)
class Period:
    start: str = ""  # YYYY or YYYY-MM; a lone date is an end
    end: str = ""
    current: bool = False
    span: tuple[int, int] = (0, 0)  # character offsets in the text
    is_range: bool = True


def find_periods(text: str) -> list[Period]:
    return [_parse_period(match) for match in _PERIOD.finditer(text)]


def find_period(text: str) -> Period | None:
    """Return the first range of dates in `text`, or else the first date."""
    periods = find_periods(text)
    return next((period for period in periods if period.is_range), periods[0] if periods else None)


def is_wrapped_period(above: str, below: str) -> bool:
    """Return whether a narrow margin broke one range of dates over two lines."""
    whole = f"{above} {below}"
    if len(whole) > 40 or not _PIECES.fullmatch(whole):
        return False
    if (period := _PERIOD.fullmatch(below)) and (period["end"] or period["now"]):
        return False  # `above` is an open range, such as "2021–", and `below` is the next entry's
    if above[-1].isdigit():
        return below.startswith(("-", "–", "—", "to", "til"))
    return not re.search(_NOW, above, re.IGNORECASE)


def _parse_period(match: re.Match[str]) -> Period:
    start = _to_iso(match["start"])
    if match["month"] and start:  # "Jun – Aug 2021"
        month = _parse_month(match["month"])
        return Period(f"{int(start[:4]) - (month > start[5:])}-{month}", start, span=match.span())
    if end := match["end"]:
        return Period(start, _expand_year(end) if len(end) == 2 else _to_iso(end), span=match.span())
    if match["now"] or match["since"] or match["open"]:
        return Period(start, current=bool(start), span=match.span())
    return Period(end=start, span=match.span(), is_range=False)


def _to_iso(date: str) -> str:
    if "xx" in date.lower():
        return ""
    numbers = re.findall(r"\d+", re.sub(r"(?i)q[1-4]", "", date))
    written = next((number for number in numbers if len(number) == 4), numbers[-1])
    year = written if len(written) == 4 else _expand_year(written)
    if name := re.search(_MONTH, date, re.IGNORECASE):
        return f"{year}-{_parse_month(name[0])}"
    year_first = len(numbers[0]) == 4
    numbers.remove(written)
    months = {int(number) for number in (numbers[:1] if year_first else numbers) if 1 <= int(number) <= 12}
    # 01/02/2024 is January to some and February to others: only its year is certain.
    return f"{year}-{months.pop():02}" if len(months) == 1 else year


def _parse_month(name: str) -> str:
    return f"{_MONTHS.index(name[:3].casefold()) + 1:02}"


def _expand_year(short: str) -> str:
    return ("19" if int(short) >= 60 else "20") + short
