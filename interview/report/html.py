"""The report as HTML: for the page, a share link and paper."""

from collections import Counter
from collections.abc import Sequence
from datetime import tzinfo
from typing import Literal

from interview.assessment.anchors import get_anchor, get_level, get_min_score
from interview.domain.assessment import Aspect, Level
from interview.domain.errors import Conflict
from interview.domain.interview import Interview
from interview.domain.report import Credit, Evidence, Gap, LedgerLine, Report, Review, Verdict
from interview.report.delivery import list_measures
from interview.report.examples import list_thread_examples
from interview.report.fixes import find_weak_topics
from interview.report.ledgers import is_unused_sample
from interview.report.naming import find_problem
from interview.report.reviews import build_attempt_reviews
from interview.report.rewrite import collect_facts
from interview.report.templates import format_label, render_template

Medium = Literal["own", "shown", "paper"]
"""Only its owner's view has the forms and downloads."""

# A good answer on a requirement may be about the nearest thing to it, so it does not show that it is met.
REQUIREMENT_STATUS_NAMES = {"defended": "Answered well", "shaky": "Answered weakly"}


def get_report(interview: Interview) -> Report:
    if not interview.report:
        raise Conflict("This interview has no report yet. End it first.")
    return interview.report


def build_template_values(interview: Interview, zone: tzinfo | None = None) -> dict[str, object]:
    """Dates are in `zone`, or in this machine's time zone when that is None."""
    report, threads = get_report(interview), interview.list_threads()
    is_anonymous = is_unused_sample(interview)
    role = "" if is_anonymous else interview.setup.role
    kinds = dict.fromkeys(review.kind for review in report.questions)
    return {
        "interview": interview,
        "report": report,
        "resume": None if is_anonymous else interview.resume,
        "role": role,
        "created": interview.created.astimezone(zone),
        "threads": threads,
        "examples": list_thread_examples(threads, role),
        "verdict_name": name_verdict(report.verdict, report.alternative_verdict),
        "attempts": build_attempt_reviews(interview),
        "latest_scorer": {attempt.thread: attempt.assessment.scored_by for attempt in interview.attempts},
        "verdicts": list(Verdict),
        "bars": {level: get_min_score(level, interview.setup.level) for level in reversed(Level)},
        "anchors": {kind: {level: get_anchor(kind, level) for level in Level} for kind in kinds},
        "weak_topics": find_weak_topics(interview),
        "delivery": list_measures(report),
        "unsubmitted": _has_unsubmitted_work(interview),
        "get_level": lambda score: "none" if score is None else get_level(score, interview.setup.level),
        "name_status": _name_status,
        "count_statuses": _count_statuses,
        "group_by_quote": _group_by_quote,
        "sort_findings": _sort_findings,
        "find_problem": find_problem,
    }


def name_verdict(verdict: str | None, alternative: str | None = None) -> str:
    """Return "Hire", "Between Borderline and Hire" or "Not assessed"."""
    names = [format_label(option) for option in Verdict if option in (verdict, alternative)]
    if len(names) == 2:
        return f"Between {names[0]} and {names[1]}"
    return names[0] if names else "Not assessed"


def _name_status(line: LedgerLine, is_requirement: bool = False) -> str:
    if is_requirement and line.status in REQUIREMENT_STATUS_NAMES:
        return REQUIREMENT_STATUS_NAMES[line.status]
    if line.status != "not_asked":
        return format_label(line.status)
    if line.questions:
        return "Not scored"
    return "Came up" if line.mentioned_in else "Not asked"


def _count_statuses(lines: Sequence[LedgerLine], is_requirement: bool) -> Counter[str]:
    return Counter(_name_status(line, is_requirement) for line in lines)


def _has_unsubmitted_work(interview: Interview) -> bool:
    submitted = [turn.submission.code.source for turn in interview.turns if turn.submission]
    starters = [problem.starter for problem in map(find_problem, interview.list_threads()) if problem]
    known_sources = {source.strip() for source in ("", *submitted, *starters)}
    return interview.code.source.strip() not in known_sources


def _group_by_quote(credits: Sequence[Credit]) -> list[tuple[Evidence | None, list[Credit]]]:
    """Group `credits` by their evidence, so that a sentence is quoted once."""
    groups: dict[Evidence | Credit, list[Credit]] = {}
    for credit in credits:
        groups.setdefault(credit.evidence or credit, []).append(credit)
    return [(group[0].evidence, group) for group in groups.values()]


def _sort_findings(review: Review) -> list[Credit | Gap]:
    findings: list[Credit | Gap] = [*review.credits, *review.gaps]
    aspect_order = [None, *Aspect]
    return sorted(findings, key=lambda finding: (aspect_order.index(finding.aspect), finding.point))


def render_report(
    interview: Interview, medium: Medium = "shown", zone: tzinfo | None = None, has_llm: bool = False
) -> str:
    """Return a fragment that `assets/web/report.css` styles. With `has_llm`, it offers rewrites."""
    values = build_template_values(interview, zone)
    pairs = zip(get_report(interview).questions, interview.list_threads(), strict=True) if has_llm else ()
    rewritable = {review.number for review, thread in pairs if collect_facts(interview, review, thread)}
    return render_template("report.html", medium=medium, rewritable=rewritable, **values)
