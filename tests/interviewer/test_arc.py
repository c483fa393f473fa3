import pytest

from interview.content.packs import match_role
from interview.content.personas import load_personas
from interview.domain.resume import Job, Resume, Work
from interview.domain.turn import Intent, Move
from interview.interviewer.requirements import rank_requirements
from interview.report.builder import build_report
from tests.interviewer.conftest import list_topics, run_to_end

JOB = Job(
    title="Backend Engineer",
    requirements=("Run our billing services",),
    eligibility=("Salary is $120,000 to $140,000.", "Hybrid, with two days a week in the office."),
)
DISAGREEMENT = (
    "My teammate Raj and I disagreed about whether to rewrite the parser. He wanted to patch it and I "
    "wanted to replace it, so we argued for a week. I set up a call, heard his side, and we agreed to "
    "try both for two days."
)


@pytest.fixture
def closing_driver(start_interview):
    return run_to_end(start_interview(job=JOB, kind="hr", questions=4), until_round="closing")


@pytest.mark.parametrize("kind", ["mixed", "hr", "full"])
@pytest.mark.parametrize("length", [{"questions": 9}, {"minutes": 20}])
def test_an_interview_has_background_motivation_and_their_questions(start_interview, kind, length):
    driver = run_to_end(start_interview(kind=kind, company="Acme", **length), seconds=70)
    assert driver.questions[0].question.id == "arc.background"
    assert sum("why at Acme?" in turn.asks for turn in driver.questions) == 1
    assert driver.questions[-1].round == "closing"


@pytest.mark.parametrize(("kind", "count"), [("mixed", 3), ("behavioral", 9), ("technical", 9)])
def test_other_kinds_and_very_short_interviews_have_no_arc(start_interview, kind, count):
    rounds = {turn.round for turn in run_to_end(start_interview(kind=kind, questions=count)).questions}
    assert not rounds & {"opening", "closing"}


@pytest.mark.parametrize(
    ("text", "subject", "expected"),
    [
        ("What's the pay for this position?", "pay", "$120,000 to $140,000"),
        ("I was wondering whether I could work from home.", "schedule", "two days a week"),
        ("how many vacation days would i have", "benefits", "nothing on benefits"),
        ("Yes. How would you judge my performance after six months?", "success", "don't know"),
        ("Do you have any doubts about me?", "feedback", "in your report"),
    ],
)
def test_a_closing_question_is_classified_and_answered_honestly(closing_driver, text, subject, expected):
    reply = closing_driver.say(text)
    [question] = closing_driver.interview.turns[-2].candidate_questions
    assert (question.subject, reply.move) == (subject, Move.CLARIFY)
    assert question.text in text
    assert expected in reply.text


def test_the_closing_round_is_never_scored(closing_driver, analyzer):
    report = build_report(closing_driver.interview)
    closing_driver.say(analyzer.script("What's the team like?", "off_topic"))
    assert closing_driver.say("I don't know.").move is Move.WRAP_UP
    assert not any(turn.assessment or turn.analysis for turn in closing_driver.interview.closing_turns)
    assert build_report(closing_driver.interview).scores == report.scores


def test_the_closing_round_waits_for_an_announced_question_and_then_ends(closing_driver):
    assert closing_driver.say("Yes, I have a couple.").move is Move.WAIT
    moves = [closing_driver.say("Who would I report to?").move for _ in range(4)]
    assert moves == [Move.CLARIFY] * 3 + [Move.WRAP_UP]


def test_having_no_questions_ends_the_interview(closing_driver):
    assert closing_driver.say("No, I think you covered everything.").move is Move.WRAP_UP
    assert closing_driver.interview.turns[-2].intent is Intent.NO_QUESTIONS


@pytest.mark.parametrize(
    "line",
    [
        "Must be available on weekends and holidays",
        "At least 5 years of retail management",
        "The ideal candidate has 3+ years in sales",
        "Willing to work night shifts",
        "Bachelor's degree in any field",
    ],
)
def test_an_eligibility_line_is_not_a_question(resume, line):
    assert rank_requirements(Job(requirements=(line,)), resume) == []


def test_a_tool_that_the_resume_lacks_is_asked_about_early(start_interview):
    lines = ("Mentor engineers", "Strong SQL and Python", "3+ years running Kafka in production")
    topics = list_topics(run_to_end(start_interview(job=Job(requirements=lines), questions=6)))
    assert "experience running Kafka in production. I don't see Kafka on your resume." in topics[1].text


def test_a_term_anywhere_on_the_resume_is_no_gap(resume):
    job = Job(
        requirements=("Experience with Java or Python", "Present results to the CFO", "Know Docker well")
    )
    assert not any(requirement.missing_term for requirement in rank_requirements(job, resume))


def test_a_story_that_was_told_is_not_asked_for(start_interview):
    def asks_for_disagreement(first_answer):
        driver = start_interview(None, questions=12, level="junior")
        driver.say(first_answer)
        return any("disagreed with a teammate" in turn.asks for turn in run_to_end(driver).questions)

    assert asks_for_disagreement("I repainted the shop and doubled its sales.")
    assert not asks_for_disagreement(DISAGREEMENT)


