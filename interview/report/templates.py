"""Renders `assets/templates`. Every value is escaped, in HTML and in Markdown."""

import re
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from interview.domain.prose import format_count
from interview.report.phrases import describe_role, format_hints, format_numbers, shorten_text
from interview.settings import ASSETS

TEMPLATES = ASSETS / "templates"
BLANK = re.compile(r"(?<!\w)\[([^\[\]]+)\]")
MARKDOWN_SYNTAX = re.compile(r"[\\`*_<|~]|(?<=\])[(:]|&(?=#?\w+;)|^[#>+=-]")
SPELLINGS = {"hr": "HR"}


def render_template(template: str, **values: object) -> str:
    environment = _create_environment(markdown=template.endswith(".md"))
    return environment.get_template(template).render(**values)


@cache
def _create_environment(markdown: bool) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=not markdown,
        finalize=_escape_markdown if markdown else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        a_role=describe_role,
        blanks=_mark_blanks,
        clock=_format_clock,
        format_count=format_count,
        day=lambda moment: f"{moment.day} {moment:%b %Y}",
        duration=_format_duration,
        fenced=_fence_code,
        hints=format_hints,
        label=format_label,
        numbered=format_numbers,
        percent=lambda ratio: f"{ratio:.0%}",
        shortened=shorten_text,
    )
    return environment


def format_label(name: str) -> str:
    """Return "Strong no hire" for "strong_no_hire"."""
    return SPELLINGS.get(name, re.sub("[_-]", " ", name).capitalize())


def _format_clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _format_duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min" if minutes else f"{seconds:.0f} s"


def _mark_blanks(text: str) -> Markup:
    return Markup(BLANK.sub(r'<span class="hs-blank">[\1]</span>', str(escape(text))))


def _escape_markdown(value: object) -> str:
    if isinstance(value, Markup):
        return value
    return MARKDOWN_SYNTAX.sub(r"\\\g<0>", " ".join(str(value).split()))


def _fence_code(source: str, language: str) -> Markup:
    fence = "`" * max(3, *(len(run) + 1 for run in re.findall("`*", source)))
    return Markup(f"{fence}{language}\n{source.rstrip()}\n{fence}")
