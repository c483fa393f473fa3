"""Each level's description (its anchor) and minimum score, from `assets/scoring/anchors.yaml`."""

from interview.content.files import read_asset
from interview.domain.assessment import Level
from interview.domain.setup import Seniority

_ASSET = read_asset("scoring/anchors.yaml")


def get_anchor(question_kind: str, level: Level) -> str:
    return str(_ASSET["anchors"][question_kind][level])


def get_min_score(level: Level, seniority: Seniority) -> int:
    """Return the lowest score that reaches `level` at `seniority`. The report calls it the bar."""
    return int(_ASSET["bars"][seniority].get(level, 0))


def get_level(score: int, seniority: Seniority) -> Level:
    return next(level for level in reversed(Level) if score >= get_min_score(level, seniority))
