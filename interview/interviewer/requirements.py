"""Which lines of a job description are worth asking about, and how to say one."""

import re
from dataclasses import dataclass

from interview.content.packs import find_skills
from interview.content.wording import compile_pattern
from interview.domain.resume import Job, Resume
from interview.interviewer.english import (
    VERBS,
    WORDS,
    extract_stems,
    has_more_verbs,
    lemmatize_gerund,
    lemmatize_past,
    lemmatize_third_person,
    shorten_line,
    split_words,
    uncapitalize,
)
from interview.interviewer.intent import is_instruction
from interview.nlp.lexicon import FUNCTION_WORDS
from interview.nlp.sentences import split_sentences

MIN_SHOWN_RATIO = 0.4  # of a requirement's stems, held by one resume line
MAX_SPOKEN_WORDS = 20
MAX_LINE_CHARACTERS = 600
MIN_EMPLOYER_LINES = 4

# "ECMO", "SAP EWM", "ISO 9001", "HubSpot" or, after the first word, "Salesforce". "The CFO" is a person.
_TERM = re.compile(
    r"(?<![\w-])(?<!\bthe )(?<!\bour )(?:[A-Z][a-z]{0,12}[A-Z]|(?<=[^.:;] )[A-Z][a-z])"
    r"[\w+#]{0,20}(?: [A-Z][\w+#]{1,20}){0,2}(?:(?<=[A-Z]) \d{3,5}\b)?"
)
_ADDRESS = re.compile(
    r"(?i)^(?:in this (?:role|job|position),? )?"
    r"(?:(?:you|the \w+ candidate) (?:will|must|should|has|have)|must|you['’](?:ll|ve)) "
    r"(?:have |be able to )?"
)
_OPTIONAL = re.compile(r"(?i),? (?:is |are |would be )?(?:a (?:plus|bonus)|preferred|required)\.?$")
_SKILL_FRAMES = ("requirement", "character", "duty_done")
_GENERIC = extract_stems("experience years ability knowledge skills strong excellent required preferred")


@dataclass(frozen=True)
class Requirement:
    text: str
    line_id: str  # the line of lines.yaml that introduces it
    spoken: str  # as it fits in that line
    is_shown: bool  # by the resume
    missing_term: str  # a tool or a method that it names, and that is nowhere on the resume


def list_posting_lines(job: Job) -> list[str]:
    return list(dict.fromkeys((*job.requirements, *job.eligibility, *job.other_lines)))


def rank_requirements(job: Job, resume: Resume) -> list[Requirement]:
    """Return the lines that a story can answer: named gaps first, then other gaps, and soft skills last."""
    resume_lines = _list_resume_lines(resume)
    line_stems = [extract_stems(line) for line in resume_lines]
    resume_text = "\n".join(resume_lines).lower()
    requirements = []
    for text in job.requirements:
        if not split_words(text) or is_instruction(text) or text in job.eligibility:
            continue
        sentence = split_sentences(text[:MAX_LINE_CHARACTERS])[0]
        if compile_pattern("paperwork").search(sentence) or compile_pattern("not_standalone").search(
            sentence
        ):
            continue
        missing_term = _find_missing_term(sentence, resume_text, job) if resume_text else ""
        line = _OPTIONAL.sub("", sentence).replace("and/or", "or")
        line = _ADDRESS.sub("", shorten_line(line, MAX_SPOKEN_WORDS))
        if years := compile_pattern("years").match(line):
            if not missing_term:
                continue  # the resume's dates answer it
            line = _remove_years(line[years.end() :].strip())
        stems = extract_stems(line) - _GENERIC
        if stems and (frame := _select_frame(line)):
            if frame[0] not in _SKILL_FRAMES and not _is_named_as_tool(missing_term, sentence):
                missing_term = ""
            has_line = any(len(stems & other) >= MIN_SHOWN_RATIO * len(stems) for other in line_stems)
            requirements.append(Requirement(text, *frame, has_line and not missing_term, missing_term))
    return sorted(requirements, key=_get_priority)


def _get_priority(requirement: Requirement) -> tuple[bool, ...]:
    return (
        not requirement.missing_term,
        bool(compile_pattern("soft_skill").search(requirement.text)),
        requirement.is_shown,
        bool(requirement.missing_term) and requirement.line_id.startswith("duty"),
        requirement.line_id == "requirement_quoted",
    )


