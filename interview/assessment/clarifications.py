"""Credit for clarifying questions that uncover a fact of the exercise's fact sheet."""

from interview.assessment.judgement import Judgement
from interview.assessment.thread import AnsweredThread
from interview.domain.assessment import Aspect, Finding
from interview.domain.prose import format_count

# Where questions are the expected answer: the credit for uncovering 1, 2, 3, and 4 or more facts.
CREDIT_BY_FACT_COUNT = (0.4, 0.6, 0.78, 0.9)
BONUS_PER_FACT = 0.03  # on any other question
MAX_BONUS_FACTS = 3


def credit_clarifications(thread: AnsweredThread, judgement: Judgement) -> Judgement:
    """Return `judgement` with the credit and a note for `thread.clarifications`."""
    fact_count = len(thread.clarifications)
    if not fact_count:
        return judgement
    note = f"Your clarifying questions uncovered {format_count(fact_count, 'fact')}, which earned credit."
    if thread.question.invites_questions:
        credit = CREDIT_BY_FACT_COUNT[min(fact_count, len(CREDIT_BY_FACT_COUNT)) - 1]
        uncovered = _list_uncovered_points(thread)
        uncovered_points = {finding.point for finding in uncovered}
        # The analyzer reads a list of questions as no answer, so its note and relevance are dropped.
        others = [
            finding
            for finding in judgement.findings
            if finding.aspect is not Aspect.RELEVANCE and finding.point not in uncovered_points
        ]
        findings = (*uncovered, *others)
        return Judgement(max(credit, judgement.credit or 0), findings, note)
    if not judgement.credit or judgement.credit >= 1:
        return judgement
    credit = min(judgement.credit + BONUS_PER_FACT * min(fact_count, MAX_BONUS_FACTS), 1)
    return Judgement(credit, judgement.findings, f"{judgement.note} {note}".strip())


def _list_uncovered_points(thread: AnsweredThread) -> list[Finding]:
    """Return a finding for each key point that names the topic of an uncovered fact."""
    findings = []
    for point in thread.question.key_points:
        quotes = [question.text for question in thread.clarifications if question.subject in point.text]
        if quotes:
            findings.append(
                Finding(aspect=Aspect.KEY_POINT, status="shown", point=point.text, quote=quotes[0])
            )
    return findings
