"""The coach, which answers questions on a report. A language model words the reply if its quotes verify."""

import asyncio
import json
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from interview.assessment.assessor import Assessor
from interview.domain.errors import BadInput, HotseatError
from interview.domain.interview import Interview
from interview.domain.report import Review
from interview.nlp.quotes import find_quote, list_quotations
from interview.providers.llm.base import LLM, Message
from interview.providers.llm.parsing import generate_text
from interview.report.examples import load_examples
from interview.report.fixes import find_weak_topics
from interview.report.html import get_report
from interview.report.lessons import CoachContext, Lesson, build_lesson
from interview.report.phrases import shorten_text
from interview.report.subjects import list_known_questions
from interview.report.templates import TEMPLATES, render_template

Exchanges = Sequence[tuple[str, str]]
"""Each of the candidate's questions, with the coach's reply."""

BUILT_IN = "the built-in coach, from your report and the question packs"
MAX_QUESTION_CHARACTERS = 1_000
MAX_REMEMBERED_EXCHANGES = 6
MAX_SUGGESTIONS = 4
MAX_SUGGESTED_TOPICS = 2
LLM_TIMEOUT_SECONDS = 20
MAX_REPLY_TOKENS = 400
MAX_PROMPT_THREADS = 6  # small local models truncate a longer prompt
MAX_PROMPT_TURN_CHARACTERS = 700
MIN_QUOTE_WORDS = 4  # anything shorter is a term
NO_CONTEXT = CoachContext()

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CoachReply:
    text: str
    by: str
    context: CoachContext


async def answer_question(
    interview: Interview,
    text: str,
    history: Exchanges,
    assessor: Assessor,
    llm: LLM | None,
    context: CoachContext = NO_CONTEXT,
) -> CoachReply:
    """Answer `text`. `context` is that of the last reply."""
    text = text.strip()
    if not text or len(text) > MAX_QUESTION_CHARACTERS:
        raise BadInput(f"Ask the coach a question of up to {MAX_QUESTION_CHARACTERS:,} characters.")
    lesson = await asyncio.to_thread(build_lesson, interview, text, context, assessor)
    if llm:
        try:
            async with asyncio.timeout(LLM_TIMEOUT_SECONDS):
                if generated := await _generate_reply(llm, interview, text, history, lesson):
                    return CoachReply(generated, llm.name, lesson.context)
        except (HotseatError, TimeoutError) as error:
            log.warning("The built-in coach answers: %s", str(error) or "the language model timed out")
    return CoachReply(lesson.text, BUILT_IN, lesson.context)


async def _generate_reply(
    llm: LLM, interview: Interview, text: str, history: Exchanges, lesson: Lesson
) -> str:
    """Return "" when the reply is empty, or has a quote that is in no source."""
    payload = json.dumps(_build_payload(interview, lesson), ensure_ascii=False)
    system_prompt = (TEMPLATES / "coach_prompt.txt").read_text(encoding="utf-8")
    messages = [Message("system", system_prompt)]
    messages += [Message("user", payload), Message("assistant", "I have read it. What is your question?")]
    for question, answer in history[-MAX_REMEMBERED_EXCHANGES:]:
        messages += [Message("user", question), Message("assistant", answer)]
    reply = await generate_text(llm, [*messages, Message("user", text)], MAX_REPLY_TOKENS)
    reply = reply.replace("**", "").strip()
    sources = [text, *(turn.text for turn in interview.turns), *lesson.text.splitlines(), payload]
    for quote in list_quotations(reply):
        is_term = len(quote.split()) < MIN_QUOTE_WORDS
        if not is_term and not any(find_quote(quote, source) for source in sources):
            return ""
    return reply


def _build_payload(interview: Interview, lesson: Lesson) -> dict[str, object]:
    report = get_report(interview)
    named_number = lesson.context.question_number

    def get_sort_key(review: Review) -> tuple[bool, bool, int]:
        return review.number != named_number, review.score is None, review.score or 0

    reviews = sorted(report.questions, key=get_sort_key)
    threads = interview.list_threads()
    questions = []
    for review in reviews[:MAX_PROMPT_THREADS]:
        thread = threads[review.number - 1]
        questions.append(
            {
                "number": review.number,
                "score": review.score,
                "resume_line": review.claim,
                "transcript": [
                    f"{turn.speaker}: {shorten_text(turn.text, MAX_PROMPT_TURN_CHARACTERS)}"
                    for turn in thread.turns.values()
                ],
                "key_points": [point.text for point in thread.question.key_points],
                "gaps": [gap.text for gap in review.gaps],
            }
        )
    fields = {"verdict", "alternative_verdict", "reason", "scores", "strengths", "weaknesses"}
    return {
        "role": f"{interview.setup.level} {interview.setup.role}",
        **report.model_dump(mode="json", include=fields),
        "questions": questions,
        "notes": lesson.text,
    }


def render_coach(
    interview: Interview,
    exchanges: Exchanges = (),
    answered_by: str = "",
    context: CoachContext = NO_CONTEXT,
) -> str:
    asked = {question for question, _ in exchanges}
    suggestions = [suggestion for suggestion in _list_suggestions(interview) if suggestion not in asked]
    return render_template(
        "coach.html",
        interview=interview,
        exchanges=exchanges[-MAX_REMEMBERED_EXCHANGES:],
        answered_by=answered_by,
        context=context,
        suggestions=suggestions[:MAX_SUGGESTIONS],
    )


def _list_suggestions(interview: Interview) -> list[str]:
    teachable = {
        *load_examples().primers,
        *(question.topic for question in list_known_questions(interview) if question.key_points),
    }
    topics = [topic for topic in find_weak_topics(interview) if topic in teachable]
    return [
        "Why this verdict?",
        *(f"How could I improve question {fix.question}?" for fix in get_report(interview).fixes[:1]),
        *(f"Teach me {topic}" for topic in topics[:MAX_SUGGESTED_TOPICS]),
        "What might I be asked next?",
        "How long should an answer be?",
    ]
