"""Simulated candidates, put through the real engine."""

import re
from datetime import UTC, datetime
from math import ceil

from interview.content.wording import Candidate
from interview.domain.interview import Interview
from interview.domain.resume import Job, Resume
from interview.domain.setup import Setup
from interview.domain.turn import Move, Turn
from interview.interviewer.engine import Cues, Interviewer
from interview.interviewer.english import shorten_line
from interview.interviewer.plan import prepare_setup

MAX_TURNS_PER_QUESTION = 8  # so that an engine which never moves on cannot hang the audit


def simulate_interview(
    interviewer: Interviewer,
    candidate: Candidate,
    setup: Setup,
    resume: Resume | None,
    job: Job | None = None,
) -> Interview:
    interview = Interview(
        id="simulated",
        created=datetime.now(UTC),
        setup=prepare_setup(setup, resume, job),
        resume=resume,
        job=job,
    )
    interview = interview.with_turns(interviewer.open(interview))
    for _ in range(MAX_TURNS_PER_QUESTION * (setup.questions or 1)):
        if interview.last_interviewer_turn.move is Move.WRAP_UP:
            break
        answer = Turn(speaker="candidate", text=build_simulated_answer(candidate, interview))
        exchange = interviewer.respond(
            interview, answer, Cues(rambling=candidate.cut_in and len(answer.text) > 350)
        )
        interview = interview.with_turns(*filter(None, (exchange.answer, exchange.reply)))
    return interview


def build_simulated_answer(candidate: Candidate, interview: Interview) -> str:
    if closing_turns := interview.closing_turns:
        return candidate.closing[min(len(closing_turns) // 2, len(candidate.closing) - 1)]
    threads = interview.list_threads()
    question = threads[-1].question
    answer_count = sum(turn.speaker == "candidate" for turn in threads[-1].turns.values())
    if question.kind == "experience":
        lines = candidate.more if answer_count else candidate.story
    else:
        lines = candidate.motivation if question.kind == "motivation" else candidate.knowledge
    points = question.key_points[: ceil(candidate.knows * len(question.key_points))]
    point_texts = [
        (point.text, *point.wordings)[answer_count % (len(point.wordings) + 1)] for point in points
    ]
    about = re.sub(r"^\S+ ", "", question.claim or question.requirement)
    return lines[(len(threads) - 1 + answer_count) % len(lines)].format(
        subject=shorten_line(about, 6) or question.topic.lower(),
        points=" ".join(point_texts)
        or "I would loop over the input once and keep what I have seen in a hash map.",
    )
