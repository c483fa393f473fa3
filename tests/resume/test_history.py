"""The many ways in which people head a job or a school."""

from pathlib import Path

import pytest
import yaml

from interview.resume.reader import read_resume_text

CASES = yaml.safe_load(Path(__file__).with_name("entries.yaml").read_bytes())
CLAIM = "Cut waiting times by 20% in one year"


def build_parameters(kind):
    return [(case["text"], case["read"]) for case in CASES[kind]]


@pytest.mark.parametrize(("text", "jobs"), build_parameters("jobs"))
def test_each_job_is_found_and_none_invented(text, jobs):
    resume = read_resume_text(f"Jo Park\n\nEXPERIENCE\n{text.replace('CLAIM', CLAIM)}\n\nSKILLS\nExcel")
    assert [[job.name, job.position] for job in resume.work] == jobs
    claims = [claim.text.rstrip(".").capitalize() for claim in resume.claims]
    assert claims.count(CLAIM) == text.count("CLAIM") + text.count(CLAIM.lower())
    assert resume.skills == ("Excel",)


@pytest.mark.parametrize(("text", "schools"), build_parameters("schools"))
def test_each_school_is_found(text, schools):
    resume = read_resume_text(f"Jo Park\n\nEDUCATION\n{text}\n\nSKILLS\nExcel")
    assert [school.institution for school in resume.education] == schools


def test_jobs_need_no_heading():
    resume = read_resume_text(
        f"Jo Park\nStaff Nurse at Mercy Hospital, 2019-2023\n- {CLAIM}\nSkills: Triage, Epic"
    )
    assert (resume.name, resume.skills) == ("Jo Park", ("Triage", "Epic"))
    assert [(job.name, job.position, job.highlights) for job in resume.work] == [
        ("Mercy Hospital", "Staff Nurse", (CLAIM,))
    ]


def test_a_description_beside_a_project_name_stays_whole():
    claims = [
        "A React and Node app for meal ratings, used by 400 students",
        "CNN in PyTorch with 91% accuracy",
    ]
    text = f"# Jo Park\n\n## Projects\n**MessMate** - {claims[0]}\n**Plant disease classifier** - {claims[1]}"
    assert [claim.text for claim in read_resume_text(text).claims] == claims
