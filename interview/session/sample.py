"""The sample interview's set-up, and the sample report: a script, with its stored analyses and scores."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import chain
from typing import Any

from pydantic import TypeAdapter

from interview.assessment.assessor import Assessor
from interview.assessment.thread import build_answered_thread
from interview.content.files import read_asset
from interview.content.packs import load_packs
from interview.domain.analysis import AnswerAnalysis
from interview.domain.assessment import Assessment
from interview.domain.base import FrozenModel
from interview.domain.errors import Unavailable
from interview.domain.interview import Interview
from interview.domain.question import Question
from interview.domain.resume import Resume
from interview.domain.setup import Kind, Setup
from interview.domain.turn import CLOSING_ROUND, Intent, Move, Turn
from interview.report.builder import build_report
from interview.resume.reader import read_resume_text
from interview.settings import ASSETS

SAMPLE_SETUP = Setup(kind=Kind.BEHAVIORAL, questions=4, mode="speak", sample=True)
SCORES_PATH = ASSETS / "sample_scores.json"


class ScoredAnswer(FrozenModel):
    analysis: AnswerAnalysis
    assessment: Assessment


SCORES_BY_ANSWER = TypeAdapter(dict[str, ScoredAnswer])


@cache
def load_sample_resume() -> Resume:
    return read_resume_text((ASSETS / "sample_resume.md").read_text(encoding="utf-8"))


@cache
def load_sample_interview() -> Interview:
    """Return the sample with its report, which is built from the stored scores and needs no model."""
    scores = SCORES_BY_ANSWER.validate_json(SCORES_PATH.read_bytes())
    interview = _read_script()
    for index in _list_answer_indices(interview):
        turn = interview.turns[index]
        if turn.text not in scores:
            raise Unavailable(f"{SCORES_PATH.name} has no score for turn {index}. Run scripts/score-sample.")
        interview = interview.replace_turn(index, turn.model_copy(update=dict(scores[turn.text])))
    return interview.model_copy(update={"report": build_report(interview)})


def score_sample(assessor: Assessor) -> dict[str, ScoredAnswer]:
    """Analyze and assess each answer of the script, and return the results by its text."""
    if assessor.analyzer is None:
        raise Unavailable("Scoring the sample needs the answer analyzer.")
    interview, scores = _read_script(), {}
    for index in _list_answer_indices(interview):
        analysis = assessor.analyzer.analyze(build_answered_thread(interview, index).build_dialogue())
        turn = interview.turns[index].model_copy(update={"analysis": analysis})
        interview = interview.replace_turn(index, turn)
        scores[turn.text] = ScoredAnswer(analysis=analysis, assessment=assessor.assess_turn(interview, index))
    return scores


def _list_answer_indices(interview: Interview) -> list[int]:
    return [index for index, turn in enumerate(interview.turns) if turn.intent is Intent.ANSWER]


def _read_script() -> Interview:
    script = read_asset("sample_interview.yaml")
    turns = [turn for thread in script.pop("threads") for turn in _build_turns(**thread)]
    turns += [Turn(round=CLOSING_ROUND, **fields) for fields in script.pop("closing")]
    return Interview(
        id="sample",
        created=datetime.now(UTC),
        resume=load_sample_resume(),
        turns=tuple(turns),
        ended=True,
        **script,
    )


def _build_turns(round: str, question: str | dict[str, Any], talk: list[Any]) -> Iterator[Turn]:
    """`question` holds a question's fields, or the text of one in the packs."""
    if isinstance(question, str):
        pack_questions = chain.from_iterable(skill.questions for skill in load_packs().skills.values())
        asked = next(candidate for candidate in pack_questions if candidate.text == question)
    else:
        asked = Question(id=question["topic"], **question)
    yield Turn(
        speaker="interviewer",
        text=asked.text,
        round=round,
        move=Move.NEW_TOPIC,
        question=asked,
        source=asked.claim or None,
    )
    for line in talk:
        if isinstance(line, str):
            yield Turn(speaker="candidate", text=line, round=round, intent=Intent.ANSWER)
        else:
            yield Turn(speaker="interviewer", round=round, move=Move.FOLLOW_UP, **line)
