"""Typed answers on one server with the real analyzer: reply times, and stalls during long answers."""

import asyncio
import random
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

import psutil

from benchmarks.visitors import ApiVisitor, generate_answer
from interview.domain.interview import MAX_ANSWER_CHARACTERS
from tests.browser import harness

ANSWER_COUNT = 4
WORD_COUNT = 100
WORDS_PER_PREVIEW = 10
PREVIEW_INTERVAL_SECONDS = 1  # ten times a person's typing speed
LONG_ANSWER_COUNT = 6


async def measure_seconds(request: Awaitable[object]) -> float:
    start = time.perf_counter()
    await request
    return time.perf_counter() - start


def build_words(seed: str, word_count: int) -> list[str]:
    generator = random.Random(seed)
    return " ".join(generate_answer(generator, seed) for _ in range(word_count // 50)).split()[:word_count]


async def post_answer(typist: ApiVisitor, text: str) -> None:
    (await typist.client.post(f"{typist.path}/answers", json={"text": text})).raise_for_status()


async def measure_replies(server: harness.Server, is_previewed: bool) -> None:
    typist, durations = ApiVisitor(server.url, "ann"), []
    async with typist.client as client:
        await typist.start_interview("behavioral")
        preview_path = typist.path.replace("/api/interviews", "/hotseat/rooms") + "/preview"
        for index in range(ANSWER_COUNT):
            words = build_words(f"{is_previewed}{index}", WORD_COUNT)
            for count in range(WORDS_PER_PREVIEW, WORD_COUNT + 1, WORDS_PER_PREVIEW):
                if is_previewed:
                    await client.put(preview_path, json={"text": " ".join(words[:count])})
                await asyncio.sleep(PREVIEW_INTERVAL_SECONDS if is_previewed else 0.3)
            durations.append(await measure_seconds(post_answer(typist, " ".join(words))))
        label, target = ("typed on the page", 1) if is_previewed else ("pasted", 4)
        print(
            f"{WORD_COUNT} words {label}, to the reply: median {median(durations):.2f} s, "
            f"slowest {max(durations):.2f} s (target: {target} s)"
        )
        report_seconds = await measure_seconds(typist.end_and_verify_score())
        print(f"  the end, to the finished report: {report_seconds:.2f} s (target: 3 s)")


async def measure_long_answers(server: harness.Server) -> None:
    visitor, *typists = (ApiVisitor(server.url, f"long{index}") for index in range(LONG_ANSWER_COUNT + 1))
    for typist in (visitor, *typists):
        await typist.start_interview("behavioral")
    texts = [" ".join(build_words(typist.name, 5000))[:MAX_ANSWER_CHARACTERS] for typist in typists]
    replies = asyncio.gather(*map(measure_seconds, map(post_answer, typists, texts)))
    durations = []
    while not replies.done():
        for path in (visitor.path, "/readyz"):
            durations.append(await measure_seconds(visitor.client.get(path)))
        await asyncio.sleep(0.05)
    print(f"{LONG_ANSWER_COUNT} answers of {MAX_ANSWER_CHARACTERS:,} characters at once")
    print(f"  slowest reply: {max(await replies):.1f} s (the analysis timeout is 10 s)")
    print(f"  others' GET and /readyz: median {median(durations):.3f} s, slowest {max(durations):.2f} s")


def measure_startup(server: harness.Server) -> None:
    """Print the longest wait for the event loop while the models load."""

    async def poll_until_ready() -> list[float]:
        durations = []
        async with ApiVisitor(server.url, "probe").client as client:
            for _ in range(5000):
                request_start = time.perf_counter()
                is_ready = (await client.get("/readyz")).is_success
                durations.append(time.perf_counter() - request_start)
                if is_ready:
                    break
                await asyncio.sleep(0.05)
        return durations

    start = time.perf_counter()
    longest = max(asyncio.run(poll_until_ready()), default=0)
    print(f"Ready after {time.perf_counter() - start:.1f} s; slowest /readyz meanwhile: {longest:.2f} s")


def main() -> None:
    harness.fetch_models()
    with (
        tempfile.TemporaryDirectory() as home,
        harness.isolate_network(loopback_only=True),
        harness.launch_server(Path(home), until="/healthz", HOTSEAT_SHARED="1") as server,
    ):
        measure_startup(server)
        for is_previewed in (True, False):
            asyncio.run(measure_replies(server, is_previewed))
        asyncio.run(measure_long_answers(server))
        print(f"Server memory: {psutil.Process(server.process.pid).memory_info().rss >> 20} MB")


if __name__ == "__main__":
    main()
