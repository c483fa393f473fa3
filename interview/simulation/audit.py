"""Simulated interviews, and each interviewer turn in them that breaks a rule of form.

It cannot tell whether a line suits the answer. Only a reader can: see docs/analyzer.md.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain

from interview.analysis.heads import PROBES
from interview.assessment.assessor import Assessor
from interview.content.exercises import get_facts, load_exercises
from interview.content.follow_ups import load_follow_up_bank
from interview.content.packs import load_packs
from interview.content.problems import load_problems
from interview.content.rounds import load_rounds
from interview.content.wording import load_candidates, load_lines
from interview.domain.analysis import Request
from interview.domain.base import FrozenModel
from interview.domain.interview import Interview, Thread
from interview.domain.question import Question
from interview.domain.resume import Resume
from interview.domain.setup import Kind, Setup
from interview.domain.turn import OPENING_ROUND, Intent, Move, Turn
from interview.interviewer import guardrails, pacing
from interview.interviewer.agenda import has_room_for_follow_up
from interview.interviewer.challenges import is_faulty
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.engine import Interviewer
from interview.interviewer.grounding import GroundingContext
from interview.interviewer.guardrails import Rule
from interview.interviewer.own_topics import BACKGROUND_ID, MOTIVATION_ID
from interview.interviewer.profile import build_profile
from interview.interviewer.requests import get_request
from interview.simulation.candidates import simulate_interview

QUESTION_COUNT = 8
ROLE_QUESTION_COUNT = 6

# What each request must be met with, unless the interview is over.
_EXPECTED_MOVES = {
    Intent.REPEAT: {Move.REPEAT},
    Intent.CLARIFY: {Move.CLARIFY},
    Intent.QUESTION: {Move.CLARIFY},
    Intent.MOMENT: {Move.WAIT},
    Intent.HINT: {Move.HINT, Move.CLARIFY},
    Intent.SKIP: {Move.NEW_TOPIC},
    Intent.STOP: {Move.WRAP_UP},
}


class Fault(FrozenModel):
    interview: str
    turn: int
    rules: tuple[Rule, ...]
    text: str


class Audit(FrozenModel):
    interviews: int
    turns: int  # the interviewer's
    faults: tuple[Fault, ...]

    @property
    def clean_ratio(self) -> float:
        return 1 - len(self.faults) / self.turns


def run_audit(
    assessor: Assessor, resume: Resume | None, progress: Callable[[int, int], None] | None = None
) -> Audit:
    """With a resume, each kind of interview on it. With none, each role's pack as well.

    The analyzer reads only the mixed interviews, since it takes seconds an answer.
    """
    setups = [Setup(kind=kind, questions=QUESTION_COUNT) for kind in Kind]
    if resume is None:
        setups += [
            Setup(role=role.name, kind=Kind.FULL, questions=ROLE_QUESTION_COUNT)
            for role in load_packs().roles.values()
        ]
    runs = [(name, candidate, setup) for setup in setups for name, candidate in load_candidates().items()]
    faults: list[Fault] = []
    turns = 0
    for done, (name, candidate, setup) in enumerate(runs, 1):
        interview = simulate_interview(
            Interviewer(assessor if setup.kind is Kind.MIXED else Assessor()), candidate, setup, resume
        )
        turns += sum(turn.speaker == "interviewer" for turn in interview.turns)
        faults += find_faults(interview, ", ".join(filter(None, (name, setup.kind, interview.setup.role))))
        if progress:
            progress(done, len(runs))
    return Audit(interviews=len(runs), turns=turns, faults=tuple(faults))


def find_faults(interview: Interview, name: str = "") -> list[Fault]:
    faults = []
    for thread in interview.list_threads():
        for index, turn in thread.turns.items():
            if turn.move and (rules := tuple(_find_violations(interview, thread, index))):
                faults.append(Fault(interview=name, turn=index, rules=rules, text=turn.text))
    return faults


def _find_violations(interview: Interview, thread: Thread, index: int) -> Iterator[Rule]:
    turn = interview.turns[index]
    before = ConversationContext(interview.model_copy(update={"turns": interview.turns[:index]}))
    yield from guardrails.find_violations(turn.text, _build_grounding(before, thread, turn))
    if turn.move and turn.move.is_question:
        if not guardrails.asks_something(turn.text) and not turn.problem:
            yield Rule.NO_QUESTION
        if not turn.challenges and guardrails.is_repeated(
            turn.asks, [earlier.asks for earlier in before.questions]
        ):
            yield Rule.REPEATED
        if _is_off_round(interview, thread.question, turn):
            yield Rule.OFF_ROUND
    if index and _ignores_answer(before, turn):
        yield Rule.IGNORES_ANSWER


def _build_grounding(before: ConversationContext, thread: Thread, turn: Turn) -> GroundingContext:
    """The candidate's words and the packs. What the interviewer has said proves nothing."""
    written = _index_pack_questions().get(thread.question.id)
    tested = before.turns[-1].submission if before.turns else None
    result = tested.result if tested else None
    return GroundingContext.from_interview(
        before.interview,
        *(earlier.text for earlier in before.turns if not earlier.move),
        *(speaker.name for speaker in before.persona.speakers),
        *(load_lines()["problem"] + load_lines()["no_more_hints"] + load_lines()["asked_identity"]),
        written.model_dump_json() if written else "",
        *(line for line in _list_bank_lines() if line in turn.text),
        load_exercises()[turn.design].brief if turn.design else "",
        *(fact.answer for fact in get_facts(turn)),
        load_problems()[turn.problem].model_dump_json(include={"spoken", "hints"}) if turn.problem else "",
        f"{result.passed} {result.total} {' '.join(case.kind for case in result.cases)}" if result else "",
    )


