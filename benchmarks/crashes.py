"""Send SIGKILL to the server at random times while interviews are being answered, on each database.

Each server is forked from a process that has finished its imports, so 100 restarts take minutes.
The analyzer is the scripted one.
"""

import argparse
import asyncio
import multiprocessing
import random
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path

import httpx

from benchmarks.analyzers import use_scripted_analyzer
from benchmarks.visitors import ApiVisitor
from tests.browser import harness
from tests.isolation import clear_developer_settings
from tests.postgres import Postgres

VISITOR_COUNT = 4
KILLS_PER_INTERVIEW = 10
MAX_ANSWERS_PER_PROCESS = 20
MAX_KILL_DELAY_SECONDS = 0.2
START_TIMEOUT_SECONDS = 180

_fork_context = multiprocessing.get_context("forkserver")


@dataclass
class CrashCounts:
    corrupt_transcripts: int = 0
    interviews: int = 0
    scored_interviews: int = 0
    stored_answers: int = 0
    interrupted_requests: int = 0


def run_server(port: int, environment: dict[str, str]) -> None:
    from benchmarks import forked  # the fork server has already imported it

    forked.run_server(port, environment)


async def wait_for_server(client: httpx.AsyncClient) -> None:
    async with asyncio.timeout(START_TIMEOUT_SECONDS):
        while True:
            with suppress(httpx.TransportError):
                await client.get("/healthz")
                return
            await asyncio.sleep(0.05)


async def submit_until_killed(visitor: ApiVisitor, first_answer_stored: asyncio.Event) -> None:
    try:
        with suppress(httpx.TransportError):
            for _ in range(MAX_ANSWERS_PER_PROCESS):
                await visitor.submit_answer()
                first_answer_stored.set()
    finally:
        first_answer_stored.set()


async def kill_during_answers(server: BaseProcess, visitors: list[ApiVisitor], delay: float) -> None:
    """Kill `server` `delay` seconds after it has acknowledged its first answer."""
    first_answer_stored = asyncio.Event()
    submissions = asyncio.gather(*(submit_until_killed(visitor, first_answer_stored) for visitor in visitors))
    await first_answer_stored.wait()
    await asyncio.sleep(delay)
    server.kill()
    await submissions


async def finish_interview(visitor: ApiVisitor, counts: CrashCounts) -> None:
    await visitor.submit_answer()
    counts.interviews += 1
    counts.stored_answers += len(visitor.acknowledged_answers)
    counts.scored_interviews += await visitor.end_and_verify_score()


async def measure_crashes(database_name: str, kill_count: int, environment: dict[str, str]) -> None:
    port = harness.find_free_port()
    rng = random.Random(database_name)
    visitors = [ApiVisitor(f"http://127.0.0.1:{port}", f"{database_name}{n}") for n in range(VISITOR_COUNT)]
    counts = CrashCounts()
    for restart_index in range(kill_count + 1):
        is_restart = restart_index > 0
        is_last = restart_index == kill_count
        starts_interview = restart_index % KILLS_PER_INTERVIEW == 0
        server = _fork_context.Process(target=run_server, args=(port, environment))
        server.start()
        try:
            await wait_for_server(visitors[0].client)
            for visitor in visitors:
                if is_restart and not await visitor.verify_transcript():
                    counts.corrupt_transcripts += 1
                if is_restart and (starts_interview or is_last):
                    await finish_interview(visitor, counts)
                if starts_interview:
                    await visitor.start_interview()
            if not is_last:
                await kill_during_answers(server, visitors, rng.uniform(0, MAX_KILL_DELAY_SECONDS))
                counts.interrupted_requests += sum(1 for visitor in visitors if visitor.unacknowledged_answer)
        finally:
            server.kill()
            server.join()
    print(
        f"{database_name}: {kill_count} kills, {counts.stored_answers} answers stored, "
        f"{counts.interrupted_requests} requests interrupted\n"
        f"  transcripts with a turn lost or duplicated: {counts.corrupt_transcripts} (target: 0)\n"
        f"  resumed and scored: {counts.scored_interviews} of {counts.interviews} (target: all)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50, help="on each database")
    kill_count = parser.parse_args().kills
    clear_developer_settings()
    use_scripted_analyzer()
    harness.fetch_models()
    _fork_context.set_forkserver_preload(["benchmarks.forked"])
    with (
        tempfile.TemporaryDirectory() as home,
        harness.isolate_network(loopback_only=True),
        Postgres(durable=True) as postgres,
    ):
        for database_name, url in {"SQLite": "", "PostgreSQL": postgres.create_database()}.items():
            environment = {"HOTSEAT_HOME": str(Path(home, database_name)), "DATABASE_URL": url}
            asyncio.run(measure_crashes(database_name, kill_count, environment))


if __name__ == "__main__":
    main()
