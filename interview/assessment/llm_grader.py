"""Grades a thread with a language model. Each quote in its reply is verified against the answers."""

import json
from typing import Self

from pydantic import BaseModel, Field, model_validator

from interview.assessment.anchors import get_anchor, get_min_score
from interview.assessment.assessor import build_assessment
from interview.assessment.cues import load_cue
from interview.assessment.findings import ASPECTS_BY_KIND
from interview.assessment.judgement import FindingStatus, Judgement
from interview.assessment.thread import AnsweredThread, build_answered_thread
from interview.content.files import read_asset
from interview.domain.assessment import Aspect, Assessment, Finding, Level
from interview.domain.errors import BadReply
from interview.domain.interview import Interview
from interview.domain.question import Question
from interview.domain.setup import Seniority
from interview.nlp.quotes import find_quote_in_words
from interview.nlp.words import Words, normalize_words
from interview.providers.llm.base import LLM, Message

MAX_UNQUOTED_CREDIT = 0.25
CREDIT_BY_STATUS = {"shown": 1.0, "partial": 0.6}
_PROMPT = read_asset("scoring/prompt.yaml")


class _ReplyFinding(BaseModel):
    id: str
    status: FindingStatus
    quote: str


class _GradingReply(BaseModel):
    findings: list[_ReplyFinding]
    score: int = Field(ge=0, le=100)


async def assess_turn_with_llm(llm: LLM, interview: Interview, index: int) -> Assessment | None:
    """Return None when the built-in assessment stands. Raise Unavailable if the provider is unreachable."""
    return await assess_thread_with_llm(llm, build_answered_thread(interview, index), interview.setup.level)


async def assess_thread_with_llm(llm: LLM, thread: AnsweredThread, seniority: Seniority) -> Assessment | None:
    criteria = _build_criteria(thread.question)
    answers = [_sanitize_answer(text) for text in thread.answers]
    if thread.unassessed_reason or not criteria or not any(answers):
        return None

    class Grading(_GradingReply):
        # A false quote fails validation, so it shares the one repair that a malformed reply gets.
        @model_validator(mode="after")
        def _verify_quotes(self) -> Self:
            _parse_findings(self, criteria, answers)
            return self

    messages = [Message("system", _PROMPT["rules"]), Message("user", _build_user_message(thread, criteria))]
    try:
        reply = await llm.generate_structured(messages, Grading)
    except BadReply:
        return None
    findings = _parse_findings(reply, criteria, answers)
    quoted_ratio = sum(CREDIT_BY_STATUS.get(finding.status, 0) for finding in findings) / len(findings)
    if findings[0].aspect is Aspect.RELEVANCE and findings[0].status == "missing":
        quoted_ratio = 0
    credit = min(reply.score / 100, MAX_UNQUOTED_CREDIT + quoted_ratio)
    return build_assessment(thread, Judgement(credit, findings), seniority, llm.name)


def _sanitize_answer(answer: str) -> Words:
    """Return the normalized words of `answer`, without instructions to the grader or a self-introduction."""
    words = normalize_words(answer)
    spans = words.find_spans(load_cue("plea")) + words.find_spans(load_cue("introduction"))
    return words.remove_spans(spans)


def _build_criteria(question: Question) -> dict[str, Finding]:
    """Return a "missing" finding for each criterion, by the id that the reply must use. Code has none."""
    if question.kind in ASPECTS_BY_KIND:
        aspects = (Aspect.RELEVANCE, *ASPECTS_BY_KIND[question.kind])
        return {aspect: Finding(aspect=aspect, status="missing") for aspect in aspects}
    if question.kind == "knowledge" and not question.key_points:
        return {
            aspect: Finding(aspect=aspect, status="missing") for aspect in (Aspect.RELEVANCE, Aspect.REASON)
        }
    points = question.key_points if question.kind == "knowledge" else ()
    return {
        f"point_{number}": Finding(aspect=Aspect.KEY_POINT, status="missing", point=point.text)
        for number, point in enumerate(points, 1)
    }


def _build_user_message(thread: AnsweredThread, criteria: dict[str, Finding]) -> str:
    kind = thread.question.kind
    prompts = thread.prompts or ("",) * len(thread.answers)
    payload = {
        "question": thread.question.text,
        "judge": [
            {"id": key, "what": criterion.point or _PROMPT["aspects"][key]}
            for key, criterion in criteria.items()
        ],
        # The same scale for everyone: seniority moves the bar afterwards.
        "levels": {f"from {get_min_score(level, Seniority.MID)}": get_anchor(kind, level) for level in Level},
        "answers": [
            {"after": prompt or "the question", "answer": _sanitize_answer(text).text}
            for prompt, text in zip(prompts, thread.answers, strict=True)
        ],
    }
    return json.dumps(payload, ensure_ascii=False)


def _parse_findings(
    reply: _GradingReply, criteria: dict[str, Finding], answers: list[Words]
) -> tuple[Finding, ...]:
    """Raise ValueError, worded for the model, when `reply` omits a criterion or misquotes `answers`."""
    reported_by_id = {reported.id: reported for reported in reply.findings}
    if absent_ids := [key for key in criteria if key not in reported_by_id]:
        raise ValueError(f"there is no finding for {', '.join(absent_ids)}")
    findings = []
    for key, criterion in criteria.items():
        reported = reported_by_id[key]
        if reported.status == "missing" or (reported.status == "contradicted" and not criterion.point):
            findings.append(criterion)
            continue
        matches = (find_quote_in_words(reported.quote, words) for words in answers)
        quote = next(filter(None, matches), "")
        if not quote:
            raise ValueError(f"the quote for {key} is not in any answer; copy consecutive words exactly")
        findings.append(criterion.model_copy(update={"status": reported.status, "quote": quote}))
    return tuple(findings)
