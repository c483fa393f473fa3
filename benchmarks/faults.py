"""Inject a full disk, a database crash and a provider outage, each during an interview."""

import asyncio
import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from benchmarks.analyzers import use_scripted_analyzer
from benchmarks.visitors import ApiVisitor
from tests.browser import harness
from tests.hosting import build_model_response
from tests.isolation import clear_developer_settings
from tests.postgres import Postgres
from tests.providers.model_server import ErrorResponse, ModelServer
from tests.providers.vendor_server import KEY, serve_on_loopback

RECOVERY_TIMEOUT_SECONDS = 90
MAX_ANSWERS_BEFORE_ERROR = 200  # SQLite first fills the free pages of its own files
DISK_BYTES = 8 << 20


async def print_integrity(visitor: ApiVisitor) -> None:
    is_intact = await visitor.verify_transcript()
    is_scored = await visitor.end_and_verify_score()
    print(f"  transcript intact: {is_intact}, scored: {is_scored} (target: both)", flush=True)


async def submit_until_error(visitor: ApiVisitor) -> str:
    """Return the status and body of the first failed answer."""
    try:
        for _ in range(MAX_ANSWERS_BEFORE_ERROR):
            await visitor.submit_answer()
    except httpx.HTTPStatusError as error:
        return f"{error.response.status_code} {error.response.text}"
    return "none"


async def measure_recovery(visitor: ApiVisitor) -> str:
    start_time = time.monotonic()
    while time.monotonic() - start_time < RECOVERY_TIMEOUT_SECONDS:
        with suppress(httpx.HTTPStatusError):
            await visitor.submit_answer()
            return f"after {time.monotonic() - start_time:.1f} s"
    return "never"


async def run_storage_fault(
    title: str, server: harness.Server, inject_fault: Callable[[], object], clear_fault: Callable[[], object]
) -> None:
    visitor = ApiVisitor(server.url, "ann")
    async with visitor.client:
        await visitor.start_interview()
        await visitor.submit_answer()
        inject_fault()
        message = await submit_until_error(visitor)
        readiness = await visitor.client.get("/readyz")
        clear_fault()
        recovery = await measure_recovery(visitor)
        print(f"{title}\n  error: {message}; /readyz {readiness.status_code} (target: a clear message)")
        print(f"  answers are accepted again: {recovery} (target: with no restart)")
        await print_integrity(visitor)


@contextmanager
def mount_small_disk(directory: Path) -> Iterator[Path]:
    directory.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={DISK_BYTES}", "hotseat", directory], check=True)
    try:
        yield directory
    finally:
        subprocess.run(["umount", directory], check=True)


def run_full_disk(home: Path) -> None:
    if not harness.CAN_ISOLATE:
        print("A full disk\n  not run: mounting a tmpfs needs root on Linux")
        return
    with (
        mount_small_disk(home / "disk") as disk,
        harness.launch_server(home, HOTSEAT_HOME=str(disk)) as server,
    ):
        filler_path = disk / "filler"

        def fill_disk() -> None:
            with suppress(OSError):
                filler_path.write_bytes(bytes(DISK_BYTES))

        asyncio.run(run_storage_fault("A full disk", server, fill_disk, filler_path.unlink))


def run_database_crash(home: Path) -> None:
    with (
        Postgres(durable=True) as postgres,
        harness.launch_server(home, DATABASE_URL=postgres.create_database()) as server,
    ):
        asyncio.run(
            run_storage_fault("A PostgreSQL crash and restart", server, postgres.stop, postgres.start)
        )


def build_valid_response(request: dict) -> str:
    """Return the prompt's last draft for a turn, which passes the guardrails, and otherwise a grade."""
    if not request.get("stream"):
        return build_model_response(request)
    draft_line = request["messages"][-1]["content"].rpartition("Draft: ")[2].partition("\n")[0]
    return json.loads(draft_line)


async def fetch_wording_status(visitor: ApiVisitor) -> str:
    response = await visitor.client.get("/hotseat/status")
    return response.json()["wording"]


async def wait_for_llm_scores(visitor: ApiVisitor) -> tuple[int, int]:
    """Return how many answers the language model has scored, and how many there are."""
    deadline = time.monotonic() + RECOVERY_TIMEOUT_SECONDS
    while True:
        turns = await visitor.fetch_turns()
        assessments = [turn["assessment"] for turn in turns if turn.get("assessment")]
        scored_count = sum("gpt" in assessment["scored_by"] for assessment in assessments)
        if scored_count == len(assessments) or time.monotonic() > deadline:
            return scored_count, len(assessments)
        await asyncio.sleep(1)


async def answer_through_outage(server: harness.Server, model_server: ModelServer) -> None:
    visitor = ApiVisitor(server.url, "ann")
    async with visitor.client:
        await visitor.start_interview("behavioral")
        model_server.set_responses(ErrorResponse(503))
        for _ in range(2):
            await visitor.submit_answer()
        print(f"A provider outage\n  status: {await fetch_wording_status(visitor)!r} (target: the cause)")
        model_server.set_responses(build_valid_response)
        await visitor.submit_answer()
        print(f"  after the next answer: {await fetch_wording_status(visitor)!r} (target: the model)")
        await print_integrity(visitor)
        scored_count, answer_count = await wait_for_llm_scores(visitor)
        print(f"  answers scored by the model afterwards: {scored_count} of {answer_count} (target: all)")


def run_provider_outage(home: Path) -> None:
    model_server = ModelServer()
    with serve_on_loopback(model_server.app) as url:
        environment = {"HOTSEAT_PROVIDER": "openai", "OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": f"{url}/v1"}
        with harness.launch_server(home, **environment) as server:
            asyncio.run(answer_through_outage(server, model_server))


def main() -> None:
    clear_developer_settings()
    use_scripted_analyzer()
    harness.fetch_models()
    for run_scenario in (run_full_disk, run_database_crash, run_provider_outage):
        with tempfile.TemporaryDirectory() as home, harness.isolate_network(loopback_only=True):
            run_scenario(Path(home))


if __name__ == "__main__":
    main()
