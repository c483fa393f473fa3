"""Finds each retraction ("I made it all up"), and the thread whose claims it withdraws."""

from collections.abc import Sequence
from dataclasses import dataclass

from interview.assessment.cues import has_cue
from interview.assessment.scores import is_honest, is_retraction
from interview.domain.analysis import AnswerAnalysis
from interview.domain.interview import Thread
from interview.domain.report import Evidence
from interview.report.mentions import extract_answer_stems, extract_content_stems
from interview.report.quotes import cite_turn_start, get_answers

LATE_RETRACTION_THRESHOLD = 0.85  # stricter than within a thread: it overrules another question's score
CUED_RETRACTION_THRESHOLD = 0.05  # for a turn that is not an honest answer, and has a retraction cue
MIN_IDENTIFYING_STEMS = 2  # shared with an earlier thread, to select it in place of the previous one


@dataclass(frozen=True)
class Retraction:
    evidence: Evidence
    score: int  # of the retracting turn, which caps a thread that it withdraws from outside
    question_number: int  # under which it was said


def find_retractions(threads: Sequence[Thread]) -> dict[int, Retraction]:
    """Return the first retraction of each withdrawn thread, by the thread's start index."""
    retractions: dict[int, Retraction] = {}
    for number, thread in enumerate(threads, start=1):
        for index, turn in thread.turns.items():
            if turn.analysis is None:
                continue
            target = None
            if _has_answer_before(thread, index):
                target = thread if is_retraction(turn.analysis) else None
            elif _is_late_retraction(turn.text, turn.analysis):
                target = _find_target(turn.text, thread, threads[: number - 1])
            if target:
                evidence = cite_turn_start(index, turn)
                score = round(turn.analysis.faulty_score)
                retractions.setdefault(target.start, Retraction(evidence, score, number))
    return retractions


def _is_late_retraction(text: str, analysis: AnswerAnalysis) -> bool:
    is_explicit = not is_honest(analysis) and has_cue("retraction", text)
    return analysis.retraction >= (CUED_RETRACTION_THRESHOLD if is_explicit else LATE_RETRACTION_THRESHOLD)


def _has_answer_before(thread: Thread, index: int) -> bool:
    earlier_turns = (turn for turn_index, turn in get_answers(thread).items() if turn_index < index)
    return any(turn.analysis is None or not is_retraction(turn.analysis) for turn in earlier_turns)


def _find_target(text: str, thread: Thread, earlier_threads: Sequence[Thread]) -> Thread | None:
    """Return the thread that `text` withdraws, when it is the first reply in `thread`."""
    candidates = [other for other in earlier_threads if other.question.kind != "code" and get_answers(other)]
    if thread.question.claim and not (candidates and has_cue("back_reference", text)):
        return thread  # it disowns the resume line that was just asked about
    stems = extract_content_stems(text)

    def count_identifying_stems(candidate: Thread) -> int:
        shared_count = len(stems & extract_answer_stems(candidate))
        return shared_count if shared_count >= MIN_IDENTIFYING_STEMS else 0

    return max(reversed(candidates), key=count_identifying_stems, default=None)  # the latest among equals
