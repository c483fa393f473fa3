"""How long the report and History take, at the usual size and at ten times that."""

import asyncio
import tempfile
import time
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from statistics import median

from interview.domain.interview import Interview
from interview.domain.setup import Kind, Setup
from interview.report.export import render_pdf
from interview.report.history import render_history
from interview.report.html import get_report, render_report
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_resume
from interview.settings import get_settings
from interview.storage.store import open_store

OWNER = "benchmark"
REPEAT_COUNT = 5
INTERVIEW_COUNT = 1_000
ANSWERS = (
    "Last winter our nightly import began to overrun. I profiled it, found one query that read the whole "
    "orders table, and added an index, because the rest was already fast. It fell from 50 minutes to 4.",
    "We looked at the cache and the database together, talked to the other team, and it got a lot better.",
    "A hash table finds a key in constant time on average, and collisions make the worst case linear.",
)


def print_timing(name: str, seconds: float, target: str = "") -> None:
    print(f"{name:<58}{seconds * 1000:>7.0f} ms   {target}")


def measure_median_seconds(work: Callable[[], object]) -> float:
    seconds = []
    for _ in range(REPEAT_COUNT):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return median(seconds)


async def measure_report(sessions: SessionManager, answer_count: int) -> Interview:
    setup = Setup(kind=Kind.MIXED, questions=2 * answer_count)
    session = await sessions.start_interview(OWNER, setup, load_sample_resume())
    for _, answer in zip(range(answer_count), cycle(ANSWERS)):
        await session.submit_answer("Skip this one." if session.interview.is_coding else answer)
    start = time.perf_counter()
    await session.end()
    render_report(session.interview, "own")
    print_timing(
        f"End to the report's HTML, {answer_count} answers", time.perf_counter() - start, "target 1,000 ms"
    )
    print_timing(
        f"PDF, {answer_count} answers", measure_median_seconds(lambda: render_pdf(session.interview))
    )
    return session.interview


async def main() -> None:
    sessions = SessionManager(Services(open_store()))
    sessions.services.models.assessor.load()
    interview = await measure_report(sessions, 12)
    await measure_report(sessions, 120)
    for number in range(INTERVIEW_COUNT):
        copy = interview.model_copy(update={"id": f"{number:032x}", "report": None, "ended": False})
        sessions.services.store.create(copy, "many")
        sessions.services.store.end(copy.id, 600)
        sessions.services.store.save_report(copy.id, get_report(interview))
    seconds = measure_median_seconds(lambda: render_history(sessions.services.store.list_summaries("many")))
    print_timing(
        f"History, {INTERVIEW_COUNT:,} interviews, from the database to HTML", seconds, "target 300 ms"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        get_settings().hotseat_home, get_settings().database_url = Path(home), None
        asyncio.run(main())
