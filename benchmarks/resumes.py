"""Measures resume accuracy on written, generated and public files.

`--scans` adds the simulated scans and the public images, which take seconds each.
"""

import json
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from statistics import median

import yaml

from benchmarks import DATA
from benchmarks.resume_cases.coverage import find_vanished_lines
from benchmarks.resume_cases.people import PEOPLE, UNUSUAL_PEOPLE, Person
from benchmarks.resume_cases.rendering import LAYOUTS, render_docx, render_html, render_scan, render_text
from benchmarks.resume_cases.scoring import Case, score_case
from benchmarks.resume_cases.written import load_written_cases
from interview.domain.errors import BadInput
from interview.domain.resume import Resume
from interview.providers.pdf import render_page_png
from interview.resume.reader import needs_ocr, read_resume
from tests.browser.harness import isolate_network, launch_chromium

SPLITS = {"Generated, unusual": (UNUSUAL_PEOPLE, LAYOUTS["unusual"]), "Generated, common": (PEOPLE, LAYOUTS)}


def build_case(group: str, layout_name: str, person: Person, data: bytes) -> Case:
    return Case(
        group,
        f"{layout_name}/{person.name.split()[0]}",
        data,
        [(job.organisation, job.role) for job in person.jobs],
        [school.organisation for school in person.schools],
        [claim for job in person.jobs for claim in job.claims],
    )


def generate_cases(has_scans: bool) -> list[Case]:
    cases = []
    with isolate_network(loopback_only=True), launch_chromium() as browser:
        page = browser.new_page()

        def print_pdf(markup: str) -> bytes:
            page.set_content(markup)
            return page.pdf(prefer_css_page_size=True, print_background=True)

        for split in ("development", "test"):
            cases += load_written_cases(split, print_pdf)
        for split, (people, layouts) in SPLITS.items():
            for layout_index, (name, layout) in enumerate(layouts["pdf"].items()):
                for person_index, person in enumerate(people):
                    pdf = print_pdf(render_html(person, layout))
                    cases.append(build_case(f"{split}, PDF", name, person, pdf))
                    if has_scans and people is UNUSUAL_PEOPLE and person_index == layout_index:
                        image = render_scan(
                            render_page_png(pdf, 0, 2000), layout_index % 2 == 1, layout_index
                        )
                        cases.append(build_case(f"{split}, scan", name, person, image))
            for person in people:
                for name, layout in layouts["docx"].items():
                    cases.append(build_case(f"{split}, DOCX", name, person, render_docx(person, layout)))
                for name, layout in layouts["text"].items():
                    cases.append(
                        build_case(f"{split}, text", name, person, render_text(person, layout).encode())
                    )
    return cases


def load_public_cases(has_scans: bool) -> Iterator[Case]:
    """Yield the public samples that come with the data that they were made from."""
    for truth_path in sorted((DATA / "resumes").glob("*.truth.*")):
        if truth_path.suffix == ".json":
            sections = json.loads(truth_path.read_bytes())["sections"]
            parts = {name: section.get("items") for name, section in sections.items()}
        else:
            parts = yaml.safe_load(truth_path.read_bytes())["cv"]["sections"]
        jobs = parts["experience"]
        for path in sorted(
            set(truth_path.parent.glob(f"{truth_path.name.partition('.')[0]}*")) - {truth_path}
        ):
            is_scan = needs_ocr(path.read_bytes(), path.name)
            if has_scans or not is_scan:
                yield Case(
                    "Public, scan" if is_scan else "Public, PDF",
                    path.name,
                    path.read_bytes(),
                    [(job["company"], job["position"]) for job in jobs],
                    [school["institution"] for school in parts["education"]],
                    [
                        claim
                        for job in jobs
                        for claim in re.findall(r"<li><p>(.*?)</p>", job.get("summary") or "")
                    ],
                )


def report_accuracy(cases: list[Case]) -> None:
    totals: dict[str, Counter] = {}
    durations: dict[str, list[float]] = {}
    for case in cases:
        start_time = time.perf_counter()
        try:
            resume = read_resume(case.data, "resume")
        except BadInput:
            resume = Resume()
        durations.setdefault(case.group, []).append(time.perf_counter() - start_time)
        counts = score_case(case, resume)
        counts["vanished"] = len(find_vanished_lines(case.data, resume))
        totals.setdefault(case.group, Counter()).update(counts)
        if counts["right"] < counts["fields"] or counts["invented"]:
            print(f"missed in {case.name}: {counts['right']} of {counts['fields']} right", file=sys.stderr)
    row_format = "{:<26}{:>6}{:>18}{:>10}{:>15}{:>10}{:>14}{:>9}"
    print(
        row_format.format(
            "", "files", "fields right", "invented", "wrong aloud", "vanished", "claims whole", "median"
        )
    )
    print(row_format.format("Target", "", "97%", 0, "", 0, "", ""))
    for group, total in sorted(totals.items()):
        right = f"{total['right']}/{total['fields']} {total['right'] / total['fields']:.1%}"
        misspoken, whole = f"{total['misspoken']}/{total['spoken']}", f"{total['whole']}/{total['claims']}"
        cells = len(durations[group]), right, total["invented"], misspoken, total["vanished"], whole
        print(row_format.format(group, *cells, f"{median(durations[group]):.2f}s"))


if __name__ == "__main__":
    report_accuracy([*generate_cases("--scans" in sys.argv), *load_public_cases("--scans" in sys.argv)])
