"""The cases in `assets/cases`, and one index of every staged exercise."""

from functools import cache
from pathlib import Path

from interview.content.facts import parse_facts
from interview.content.files import CONTENT_ERRORS, read_text_mapping
from interview.content.pack_files import Fields, describe_error, parse_question
from interview.content.packs import load_packs
from interview.content.problems import Problem, load_problems
from interview.domain.errors import BadInput
from interview.domain.packs import Exercise, Stage
from interview.domain.question import Fact
from interview.domain.turn import Turn
from interview.settings import ASSETS

KEY_FACT_COUNT = 3  # the first facts of a sheet are the key points of its first stage


@cache
def load_cases() -> dict[str, Exercise]:
    return read_cases(ASSETS / "cases")


@cache
def load_exercises() -> dict[str, Exercise]:
    """Return the designs and the cases, by the id that `Turn.design` stores."""
    return load_packs().designs | load_cases()


def get_sheet_owner(question_turn: Turn) -> Problem | Exercise | None:
    """Return the problem, design or case that `question_turn` is about."""
    return load_problems().get(question_turn.problem) or load_exercises().get(question_turn.design)


def get_facts(question_turn: Turn) -> tuple[Fact, ...]:
    """Return the fact sheet of the problem, design or case that `question_turn` is about, if any."""
    owner = get_sheet_owner(question_turn)
    return owner.facts if owner else ()


def read_cases(directory: Path) -> dict[str, Exercise]:
    cases: dict[str, Exercise] = {}
    for path in sorted(directory.glob("*.yaml")):
        location = path.name
        try:
            for case_id, entry in read_text_mapping(path).items():
                location = f"{path.name}, {case_id}"
                if case_id in cases or case_id in load_packs().designs:
                    raise ValueError("another case or design already has this id")
                cases[case_id] = _parse_case(case_id, entry)
        except CONTENT_ERRORS as error:
            raise BadInput(f"Case {location}: {describe_error(error)}") from error
    return cases


def _parse_case(case_id: str, entry: Fields) -> Exercise:
    if unknown_roles := set(entry["roles"]) - set(load_packs().roles):
        raise ValueError(f"no pack has the role '{min(unknown_roles)}'")
    facts, case_format = parse_facts(entry["facts"]), entry.pop("format")
    first_stage = {
        "ask": entry.pop("ask"),
        "plainly": "You can put questions to me before you decide anything. What would you like to know?",
        "hint": f"You could start by asking about {facts[0].topic}.",
        "points": [
            f"Ask about {fact.topic}. | {fact.phrasings[0].rstrip('?')}. "
            f"| What would you want to know about {fact.topic}?"
            for fact in facts[:KEY_FACT_COUNT]
        ],
        "invites_questions": True,
    }
    stages = []
    for name, fields in {"clarifying": first_stage, **entry["stages"]}.items():
        fields[entry["level"]] = fields.pop("ask")
        stages.append(Stage(name=name, question=parse_question(fields, case_id, "knowledge", case_format)))
    return Exercise(**entry | {"id": case_id, "stages": stages, "facts": facts, "software": False})
