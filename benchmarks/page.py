"""Latencies on the page, and the server's memory during a call with the camera on."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import expect

from benchmarks import DATA, SHARED
from tests.browser import harness
from tests.browser.speech import synthesize_wav
from tests.browser.visitor import Visitor
from tests.expression.clips import create_smile_frames, write_y4m

RUN_COUNT = 3
ANSWER = "We made the page much faster last spring, and the customers were very happy with the result."
MODELS_ENVIRONMENT = {"HOTSEAT_MODELS": str(SHARED / "models")}

measurements = {}


def record_measurement(name, value, target=""):
    measurements.setdefault((name, target), []).append(value)


@contextmanager
def measure_duration(name, target=""):
    start = time.perf_counter()
    yield
    record_measurement(name, time.perf_counter() - start, target)


def wait_for_expression(visitor, expression):
    visitor.page.wait_for_function(expression, polling=10)


def get_memory_megabytes(server):
    process = psutil.Process(server.process.pid)
    return sum(p.memory_info().rss for p in [process, *process.children(recursive=True)]) / 1e6


def measure_first_word(visitor, name):
    visitor.page.evaluate("addEventListener('click', () => window.clickedAt ??= performance.now(), true)")
    visitor.start_sample()
    wait_for_expression(visitor, "audibleIntervals.length > 0")
    record_measurement(name, visitor.page.evaluate("audibleIntervals[0][0] - clickedAt") / 1000, "2")


def measure_call(browser, server, speech):
    visitor = Visitor(browser, server.url, use_scripted_microphone=True)
    measure_first_word(visitor, "Click to first word, s")
    visitor.get_button("Turn camera on").click()
    visitor.wait_for_reply_end()
    peak_megabytes = get_memory_megabytes(server)
    started_at, _ = visitor.play_wav(speech)
    while not visitor.page.evaluate("since => audibleIntervals.at(-1)[0] > since", started_at):
        peak_megabytes = max(peak_megabytes, get_memory_megabytes(server))
        time.sleep(0.1)
    expect(visitor.page.locator("#hs-camera .hs-cam-signals")).to_contain_text("0")
    record_measurement("Memory in a call with the camera on, MB", peak_megabytes, "3000")
    visitor.page.get_by_placeholder("Type your answer").fill(ANSWER)
    with measure_duration("Typed answer to reply, s"):
        visitor.page.keyboard.press("Enter")
        wait_for_expression(visitor, "document.querySelectorAll('#hs-turns .hs-candidate').length === 2")
    visitor.open_tab("Code")
    visitor.page.locator("#hs-editor .cm-content").fill("print(6 * 7)")
    for name, target in (("First Run, s", ""), ("Warm Run, s", "0.3")):
        visitor.page.evaluate("document.querySelector('.hs-results')?.replaceChildren()")
        visitor.page.keyboard.type(f"; print('{name}')")
        with measure_duration(name, target):
            visitor.page.evaluate("document.querySelector('#hs-code-actions > button').click()")
            wait_for_expression(
                visitor, f"document.querySelector('#hs-results').textContent.includes('{name}')"
            )
        visitor.page.locator("#hs-editor .cm-content").press("End")
    with measure_duration("End to report, s", "3"):
        visitor.page.evaluate("document.querySelector('#hs-end').click()")
        wait_for_expression(
            visitor, "document.querySelector('#hs-report-screen').textContent.includes('Overall')"
        )
    visitor.get_button("New interview").click()
    with measure_duration("Text PDF resume to what was read, s"):
        visitor.page.locator("#hs-resume-file input").set_input_files(max(DATA.glob("resumes/rendercv*.pdf")))
        wait_for_expression(visitor, "document.querySelector('.hs-found')")
    visitor.context.close()


def measure_launch(browser, home, speech):
    visitor = Visitor(browser, None, use_scripted_microphone=True)
    start = time.perf_counter()
    with harness.launch_server(home, until="/healthz", **MODELS_ENVIRONMENT) as server:
        visitor.page.goto(server.url, wait_until="commit")
        wait_for_expression(visitor, "document.querySelector('#hs-app[data-screen=setup]')")
        record_measurement("Launch to a usable page, s", time.perf_counter() - start, "8")
        measure_first_word(visitor, "Click to first word, at once after launch, s")
        visitor.end_interview()
        visitor.context.close()
        server.wait_until_responsive("/readyz")
        measure_call(browser, server, speech)


def main():
    harness.fetch_models()
    speech = synthesize_wav(ANSWER)
    with tempfile.TemporaryDirectory() as name, harness.isolate_network():
        directory = Path(name)
        with harness.launch_chromium(
            camera=write_y4m(directory / "face.y4m", create_smile_frames(DATA))
        ) as browser:
            for run_index in range(RUN_COUNT):
                measure_launch(browser, directory / str(run_index), speech)
    for (name, target), values in measurements.items():
        formatted_values = "  ".join(f"{value:7.2f}" for value in sorted(values))
        print(f"{name:46}{formatted_values}  {f'(target {target})' if target else ''}")


if __name__ == "__main__":
    main()