@cache
def _list_bank_lines() -> list[str]:
    bank = load_follow_up_bank()
    lines = [line for subject in bank.subjects for line in (*subject.past, *subject.hypothetical)]
    return [
        *lines,
        *(item.challenge for item in bank.misconceptions),
        *PROBES,
        *chain(*load_lines().values()),
    ]


@cache
def _index_pack_questions() -> dict[str, Question]:
    packs = load_packs()
    questions = (
        *packs.behavioral,
        *packs.hr,
        *(question for role in packs.roles.values() for question in role.behavioral),
        *(question for skill in packs.skills.values() for question in skill.questions),
        *(stage.question for exercise in load_exercises().values() for stage in exercise.stages),
        *(q for problem in load_problems().values() for q in (problem.complexity, *problem.follow_ups)),
    )
    return {question.id: question for question in questions}


def _is_off_round(interview: Interview, question: Question, turn: Turn) -> bool:
    rounds, profile, packs = load_rounds(), build_profile(interview), load_packs()
    allowed_rounds = {OPENING_ROUND, *pacing.get_round_ratios(ConversationContext(interview))}
    if interview.setup.kind in (Kind.SYSTEM_DESIGN, Kind.CASE):
        allowed_rounds |= set(rounds.spare)  # for the time that is too short for another exercise
    if turn.round not in allowed_rounds:
        return True
    fits = {
        "claim": question.id not in _index_pack_questions() and question.kind == "experience",
        "requirement": bool(question.requirement),
        "switch": question.kind == "motivation" and bool(profile.previous_title),
        "story": question in (*packs.behavioral, *profile.role.behavioral),
        "hr": question in packs.hr,
        "skill": any(question in relevant.skill.questions for relevant in profile.skills),
        "core": any(question in relevant.skill.questions for relevant in profile.core),
        "problem": bool(turn.problem) and profile.role.codes,
        "design": bool(turn.design),
        "case": bool(turn.design),
        "background": question.id == BACKGROUND_ID,
        "motivation": question.id == MOTIVATION_ID,
    }
    return not any(fits[source] for source in rounds.rounds[turn.round].sources)


def _ignores_answer(before: ConversationContext, turn: Turn) -> bool:
    answer = before.turns[-1]
    if answer.intent is Intent.ANSWER and answer.analysis and is_faulty(answer.analysis):
        if answer.candidate_questions or not has_room_for_follow_up(before):
            return False
        return turn.move is Move.NEW_TOPIC and not (before.follow_ups or turn.eased)  # it went unchallenged
    if answer.intent not in _EXPECTED_MOVES or get_request(answer.analysis) is Request.PREMISE:
        return False
    return turn.move not in {*_EXPECTED_MOVES[answer.intent], Move.WRAP_UP}
