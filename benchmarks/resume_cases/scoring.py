"""Compares a resume that was read with the expected employers, titles, schools and claims."""

import re
from collections import Counter
from dataclasses import dataclass

from interview.domain.resume import Resume


@dataclass
class Case:
    group: str
    name: str
    data: bytes
    jobs: list[tuple[str, str]]  # employer and title
    schools: list[str]
    claims: list[str]


def is_match(actual: str, expected: str) -> bool:
    """Compare letters and digits, ignoring case. " || " in `expected` separates accepted values."""
    return any(_normalize_field(actual) == _normalize_field(value) for value in expected.split(" || "))


def score_case(case: Case, resume: Resume) -> Counter:
    """Count the fields that match and are in their own job, the extra jobs, and the confident errors."""
    counts = Counter(fields=2 * len(case.jobs) + len(case.schools), claims=len(case.claims))
    unmatched_jobs = list(resume.work)
    for employer, title in case.jobs:
        match_counts = [
            is_match(job.name, employer) + is_match(job.position, title) for job in unmatched_jobs
        ]
        if any(match_counts):
            counts["right"] += max(match_counts)
            unmatched_jobs.pop(match_counts.index(max(match_counts)))
    counts["invented"] = max(0, len(resume.work) - len(case.jobs))
    for expected in case.schools:
        counts["right"] += any(is_match(school.institution, expected) for school in resume.education)
    for job in resume.work:
        for index, spoken in enumerate((job.spoken_name, job.spoken_position)):
            if spoken:
                counts["spoken"] += 1
                counts["misspoken"] += not any(is_match(spoken, expected[index]) for expected in case.jobs)
    claims = {_normalize_field(claim.text) for claim in resume.claims}
    counts["whole"] = sum(_normalize_field(claim) in claims for claim in case.claims)
    return counts


def _normalize_field(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
