"""Topics from the candidate's own history and the job, the best first."""

import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256

from interview.content.wording import compile_pattern, load_lines
from interview.domain.question import Question
from interview.domain.turn import OPENING_ROUND
from interview.interviewer.claims import RankedClaim, is_near_duplicate
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.english import shorten_line
from interview.interviewer.intent import is_instruction
from interview.interviewer.memory import is_in_introduction
from interview.interviewer.plan import get_spoken_company, get_spoken_role
from interview.interviewer.requirements import Requirement
from interview.interviewer.search import Topic, TopicQuery

BACKGROUND_ID = "arc.background"
MOTIVATION_ID = "arc.motivation"
SAMPLE_OPENER_ID = "arc.sample"
MAX_MENTION_CHECKS = 10  # of the best resume lines, compared with the introduction


def _build_id(prefix: str, text: str) -> str:
    return f"{prefix}.{sha256(text.encode(errors='replace')).hexdigest()[:10]}"


def iterate_background(query: TopicQuery) -> Iterator[Topic]:
    context = query.context
    question = Question(
        id=BACKGROUND_ID,
        text=context.select_line("background"),
        kind="motivation",
        topic="Introduction",
        level=context.setup.level,
        plainly=context.select_line("background_plainly"),
        hint=context.select_line("background_hint"),
    )
    yield Topic(question, "Most interviews open with the candidate's background.", pack="HR")


def iterate_motivation(query: TopicQuery) -> Iterator[Topic]:
    context = query.context
    role, company = get_spoken_role(context.interview), get_spoken_company(context.interview)
    is_role_fresh = role and query.round != OPENING_ROUND  # the greeting has just named it
    target = (
        context.select_line("motivation_role", role=role)
        if is_role_fresh
        else context.select_line("motivation_job")
    )
    question = Question(
        id=MOTIVATION_ID,
        text=context.select_line(
            "motivation_company" if company else "motivation", job=target, company=company
        ),
        kind="motivation",
        topic="Motivation",
        level=context.setup.level,
        plainly=context.select_line("motivation_plainly"),
        hint=context.select_line("motivation_hint"),
        probes=load_lines()["motivation_deeper"],
    )
    yield Topic(question, "Every employer wants to know why this job, and why with them.", pack="HR")


def iterate_sample(query: TopicQuery) -> Iterator[Topic]:
    """Yield a question that a visitor can answer without the sample resume."""
    context = query.context
    if context.has_chosen_sample:
        yield from _iterate_own_work(query, context.select_line("own_work_instead"))
        return
    question = Question(
        id=SAMPLE_OPENER_ID,
        text=context.select_line("sample_opener"),
        kind="experience",
        topic="Ownership",
        level=context.setup.level,
        plainly=context.select_line("own_work_plainly"),
        hint=context.select_line("own_work_hint"),
    )
    yield Topic(question, context.select_line("sample_why"))


def iterate_claims(query: TopicQuery) -> Iterator[Topic]:
    context, covered, seen = query.context, query.count_topics(), set(query.context.setup.seen)
    claims, asked = query.profile.claims, [turn.source for turn in context.openings if turn.source]
    subject_counts = Counter(ranked.claim.subject for ranked in claims if ranked.claim.text in asked)
    is_technical = query.round == "technical"

    def compute_cost(ranked: RankedClaim) -> float:
        text = ranked.claim.text
        cost = 1.5 * subject_counts[ranked.claim.subject] + covered[ranked.type.topic] - ranked.weight
        if _build_id("claim", text) in seen:
            cost += 4
        if is_technical and compile_pattern("about_people").search(text):
            cost += 4
        if ranked in claims[:MAX_MENTION_CHECKS] and is_in_introduction(context, text):
            cost -= 2
        return cost

    for ranked in sorted(claims, key=compute_cost):
        questions = ranked.type.technical if is_technical else ranked.type.story
        if not questions or any(is_near_duplicate(ranked.claim.text, other) for other in asked):
            continue
        question = Question(
            id=_build_id("claim", ranked.claim.text),
            text=f"{ranked.opening} {context.select_least_recent((*questions, *load_lines()['claim_any']))}",
            kind="experience",
            topic=ranked.type.topic,
            level=context.setup.level,
            hint=ranked.type.hint,
            plainly=context.select_line("claim_plainly", claim=ranked.summary),
            claim=ranked.claim.text,
        )
        yield Topic(question, "The resume makes this claim, and the story behind it has not been heard.")
    yield from _iterate_positions(query)
    if all(turn.round == OPENING_ROUND for turn in context.questions):
        yield from _iterate_own_work(query)


