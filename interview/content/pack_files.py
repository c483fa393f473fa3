"""Turns the compact YAML of `assets/packs` into checked data. docs/content.md describes the form."""

import zlib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from interview.content.facts import parse_facts, split_fields
from interview.content.files import CONTENT_ERRORS, read_text_mapping
from interview.domain.errors import BadInput
from interview.domain.packs import Exercise, Packs, Role, Skill, Stage
from interview.domain.question import KeyPoint, Question
from interview.domain.setup import Seniority

GENERAL = "general"
STAGES = ("requirements", "estimates", "design", "scaling", "failure")
OPTIONAL_STAGES = ("estimates", "scaling")
_SECTIONS = ("roles", "skills", "behavioral", "hr", "designs")
_LEVELS = tuple(level.value for level in Seniority)

Fields = dict[str, Any]


def read_packs(directory: Path) -> Packs:
    """Parse every YAML file in `directory`. Any file may hold any section."""
    found: dict[str, Fields] = {section: {} for section in _SECTIONS}
    for path in sorted(directory.glob("*.yaml")):
        location = path.name
        try:
            for section, entries in read_text_mapping(path).items():
                if section not in found:
                    raise ValueError(f"'{section}' is not one of {', '.join(_SECTIONS)}")
                for key, entry in entries.items():
                    location = f"{path.name}, {key}"
                    if key in found[section]:
                        raise ValueError(f"another file already has this under {section}")
                    found[section][key] = _parse_entry(section, key, entry)
        except CONTENT_ERRORS as error:
            raise BadInput(f"Question pack {location}: {describe_error(error)}") from error
    lists = {section: sum(found[section].values(), ()) for section in ("behavioral", "hr")}
    packs = Packs.model_validate(found | lists)
    _check_roles(packs)
    return packs


def _parse_entry(section: str, key: str, entry: Any) -> object:
    match section:
        case "roles":
            stories = tuple(
                question
                for topic, items in entry.get("behavioral", {}).items()
                for question in _parse_questions(items, key, "experience", topic)
            )
            return Role(**entry | {"id": key, "behavioral": stories})
        case "skills":
            questions = _parse_questions(entry["questions"], key, "knowledge", entry["name"])
            return Skill(**entry | {"id": key, "questions": questions})
        case "designs":
            return _parse_design(key, entry)
        case "behavioral":
            return _parse_questions(entry, section, "experience", key)
        case _:
            return _parse_questions(entry, section, "motivation", key)


def _parse_design(key: str, entry: Fields) -> Exercise:
    if tuple(entry["stages"]) != STAGES:
        raise ValueError(f"the stages must be {', '.join(STAGES)}, in that order")
    stages = []
    for name, fields in entry["stages"].items():
        fields[entry["level"]] = fields.pop("ask")
        fields["invites_questions"] = name == STAGES[0]
        question = parse_question(fields, key, "knowledge", "System design")
        stages.append(Stage(name=name, question=question, is_optional=name in OPTIONAL_STAGES))
    return Exercise(**entry | {"id": key, "stages": stages, "facts": parse_facts(entry.get("facts", {}))})


def _parse_questions(items: list[Fields], owner: str, kind: str, topic: str) -> tuple[Question, ...]:
    return tuple(parse_question(item, owner, kind, topic) for item in items)


def parse_question(fields: Fields, owner: str, kind: str, topic: str) -> Question:
    level = next((level for level in _LEVELS if level in fields), None)
    if level is None:
        raise ValueError(f"a question must start with its level, one of {', '.join(_LEVELS)}")
    text = fields.pop(level)
    points = [_parse_key_point(line) for line in fields.pop("points", ())]
    if kind == "knowledge" and not points:
        raise ValueError(f"'{text}' has no points")
    probes = split_fields(fields.pop("deeper", ""))
    # The id comes from the text, so reordering a pack does not change what a candidate has seen.
    identity = {"id": f"{owner}-{zlib.crc32(text.encode()):08x}", "kind": kind, "topic": topic}
    return Question(**fields | identity, text=text, level=Seniority(level), key_points=points, probes=probes)


def _parse_key_point(line: str) -> KeyPoint:
    if not isinstance(line, str):
        raise ValueError(f"a point that holds a colon must be in quotes: {line}")
    text, *rest = split_fields(line)
    wrong = [part for part in rest if part.startswith("!")]
    probes = [part for part in rest if part.endswith("?")]
    if len(probes) != 1:
        raise ValueError(f"the point '{text}' needs exactly one probe")
    return KeyPoint(
        text=text,
        wordings=tuple(part for part in rest if part not in wrong + probes),
        wrong=tuple(part.removeprefix("!") for part in wrong),
        probe=probes[0],
    )


def _check_roles(packs: Packs) -> None:
    if GENERAL not in packs.roles:
        raise BadInput(f"The question packs have no '{GENERAL}' role.")
    for role in packs.roles.values():
        for skill in role.skills + role.core + role.related:
            if skill not in packs.skills:
                raise BadInput(f"The role '{role.id}' names the skill '{skill}', which no pack has.")


def describe_error(error: Exception) -> str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"'{first['loc'][0]}': {first['msg']}"
    if isinstance(error, KeyError):
        return f"{error} is missing"
    if isinstance(error, TypeError | AttributeError):
        return f"it does not have the form that docs/content.md shows ({error})"
    return " ".join(str(error).split())
