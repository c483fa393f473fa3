import pytest

from interview.cli.main import main
from interview.content.packs import load_packs
from interview.content.wording import load_claim_types, load_lines
from interview.domain.assessment import Aspect
from interview.domain.turn import Move
from interview.interviewer import engine
from interview.interviewer.conversation import PlannedReply
from interview.interviewer.guardrails import Rule, asks_two_things
from interview.settings import ASSETS
from interview.simulation.audit import find_faults, run_audit

VAGUE = "We worked on the caching and it got a lot faster."


def _find_planted_violations(driver, answer=VAGUE, **changes):
    """The rules that the reply breaks once it has been tampered with."""
    exchange = driver.draft(answer)
    if "text" in changes:
        changes["asks"] = changes["text"]
    driver.add(exchange.answer, exchange.reply.model_copy(update=changes))
    return [rule for fault in find_faults(driver.interview) for rule in fault.rules]


def test_an_untouched_turn_is_clean(start_interview):
    assert _find_planted_violations(start_interview()) == []


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (f"{'The caching work matters here. ' * 14}What did you do?", Rule.TOO_LONG),
        ("Who did the caching? When was it?", Rule.TWO_QUESTIONS),
        ("What caching did you do at Google?", Rule.UNGROUNDED),
        ("You said “we rewrote the caching”. Why?", Rule.UNGROUNDED),
        ("How did caching save 75%?", Rule.UNGROUNDED),
        ("Do you even know what caching is?", Rule.HOSTILE),
        ("You're hired. Who did the caching?", Rule.VERDICT),
    ],
)
def test_a_planted_line_is_caught(start_interview, text, rule):
    assert _find_planted_violations(start_interview(), text=text) == [rule]


def test_a_planted_repeat_is_caught(start_interview):
    driver = start_interview()
    assert _find_planted_violations(driver, text=driver.last.asks) == [Rule.REPEATED]


def test_a_planted_question_from_another_round_is_caught(start_interview):
    question = load_packs().skills["sql"].questions[0]
    assert Rule.OFF_ROUND in _find_planted_violations(
        start_interview(), "Skip", question=question, text=question.text
    )


def test_a_planted_ignored_request_is_caught(start_interview):
    assert _find_planted_violations(start_interview(), "Say that again?", move=Move.WAIT) == [
        Rule.IGNORES_ANSWER
    ]


@pytest.mark.parametrize(
    ("broken", "rule"),
    [
        (None, Rule.IGNORES_ANSWER),
        (PlannedReply(Move.FOLLOW_UP, "", "What was the result?", "", Aspect.OUTCOME), Rule.REPEATED),
    ],
)
def test_a_broken_director_fails_the_audit(interviewer, resume, monkeypatch, broken, rule):
    monkeypatch.setattr(engine, "select_follow_up", lambda *_: broken)
    monkeypatch.setattr("interview.simulation.audit.QUESTION_COUNT", 3)
    result = run_audit(interviewer.assessor, resume)
    assert sum(rule in fault.rules for fault in result.faults) >= 2


def test_the_command_finds_the_real_engine_clean(capsys):
    main(["audit", "--resume", str(ASSETS / "sample_resume.md")])
    clean, _, total, *_ = capsys.readouterr().out.splitlines()[-1].replace(",", "").split()
    assert int(clean) >= 0.98 * int(total) > 200


def test_no_built_in_line_asks_two_things():
    lines = [line for lines in load_lines().values() for line in lines]
    lines += [line for kind in load_claim_types() for line in (*kind.story, *kind.technical)]
    packs = load_packs()
    asked = [*packs.behavioral, *packs.hr, *(q for role in packs.roles.values() for q in role.behavioral)]
    asked += [question for skill in packs.skills.values() for question in skill.questions]
    for question in asked:
        lines += [question.text, question.plainly, *question.probes, *(p.probe for p in question.key_points)]
    assert [line for line in lines if asks_two_things(line)] == []
