"""Invented people, whose resumes `rendering.py` lays out in each layout of `data/layouts.yaml`."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

import yaml


@dataclass
class Entry:
    """A job or a course of study."""

    organisation: str
    role: str
    location: str
    start: str
    end: str | None
    claims: tuple[str, ...] = ()

    def format_dates(self, date_format: str) -> str:
        """`date_format` is a strftime format, a separator and the word for the present, joined by |."""
        strftime_format, separator, present_word = date_format.split("|")
        start, end = (
            date.fromisoformat(f"{month}-01").strftime(strftime_format) if month else present_word
            for month in (self.start, self.end)
        )
        return f"{start}{separator}{end}"

    def fill_template(self, template: str, date_format: str) -> str:
        dates = self.format_dates(date_format)
        return template.format(
            organisation=self.organisation, role=self.role, location=self.location, dates=dates
        )


@dataclass
class Person:
    name: str
    label: str
    summary: str
    jobs: list[Entry]
    schools: list[Entry]
    skills: list[str]
    headings: list[str] | None = None  # of the summary, jobs, schools and skills

    @property
    def contacts(self) -> list[str]:
        return ["someone@example.com", "(555) 010-0199", "linkedin.com/in/someone", self.jobs[0].location]


def load_data(name: str):
    return yaml.safe_load((Path(__file__).with_name("data") / f"{name}.yaml").read_bytes())


def load_people(name: str) -> list[Person]:
    return [
        Person(**row | {key: [Entry(*values) for values in row[key]] for key in ("jobs", "schools")})
        for row in load_data(name)
    ]


PEOPLE = load_people("people")
UNUSUAL_PEOPLE = load_people("unusual_people")
