"""How long Run and Submit take, whether a run disturbs a call, and the fuel that each solution uses."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

from interview.coding import runner
from interview.coding.sandbox import acquire_sandbox
from interview.content.problems import load_problems
from tests.browser import harness
from tests.browser.visitor import Visitor

RUN_TARGET_MS = 300
FUEL_MARGIN = 3  # a reference needs under a third of the limit, and a slow solution over three times it
REPEAT_COUNT = 3
# Chromium counts the samples that it synthesised because the server's arrived late.
CONCEALMENT_SCRIPT = """
window.RTCPeerConnection = class extends RTCPeerConnection {
  constructor(...args) { super(...args); window.peer = this; }
};
window.concealedMs = async () =>
  [...(await peer.getStats()).values()].find((stats) => stats.type === "inbound-rtp").concealedSamples / 48;
"""


def measure_milliseconds(action, *args, **kwargs):
    start = time.perf_counter()
    action(*args, **kwargs)
    return (time.perf_counter() - start) * 1000


def print_timings(name, durations, target=""):
    print(
        f"{name:34} median {statistics.median(durations):5.0f} ms, worst {max(durations):5.0f} ms  {target}"
    )


def measure_latency(problems):
    target = f"(target {RUN_TARGET_MS} ms)"
    solutions = [(problem, problem.solutions.reference) for problem in problems]
    print_timings(
        "Warm Run",
        [measure_milliseconds(runner.run_examples, *pair) for pair in solutions * REPEAT_COUNT],
        target,
    )
    helpers = "".join(f"def helper_{n}(items):\n    return [x + {n} for x in items]\n" for n in range(100))
    print_timings(
        "Warm Run, 200 more lines",
        [
            measure_milliseconds(runner.run_examples, problem, source + helpers)
            for problem, source in solutions
        ],
        target,
    )
    print_timings(
        "First Submit of a problem", [measure_milliseconds(runner.run_tests, *pair) for pair in solutions]
    )
    print_timings("Later Submit", [measure_milliseconds(runner.run_tests, *pair) for pair in solutions])
    two_sum = load_problems()["two-sum"]
    endless = "def two_sum(nums, target):\n    while True: pass"
    print_timings(
        "Run, endless loop",
        [measure_milliseconds(runner.run_examples, two_sum, endless) for _ in range(REPEAT_COUNT)],
    )
    print_timings(
        "Submit, endless loop",
        [measure_milliseconds(runner.run_tests, two_sum, endless) for _ in range(REPEAT_COUNT)],
    )
    with tempfile.TemporaryDirectory() as directory:
        file = Path(directory, "solution.py")
        file.write_text(two_sum.solutions.reference)
        command = [sys.executable, harness.ROOT / "app.py", "check", "two-sum", file]
        durations = [
            measure_milliseconds(subprocess.run, command, capture_output=True, check=True)
            for _ in range(REPEAT_COUNT)
        ]
    print_timings("hotseat check", durations)


def measure_call_audio():
    """Run an endless loop from the page while the first question is spoken over WebRTC."""
    harness.fetch_models()
    with (
        tempfile.TemporaryDirectory() as home,
        harness.isolate_network(),
        harness.launch_server(Path(home)) as server,
        harness.launch_chromium() as browser,
    ):
        visitor = Visitor(browser, server.url, use_scripted_microphone=True, script=CONCEALMENT_SCRIPT)
        page = visitor.page
        visitor.get_button("Try a sample interview").click()
        page.wait_for_function("audibleIntervals.length")
        visitor.open_tab("Code")
        page.locator("#hs-editor .cm-content").fill("while True: pass")

        def measure_concealment(action, *args):
            initial_ms, start_time = page.evaluate("concealedMs()"), time.monotonic()
            action(*args)
            return page.evaluate("concealedMs()") - initial_ms, time.monotonic() - start_time

        def run_endless_loop():
            visitor.get_button("Run").click()
            expect(page.locator("#hs-results")).to_contain_text("took too long")

        running_ms, seconds = measure_concealment(run_endless_loop)
        idle_ms, _ = measure_concealment(page.wait_for_timeout, 1000 * seconds)
    print(f"Audio missing from a call in a {seconds:.1f} s endless loop: {running_ms:.0f} ms (target: none)")
    print(f"  in as long with no code running: {idle_ms:.0f} ms")


def measure_fuel_margins(problems):
    target = f"under 1/{FUEL_MARGIN}, and over {FUEL_MARGIN}"
    print(f"\nFuel on the large input as a fraction of the limit (target: {target})")
    with acquire_sandbox() as sandbox:
        for problem in problems:
            call_arguments = (
                problem.function,
                json.dumps(runner.get_large_case(sandbox, problem).args),
                problem.takes,
            )
            fast, slow = (
                sandbox.run(source, FUEL_MARGIN * runner.LARGE_FUEL, *call_arguments)
                for source in (problem.solutions.reference, problem.solutions.slow)
            )
            slow_ratio = (
                f"over {FUEL_MARGIN}"
                if slow.too_slow
                else f"{slow.fuel / runner.LARGE_FUEL:.2f} {slow.error}"
            )
            reference_ratio = fast.fuel / runner.LARGE_FUEL
            print(f"{problem.id:22} reference {reference_ratio:.3f}   slow {slow_ratio}", flush=True)


if __name__ == "__main__":
    runner.prepare_sandbox()
    measure_latency(load_problems().values())
    measure_call_audio()
    measure_fuel_margins(load_problems().values())