def _iterate_own_work(query: TopicQuery, lead: str = "") -> Iterator[Topic]:
    """Yield one question for a candidate who has no resume, or has given up on the sample's."""
    context = query.context
    line_id = "own_work_technical" if query.round == "technical" else "own_work"
    seen_count = sum(question_id.startswith(line_id) for question_id in context.setup.seen)
    if seen_count < len(texts := load_lines()[line_id]):
        question = Question(
            id=f"{line_id}.{seen_count}",
            text=texts[seen_count],
            kind="experience",
            topic="Ownership",
            level=context.setup.level,
            plainly=context.select_line("own_work_plainly"),
            hint=context.select_line("own_work_hint"),
        )
        yield Topic(question, "With no resume line to go on, this finds some work to ask about.", lead)


def _iterate_positions(query: TopicQuery) -> Iterator[Topic]:
    """Yield the jobs that the resume lists with no usable line under them."""
    context, described = query.context, {ranked.claim.subject for ranked in query.profile.claims}
    for work in context.interview.resume.work if context.interview.resume else ():
        position, employer = work.spoken_position, work.spoken_name
        if not (position and employer) or employer in described or is_instruction(f"{position}, {employer}"):
            continue
        opening = context.select_line(
            "position", position=shorten_line(position, 8), employer=shorten_line(employer, 8)
        )
        question = Question(
            id=_build_id("position", employer),
            text=f"{opening} {context.select_line('position_question')}",
            kind="experience",
            topic="Ownership",
            level=context.setup.level,
        )
        yield Topic(question, "The resume lists this job, but says little about what was done there.")


def iterate_requirements(query: TopicQuery) -> Iterator[Topic]:
    context, seen = query.context, set(query.context.setup.seen)
    asked = [thread.question.requirement for thread in context.threads if thread.question.requirement]
    for requirement in sorted(query.profile.requirements, key=lambda one: _build_id("job", one.text) in seen):
        if any(is_near_duplicate(requirement.text, other) for other in asked):
            continue
        question = Question(
            id=_build_id("job", requirement.text),
            text=_build_requirement_text(context, requirement),
            kind="experience",
            topic="Job fit",
            level=context.setup.level,
            hint=context.select_line("requirement_hint"),
            plainly=context.select_line("requirement_plainly"),
            requirement=requirement.text,
        )
        is_gap = not requirement.is_shown and context.interview.resume
        why = f"The job asks for this{', and no line of the resume clearly shows it' if is_gap else ''}."
        yield Topic(question, why, pack="Job description")


def _build_requirement_text(context: ConversationContext, requirement: Requirement) -> str:
    spoken, term = requirement.spoken, requirement.missing_term
    opening = context.select_line(requirement.line_id, requirement=spoken)
    if not term:
        question_id = "requirement_shown" if requirement.is_shown else "requirement_unshown"
        return f"{opening} {context.select_line(question_id)}"
    if (
        requirement.line_id == "requirement"
        and spoken.endswith(term)
        and not re.search(r",| and | or ", spoken)
    ):
        opening = context.select_line("gap_whole", requirement=spoken)
    else:
        opening += " " + context.select_line("gap_named" if term in spoken else "gap_also", term=term)
    return f"{opening} {context.select_line('gap_question')}"


def iterate_career_change(query: TopicQuery) -> Iterator[Topic]:
    context, role = query.context, get_spoken_role(query.context.interview)
    if query.profile.previous_title and role:
        question = Question(
            id="switch",
            text=context.select_line(
                "switch", position=shorten_line(query.profile.previous_title, 8), role=role
            ),
            kind="motivation",
            topic="Motivation",
            level=context.setup.level,
            plainly=context.select_line("switch_plainly"),
            probes=load_lines()["switch_deeper"],
        )
        yield Topic(question, "The resume's jobs are in another field than this role.", pack="HR")
