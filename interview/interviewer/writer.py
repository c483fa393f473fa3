"""Lets a language model choose among the allowed moves and write the line.

The director's turn is used instead, with the reason, when the model fails, times out or breaks a rule.
"""

import asyncio
import logging
import re
from collections.abc import Mapping
from contextlib import aclosing
from dataclasses import dataclass

from interview.content.wording import load_lines
from interview.domain.assessment import Aspect
from interview.domain.errors import BadReply, HotseatError
from interview.domain.interview import Interview
from interview.domain.turn import CLOSING_ROUND, Intent, Move, Turn
from interview.interviewer import guardrails, meta_replies
from interview.interviewer.challenges import build_parting_remark
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.engine import Exchange
from interview.interviewer.english import extract_stems
from interview.interviewer.grounding import GroundingContext
from interview.interviewer.guardrails import Rule
from interview.interviewer.intent import match_question_subject
from interview.interviewer.prompt import WriterPrompt, build_prompt, has_required_lead, is_verbatim
from interview.nlp.quotes import QUOTATION
from interview.providers.llm.base import LLM
from interview.providers.llm.parsing import remove_reasoning

MAX_OUTPUT_TOKENS = 150
MAX_OUTPUT_CHARACTERS = 8000  # includes reasoning that has no opening tag
RECENT_QUESTION_COUNT = 40  # checked for repeats

_MOVE_NAMES = {
    Move.OPEN: "new_topic",
    Move.NEW_TOPIC: "new_topic",
    Move.FOLLOW_UP: "follow_up",
    Move.CLARIFY: "reply",
}
_LABEL = re.compile(
    r"(?:^[ *#`]*(remark|reply|follow[_ -]up|new[_ -]topic)|\b(follow_up|new_topic))[*`]*(?::\**|$)",
    re.IGNORECASE | re.MULTILINE,
)
_QUESTION_END = re.compile(r"(?: [^\s.?!]+){2}\?")  # "Really?" does not end the line
_ENCLOSING_QUOTES = re.compile(r'^["“]([^"“”]*)["”]?$')

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Output:
    move_name: str  # empty when the model named no move
    remark: str  # spoken before the director's transition
    line: str


