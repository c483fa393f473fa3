"""Renders History: the list with its totals and trend, a replay, and a comparison."""

from collections.abc import Sequence
from dataclasses import dataclass

from interview.assessment.anchors import get_level
from interview.assessment.assessor import SCORER_VERSION
from interview.content.packs import load_packs, match_role
from interview.domain.assessment import Aspect
from interview.domain.interview import Interview, Summary
from interview.domain.report import Report
from interview.domain.setup import Seniority
from interview.report.advice import STORY_ASPECTS, get_advice
from interview.report.html import get_report, name_verdict
from interview.report.templates import render_template
from interview.report.verdict import Decision, compute_mean, decide_verdict

PAGE_ROWS = 25
TREND_POINTS = 40


def render_history(summaries: Sequence[Summary], role: str = "", row_limit: int = PAGE_ROWS) -> str:
    """Render `summaries`, which are newest first. A `role` that none of them has is ignored."""
    roles = {summary.role.casefold(): summary.role for summary in reversed(summaries) if summary.role}
    role = roles.get(role.casefold(), "")
    rows = [summary for summary in summaries if not role or summary.role.casefold() == role.casefold()]
    scored = [summary for summary in rows if summary.score is not None and not summary.pending]
    return render_template(
        "history.html",
        roles=sorted(roles.values(), key=str.casefold),
        role=role,
        rows=rows,
        row_limit=row_limit,
        page_size=PAGE_ROWS,
        average=compute_mean(summary.score for summary in scored),
        best=max((summary.score or 0 for summary in scored), default=None),
        name_verdict=name_verdict,
        is_outdated=_is_outdated,
        trend=scored[:TREND_POINTS][::-1],
    )


def _is_outdated(summary: Summary) -> bool:
    return summary.score is not None and not summary.pending and summary.scorer_version != SCORER_VERSION


def render_replay(interview: Interview, role: str = "") -> str:
    """Render each turn with its reason. `role` is the filter that the back button restores."""
    return render_template("replay.html", interview=interview, role=role)


@dataclass(frozen=True)
class ComparisonRow:
    """A row of a comparison, with a value for each interview. None is "not asked"."""

    name: str
    values: list[int | None]


def render_comparison(
    interviews: Sequence[Interview], rubric: str = "", level: Seniority | None = None, role: str = ""
) -> str:
    """Compare `interviews` against one role's skills and one level's bar: by default, the first one's."""
    packs = load_packs()
    rubric_role = packs.roles.get(rubric) or match_role(interviews[0].setup.role)
    seniority = level or interviews[0].setup.level
    reports = [get_report(interview) for interview in interviews]
    skill_scores = [{skill.name: skill.score for skill in report.skills} for report in reports]
    required = dict.fromkeys(packs.skills[skill].name for skill in (*rubric_role.skills, *rubric_role.core))
    asked = dict.fromkeys(name for scores in skill_scores for name in scores)

    def build_skill_row(name: str) -> ComparisonRow:
        return ComparisonRow(name, [scores.get(name) for scores in skill_scores])

    def decide_again(report: Report) -> Decision | None:
        overall = report.scores.overall
        return None if overall is None else decide_verdict(overall, report.questions, seniority)

    return render_template(
        "comparison.html",
        interviews=interviews,
        reports=reports,
        name_verdict=name_verdict,
        has_mixed_scorers=len({report.scorer_version for report in reports}) > 1,
        role=role,
        rubric=rubric_role,
        rubrics=sorted(packs.roles.values(), key=lambda option: option.name),
        seniority=seniority,
        seniorities=list(Seniority),
        get_level=lambda score: get_level(score, seniority),
        decisions=list(map(decide_again, reports)),
        scores=[
            ComparisonRow(name, [getattr(report.scores, name) for report in reports])
            for name, _ in reports[0].scores
        ],
        required=[build_skill_row(name) for name in required if name in asked],
        unasked=[name for name in required if name not in asked],
        others=[build_skill_row(name) for name in asked if name not in required],
        story_counts={
            get_advice(aspect).label: [_count_stories(report, aspect) for report in reports]
            for aspect in STORY_ASPECTS
        },
    )


def _count_stories(report: Report, aspect: Aspect) -> tuple[int, int]:
    """Return how many stories showed `aspect`, and how many were told."""
    stories = [review for review in report.questions if review.kind == "experience" and review.answers]
    credited = [story for story in stories if any(credit.aspect is aspect for credit in story.credits)]
    return len(credited), len(stories)
