"""The rules that every pack in `assets/packs` must keep."""

import re
from collections import Counter
from itertools import combinations

import pytest

from interview.content.packs import find_skills, load_packs, match_role
from interview.domain.setup import Seniority

PACKS = load_packs()
SKILL_QUESTIONS = [question for skill in PACKS.skills.values() for question in skill.questions]
KNOWLEDGE = SKILL_QUESTIONS + [stage.question for design in PACKS.designs.values() for stage in design.stages]
STORIES = [question for role in PACKS.roles.values() for question in role.behavioral]
QUESTIONS = [*KNOWLEDGE, *STORIES, *PACKS.behavioral, *PACKS.hr]
SPEAKABLE = re.compile(r"[A-Z][A-Za-z ,.'?-]+")


def list_spoken_questions(question):
    return [
        question.text,
        question.plainly,
        *question.probes,
        *(point.probe for point in question.key_points),
    ]


def find_duplicates(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_the_packs_are_large_enough():
    assert len(PACKS.roles) >= 15
    assert sum(not role.codes for role in PACKS.roles.values()) > len(PACKS.roles) / 2
    assert len(PACKS.skills) >= 44
    assert len(SKILL_QUESTIONS) >= 320
    assert len(PACKS.behavioral) >= 30
    assert len(PACKS.hr) >= 20
    assert sum(design.software for design in PACKS.designs.values()) >= 8
    assert not all(design.software for design in PACKS.designs.values())


@pytest.mark.parametrize("role", PACKS.roles.values(), ids=lambda role: role.id)
def test_a_role_has_enough_for_a_long_interview_at_any_level(role):
    technical, core = (
        [question for skill in ids for question in PACKS.skills[skill].questions]
        for ids in (role.skills, role.core)
    )
    assert len(technical) >= 15
    assert len(core) >= 15
    assert {question.level for question in technical + core} == set(Seniority)
    assert not find_duplicates(role.skills + role.core)
    assert len(role.behavioral) >= 3


def test_each_skill_spans_three_levels():
    assert not [skill.id for skill in PACKS.skills.values() if len({q.level for q in skill.questions}) < 3]


def test_each_line_that_is_asked_is_one_short_question():
    lines = [line for question in QUESTIONS for line in list_spoken_questions(question)]
    assert not [line for line in lines if line.count("?") != 1 or not line.endswith("?")]
    assert not [line for line in lines if len(line.split()) >= 35]


def test_hints_briefs_and_key_points_are_short_statements():
    lines = [
        *(question.hint for question in QUESTIONS),
        *(design.brief for design in PACKS.designs.values()),
        *(point.text for question in KNOWLEDGE for point in question.key_points),
    ]
    assert not [line for line in lines if "?" in line or not line.endswith(".") or len(line.split()) >= 35]


def test_nothing_spoken_has_digits_or_symbols():
    lines = [line for question in QUESTIONS for line in (*list_spoken_questions(question), question.hint)]
    lines += [design.brief for design in PACKS.designs.values()]
    assert not [line for line in lines if not SPEAKABLE.fullmatch(line)]


def test_each_question_can_be_judged_and_followed_up():
    assert not [question.text for question in QUESTIONS if len(question.probes) < 2 or not question.topic]
    assert not [question.text for question in KNOWLEDGE if len(question.key_points) not in (3, 4)]
    assert not [point.text for q in KNOWLEDGE for point in q.key_points if len(point.wordings) not in (1, 2)]


def test_no_line_appears_twice():
    assert not find_duplicates(question.id for question in QUESTIONS)
    assert not find_duplicates(line for question in QUESTIONS for line in list_spoken_questions(question))


def test_no_two_questions_are_nearly_the_same():
    words = {question.text: set(re.findall(r"\w{3,}", question.text.lower())) for question in QUESTIONS}
    assert not [
        (one, other)
        for one, other in combinations(words, 2)
        if len(words[one] & words[other]) > 0.7 * len(words[one] | words[other])
    ]


def test_every_name_and_alias_leads_to_its_owner():
    assert not find_duplicates(skill.name for skill in PACKS.skills.values())
    roles, skills = PACKS.roles.values(), PACKS.skills.values()
    assert not [name for role in roles for name in (role.name, *role.aliases) if match_role(name) is not role]
    assert not [
        name for skill in skills for name in (skill.name, *skill.aliases) if skill not in find_skills(name)
    ]