def _remove_years(remainder: str) -> str:
    """Return what follows "3+ years" as a noun phrase."""
    return remainder if "experience" in remainder.lower() else f"experience {remainder}"


def _list_resume_lines(resume: Resume) -> list[str]:
    """Return every string of `resume`, so that a term in any field counts as present."""

    def flatten(value: object) -> list[str]:
        if isinstance(value, dict):
            value = list(value.values())
        if isinstance(value, list | tuple):
            return [line for item in value for line in flatten(item)]
        return [value] if isinstance(value, str) and value else []

    return flatten(resume.model_dump())


def _is_generic_or_employer(term: str, job: Job) -> bool:
    """A posting names its employer and that employer's products on many lines, and a tool on few."""
    if term.lower() in job.title.lower() or compile_pattern("generic_term").match(term):
        return True
    line_count = sum(term.split()[0] in line for line in list_posting_lines(job))
    return line_count >= MIN_EMPLOYER_LINES and not find_skills(term)


def _is_named_as_tool(term: str, sentence: str) -> bool:
    """In a duty, a capitalised name is more often a department or a programme than a tool."""
    follows_cue = re.search(rf"(?i)\b(?:using|use|in|under|via) {re.escape(term)}", sentence)
    return bool(follows_cue or term.isupper() or find_skills(term))


def _find_missing_term(sentence: str, resume_text: str, job: Job) -> str:
    words = sentence.split()
    if len(words) > 2 and sum(word[0].isupper() for word in words) > 0.8 * len(words):
        return ""  # in title case or in capitals, every word looks like a name
    terms = [term for term in _TERM.findall(sentence) if not _is_generic_or_employer(term, job)]

    def is_present(term: str) -> bool:
        return any(word.removesuffix("s") in resume_text for word in term.lower().split())

    if " or " in sentence and any(map(is_present, terms)):
        return ""  # "Java or Go" is met by either
    return next((term for term in terms if not is_present(term)), "")


def _has_own_subject(line: str) -> bool:
    """Return whether `line` opens with a name and its verb, as "Acme Labs develops…" does."""
    match = re.match(r"(?:[A-Z][\w.]{0,30} ){1,4}([a-z]+s) (?!of |and [a-z]+[^s] )", line)
    return bool(match and lemmatize_third_person(match[1]))


def _select_frame(line: str) -> tuple[str, str] | None:
    """Return the id of the line that introduces `line`, and `line` to fit, or None to skip it."""
    first, *rest = split_words(line)
    plain = uncapitalize(line)
    noun = rest[:1] in (["experience"], ["skills"], ["knowledge"], ["record"], ["of"])
    if trait := re.match(r"(?i)you(?:['’]re| are) (?!.* and )(.+)", line):
        return "character", trait[1]
    if compile_pattern("character").match(line):
        return "character", plain
    if first in VERBS | {"be"} and first not in WORDS.stative and rest and not noun:
        return "duty", plain
    if (verb := lemmatize_third_person(first)) and rest and not noun and not has_more_verbs(line):
        return "duty", f"{verb} {line.partition(' ')[2]}"
    if verb and rest[2:] and rest[0] == "and" and (second := lemmatize_third_person(rest[1])):
        after = line.split(" ", 3)[-1]  # "Plans and leads…"
        if not has_more_verbs(after):
            return "duty", f"{verb} and {second} {after}"
    if lemmatize_gerund(first) and rest and not noun:
        return "duty_ing", plain
    addressed = line[0].islower()  # "You have" has been taken off it
    if (
        first.endswith("ed")
        and lemmatize_past(first) in VERBS
        and rest
        and (addressed or rest[0] in WORDS.determiners)
    ):
        return "duty_done", plain
    if lemmatize_past(first) and rest[:1] == ["to"]:
        return None  # "Led to…" goes on from a sentence before it
    if first != "you" and WORDS.auxiliaries & set(rest[:5]):
        return None
    if compile_pattern("quality").match(line) and not lemmatize_third_person(first):
        return "requirement", re.sub(r"^ability\b", "the ability", plain)
    if first != "you" and len(rest) > 4 and _has_own_subject(line):
        return None
    return ("requirement_quoted", line) if rest and first not in FUNCTION_WORDS - {"you"} else None
