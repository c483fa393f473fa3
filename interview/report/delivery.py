"""Measures pace, pauses, fillers and talk share. None of them changes a score."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from interview.domain.interview import Interview
from interview.domain.report import Report, Review, Speaking
from interview.domain.speech import Delivery
from interview.domain.turn import Intent, Turn

LONG_PAUSE_SECONDS = 2
LONG_ANSWER_SECONDS = 125  # the coach advises a minute or two for a story
MIN_PACE_SECONDS = 5
COMFORTABLE_PACE = range(110, 181)  # words a minute
HIGH_FILLER_RATE = 5  # per 100 words


class AnswerDelivery(NamedTuple):
    question_number: int
    word_count: int
    delivery: Delivery


def compute_talk_share(interview: Interview) -> float | None:
    candidate_word_count = sum(_count_words(turn) for turn in interview.turns if turn.speaker == "candidate")
    total_word_count = sum(_count_words(turn) for turn in interview.turns if turn.heard)
    return round(candidate_word_count / total_word_count, 2) if candidate_word_count else None


def measure_delivery(interview: Interview, reviews: Sequence[Review]) -> Speaking | None:
    answers = [
        AnswerDelivery(review.number, _count_words(turn), turn.delivery)
        for review, thread in zip(reviews, interview.list_threads(), strict=True)
        for turn in thread.turns.values()
        # Thinking aloud while coding has long pauses by nature.
        if turn.delivery and not turn.delivery.badly_heard and turn.intent is not Intent.THINKING
    ]
    if not answers:
        return None
    deliveries = [answer.delivery for answer in answers]
    seconds = sum(delivery.seconds for delivery in deliveries)
    word_count = sum(answer.word_count for answer in answers)
    pauses = [pause for delivery in deliveries for pause in delivery.pauses]
    start_delays = [delivery.time_to_start for delivery in deliveries if delivery.time_to_start is not None]
    measures = Speaking(
        answers=len(answers),
        words_per_minute=round(60 * word_count / seconds) if seconds >= MIN_PACE_SECONDS else None,
        long_pauses=sum(pause >= LONG_PAUSE_SECONDS for pause in pauses),
        longest_pause=round(max(pauses), 1) if pauses else None,
        fillers_per_100_words=_compute_filler_rate(answers),
        time_to_start=round(median(start_delays), 1) if start_delays else None,
    )
    return measures.model_copy(update={"notes": tuple(_list_notes(measures, answers))})


def _compute_filler_rate(answers: Sequence[AnswerDelivery]) -> float | None:
    """Return fillers per 100 words, over the answers whose STT keeps fillers."""
    measured = [answer for answer in answers if answer.delivery.fillers is not None]
    word_count = sum(answer.word_count for answer in measured)
    filler_count = sum(answer.delivery.fillers or 0 for answer in measured)
    return round(100 * filler_count / word_count, 1) if word_count else None


def _list_notes(measures: Speaking, answers: Sequence[AnswerDelivery]) -> Iterator[str]:
    pace = measures.words_per_minute
    if pace and pace >= COMFORTABLE_PACE.stop:
        yield f"At {pace} words a minute you were quick. Leave a beat after each figure, so that it lands."
    elif pace and pace < COMFORTABLE_PACE.start:
        yield f"At {pace} words a minute you were unhurried, so put your main point in the first sentence."
    number, _, delivery = max(answers, key=lambda answer: answer.delivery.seconds)
    if delivery.seconds >= LONG_ANSWER_SECONDS:
        yield f"An answer to question {number} took {delivery.seconds:.0f} seconds. Stay under two minutes."
    if (measures.fillers_per_100_words or 0) >= HIGH_FILLER_RATE:
        number, _, delivery = max(answers, key=lambda answer: answer.delivery.fillers or 0)
        yield f"Question {number} had {delivery.fillers} fillers in one answer. A silent pause works too."


def list_measures(report: Report) -> list[tuple[str, str]]:
    """Return each measure's name and formatted value."""
    measures: list[tuple[str, float | None, str]] = []
    if spoken := report.delivery:
        measures = [
            ("Words a minute", spoken.words_per_minute, "{}"),
            (f"Pauses of {LONG_PAUSE_SECONDS} s or more", spoken.long_pauses, "{}"),
            ("Longest pause", spoken.longest_pause, "{} s"),
            ("Fillers in 100 words", spoken.fillers_per_100_words, "{}"),
            ("Usual time to start", spoken.time_to_start, "{} s"),
        ]
    if report.talk_share is not None:
        measures.append(("Your share of the talk", report.talk_share, "{:.0%}"))
    return [
        (name, "Not measured" if value is None else template.format(value))
        for name, value, template in measures
    ]


def _count_words(turn: Turn) -> int:
    return 0 if turn.submission else len((turn.original or turn.text).split())
