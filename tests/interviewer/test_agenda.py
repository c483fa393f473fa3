import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interview.assessment.assessor import Assessor
from interview.content.packs import load_packs
from interview.domain.errors import BadInput
from interview.domain.resume import Job, Project, Resume, Work
from interview.domain.setup import Kind, Setup
from interview.domain.turn import Move
from interview.interviewer.engine import Interviewer
from interview.interviewer.plan import list_vocabulary_hints, prepare_setup
from tests.interviewer.conftest import list_topics, run_to_end

ANSWERS = [
    "We worked on it and it went well.",
    "I rewrote the scheduler because it kept crashing, and errors fell by 40 percent.",
    "I would use a hash map and loop once.",
    "Yes.",
    "I don't know.",
    "What do you mean?",
    "Hint please.",
    "?!",
]


@settings(max_examples=40)
@given(st.sampled_from(Kind), st.booleans(), st.integers(1, 14), st.randoms(use_true_random=True))
def test_any_interview_keeps_its_promises(start_interview, resume, kind, with_resume, count, random):
    driver = start_interview(
        resume if with_resume else None, Interviewer(Assessor()), kind=kind, questions=count
    )
    while driver.last.move is not Move.WRAP_UP:
        answer = random.choice(ANSWERS)
        assert driver.draft(answer) == driver.draft(answer)
        assert "{" not in driver.say(answer).text
    assert len(driver.questions) == len({turn.asks for turn in driver.questions}) == count
    # The opening, the closing and an exercise's stages take precedence over follow-ups.
    body = [turn for turn in driver.questions if turn.round not in ("opening", "closing")]
    for start in range(len(body) - 5):
        window = body[start : start + 6]
        assert any(turn.design for turn in window) or sum(turn.move is Move.FOLLOW_UP for turn in window) >= 2


@pytest.mark.parametrize("questions", [3, 6, 12])
def test_the_full_loop_reaches_each_round(start_interview, questions):
    rounds = [turn.round for turn in run_to_end(start_interview(kind="full", questions=questions)).questions]
    assert [r for r in dict.fromkeys(rounds) if r not in ("opening", "closing")] == [
        "technical",
        "core",
        "hr",
    ]


@pytest.mark.parametrize("candidate", ["strong", "vague"])
def test_45_minutes_are_paced_closed_and_never_repeat(start_interview, candidate):
    driver = run_to_end(start_interview(kind="mixed", minutes=45), candidate, seconds=45)
    spoken_text = " ".join(turn.text for turn in driver.interview.turns if turn.move)
    assert all(
        spoken_text.count(mark) == 1
        for mark in ("quarter of the way", "halfway", "last quarter", "all from me")
    )
    assert len({turn.asks for turn in driver.questions}) == len(driver.questions) > 40
    assert 44 * 60 <= driver.interview.elapsed <= 45 * 60


def test_a_design_goes_through_each_stage(start_interview):
    driver = run_to_end(start_interview(kind="system-design", questions=8), "vague")
    stages = load_packs().designs[driver.questions[0].design].stages
    assert list_topics(driver) == [stage.question for stage in stages]


@pytest.mark.parametrize("role", ["Registered Nurse", "Beekeeper", ""])
def test_no_software_questions_outside_software(start_interview, role):
    driver = run_to_end(
        start_interview(
            Resume(skills=("Python",)) if role else None, role=role, kind="technical", questions=12
        )
    )
    assert not any(turn.problem or turn.pack == "Python" for turn in driver.questions)


def test_the_job_s_unshown_requirement_is_asked(start_interview):
    job = Job(title="Engineer", requirements=("Experience mentoring engineers", "Negotiate vendor contracts"))
    asked = [
        question.requirement for question in list_topics(run_to_end(start_interview(job=job, questions=4)))
    ]
    assert asked == ["", "Negotiate vendor contracts"]


def test_level_changes_difficulty(start_interview):
    assert start_interview(kind="core", level="junior").last.question.level == "junior"
    assert start_interview(kind="core", level="senior").last.question.level == "senior"


@pytest.mark.parametrize("kind", Kind)
def test_a_second_interview_prefers_new_questions(start_interview, kind):
    def list_ids(**setup):
        topics = list_topics(run_to_end(start_interview(kind=kind, questions=4, **setup)))
        return {question.id for question in topics if not question.id.startswith("arc.")}

    seen = list_ids()
    assert not list_ids(seen=tuple(seen)) & seen


def test_a_drill_stays_on_itslist_topics(start_interview):
    driver = run_to_end(start_interview(kind="mixed", questions=6, focus=("Conflict", "SQL")))
    assert {question.topic for question in list_topics(driver)} == {"Conflict", "SQL"}


def test_a_panel_shares_out_thelist_topics(start_interview):
    driver = run_to_end(start_interview(kind="full", questions=12, persona="panel", company="Acme"))
    assert "Acme" in driver.questions[0].text
    assert {turn.voice for turn in driver.questions} == {"john", "kristin", "norman"}


def test_asking_to_stop_closes_the_interview(start_interview):
    assert start_interview().say("Can we stop here?").move is Move.WRAP_UP


def test_prepare_fills_the_role_and_checks_the_persona(resume):
    assert prepare_setup(Setup(), resume, None).role == "Software Engineer"
    assert prepare_setup(Setup(), resume, Job(title="WILDLIFE BIOLOGIST")).role == "Wildlife Biologist"
    with pytest.raises(BadInput, match="director, friendly"):
        prepare_setup(Setup(persona="pirate"), None, None)


def test_terms_are_the_resume_s_names(start_interview):
    assert {"Larkspur Freight", "PostgreSQL", "Acme"} <= set(
        list_vocabulary_hints(start_interview(company="Acme").interview)
    )


def test_a_career_changer_is_asked_about_the_new_field_and_then_why(start_interview):
    resume = Resume(
        work=(Work(name="Lincoln High", position="Teacher", highlights=("Taught 150 students a year",)),),
        projects=(Project(name="Rents", highlights=("Analyzed rental listings in three cities",)),),
    )
    driver = start_interview(resume=resume, role="Data Analyst")
    assert "rental listings" in driver.last.text
    assert driver.say("Skip").asks.endswith("is Teacher. What's behind the move to Data Analyst?")
    assert "the move to" not in start_interview(role="Frontend Engineer").say("Skip").text
