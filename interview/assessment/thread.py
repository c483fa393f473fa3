"""The input of an assessment: a question, and every answer to it up to one turn."""

from dataclasses import dataclass

from interview.analysis.prompt import Dialogue
from interview.domain.analysis import AnswerAnalysis
from interview.domain.code import Submission
from interview.domain.errors import BadInput
from interview.domain.interview import Interview, Thread
from interview.domain.question import Question
from interview.domain.turn import CandidateQuestion, Intent, Move, Turn

ANSWER_INTENTS = (None, Intent.ANSWER, Intent.DONT_KNOW)
MAX_SUBMISSION_REMARK_WORDS = 5


@dataclass(frozen=True)
class AnsweredThread:
    question: Question
    answers: tuple[str, ...]
    prompts: tuple[str, ...] = ()  # for each answer, the question or follow-up before it
    analyses: tuple[AnswerAnalysis | None, ...] = ()  # for each answer, the one stored with its turn
    submission: Submission | None = None
    claim: str = ""  # the resume line
    unassessed_reason: str = ""  # why there can be no score
    clarifications: tuple[CandidateQuestion, ...] = ()  # those that uncovered a fact

    def build_dialogue(self, answer_count: int | None = None) -> Dialogue:
        """Return what the analyzer reads of the first `answer_count` answers, or of all."""
        prompts = self.prompts or ("",) * len(self.answers)
        exchanges = zip((prompt or self.question.text for prompt in prompts), self.answers, strict=True)
        reference = " ".join(point.text for point in self.question.key_points)
        return Dialogue(tuple(exchanges)[:answer_count], reference)


def build_answered_thread(interview: Interview, index: int) -> AnsweredThread:
    """Return the thread that holds the turn at `index`, without its later turns."""
    whole_thread = next((thread for thread in interview.list_threads() if index in thread.turns), None)
    if whole_thread is None:
        raise BadInput(f"The turn at index={index} belongs to no question's thread.")
    turns = {turn_index: turn for turn_index, turn in whole_thread.turns.items() if turn_index <= index}
    thread = Thread(whole_thread.start, whole_thread.question, turns)
    question, submission = thread.question, thread.submission
    has_code = question.kind == "code" and submission is not None and submission.code.language != "notes"
    prompts = find_prompts(thread)
    return AnsweredThread(
        question,
        answers=tuple(turns[answer_index].text for answer_index in prompts),
        prompts=tuple(prompts.values()),
        analyses=tuple(turns[answer_index].analysis for answer_index in prompts),
        submission=submission if has_code else None,
        claim=question.claim or turns[thread.start].source or "",
        unassessed_reason=_explain_unassessed(question, turns[index], has_answers=bool(prompts)),
        clarifications=thread.clarifications,
    )


def find_prompts(thread: Thread) -> dict[int, str]:
    """Return the question or follow-up that each answer replies to, by the answer's turn index."""
    prompts = {}
    prompt = thread.turns[thread.start].asks
    for index, turn in thread.turns.items():
        if turn.move is Move.FOLLOW_UP:
            prompt = turn.asks or turn.text
        elif _is_answer(turn):
            prompts[index] = prompt
    return prompts


def _explain_unassessed(question: Question, last_turn: Turn, has_answers: bool) -> str:
    if _is_badly_heard(last_turn) and not last_turn.submission:
        return "This answer was not heard well enough to assess. Correct its text to have it scored."
    if has_answers or question.kind == "code":
        return ""
    return "The question was skipped." if last_turn.intent is Intent.SKIP else "No answer was given in words."


def _is_badly_heard(turn: Turn) -> bool:
    return bool(turn.delivery and turn.delivery.badly_heard)


def _is_answer(turn: Turn) -> bool:
    has_code = turn.submission is not None and turn.submission.code.language != "notes"
    if has_code and len(turn.text.split()) <= MAX_SUBMISSION_REMARK_WORDS:
        return False  # "Here is my code" is not an answer to analyze
    return turn.speaker == "candidate" and turn.intent in ANSWER_INTENTS and not _is_badly_heard(turn)
