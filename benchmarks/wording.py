"""One short interview with the configured language model, printed beside the built-in lines.

The answers are scripted and do not adapt to the questions. Raise HOTSEAT_MODEL_TIMEOUT for a slow model.
"""

import argparse
import asyncio
import sys
import time
from datetime import UTC, datetime
from statistics import median

from interview.assessment.assessor import Assessor, load_assessor
from interview.domain.interview import Interview
from interview.domain.setup import Kind, Setup
from interview.domain.turn import Move, Turn
from interview.interviewer.engine import Interviewer
from interview.interviewer.plan import prepare_setup
from interview.interviewer.writer import write_reply
from interview.providers.llm.factory import create_configured_llm
from interview.session.sample import load_sample_resume

# A false claim, a joke, a question, a thin answer and a strong one.
ANSWERS = (
    "I put the prices in Redis with no expiry. Redis notices when Postgres changes, so it's never stale.",
    "Honestly, I bribed the cache with cookies.",
    "Sorry, do you mean the latency or the correctness?",
    "We sent text reminders and it helped quite a bit.",
    "I wrote a job that texted patients two days before, with a link to rebook. I held back a tenth of the "
    "clinics as a control, and missed appointments fell 18 percent against them.",
)


async def run_interview(interviewer: Interviewer, question_count: int) -> None:
    resume = load_sample_resume()
    setup = prepare_setup(Setup(kind=Kind.BEHAVIORAL, questions=question_count), resume, None)
    interview = Interview(id="wording", created=datetime.now(UTC), setup=setup, resume=resume)
    interview = interview.with_turns(interviewer.open(interview))
    print(f"Opening:  {interview.last_interviewer_turn.text}\n")
    durations, written_count = [], 0
    while (
        interview.last_interviewer_turn.move is not Move.WRAP_UP and len(interview.turns) < 6 * question_count
    ):
        text = ANSWERS[len(interview.turns) // 2 % len(ANSWERS)]
        exchange = interviewer.respond(interview, Turn(speaker="candidate", text=text))
        started_at = time.perf_counter()
        turn = await write_reply(create_configured_llm("conversation"), interview, exchange)
        if turn.draft or turn.fallback_reason:
            durations.append(time.perf_counter() - started_at)
            written_count += bool(turn.draft)
        model_line = f"({turn.move}) {turn.text}" if turn.draft else turn.fallback_reason or "(as written)"
        print(f"Answer:   {text}\nBuilt-in: {exchange.reply.text}\nModel:    {model_line}\n", flush=True)
        interview = interview.with_turns(exchange.answer, turn)
    print(f"Written by the model: {written_count} of {len(durations)} turns")
    print(f"To a checked line: median {median(durations):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--questions", type=int, default=5)
    parser.add_argument("--no-analyzer", action="store_true", help="send no reading of the answers")
    args = parser.parse_args()
    if create_configured_llm("conversation") is None:
        sys.exit("No language model is configured: set HOTSEAT_PROVIDER.")
    interviewer = Interviewer(Assessor() if args.no_analyzer else load_assessor())
    asyncio.run(run_interview(interviewer, args.questions))


if __name__ == "__main__":
    main()
