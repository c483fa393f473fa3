"""Dates, characters, encodings, corrections, and the invariants that hold for any text."""

import contextlib
import re
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.resume_cases.coverage import find_vanished_lines
from benchmarks.resume_cases.people import PEOPLE
from benchmarks.resume_cases.rendering import LAYOUTS, render_text
from interview.documents.dates import find_period
from interview.documents.encoding import decode_text
from interview.documents.lines import join_wrapped, normalize_text
from interview.documents.reader import read_text
from interview.domain.errors import BadInput
from interview.domain.resume import Resume, Work
from interview.resume.assembly import build_resume
from interview.resume.corrections import read_corrected_resume
from interview.resume.job import read_job_text
from interview.resume.reader import read_resume_text

TEXTS = [render_text(person, layout) for person in PEOPLE for layout in LAYOUTS["text"].values()]
ROWS = sorted(
    {row for text in TEXTS[:8] for row in text.splitlines()} | {"Projects", "Awards", "Title:", "2020"}
)


@pytest.mark.parametrize(
    ("text", "start", "end", "current"),
    [
        ("2020 till date", "2020", "", True),
        ("Sept '19 – Mar '21", "2019-09", "2021-03", False),
        ("03/2020 to present", "2020-03", "", True),
        ("2018-20", "2018", "2020", False),
        ("2019-07 → 2021-12", "2019-07", "2021-12", False),
        ("Jun – Aug 2021", "2021-06", "2021-08", False),
        ("since May 2022", "2022-05", "", True),
        ("Expected May 2027", "", "2027-05", False),
        ("1st March 2015 - 31/01/2016", "2015-03", "2016-01", False),
        ("01/02/2024 - now", "2024", "", True),
    ],
)
def test_dates(text, start, end, current):
    period = find_period(text)
    assert (period.start, period.end, period.current) == (start, end, current)


@pytest.mark.parametrize("text", ["$2000 saved", "2000+ users", "12019 rows", "May I help"])
def test_figures_are_not_dates(text):
    assert find_period(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\uf095 E\ufb03cient Ren´ee Jose\u0301 \U0001f4e7 20°\u200b", "Efficient Renée José 20°"),
        ("Gon¸calves, Franc¸ois, S¸ahin, ¸Celik, Mure¸san", "Gonçalves, François, Şahin, Çelik, Mureşan"),
        ("NaƟonal porƞolio, leƩer, seƫng, shiŌ, Ōsaka", "National portfolio, letter, setting, shift, Ōsaka"),
    ],
)
def test_characters_are_as_a_person_sees_them(text, expected):
    assert normalize_text(text) == expected


def test_only_a_hyphen_that_broke_a_word_is_removed():
    assert join_wrapped("language mod-", "eling") == "language modeling"
    assert join_wrapped("a cross-", "functional team") == "a cross-functional team"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@given(
    st.lists(
        st.sampled_from([*ROWS, "Zoë", "É,½", "• a", "£5 ± 2 × 3", "“it’s” – €5", "µs", "Núñez"]), min_size=1
    )
)
def test_each_promised_encoding_is_decoded(encoding, rows):
    text = "\n".join(rows).encode(encoding, "ignore").decode(encoding)
    assert decode_text(text.encode(encoding), "not text") == text


def test_a_correction_is_normalised_and_its_dates_are_parsed():
    work = Work(name=" Zola\u200b ", dates="May 2019 - now", end="2020", highlights=("Ran a ward", " "))
    resume = Resume(work=(work, Work()), edited_lines=("Ran a ward",))
    corrected = read_corrected_resume(resume.model_dump_json())
    (job,) = corrected.work
    assert (job.name, job.start, job.end, job.current) == ("Zola", "2019-05", "", True)
    assert [(claim.text, claim.is_edited) for claim in corrected.claims] == [("Ran a ward", True)]


def test_an_uncorrected_resume_comes_back_whole():
    resume = read_resume_text(TEXTS[0])
    assert read_corrected_resume(resume.model_dump_json()) == resume


@pytest.mark.parametrize("resume_json", ["{", "[]", '{"work": [{"pay": 1}]}', "[" * 99_999, " " * 10**6])
def test_an_invalid_correction_is_refused(resume_json):
    with pytest.raises(BadInput):
        read_corrected_resume(resume_json)


def test_a_doubtful_name_is_not_spoken():
    work = Work(
        name="Zola", position="Nurse", name_confidence=0.5, position_confidence=0.99, highlights=("x",)
    )
    (claim,) = Resume(work=(work,)).claims
    assert (claim.subject, claim.spoken_subject, claim.spoken_position) == ("Zola", "", "Nurse")


@given(st.lists(st.sampled_from(ROWS) | st.text(max_size=12), max_size=30).map("\n".join))
def test_in_any_text_no_word_vanishes_and_none_is_invented(text):
    with contextlib.suppress(BadInput):
        read_job_text(text)
    text = f"Experience\n{text}".encode(errors="ignore").decode()
    resume = build_resume(read_text(text))
    assert find_vanished_lines(text.encode("utf-8-sig"), resume) == []
    characters = re.sub(r"[\W_]", "", normalize_text(text))
    for job in resume.work:
        assert all(word in characters for word in re.findall(r"[A-Za-z]+", f"{job.name} {job.position}"))


@pytest.mark.parametrize(
    "unit", ["-", "a", "a ", " ", "(", "a@", "a.", "1", "*a ", "[", "<!--", "> ", "a,\n", "2020 "]
)
@pytest.mark.parametrize("read", [read_resume_text, read_job_text])
def test_repetitive_input_is_not_superlinear(read, unit):
    text = "Nurse\n\nExperience\n- You have " + unit * (60_000 // len(unit)) + " x"
    start_time = time.thread_time()
    with contextlib.suppress(BadInput):
        read(text)
    assert time.thread_time() - start_time < 4  # a quadratic pattern takes tens of seconds


def test_a_town_beside_the_headline_is_left_out_of_it():
    text = "Priya Rao\nParalegal | Houston, TX\n\nEXPERIENCE\nParalegal, Hale LLP, 2020\n- Filed cases\n"
    assert read_resume_text(text).label == "Paralegal"
