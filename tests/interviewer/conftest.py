from datetime import UTC, datetime

import pytest

from interview.assessment.assessor import Assessor
from interview.content.wording import load_candidates
from interview.domain.interview import Interview
from interview.domain.setup import Setup
from interview.domain.turn import Move, Turn
from interview.interviewer.engine import Cues, Interviewer
from interview.interviewer.plan import prepare_setup
from interview.providers.embedding import load_embedder
from interview.resume.reader import read_resume_text
from interview.settings import ASSETS
from interview.simulation.candidates import build_simulated_answer
from tests.scripted_analyzer import ScriptedAnalyzer


class InterviewDriver:
    """An interview that a test takes one turn at a time."""

    def __init__(self, interviewer, resume, job=None, **setup):
        self.interviewer = interviewer
        chosen = prepare_setup(Setup(**{"kind": "behavioral", **setup}), resume, job)
        self.interview = Interview(id="test", created=datetime.now(UTC), setup=chosen, resume=resume, job=job)
        self.add(interviewer.open(self.interview))

    @property
    def last(self):
        return self.interview.last_interviewer_turn

    @property
    def questions(self):
        return [turn for turn in self.interview.turns if turn.move and turn.move.is_question]

    def change(self, **fields):
        self.interview = self.interview.model_copy(update=fields)

    def add(self, *turns):
        self.change(turns=(*self.interview.turns, *filter(None, turns)))

    def draft(self, text, rambling=False, strained=False, **fields):
        answer = Turn(speaker="candidate", text=text, **fields)
        return self.interviewer.respond(self.interview, answer, Cues(rambling, strained))

    def say(self, text, **more):
        exchange = self.draft(text, **more)
        self.add(exchange.answer, exchange.reply)
        return exchange.reply

    def stay_silent(self):
        self.add(turn := self.interviewer.prompt(self.interview))
        return turn


def run_to_end(driver, candidate="strong", seconds=0, until_round=None):
    """Answer as `candidate`, taking `seconds` each time, until the wrap-up or the start of `until_round`."""
    while driver.last.move is not Move.WRAP_UP and driver.last.round != until_round:
        driver.change(elapsed=driver.interview.elapsed + seconds)
        driver.say(build_simulated_answer(load_candidates()[candidate], driver.interview))
    return driver


def list_topics(driver):
    return [thread.question for thread in driver.interview.list_threads()]


@pytest.fixture(scope="session")
def interviewer():
    return Interviewer(Assessor(ScriptedAnalyzer(), load_embedder()))


@pytest.fixture
def analyzer(interviewer):
    """The scripts last for one test."""
    yield interviewer.assessor.analyzer
    vars(interviewer.assessor.analyzer).clear()
    interviewer.assessor.analyzer.__init__()


@pytest.fixture(scope="session")
def resume():
    return read_resume_text((ASSETS / "sample_resume.md").read_text(encoding="utf-8"))


@pytest.fixture(scope="session")
def start_interview(interviewer, resume):
    def start(resume=resume, interviewer=interviewer, **setup):
        return InterviewDriver(interviewer, resume, **setup)

    return start
