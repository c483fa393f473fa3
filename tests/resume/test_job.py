import pytest

from interview.domain.errors import BadInput
from interview.providers.pdf import html_to_pdf
from interview.resume.job import extract_job_text, read_job, read_job_text
from interview.settings import ASSETS

SKILLS = (
    "3+ years of SQL and ClickHouse",
    "Strong writing skills",
    "Ability to apply statistics to messy data",
)
DUTIES = ("Own the weekly revenue forecast",)
POSTING = """Senior Data Analyst - Fernhollow
London (hybrid)

About Fernhollow
We are a fast-growing company with 10 years of experience in payments.

What you'll do
{0}{4}

What we're looking for
{0}{1}
{0}{2}
{0}{3}

Perks & Benefits
{0}Free lunch and a budget for learning new skills

Fernhollow is an equal opportunity employer. You will receive a reply within a week.
"""


@pytest.mark.parametrize("bullet", ["- ", "• ", ""])
def test_requirements_come_first_and_benefits_not_at_all(bullet):
    job = read_job_text(POSTING.format(bullet, *SKILLS, *DUTIES))
    assert (job.title, job.requirements) == ("Senior Data Analyst", SKILLS + DUTIES)


def test_a_pdf():
    rows = POSTING.format("• ", *SKILLS, *DUTIES).splitlines()
    job = read_job(html_to_pdf("".join(f"<p>{row}</p>" for row in rows), ""), "job.pdf")
    assert (job.title, job.requirements) == ("Senior Data Analyst", SKILLS + DUTIES)


def test_one_paragraph():
    job = read_job_text(
        "We are hiring a Pastry Chef for our new shop. You must have experience with laminated dough. "
        "We offer paid leave and dental insurance."
    )
    assert (job.title, job.requirements) == (
        "Pastry Chef",
        ("You must have experience with laminated dough.",),
    )


def test_a_bare_list_of_skills():
    assert read_job_text("Python, Kafka, Kubernetes").requirements == ("Python, Kafka, Kubernetes",)


def test_nothing_is_refused():
    with pytest.raises(BadInput, match="empty"):
        read_job_text(" \n")


def test_federal_postings_lose_their_boilerplate(data):
    for file in (data / "jobs").glob("*.txt"):
        job = read_job(file.read_bytes(), file.name)
        assert job.title.casefold() in file.read_text(encoding="utf-8").splitlines()[0].casefold()
        # All but two items of the nursing posting are eligibility conditions or boilerplate.
        assert len(job.requirements) >= (2 if file.stem == "nurse_wound_care" else 3)
        text = " ".join(job.requirements).casefold()
        assert not any(
            words in text for words in ("your resume", "closing date", "peace corps", "http", "salary")
        )


def test_duties_and_skills_are_apart_from_eligibility():
    conditions = ("A degree in statistics or a similar subject", "Must be eligible to work in Canada")
    text = POSTING.format("- ", *SKILLS, *DUTIES).replace(SKILLS[0], "\n- ".join([*conditions, SKILLS[0]]))
    job = read_job_text(text)
    assert (job.skills, job.duties, job.eligibility) == (SKILLS, DUTIES, conditions)
    assert "Free lunch and a budget for learning new skills" in job.other_lines


def test_an_html_fragment_is_read_as_its_text():
    job = read_job_text(
        "<h1>Ward Nurse</h1><h2>Requirements</h2><ul><li>2+ years of triage &amp; ICU work</li></ul>"
    )
    assert (job.title, job.skills) == ("Ward Nurse", ("2+ years of triage & ICU work",))


def test_an_uploaded_posting_becomes_text_that_reads_the_same():
    data = POSTING.format("• ", *SKILLS, *DUTIES).encode()
    assert read_job_text(extract_job_text(data, "job.txt")).requirements == SKILLS + DUTIES


@pytest.mark.parametrize(
    "text",
    [
        "Pancakes\n\nIngredients\n- 2 eggs\n- 200 ml milk\n- Flour\n\nBeat it all and fry in butter.",
        "Harbour Print Ltd\nInvoice 2291\n\n500 flyers   £85.00\nDelivery   £6.50\n"
        "Total   £91.50\nDue in 14 days.",
        (ASSETS / "sample_resume.md").read_text(encoding="utf-8"),
    ],
    ids=["recipe", "invoice", "resume"],
)
def test_another_kind_of_document_is_refused(text):
    with pytest.raises(BadInput, match="not look like a job description"):
        extract_job_text(text.encode(), "job.txt")


def test_a_notice_in_lower_case_has_one_item_on_each_line():
    job = read_job_text(
        "Florist wanted\nmake bouquets and take orders\nexperience with wedding flowers\n"
        "must have a driving licence\ncall Ana on 555-0100"
    )
    assert job.title == "Florist"
    assert "experience with wedding flowers" in job.requirements
    assert job.eligibility == ("must have a driving licence",)
