"""The question packs, and which role or skills a title, resume or job description points to."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Literal, NamedTuple

from interview.content.pack_files import GENERAL, read_packs
from interview.domain.packs import Packs, Role, Skill
from interview.settings import ASSETS

_WORD = re.compile(r"[^\W_]+(?:&[^\W_]+|[+#]+)?")  # keeps "R&D", "C++" and "C#" whole
_TITLE_BREAK = re.compile(r"[,;(|@]|\s(?:[-–—]|at|for|to)\s", re.IGNORECASE)
_CLAUSE_BREAK = re.compile(r"[,;:|•]|\.\s")
_LIST_BEFORE = re.compile(r"(?:^|[,;:/|(•·\n]|\b(?:and|or|in|with|using)\s)[\s*-]*$")
_LIST_AFTER = re.compile(r"[ \t]*(?:$|[,;/|()•·\r\n]|\.(?! ?[A-Z][a-z]+\s*(?:$|[,\n]))|(?:and|or|for)\b)")
# A title made only of these words names no field, so the skills decide.
_FIELDLESS = re.compile(
    r"junior|jr|senior|sr|lead|staff|principal|associate|graduate|student|intern|trainee|fresher|freelance"
    r"|consultant|contractor|engineer|engineering|analyst|specialist|technical|founder|co|member|of|director|vp"
    r"|head|manager|i+|iv|\d+"
)
MIN_SKILLS_FOR_ROLE = 2
MAX_TITLE_CHARACTERS = 200


class _Alias(NamedTuple):
    owner: str
    text: str


@cache
def load_packs() -> Packs:
    return read_packs(ASSETS / "packs")


def match_role(title: str, skills: Sequence[str] = ()) -> Role:
    """The role that a job title names, else `general`. Skills count only when the title names no field,
    so a civil engineer who lists Python is not interviewed as a programmer."""
    roles, title = load_packs().roles, title[:MAX_TITLE_CHARACTERS]
    if _is_fieldless(title):
        return _find_role_by_skills(find_skills("\n".join(skills)))
    # The job comes first and the department after: "Recruiter, Software Engineering".
    job, *departments = _TITLE_BREAK.split(title)
    if departments and (named := _find_specialty(job, departments[0])):
        # "Product Manager, Growth" is a product manager, though "growth manager" names another role.
        is_own_role = _find_role_in_title(job) and not _is_fieldless(job)
        if roles[named].codes or not is_own_role:
            return roles[named]
    for part in (job, *departments):
        if named := _find_role_in_title(part):
            return roles[named]
    return roles[_find_role_in_title(" ".join(map(_correct_spelling, _split_words(title)))) or GENERAL]


def find_skills(text: str) -> list[Skill]:
    """The skills that a text mentions, in the order of their first mention."""
    skills = load_packs().skills
    found = (
        alias.owner
        for alias, start, end in _find_mentions(text, "skills")
        if _is_skill_mention(alias, text, start, end)
    )
    return [skills[owner] for owner in dict.fromkeys(found)]


def _is_fieldless(title: str) -> bool:
    return all(_FIELDLESS.fullmatch(word) for word in _split_words(title))


def _is_skill_mention(alias: _Alias, text: str, start: int, end: int) -> bool:
    """An alias with a capital is also an everyday word ("React", "Excel", "R"), or an acronym of one."""
    if alias.text.islower():
        return True
    written, before = text[start:end], text[max(start - 12, 0) : start]
    opens, closes = _LIST_BEFORE.search(before), _LIST_AFTER.match(text, end)
    if opens and closes and not re.search(r"\b(?:and|or|in|with|using)\s+$", before):
        return True  # an item in a list, in any case
    if written != alias.text:
        return False
    if len(written) <= 2:
        return bool(opens and closes)
    return written.isupper() or bool(closes) or bool(re.search(r"[\w,/(] *$", before))


def _find_role_in_title(title: str) -> str | None:
    """The last noun is the job ("Sales Data Analyst"), and a longer alias is more exact. A job noun beats
    a department word, which a pack marks by writing it with a capital ("Designer Marketing")."""
    ranked = [
        (alias.text.islower(), end, end - start, alias.owner)
        for alias, start, end in _find_mentions(title, "roles")
    ]
    return max(ranked)[-1] if ranked else None


def _find_specialty(job: str, department: str) -> str | None:
    """Reads "Senior Engineer, Data" as "data engineer", when a role has exactly that alias."""
    words, field = _split_words(job), _split_words(department)
    for ending in (words[-2:], words[-1:]):
        if field and (aliases := _build_alias_index("roles").get(field + ending)):
            return aliases[0].owner
    return None


def _find_role_by_skills(skills: list[Skill]) -> Role:
    roles = load_packs().roles
    skill_ids = {skill.id for skill in skills}

    def compute_fit(role: Role) -> tuple[int, int]:
        return len(skill_ids & {*role.skills, *role.core, *role.related}), len(skill_ids & {*role.skills})

    best = max([roles[GENERAL], *roles.values()], key=compute_fit)
    return best if compute_fit(best)[0] >= MIN_SKILLS_FOR_ROLE else roles[GENERAL]


def _correct_spelling(word: str) -> str:
    """Correct a typo such as "sofware". Short words are left alone: they are too often other words."""
    if len(word) < 7:
        return word
    known = {part for phrase in _build_alias_index("roles") for part in phrase if part[0] == word[0]}
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.9)), word)


def _find_mentions(text: str, section: Literal["roles", "skills"]) -> Iterator[tuple[_Alias, int, int]]:
    index = _build_alias_index(section)
    spans = [match.span() for match in _WORD.finditer(text)]
    words = _split_words(text)
    for first, (start, _) in enumerate(spans):
        for last in range(first, len(words)):
            aliases = index.get(words[first : last + 1])
            end = spans[last][1]
            if aliases is None or _CLAUSE_BREAK.search(text, start, end):
                break
            yield from ((alias, start, end) for alias in aliases)


@cache
def _build_alias_index(section: Literal["roles", "skills"]) -> dict[tuple[str, ...], list[_Alias]]:
    """Aliases by their words. Each beginning of an alias is a key too, so a scan can stop early."""
    index: dict[tuple[str, ...], list[_Alias]] = {}
    for entry in getattr(load_packs(), section).values():
        own = {_split_words(alias): alias for alias in (entry.name.lower(), *entry.aliases)}
        for words, alias in own.items():
            for length in range(1, len(words) + 1):
                index.setdefault(words[:length], [])
            index[words].append(_Alias(entry.id, alias))
    return index


def _split_words(text: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(text))
