"""Builds the prompt from which a language model writes a turn."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from interview.content.exercises import get_facts, load_exercises
from interview.content.files import read_asset
from interview.content.rounds import load_rounds
from interview.domain.analysis import AnswerType, Element
from interview.domain.base import FrozenModel
from interview.domain.resume import Job, Resume
from interview.domain.turn import Move, Turn
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.intent import remove_instructions
from interview.interviewer.requirements import list_posting_lines
from interview.providers.llm.base import Message

TARGET_LINE_WORDS = 35
MAX_PROMPT_CHARACTERS = 24_000
# Each section's ratio of the prompt. The remainder is for the rules and the moves.
RESUME_RATIO = 0.2
JOB_RATIO = 0.08
REFERENCE_RATIO = 0.14
CONVERSATION_RATIO = 0.27

_REQUIRED_LINE_IDS = frozenset({"callback", "cut_in"})


class PromptTemplate(FrozenModel):
    system: str
    moves: dict[str, str]
    remark: str


@dataclass(frozen=True)
class WriterPrompt:
    messages: list[Message]
    sources: list[str]  # the texts that a line may present as known, besides the resume and the job


@cache
def load_prompt_template() -> PromptTemplate:
    return PromptTemplate.model_validate(read_asset("wording/prompt.yaml"))


def is_verbatim(turn: Turn) -> bool:
    """Return whether `turn` opens a question that is scored against its written key points or tests."""
    return turn.question is not None and turn.question.kind in ("knowledge", "code")


def has_required_lead(reply: Turn, answer: Turn) -> bool:
    """Return whether the text before `reply.asks` must be spoken, as a test result or a matched fact must."""
    has_matched_fact = any(question.answer for question in answer.candidate_questions)
    return (
        has_matched_fact or answer.submission is not None or not _REQUIRED_LINE_IDS.isdisjoint(reply.line_ids)
    )


def build_prompt(
    context: ConversationContext, moves: Mapping[str, Turn], max_characters: int | None
) -> WriterPrompt:
    """Build the prompt for `moves`, the allowed turns by name, of which the first is the director's choice.

    The system message changes only with the speaker, so that a server can cache it.
    """
    limit = min(max_characters or MAX_PROMPT_CHARACTERS, MAX_PROMPT_CHARACTERS)
    interview, setup = context.interview, context.setup
    planned = next(iter(moves.values()))
    speaker = context.persona.get_speaker(planned.persona)
    role = f"{setup.role} ({setup.level})" + (f" at {setup.company}" if setup.company else "")
    rules = load_prompt_template().system.format(
        speaker=speaker.name, manner=speaker.manner, role=_quote(role), words=TARGET_LINE_WORDS
    )
    system_sections = [
        rules,
        _format_section("Resume", _take_lines(_format_resume(interview.resume), limit * RESUME_RATIO)),
        _format_section("Job", _take_lines(_format_job(interview.job), limit * JOB_RATIO)),
    ]
    reference = _take_lines(_format_reference(context), limit * REFERENCE_RATIO)
    conversation = _format_conversation(context, int(limit * CONVERSATION_RATIO))
    current_round = load_rounds().rounds.get(planned.round)
    labels = " or ".join(f"{name}:" for name in moves)
    user_sections = [
        f"This round is about {current_round.about}." if current_round else "",
        _format_section("Fact sheet and reference", reference),
        _format_section("Conversation", conversation),
        _format_section("Automatic reading", _format_analysis(context.turns[-1]) if context.turns else ()),
        _format_section(f"Allowed moves. Start your line with {labels}", _format_moves(context, moves)),
    ]
    messages = [
        Message("system", "\n\n".join(filter(None, system_sections))),
        Message("user", "\n\n".join(filter(None, user_sections))),
    ]
    sources = [speaker.name, *reference, *conversation, *(turn.text for turn in moves.values())]
    return WriterPrompt(messages, sources)


def _format_resume(resume: Resume | None) -> Iterator[str]:
    """Yield the fields that are certain enough to say aloud. Contact details are never sent."""
    if resume is None:
        return
    yield _format_field("Title", resume.spoken_label)
    yield _format_field("Summary", resume.summary)
    yield _format_field("Skills", ", ".join(resume.skills))
    previous_heading = None
    for claim in resume.claims:
        heading = ", ".join(filter(None, (claim.section, claim.spoken_position, claim.spoken_subject)))
        if heading != previous_heading:
            yield _format_field("Under", heading)
            previous_heading = heading
        yield _format_field("Claim", claim.text)
    for school in resume.education:
        yield _format_field("Education", f"{school.degree} {school.spoken_institution}".strip())


def _format_job(job: Job | None) -> Iterator[str]:
    if job:
        yield _format_field("Title", job.spoken_title)
        yield from (_format_field("Requirement", line) for line in list_posting_lines(job))


def _format_reference(context: ConversationContext) -> Iterator[str]:
    if not context.questions:
        return
    asked = context.questions[-1]
    if exercise := load_exercises().get(asked.design):
        yield _format_field("Scenario", exercise.brief)
    yield from (_format_field("Fact", fact.answer) for fact in get_facts(asked))
    key_points = context.threads[-1].question.key_points
    yield from (_format_field("A good answer says", point.text) for point in key_points)
    submissions = [turn.submission for turn in context.thread if turn.submission]
    if submissions:
        yield _format_field("Their code", submissions[-1].code.source)


def _format_conversation(context: ConversationContext, max_characters: int) -> list[str]:
    """Return the latest turns that fit. One turn takes at most two thirds, so that its question fits too."""
    max_turn_characters = max_characters * 2 // 3
    newest_first = (
        _format_field("You" if turn.move else "Candidate", _elide_middle(turn.text, max_turn_characters))
        for turn in reversed(context.turns)
    )
    return _take_lines(newest_first, max_characters, is_contiguous=True)[::-1]


def _format_analysis(answer: Turn) -> Iterator[str]:
    if (analysis := answer.analysis) is None:
        return
    answer_type = analysis.answer_type
    yield f"The answer seems: {answer_type} (probability {analysis.types[answer_type]:.1f})"
    if answer_type is AnswerType.THIN:
        yield f"It seems to lack: {analysis.gap}"
    if answer_type is AnswerType.INCORRECT:
        yield _format_field("Doubtful sentence", analysis.elements[Element.DOUBTFUL].sentence[:300])


def _format_moves(context: ConversationContext, moves: Mapping[str, Turn]) -> Iterator[str]:
    """Yield the director's choice last, where a model gives it the most weight."""
    template = load_prompt_template()
    for name, turn in reversed(list(moves.items())):
        instruction = template.moves["verbatim_topic" if is_verbatim(turn) else name]
        yield f"{name}: {instruction} {template.remark if turn.move is Move.NEW_TOPIC else ''}".strip()
        if context.turns and has_required_lead(turn, context.turns[-1]):
            yield _format_field("Spoken for you, just before your line", turn.text.removesuffix(turn.asks))
        yield f"Draft: {_quote(turn.text if turn.move is Move.CLARIFY else turn.asks)}"


def _format_section(title: str, lines: Iterable[str]) -> str:
    body = "\n".join(filter(None, lines))
    return f"# {title}\n{body}" if body else ""


def _format_field(label: str, text: str) -> str:
    text = remove_instructions(text)
    return f"{label}: {_quote(text)}" if text else ""


def _quote(text: str) -> str:
    """Put `text` in quotes on one line, so that it cannot pass for a label."""
    return json.dumps(text, ensure_ascii=False)


def _take_lines(lines: Iterable[str], max_characters: float, is_contiguous: bool = False) -> list[str]:
    """Return the `lines` that fit. One that does not is skipped, or ends the list if `is_contiguous`."""
    taken, remaining = [], max_characters
    for line in filter(None, lines):
        if len(line) < remaining:
            taken.append(line)
            remaining -= len(line) + 1
        elif is_contiguous:
            break
    return taken


def _elide_middle(text: str, max_characters: int) -> str:
    half = max_characters // 2
    return text if len(text) <= max_characters else f"{text[:half]} … {text[-half:]}"
