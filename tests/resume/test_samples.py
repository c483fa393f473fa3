"""No line of any sample vanishes."""

import pytest

from benchmarks.resume_cases.coverage import find_vanished_lines
from benchmarks.resume_cases.people import PEOPLE, UNUSUAL_PEOPLE
from benchmarks.resume_cases.rendering import LAYOUTS, render_docx, render_text
from benchmarks.resume_cases.written import load_written_cases
from interview.documents.reader import needs_ocr, read_file, read_text
from interview.resume.assembly import build_resume
from interview.resume.reader import read_resume


def assert_no_line_vanishes(data, name):
    content = read_file(data, name)
    resume = build_resume(read_text(content) if isinstance(content, str) else content)
    assert find_vanished_lines(data, resume) == [], name


def test_no_line_of_a_public_sample_vanishes(data):
    paths = [*data.glob("resumes/*.pdf"), *data.glob("resumes/*.docx"), *data.glob("faults/*_1.pdf")]
    for path in [*paths, *data.glob("faults/resume*")]:
        if not needs_ocr(path.read_bytes(), path.name):
            assert_no_line_vanishes(path.read_bytes(), path.name)


@pytest.mark.parametrize("person", PEOPLE + UNUSUAL_PEOPLE, ids=lambda person: person.label)
def test_no_line_of_a_generated_resume_vanishes(person):
    for name, layout in LAYOUTS["text"].items():
        assert_no_line_vanishes(render_text(person, layout).encode(), name)
    for name, layout in LAYOUTS["docx"].items():
        assert_no_line_vanishes(render_docx(person, layout), name)


def test_no_line_of_a_written_resume_vanishes():
    for case in load_written_cases("development", print_pdf=None):
        assert_no_line_vanishes(case.data, case.name)


def test_lines_that_fit_no_field_stay_under_their_heading():
    text = "Jo Park\n555-010-0142\n\nEXPERIENCE\nNurse, Mercy Hospital, 2019 - 2023\n\n"
    text += "INTERESTS\nChess and sailing"
    sections = {section.heading: section.lines for section in read_resume(text.encode(), "cv.txt").sections}
    assert sections == {"": ("555-010-0142",), "EXPERIENCE": (), "INTERESTS": ("Chess and sailing",)}