def select_lead_in(interview: Interview) -> str:
    """Return a filler to speak while the model is still writing."""
    lines = load_lines()["lead_in"]
    return lines[len(interview.turns) // 2 % len(lines)]


async def write_reply(
    llm: LLM, interview: Interview, exchange: Exchange, due: asyncio.Event | None = None
) -> Turn:
    """Return the turn that answers `exchange.answer`, at most `llm.turn_timeout` seconds after `due` is set.

    Without `due`, the timeout starts at once.
    """
    answer, reply, alternative = exchange.answer, exchange.reply, exchange.alternative
    if reply is None:
        raise ValueError("exchange.reply is None, so there is no turn to write.")
    if not _is_writable(reply, answer):
        return reply
    allowed_turns = [reply, alternative] if alternative and not has_required_lead(reply, answer) else [reply]
    return await _write_with_fallback(llm, interview.with_turns(answer), allowed_turns, due)


async def write_opening(llm: LLM, interview: Interview, opening: Turn) -> Turn:
    """Return the first turn, within `llm.turn_timeout` seconds."""
    return opening if is_verbatim(opening) else await _write_with_fallback(llm, interview, [opening], None)


def _is_writable(reply: Turn, answer: Turn) -> bool:
    """Return False for hints, repeats, test results, the farewell and other lines that must be exact."""
    if reply.move is Move.CLARIFY:
        # A model might claim to be human.
        is_exact = match_question_subject(answer.text) == "identity" or has_required_lead(reply, answer)
        is_question = answer.intent in (Intent.QUESTION, Intent.CLARIFY) or bool(answer.candidate_questions)
        return is_question and not is_exact
    is_exact = reply.seeks is Aspect.TESTS or (is_verbatim(reply) and answer.intent is not Intent.ANSWER)
    return reply.move in _MOVE_NAMES and reply.round != CLOSING_ROUND and not is_exact


async def _write_with_fallback(
    llm: LLM, interview: Interview, allowed_turns: list[Turn], due: asyncio.Event | None
) -> Turn:
    async def wait_for_deadline() -> None:
        if due:
            await due.wait()
        await asyncio.sleep(llm.turn_timeout)

    writing = asyncio.create_task(_write_turn(llm, ConversationContext(interview), allowed_turns))
    deadline = asyncio.create_task(wait_for_deadline())
    try:
        await asyncio.wait([writing, deadline], return_when=asyncio.FIRST_COMPLETED)
        if writing.done():
            return writing.result()
        reason = f"{llm.name} did not answer in {llm.turn_timeout:g} s."
    except HotseatError as error:
        reason = str(error)
    except Exception:  # the answer must still be stored, with the built-in reply
        log.exception("Writing a turn with %s failed.", llm.name)
        reason = "an internal error occurred."
    finally:
        writing.cancel()
        deadline.cancel()
        await asyncio.gather(writing, deadline, return_exceptions=True)
    log.warning("Using the built-in wording: %s", reason)
    return allowed_turns[0].model_copy(update={"fallback_reason": reason})


async def _write_turn(llm: LLM, context: ConversationContext, allowed_turns: list[Turn]) -> Turn:
    moves = {_MOVE_NAMES[turn.move]: turn for turn in allowed_turns if turn.move}
    # Text processing runs in threads, since a long interview's would delay the audio on the event loop.
    prompt = await asyncio.to_thread(build_prompt, context, moves, llm.max_prompt_characters)
    output = await _read_output(llm, prompt)
    return await asyncio.to_thread(_build_turn, llm.name, context, moves, prompt, output)


async def _read_output(llm: LLM, prompt: WriterPrompt) -> _Output:
    """Read to the end of the question, or to the end of the stream when the start might be reasoning."""
    text = ""
    async with aclosing(llm.stream_text(prompt.messages, MAX_OUTPUT_TOKENS)) as chunks:
        async for chunk in chunks:
            text += chunk
            if len(text) > MAX_OUTPUT_CHARACTERS:
                raise BadReply(f"{llm.name} wrote a line that was rejected: {Rule.TOO_LONG}.")
            if "?" in chunk and _LABEL.match(text):
                output = _parse_output(text)
                if output.move_name and _find_question_end(output.line):
                    break
    return _parse_output(remove_reasoning(text))


def _parse_output(text: str) -> _Output:
    remark, labels = "", list(_LABEL.finditer(text))
    for label, next_label in zip(labels, [*labels[1:], None], strict=False):
        name = re.sub("[ -]", "_", (label[1] or label[2]).lower())
        value = _trim_line(text[label.end() : next_label.start() if next_label else None])
        if name != "remark":
            return _Output(name, " ".join(remark.split()), value)
        remark = value
    # Without a label, several lines are kept whole and rejected, since the first may be reasoning.
    return _Output("", "", text if "\n" in text else _trim_line(text))


def _trim_line(text: str) -> str:
    """Remove quotation marks around the whole of `text`, and whatever follows its first question."""
    line = _ENCLOSING_QUOTES.sub(r"\1", text.strip())
    return line[: _find_question_end(line)]


def _find_question_end(line: str) -> int | None:
    """Return the offset after the first question that is not inside a quote."""
    for match in _QUESTION_END.finditer(line):
        if not re.search('["“]', QUOTATION.sub("", line[: match.end()])):
            return match.end()
    return None


def _build_turn(
    llm_name: str,
    context: ConversationContext,
    moves: Mapping[str, Turn],
    prompt: WriterPrompt,
    output: _Output,
) -> Turn:
    planned = next(iter(moves.values()))
    is_named = bool(output.move_name)
    # Confusing `reply` with `follow_up` is harmless, since both stay on the topic.
    is_same_topic = output.move_name != "new_topic" and planned.question is None
    chosen = moves.get(output.move_name, planned if is_same_topic or not is_named else None)
    if chosen is None or (is_verbatim(chosen) and not is_named):
        raise BadReply(f"{llm_name} did not choose one of the allowed moves.")
    line = "" if is_verbatim(chosen) else output.line
    if violations := _find_violations(context, chosen, prompt, output, line):
        raise BadReply(f"{llm_name} wrote a line that was rejected: {', '.join(violations)}.")
    line = " ".join(line.split())
    if not (line or output.remark):
        return chosen

    fields: dict[str, object] = {"worded_by": llm_name, "draft": chosen.asks or chosen.text}
    lead = chosen.text.removesuffix(chosen.asks) if line else chosen.text
    if chosen.question:
        parts = [output.remark, _remove_reaction(context, lead) if output.remark else lead, line]
        fields["asks"] = line or chosen.asks
    else:
        parts = [lead if has_required_lead(chosen, context.turns[-1]) else "", output.remark, line]
        if guardrails.asks_something(line):
            fields["asks"] = line
        else:  # a reply to the candidate's question, which the director's own question hands back
            parts.append(chosen.asks)
    if chosen.move is Move.FOLLOW_UP:
        # The director's reason and target describe its own question, which was not asked.
        fields["why"] = "The language model chose this follow-up after reading the answer."
        fields["seeks"] = Aspect.RESUME if chosen.seeks is Aspect.RESUME else None
    return chosen.model_copy(update={**fields, "text": " ".join(" ".join(parts).split())})


def _find_violations(
    context: ConversationContext, chosen: Turn, prompt: WriterPrompt, output: _Output, line: str
) -> list[Rule]:
    written = f"{output.remark} {line}".strip()
    grounding = GroundingContext.from_interview(context.interview, *prompt.sources)
    violations = guardrails.find_violations(written, grounding)
    if "\n" in line and not output.move_name:
        violations.append(Rule.MARKUP)
    if is_verbatim(chosen):
        return [*violations, Rule.TWO_QUESTIONS] if "?" in written else violations
    is_complete = line.endswith((".", "?", "!", "”", '"'))
    if not is_complete or not (chosen.move is Move.CLARIFY or guardrails.asks_something(line)):
        return [*violations, Rule.NO_QUESTION]
    earlier_questions = [turn.asks for turn in context.questions[-RECENT_QUESTION_COUNT:]]
    if chosen.move is not Move.CLARIFY and guardrails.is_repeated(written, earlier_questions):
        violations.append(Rule.REPEATED)
    if chosen.question:
        # The report files the answer under the planned question, so the line must at least touch its subject.
        subject = f"{chosen.asks} {chosen.question.topic} {chosen.question.claim}"
        if extract_stems(subject).isdisjoint(extract_stems(line)):
            violations.append(Rule.OFF_ROUND)
    return violations


def _remove_reaction(context: ConversationContext, lead: str) -> str:
    """Remove from `lead` the director's reaction to the answer, which the model's remark replaces."""
    if not context.turns:
        return lead
    analysis = context.turns[-1].analysis
    reaction = meta_replies.build_passing_reply(context) or (
        build_parting_remark(context, analysis) if analysis else ""
    )
    return lead.removeprefix(reaction)
