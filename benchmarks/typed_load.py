"""Run 100 concurrent typed interviews on one server through the HTTP API, with the neutral fallback."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path

import httpx
import numpy as np
import psutil

from benchmarks.analyzers import use_neutral_fallback
from benchmarks.visitors import ApiVisitor
from tests.browser import harness
from tests.isolation import clear_developer_settings

ANSWER_COUNT = 5
MODEL_LOAD_TIMEOUT_SECONDS = 200
# The range of the delay before each answer, in seconds. A person needs a minute to type its 70 words.
DELAY_RANGES = {"an answer every 2-10 s": (2, 10), "no delay between answers": (0, 0)}


async def run_interview(visitor: ApiVisitor, delay_range: tuple[float, float], latencies: list[float]) -> str:
    """Return "ok", "corrupt" or "error", and append the latency of each reply to `latencies`."""
    try:
        async with visitor.client:
            await visitor.start_interview()
            for _ in range(ANSWER_COUNT):
                await asyncio.sleep(visitor.rng.uniform(*delay_range))
                start_time = time.perf_counter()
                await visitor.submit_answer()
                latencies.append(time.perf_counter() - start_time)
            response = await visitor.client.post(f"{visitor.path}/end")
            response.raise_for_status()
            return "ok" if await visitor.verify_transcript() else "corrupt"
    except httpx.HTTPError:
        return "error"


async def wait_for_models(server: harness.Server) -> None:
    async with asyncio.timeout(MODEL_LOAD_TIMEOUT_SECONDS), ApiVisitor(server.url, "probe").client as client:
        while True:
            response = await client.get("/hotseat/status")
            if not response.json()["loading"]:
                return
            await asyncio.sleep(0.2)


async def measure_load(server: harness.Server, interview_count: int) -> None:
    await wait_for_models(server)
    process = psutil.Process(server.process.pid)
    for scenario_index, (scenario, delay_range) in enumerate(DELAY_RANGES.items()):
        latencies: list[float] = []
        visitors = [ApiVisitor(server.url, f"{scenario_index}x{index}") for index in range(interview_count)]
        start_cpu_seconds = sum(process.cpu_times()[:2])
        outcomes = await asyncio.gather(
            *(run_interview(visitor, delay_range, latencies) for visitor in visitors)
        )
        cpu_seconds = sum(process.cpu_times()[:2]) - start_cpu_seconds
        median, p95 = np.percentile(latencies, [50, 95])
        print(f"{interview_count} interviews of {ANSWER_COUNT} answers, {scenario}")
        print(f"  errors: {outcomes.count('error')}, corrupt: {outcomes.count('corrupt')} (target: none)")
        print(f"  reply: median {median:.2f} s, 95th percentile {p95:.2f} s (target: 1 s)")
        print(
            f"  server CPU, with starts and reports: {cpu_seconds / len(latencies) * 1000:.0f} ms an answer"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--interviews", type=int, default=100)
    interview_count = parser.parse_args().interviews
    clear_developer_settings()
    use_neutral_fallback()
    harness.fetch_models()
    with (
        tempfile.TemporaryDirectory() as home,
        harness.isolate_network(loopback_only=True),
        harness.launch_server(Path(home), until="/healthz", HOTSEAT_SHARED="1") as server,
    ):
        asyncio.run(measure_load(server, interview_count))


if __name__ == "__main__":
    main()