def test_a_line_from_the_introduction_is_picked_up(start_interview):
    driver = start_interview(kind="mixed", questions=6)
    reply = driver.say(
        "I have been an engineer for six years, in freight and in health care. "
        "Most recently I led the migration of our billing system to PostgreSQL."
    )
    assert "migration of billing" in reply.source
    assert "in your introduction" in reply.text


@pytest.mark.parametrize("focus", [("Conflict",), ("Stacks",), ("SQL", "Product sense")])
def test_a_drill_stays_on_its_topics_or_ends(start_interview, focus):
    driver = run_to_end(start_interview(kind="hr", questions=30, focus=focus))
    assert {question.topic for question in list_topics(driver)} <= set(focus)
    assert "all I have on these topics" in driver.last.text


def test_a_doubtful_employer_or_title_is_not_spoken(start_interview):
    work = Work(
        name="Programme Leader",
        position="Leeds",
        name_confidence=0.5,
        position_confidence=0.5,
        highlights=("Cut waiting times by 20%",),
    )
    driver = run_to_end(start_interview(Resume(work=(work,)), company="Acme", kind="mixed", questions=8))
    spoken_text = " ".join(turn.text for turn in driver.questions)
    assert "Your resume says you cut waiting times" in spoken_text
    assert "Programme Leader" not in spoken_text
    assert "Leeds" not in spoken_text


def test_an_edited_line_is_asked_about_first(start_interview, resume):
    line = resume.work[1].highlights[1]
    assert start_interview(resume.model_copy(update={"edited_lines": (line,)})).last.source == line


def test_a_resume_line_is_not_cut_at_an_abbreviation(start_interview):
    resume = Resume(
        work=(Work(name="Acme", highlights=("Worked with Prof. Lisle on a survey of marshes.",)),)
    )
    assert "Prof. Lisle on a survey" in start_interview(resume).last.text


def test_a_sector_or_a_class_of_tool_is_no_gap(resume):
    job = Job(requirements=("5+ years of B2B SaaS closing experience", "Experience with a CRM"))
    assert not any(requirement.missing_term for requirement in rank_requirements(job, resume))


def test_a_gap_that_is_the_whole_requirement_is_named_once(start_interview):
    job = Job(requirements=("Experience with SAP EWM",))
    topics = list_topics(run_to_end(start_interview(job=job, questions=6)))
    assert topics[1].text.count("SAP EWM") == 1
    assert "don't see on your resume" in topics[1].text


def test_a_case_leaves_the_technical_round_its_share_of_questions(start_interview):
    driver = run_to_end(start_interview(None, kind="mixed", role="Nurse", questions=11))
    rounds = [turn.round for turn in driver.questions]
    assert rounds.count("case") >= 3
    assert rounds.count("technical") >= 2


def test_several_unanswerable_closing_questions_get_one_reply(closing_driver):
    reply = closing_driver.say("How big is the team? And how much vacation do I get?")
    assert len(closing_driver.interview.turns[-2].candidate_questions) == 2
    assert reply.text.startswith("I don't have those details")
    assert "benefits" not in reply.text


def test_a_closing_question_with_no_subject_is_answered_from_a_line_with_its_rare_word(start_interview):
    job = Job(other_lines=("Our depot is beside the ring road, and has free parking and a canteen.",))
    driver = run_to_end(start_interview(job=job, kind="hr", questions=4), until_round="closing")
    assert "free parking" in driver.say("Is there a canteen?").text


@pytest.mark.parametrize(
    ("title", "expected"),
    [
        ("Senior Product Manager, Growth", "product-manager"),
        ("Software Engineer, Sales", "software-engineer"),
        ("Manager, Growth", "marketing"),
    ],
)
def test_a_department_does_not_replace_the_role(title, expected):
    assert match_role(title).id == expected


def test_a_speakers_pressing_line_precedes_a_follow_up_on_a_thin_answer(
    start_interview, analyzer, monkeypatch
):
    persona = load_personas()["director"]
    speaker = persona.speakers[0].model_copy(update={"pressing": ("Say more.",)})
    monkeypatch.setitem(load_personas(), "director", persona.model_copy(update={"speakers": (speaker,)}))
    assert start_interview().say(analyzer.script("We fixed it.", "thin")).text.startswith("Say more.")
    assert "Say more." not in start_interview().say(analyzer.script(DISAGREEMENT, "strong")).text


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Lead partners through onboarding, in collaboration with Field Operations", ""),
        ("Prepare surveys of Threatened Species", ""),
        ("Track all deals in Pipedrive", "Pipedrive"),
        ("Manage ECMO patients overnight", "ECMO"),
        ("Own revenue recognition under ASC 606", "ASC 606"),
    ],
)
def test_a_name_in_a_duty_is_a_gap_only_when_it_is_a_tool(resume, line, expected):
    [requirement] = rank_requirements(Job(requirements=(line,)), resume)
    assert requirement.missing_term == expected


@pytest.mark.parametrize(
    "line",
    [
        "Acme Labs develops and manages services for public bodies",
        "Experience with at least one of those languages",
        "You will work with six engineers, and report to the head of product",
    ],
)
def test_a_line_that_asks_nothing_of_the_candidate_is_not_a_question(resume, line):
    assert rank_requirements(Job(requirements=(line,)), resume) == []


def test_a_track_record_is_not_read_as_a_duty(resume):
    [requirement] = rank_requirements(Job(requirements=("Track record of running experiments",)), resume)
    assert requirement.line_id == "requirement"
