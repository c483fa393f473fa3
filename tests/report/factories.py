"""Interviews built turn by turn, with their assessments given, so that no model is needed."""

from datetime import UTC, datetime

from interview.assessment.anchors import get_level
from interview.assessment.assessor import SCORER_VERSION
from interview.domain.assessment import Aspect, Assessment, Finding
from interview.domain.code import CaseResult, Code, RunResult, Submission
from interview.domain.interview import Interview
from interview.domain.question import KeyPoint, Question
from interview.domain.resume import Job, Resume, Work
from interview.domain.setup import Seniority, Setup
from interview.domain.speech import Delivery
from interview.domain.turn import Intent, Move, Turn
from interview.report.builder import build_report

FALLS = "Cut patient falls by 30% with hourly rounding"
ROTA = "Led a team of 12 nurses on nights"
AUDIT = "Passed the 2024 infection audit with no findings"
RESUME = Resume(
    name="Ines Duarte", work=(Work(name="Mercy General", position="Nurse", highlights=(FALLS, ROTA, AUDIT)),)
)
WOUNDS, TRIAGE = "Knowledge of wound care", "Experience of telephone triage"
JOB = Job(title="Nurse", requirements=(WOUNDS, TRIAGE))
OFFLOAD, MOIST = "Pressure must be taken off the wound.", "The wound bed should be kept moist."
GOOD = (
    "Last winter our ward had nine falls in a month. I rewrote the rounding sheet and trained the night "
    "staff, because most falls happened on the way to the toilet. Falls dropped by 30 percent by spring."
)
VAGUE = "We all pulled together on the night rota and it was a real team effort."
SOURCE = "def two_sum(nums, target):\n    return [0, 1]  # <b>```\n"


def create_finding(aspect, status="shown", quote="", point=""):
    return Finding(aspect=aspect, status=status, quote=quote, point=point)


def create_question(claim="", kind="experience", topic="Safety", round="behavioral", **fields):
    text = f"What can you tell me about {claim or topic}?"
    question = Question(id=text, text=text, kind=kind, topic=topic, claim=claim, **fields)
    return Turn(
        speaker="interviewer",
        text=text,
        move=Move.NEW_TOPIC,
        question=question,
        source=claim or None,
        round=round,
        why=f"To test {topic}.",
        persona="John",
    )


def create_follow_up(seeks, move=Move.FOLLOW_UP):
    return Turn(speaker="interviewer", text=f"And the {seeks}?", move=move, seeks=seeks, persona="John")


def create_answer(text, score, *findings, note="", intent=Intent.ANSWER, pending=False, **fields):
    assessment = Assessment(
        score=score,
        level=None if score is None else get_level(score, Seniority.MID),
        communication=None if score is None else 70,
        findings=findings,
        note=note,
        scored_by="built-in",
        version=SCORER_VERSION,
        pending=pending,
    )
    return Turn(speaker="candidate", text=text, intent=intent, assessment=assessment, **fields)


def create_interview(*turns, level=Seniority.MID, **fields):
    fields = {"id": "a" * 32, "resume": RESUME, "setup": Setup(role="Nurse", level=level), **fields}
    interview = Interview(created=datetime(2027, 1, 4, tzinfo=UTC), turns=turns, ended=True, **fields)
    return interview.model_copy(update={"report": build_report(interview)})


def create_scored_interview(*scores, **fields):
    turns = [
        turn
        for index, score in enumerate(scores)
        for turn in (create_question(topic=f"Topic {index}"), create_answer(GOOD, score))
    ]
    return create_interview(*turns, **fields)


def create_code_thread(*outcomes):
    cases = tuple(CaseResult(kind=f"case {index}", outcome=outcome) for index, outcome in enumerate(outcomes))
    submission = Submission(
        code=Code(source=SOURCE), problem="two-sum", result=RunResult(cases=cases), hints=1
    )
    tests = create_finding(Aspect.TESTS, "partial", point="Passed 2 of 3 tests; fails on case 2")
    return (
        create_question(kind="code", topic="Arrays", round="technical"),
        create_follow_up(None, Move.HINT),
        create_answer("Here is my code.", 45, tests, submission=submission),
    )


def create_mixed_interview(**fields):
    """A strong story, a vague one, half a knowledge answer and code that fails a test."""
    points = (KeyPoint(text=OFFLOAD), KeyPoint(text=MOIST))
    return create_interview(
        create_question(FALLS),
        create_answer(
            GOOD,
            90,
            create_finding(Aspect.SITUATION, quote="our ward had nine falls in a month"),
            create_finding(Aspect.ACTION, quote="I rewrote the rounding sheet"),
            create_finding(Aspect.OUTCOME, quote="Falls dropped by 30 percent by spring"),
            delivery=Delivery(seconds=15, pauses=(0.4, 2.5), time_to_start=1.0),
        ),
        create_question(ROTA, topic="Leadership"),
        create_answer(VAGUE, 20, create_finding(Aspect.ACTION, "partial", "We all pulled together")),
        create_follow_up(Aspect.ACTION),
        create_answer(
            "It was all of us, really.",
            22,
            create_finding(Aspect.ACTION, "partial", "We all pulled together"),
            create_finding(Aspect.OUTCOME, "missing"),
        ),
        create_question(
            kind="knowledge", topic="Wound care", round="technical", key_points=points, requirement=WOUNDS
        ),
        create_answer(
            "You turn the patient so that nothing presses on it.",
            50,
            create_finding(Aspect.KEY_POINT, quote="nothing presses on it", point=OFFLOAD),
            create_finding(Aspect.KEY_POINT, "missing", point=MOIST),
        ),
        *create_code_thread("passed", "passed", "wrong"),
        job=JOB,
        **fields,
    )
