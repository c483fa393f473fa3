"""Measures how a text PDF's reading time and memory grow. `--page` also times an upload in Chromium."""

import sys
import tempfile
import tracemalloc
from dataclasses import replace
from pathlib import Path
from statistics import median

import psutil

from benchmarks import SHARED
from benchmarks.resume_cases.people import PEOPLE
from benchmarks.resume_cases.rendering import render_html
from interview.providers.pdf import html_to_pdf, read_pages
from interview.resume.reader import read_resume
from tests.browser import harness
from tests.browser.visitor import Visitor

LAYOUT = {"entry": "*{role}*, {organisation}\n{dates}", "dates": "%b %Y| – |Present", "css": ""}
TWO_PAGE_REPEAT_COUNT = 3
UPLOAD_COUNT = 5
# Sets `uploadDuration` to the milliseconds from the file input's change event to the entries.
_START_TIMER = """() => {
  window.uploadDuration = null;
  addEventListener('change', () => {
    const start = performance.now();
    new MutationObserver(() => {
      if (document.querySelector('.hs-found')) window.uploadDuration ??= performance.now() - start;
    }).observe(document.body, {childList: true, subtree: true});
  }, {capture: true, once: true});
}"""


def create_pdf(repeat_count: int, name: str = PEOPLE[1].name) -> bytes:
    person = replace(PEOPLE[1], name=name, jobs=PEOPLE[1].jobs * repeat_count)
    return html_to_pdf(render_html(person, LAYOUT).partition("</style>")[2], "p,ul{margin:0}")


def get_cpu_seconds(process: psutil.Process) -> float:
    """Return the CPU time of `process` and its live children, which include the PDF parser."""
    return sum(sum(member.cpu_times()[:2]) for member in [process, *process.children(recursive=True)])


def report_scaling() -> None:
    process = psutil.Process()
    read_resume(create_pdf(1), "resume")  # loads the models
    for repeat_count in (TWO_PAGE_REPEAT_COUNT, 25, 77):
        pdf = create_pdf(repeat_count)
        start_cpu_seconds = get_cpu_seconds(process)
        job_count = len(read_resume(pdf, "resume").work)
        cpu_seconds = get_cpu_seconds(process) - start_cpu_seconds
        tracemalloc.start()
        read_resume(pdf, "resume")
        peak_megabytes = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        print(
            f"{len(read_pages(pdf))} pages: {cpu_seconds:.2f} s of CPU, {peak_megabytes:.0f} MB, "
            f"{job_count} of {len(PEOPLE[1].jobs) * repeat_count} jobs"
        )


def report_upload_time() -> None:
    harness.fetch_models()
    with (
        tempfile.TemporaryDirectory() as home,
        harness.isolate_network(),
        harness.launch_server(Path(home), HOTSEAT_MODELS=str(SHARED / "models")) as server,
        harness.launch_chromium() as browser,
    ):
        server_process = psutil.Process(server.process.pid)
        durations = []
        for index in range(UPLOAD_COUNT):
            pdf = create_pdf(TWO_PAGE_REPEAT_COUNT, f"Jo {'ABCDE'[index]}. Park")  # distinct, so never cached
            visitor = Visitor(browser, server.url)
            visitor.page.evaluate(_START_TIMER)
            start_cpu_seconds = get_cpu_seconds(server_process)
            upload = {"name": "cv.pdf", "mimeType": "application/pdf", "buffer": pdf}
            visitor.page.locator("#hs-resume-file input").set_input_files(upload)
            durations.append(visitor.page.wait_for_function("window.uploadDuration").json_value() / 1000)
            cpu_seconds = get_cpu_seconds(server_process) - start_cpu_seconds
            print(f"Upload {index + 1}: {durations[-1]:.2f} s, with {cpu_seconds:.2f} s of server CPU")
            visitor.context.close()
    print(f"A two-page PDF through the page: median {median(durations):.2f} s (target 0.5)")


if __name__ == "__main__":
    report_scaling()
    if "--page" in sys.argv:
        report_upload_time()
