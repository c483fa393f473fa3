"""Builds the coach's reply with no language model: it explains a part of the report, or teaches a topic."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic import Field

from interview.assessment.assessor import Assessor
from interview.content.problems import load_problems
from interview.domain.assessment import Aspect
from interview.domain.base import FrozenModel
from interview.domain.interview import Interview
from interview.domain.prose import format_count, format_list
from interview.domain.question import Question
from interview.domain.report import Report, Step
from interview.report import subjects
from interview.report.advice import STORY_ASPECTS, get_advice
from interview.report.examples import ExampleAnswer, Primer, find_example, list_thread_examples, load_examples
from interview.report.explanations import EXPLAINERS, explain_aspect, format_bullets
from interview.report.html import get_report
from interview.report.outline import build_blank_outline
from interview.report.phrases import format_quote
from interview.report.verdict import meets_bar, sort_by_score

MAX_NAMED_GAPS = 4
MIN_INTENT_SIMILARITY = 0.55
MIN_OVERRIDING_SIMILARITY = 0.7  # for an intent to outrank a question's number
SAME_QUESTION_SIMILARITY = 0.6
NEAR_QUESTION_SIMILARITY = 0.35
NO_MATCH = "I found nothing on that in this report or in the question packs."


class CoachContext(FrozenModel):
    """What the coach's last reply was about, and so what "that" and "more" refer to."""

    question_number: int | None = None
    topic: str = ""
    lesson_index: int = Field(0, ge=0)  # of the next lesson on `topic`


@dataclass(frozen=True)
class Lesson:
    text: str
    context: CoachContext


def build_lesson(interview: Interview, text: str, context: CoachContext, assessor: Assessor) -> Lesson:
    """Return the built-in reply to `text`, given the `context` of the last reply."""
    report = get_report(interview)
    if topic := subjects.find_named_topic(interview, text):
        return _teach_topic(interview, topic, 0)
    intent = subjects.match_intent(text, assessor)
    number = subjects.parse_question_number(report, text)
    if number is None:
        number = subjects.find_named_question(report, text)
    is_overridden = intent.intent_id == "dispute" and intent.similarity >= MIN_OVERRIDING_SIMILARITY
    if number is not None and not is_overridden:
        return _discuss_question(interview, number, show_example=intent.intent_id == "better_answer")
    match = subjects.match_question(interview, text, assessor)
    if intent.similarity >= max(MIN_INTENT_SIMILARITY, match.similarity if match else 0):
        return _answer_intent(interview, intent.intent_id, context)
    if match is None or match.similarity < NEAR_QUESTION_SIMILARITY:
        return _create_lesson(_suggest_subjects(report))
    lines = _teach_question(match.question, interview.setup.role)
    if match.has_every_word or match.similarity >= SAME_QUESTION_SIMILARITY:
        return _create_lesson(lines, topic=match.question.topic)
    return _create_lesson(["I found nothing on exactly that. This is the nearest.", *lines])


def _create_lesson(lines: Iterable[str], **context: object) -> Lesson:
    return Lesson("\n".join(lines), CoachContext.model_validate(context))


def _answer_intent(interview: Interview, intent_id: str, context: CoachContext) -> Lesson:
    report = get_report(interview)
    if reply := subjects.load_script().intents[intent_id].reply:
        return _create_lesson([reply])
    if intent_id in EXPLAINERS:
        return _create_lesson(EXPLAINERS[intent_id](interview, report))
    if intent_id in STORY_ASPECTS:
        return _create_lesson(explain_aspect(report, Aspect(intent_id)))
    if intent_id == "more" and context.topic:
        return _teach_topic(interview, context.topic, context.lesson_index)
    ranked = [review.number for review in sort_by_score(report.questions)]
    default_numbers = [context.question_number, *(fix.question for fix in report.fixes), *ranked]
    numbers_by_intent = {
        "worst_answer": ranked,
        "best_answer": ranked[::-1],
        "code": [review.number for review in report.questions if review.kind == "code"],
    }
    number = next(filter(None, numbers_by_intent.get(intent_id, default_numbers)), None)
    if number is None:
        return _create_lesson(_suggest_subjects(report))
    return _discuss_question(interview, number, show_example=intent_id in ("better_answer", "more"))


