"""Start, end and abandon interviews for an hour, and check the server for leaks.

The analyzer is the scripted one. `--minutes 3` sends the same visitors in less time.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil
import websockets

from benchmarks.analyzers import use_scripted_analyzer
from benchmarks.visitors import RESUME, ApiVisitor
from interview.web.transports.calls import RECONNECT_TIMEOUT_SECONDS
from tests.browser import harness
from tests.isolation import clear_developer_settings

CALL_SLOT_COUNT = 6
SAMPLE_COUNT = 6
MAX_CONCURRENT_VISITS = 12  # a slow machine delays later visits instead of overloading the server
SCENARIO_CYCLE_LENGTH = 12


class ResourceSample(NamedTuple):
    memory_megabytes: int
    thread_count: int
    open_file_count: int
    child_process_count: int
    temporary_file_count: int


def list_files(directory: Path) -> list[Path]:
    return [path for path in directory.rglob("*") if path.is_file()]


def sample_resources(process: psutil.Process, temporary_directory: Path) -> ResourceSample:
    return ResourceSample(
        memory_megabytes=process.memory_info().rss >> 20,
        thread_count=process.num_threads(),
        open_file_count=process.num_fds(),
        child_process_count=len(process.children(recursive=True)),
        temporary_file_count=len(list_files(temporary_directory)),
    )


def get_room_path(visitor: ApiVisitor) -> str:
    return visitor.path.replace("/api/interviews", "/hotseat/rooms")


async def load_page(visitor: ApiVisitor) -> None:
    """Request the page and fire a Gradio load event, which creates per-session state in Gradio."""
    await visitor.client.get("/")
    config = await visitor.client.get("/config")
    events = config.json()["dependencies"]
    load_event = next(event for event in events if event["api_name"] == "render_notices")
    payload = {"fn_index": load_event["id"], "data": [], "session_hash": visitor.name}
    response = await visitor.client.post("/gradio_api/run/predict", json=payload)
    response.raise_for_status()


async def open_call(visitor: ApiVisitor) -> bool:
    response = await visitor.client.post(f"{get_room_path(visitor)}/call")
    return response.is_success


async def abort_call(server: harness.Server, visitor: ApiVisitor) -> None:
    """Send one second of audio over the WebSocket, then disconnect without a close frame."""
    url = server.url.replace("http", "ws") + get_room_path(visitor) + "/audio"
    headers = {"Cookie": f"hotseat={visitor.client.cookies['hotseat']}"}
    socket = await websockets.connect(url, additional_headers=headers, proxy=None)
    await socket.send(bytes(32_000))
    await socket.recv()
    socket.transport.abort()


async def run_visit(server: harness.Server, index: int) -> None:
    """In each cycle, one visitor disconnects during an upload, one aborts a call, and half never end."""
    visitor = ApiVisitor(server.url, f"v{index}")
    scenario = index % SCENARIO_CYCLE_LENGTH
    async with visitor.client as client:
        await load_page(visitor)
        resume = f"{RESUME}\n- Volunteered for {index} days"
        async with client.stream(
            "POST", "/hotseat/documents/resume?name=resume.md", content=resume
        ) as upload:
            if scenario == 0:
                return
            assert b'"finished"' in await upload.aread()
        await visitor.start_interview()
        async with client.stream("GET", f"{get_room_path(visitor)}/events"):
            if scenario == 1 and await open_call(visitor):
                await abort_call(server, visitor)
            await visitor.submit_answer()
            await visitor.submit_answer()
            if scenario % 2:
                return
            await visitor.end_and_verify_score()
        interview_id = visitor.path.rpartition("/")[2]
        report = await client.get(f"/hotseat/reports/{interview_id}.md")
        report.raise_for_status()


async def count_free_call_slots(server: harness.Server) -> int:
    await asyncio.sleep(RECONNECT_TIMEOUT_SECONDS + 2)
    visitor = ApiVisitor(server.url, "last")
    free_count = 0
    async with visitor.client:
        for _ in range(CALL_SLOT_COUNT):
            await visitor.start_interview()
            free_count += await open_call(visitor)
    return free_count


async def run_soak(
    server: harness.Server, temporary_directory: Path, minutes: float, visitor_count: int
) -> None:
    process = psutil.Process(server.process.pid)
    start_time = time.monotonic()
    visit_slots = asyncio.Semaphore(MAX_CONCURRENT_VISITS)
    samples: list[ResourceSample] = []
    failures: list[BaseException] = []

    async def schedule_visit(index: int) -> None:
        arrival_time = start_time + minutes * 60 * index / visitor_count
        await asyncio.sleep(arrival_time - time.monotonic())
        async with visit_slots:
            await run_visit(server, index)

    print("visitors  memory MB  threads  open files  children  temporary files  CPU s", flush=True)
    for part in range(SAMPLE_COUNT):
        indexes = range(visitor_count * part // SAMPLE_COUNT, visitor_count * (part + 1) // SAMPLE_COUNT)
        outcomes = await asyncio.gather(*map(schedule_visit, indexes), return_exceptions=True)
        failures += filter(None, outcomes)
        samples.append(sample_resources(process, temporary_directory))
        cpu_seconds = sum(process.cpu_times()[:2])
        row_format = "{:8} {:10} {:8} {:11} {:9} {:16} {:6.0f}"
        print(row_format.format(indexes.stop, *samples[-1], cpu_seconds), flush=True)

    # The fixed-size caches fill during the first two thirds.
    baseline, final = samples[-3], samples[-1]
    print(f"failed visits: {len(failures)} (target: 0) {failures[:1] or ''}")
    print(
        f"over the last third: {final.memory_megabytes - baseline.memory_megabytes:+} MB, "
        f"{final.thread_count - baseline.thread_count:+} threads, "
        f"{final.open_file_count - baseline.open_file_count:+} open files (target: flat)"
    )
    free_count = await count_free_call_slots(server)
    print(f"call slots free at the end: {free_count} of {CALL_SLOT_COUNT} (target: all)")
    file_names = [path.name for path in list_files(temporary_directory)]
    print(f"temporary files left: {len(file_names)} (target: 0) {file_names[:3] or ''}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--visitors", type=int, default=360)
    options = parser.parse_args()
    clear_developer_settings()
    use_scripted_analyzer()
    harness.fetch_models()
    with tempfile.TemporaryDirectory() as home, harness.isolate_network(loopback_only=True):
        temporary_directory = Path(home, "temporary")
        temporary_directory.mkdir()
        environment = {
            "TMPDIR": str(temporary_directory),
            "HOTSEAT_SHARED": "1",
            "HOTSEAT_MAX_CALLS": str(CALL_SLOT_COUNT),
            "HOTSEAT_KEEP_HOURS": str(options.minutes / 60 / 3),
        }
        with harness.launch_server(Path(home), **environment) as server:
            asyncio.run(run_soak(server, temporary_directory, options.minutes, options.visitors))
            log_text = server.log.read_text()
            print(f"tracebacks in the server's log: {log_text.count('Traceback')} (target: 0)")
            if "Traceback" in log_text:
                print(log_text[-5000:])


if __name__ == "__main__":
    main()
