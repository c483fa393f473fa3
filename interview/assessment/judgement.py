"""The intermediate result that the analyzer, the test runner and a language model all produce."""

from dataclasses import dataclass
from typing import Literal

from interview.domain.assessment import Finding

FindingStatus = Literal["shown", "partial", "missing", "contradicted"]


@dataclass(frozen=True)
class Judgement:
    """An assessment without its level, which depends on seniority."""

    credit: float | None  # 0-1; None is "not assessed"
    findings: tuple[Finding, ...] = ()
    note: str = ""
