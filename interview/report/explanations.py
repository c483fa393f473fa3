"""The parts of a report, as the built-in coach explains them."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from interview.assessment.anchors import get_min_score
from interview.domain.assessment import Aspect, Level
from interview.domain.interview import Interview
from interview.domain.prose import format_count
from interview.domain.report import LedgerLine, Report
from interview.report.advice import STORY_ASPECTS, get_advice
from interview.report.delivery import list_measures
from interview.report.phrases import format_numbers, format_quote, format_sentence, name_reviews
from interview.report.quotes import get_answers
from interview.report.verdict import meets_bar, sort_by_score

MAX_LIKELY_PROBES = 3
MAX_LIKELY_CLAIMS = 2
LEDGER_OUTCOMES = {"defended": "was answered well", "shaky": "was shaky", "contradicted": "was contradicted"}


def format_bullets(lines: Iterable[str]) -> Iterator[str]:
    return (f"• {line}" for line in lines)


def explain_aspect(report: Report, aspect: Aspect) -> Iterator[str]:
    advice = get_advice(aspect)
    yield advice.lesson
    stories = [review for review in sort_by_score(report.questions) if review.kind == "experience"]
    praiseworthy = [review for review in stories if meets_bar(review.level) and review.is_credible]
    for review in reversed(praiseworthy):
        if evidence := review.get_evidence(aspect):
            yield f"You {advice.praise} in question {review.number}: {format_quote(evidence.quote)}."
            break
    if lacking := [review for review in stories if review.has_gap(aspect)]:
        yield f"It fell short in {format_numbers(review.number for review in lacking)}."
        if blank := lacking[0].get_blank(aspect):
            yield f"For {name_reviews(lacking[0])}, fill this in: {blank}"


def _explain_structure(_: Interview, report: Report) -> Iterator[str]:
    yield "STAR is situation, task, action, result: the problem, your own steps and why, then the outcome."
    stories = [review for review in report.questions if review.kind == "experience"]
    for aspect in STORY_ASPECTS:
        if lacking := [review.number for review in stories if review.has_gap(aspect)]:
            yield f"• {get_advice(aspect).label}: short in {format_numbers(lacking)}."


def _explain_length(interview: Interview, report: Report) -> Iterator[str]:
    yield "A story takes 100 to 250 words, or a minute or two. A fact needs about half that."
    for review, thread in zip(report.questions, interview.list_threads(), strict=True):
        answers = list(get_answers(thread).values())
        if review.kind != "code" and answers:
            word_count = len(answers[0].text.split())
            yield f"• Your first answer to question {review.number}: {format_count(word_count, 'word')}."


def _explain_communication(_: Interview, report: Report) -> Iterator[str]:
    score = report.scores.communication
    yield (
        f"Communication {'was not assessed' if score is None else f'scored {score}'}. It rises with a full "
        "answer that says something, and falls with fillers, hedges and repeats. "
        "It is no part of the verdict."
    )
    scored = [review for review in report.questions if review.communication is not None]
    if len(scored) > 1:
        lowest = min(scored, key=lambda review: review.communication or 0)
        yield f"It was lowest in {name_reviews(lowest)}, at {lowest.communication}."


def _explain_delivery(_: Interview, report: Report) -> Iterator[str]:
    yield from format_bullets(f"{name}: {value}" for name, value in list_measures(report))
    if report.delivery:
        yield from report.delivery.notes or [
            "None of that needs changing, and delivery never affects a score."
        ]
    else:
        yield "There was no spoken answer to measure. Take a spoken interview to see your pace and pauses."


def _explain_ledger(lines: Sequence[LedgerLine], source: str) -> Iterator[str]:
    if not lines:
        yield f"This interview had no {source}. Add one to the next, and its lines are tested one by one."
    for line in lines:
        if line.status != "not_asked":
            outcome = LEDGER_OUTCOMES[line.status]
            yield f"• {format_quote(line.text)} {outcome} in {format_numbers(line.questions)}."
    if unasked_count := sum(not line.questions for line in lines):
        yield f"No question was about {format_count(unasked_count, 'line')} of the {source}."


def _predict_questions(interview: Interview, report: Report) -> Iterator[str]:
    threads = interview.list_threads()
    # A probe has no id but its text. `draft` holds it when a language model reworded the turn.
    asked_text = " ".join(turn.draft or turn.text for turn in interview.turns if turn.move)
    probes = []
    for review in sort_by_score(report.questions):
        unasked = [probe for probe in threads[review.number - 1].question.probes if probe not in asked_text]
        probes += [f"On {name_reviews(review)}: {probe}" for probe in unasked[:1]]
    claims = [
        f"How you did this: {format_quote(line.text)}"
        for line in report.claims
        if not line.questions and not line.mentioned_in
    ]
    predictions = probes[:MAX_LIKELY_PROBES] + claims[:MAX_LIKELY_CLAIMS]
    return _format_list("Be ready for these. Drill my gaps will ask you more, aloud.", predictions, report)


def _explain_fixes(_: Interview, report: Report) -> Iterator[str]:
    fixes = [f"{fix.title} (question {fix.question}). {fix.remedy}" for fix in report.fixes]
    return _format_list("In this order:", fixes or report.next_steps, report)


def _format_list(heading: str, lines: Sequence[str], report: Report) -> Iterator[str]:
    yield heading if lines else f"The report lists nothing there. {report.reason}"
    yield from format_bullets(lines)


def _explain_verdict(interview: Interview, report: Report) -> Iterator[str]:
    yield report.reason
    if report.pending_questions:
        yield f"That may change: scoring has not finished for {format_numbers(report.pending_questions)}."
    if report.alternative_verdict:
        yield "The score is too near the boundary between two verdicts to be sure of either."
    if report.verdict:
        yield "The overall score is the mean of the questions that were scored:"
        scores = [f"{name_reviews(review)}: {review.score}" for review in report.questions if review.level]
        yield from format_bullets(map(format_sentence, scores))
        solid, strong = (get_min_score(level, interview.setup.level) for level in (Level.SOLID, Level.STRONG))
        yield f"The bar, {solid}, is what a hire needs at this level. A strong hire needs {strong}."
        yield "It is practice feedback, and predicts no real interview."
    if report.fixes:
        yield f"Start with question {report.fixes[0].question}. {report.fixes[0].remedy}"


EXPLAINERS: dict[str, Callable[[Interview, Report], Iterator[str]]] = {
    "verdict": _explain_verdict,
    "communication": _explain_communication,
    "length": _explain_length,
    "structure": _explain_structure,
    "delivery": _explain_delivery,
    "job": lambda _, report: _explain_ledger(report.requirements, "job description"),
    "claims": lambda _, report: _explain_ledger(report.claims, "resume"),
    "expected": _predict_questions,
    "strengths": lambda _, report: _format_list("What went well:", report.strengths, report),
    "plan": lambda _, report: _format_list("In this order:", report.next_steps, report),
    "fixes": _explain_fixes,
}
"""By the id of an intent in `coach.yaml`."""