def _teach_topic(interview: Interview, topic: str, lesson_index: int) -> Lesson:
    """Teach the topic's primer, and then one question at a time."""
    primer = load_examples().primers.get(topic)
    known_questions = subjects.list_known_questions(interview)
    questions = {question.text: question for question in known_questions if question.topic == topic}
    lessons = [_teach_primer(topic, primer)] if primer else []
    lessons += [_teach_question(question, interview.setup.role) for question in questions.values()]
    if lesson_index >= len(lessons):
        return _create_lesson(["That is all I have on that topic."])
    lines = list(lessons[lesson_index])
    if lesson_index + 1 < len(lessons):
        lines.append("Say “more” for the next.")
    return _create_lesson(lines, topic=topic, lesson_index=lesson_index + 1)


def _teach_primer(topic: str, primer: Primer) -> Iterator[str]:
    yield f"{topic}: {primer.idea}"
    yield from format_bullets(
        (
            f"When to use it: {primer.use}",
            f"What it costs: {primer.cost}",
            f"A common mistake: {primer.mistake}",
        )
    )
    if titles := [f"“{problem.title}”" for problem in load_problems().values() if problem.topic == topic]:
        yield f"Problems that you might be set on it: {format_list(titles)}."


def _teach_question(question: Question, role_title: str) -> Iterator[str]:
    yield f"{question.topic}: you might be asked {format_quote(question.text, 300)}"
    if question.key_points:
        yield "A good answer says:"
        yield from format_bullets(point.text for point in question.key_points)
    else:
        yield question.hint or "A good answer goes:"
        yield from _format_outline(build_blank_outline(question))
        yield from _format_example(find_example(question, role_title))
    if misconceptions := [statement for point in question.key_points for statement in point.wrong]:
        yield f"A common mistake is to say: {format_quote(misconceptions[0])}."
    if question.probes:
        yield f"Expect to be asked next: {format_quote(question.probes[0])}"


def _discuss_question(interview: Interview, number: int, show_example: bool) -> Lesson:
    reviews = get_report(interview).questions
    if not 1 <= number <= len(reviews):
        return _create_lesson(
            [f"There is no question {number}: the report has {format_count(len(reviews), 'question')}."]
        )
    review = reviews[number - 1]
    example = list_thread_examples(interview.list_threads(), interview.setup.role)[number - 1]
    if show_example and (review.outline or example):
        lines = [
            f"Question {number} could go like this.",
            *_format_outline(review.outline),
            *_format_example(example),
        ]
        return _create_lesson(lines, question_number=number)
    score_text = f"It scored {review.score}, which is {review.level}." if review.level else "It has no score."
    lines = [
        f"Question {number} was: {format_quote(review.question, 300)}",
        f"{score_text} {review.note}".strip(),
    ]
    gaps = sorted(review.gaps, key=lambda gap: -get_advice(gap.aspect).weight if gap.aspect else 0)
    for gap in gaps[:MAX_NAMED_GAPS]:
        quote = f" {gap.lead} {format_quote(gap.evidence.quote)}." if gap.evidence else ""
        lines += format_bullets([gap.text + quote])
    if meets_bar(review.level) and not gaps:
        lines.append("The report found no gap in it.")
    if review.outline:
        lines += ["A stronger answer:", *_format_outline(review.outline)]
    elif not meets_bar(review.level):
        lines += _format_example(example)
    return _create_lesson(lines, question_number=number)


def _format_outline(steps: Iterable[Step]) -> Iterator[str]:
    for step in steps:
        quote = f"“{step.said}” " if step.said else ""
        yield from format_bullets([f"{step.label}: {quote}{step.add}".strip()])


def _format_example(example: ExampleAnswer | None) -> Iterator[str]:
    if example is None:
        return
    if example.is_code:
        yield "An example solution is under the question, in the report."
        return
    author = ", by a made-up candidate" if example.is_fictional else ""
    subject = f", to {format_quote(example.question)}" if example.question else ""
    yield f"An example answer{author}{subject}: {example.text}"


def _suggest_subjects(report: Report) -> Iterator[str]:
    yield NO_MATCH
    ranked = sort_by_score(report.questions)
    subject = f"question {ranked[0].number}" if ranked else "any question by its number"
    yield f"Ask me about {subject}, the verdict, what to fix first, or a skill by its name."
