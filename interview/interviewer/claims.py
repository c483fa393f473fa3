"""Which resume lines are worth asking about, and how to say one to its author."""

import re
from dataclasses import dataclass
from itertools import takewhile

from interview.content.wording import ClaimType, compile_pattern, load_claim_types
from interview.domain.resume import Claim, Resume
from interview.interviewer.english import (
    VERBS,
    WORDS,
    convert_to_second_person,
    extract_stems,
    has_more_verbs,
    lemmatize_gerund,
    lemmatize_past,
    lemmatize_third_person,
    shorten_line,
    split_words,
)
from interview.interviewer.intent import is_instruction
from interview.nlp.lexicon import FUNCTION_WORDS
from interview.nlp.sentences import split_sentences

MAX_SPOKEN_WORDS = 22
MIN_DUPLICATE_RATIO = 0.6  # of their stems, shared by two lines that say the same
EDITED_WEIGHT = 10  # puts a line that the user edited ahead of the rest

_FIGURE = re.compile(r"(?<![\w.])[$£€₹]?(?!(?:19|20)\d\d\b)\d(?![dD]\b)")


@dataclass(frozen=True)
class RankedClaim:
    """A claim, ready to be asked about."""

    claim: Claim
    type: ClaimType
    opening: str  # "At Acme, you cut costs by 10%."
    summary: str  # reads after "your resume says"
    weight: float


def rank_claims(resume: Resume, job_stems: frozenset[str]) -> list[RankedClaim]:
    """The best first: recent, with a figure, something done, and close to the `job_stems`."""
    subjects = list(dict.fromkeys(claim.subject for claim in resume.claims))
    current = {(job.name, job.position) for job in resume.work if job.current}
    found: list[RankedClaim] = []
    for claim in resume.claims:
        if (
            len(split_words(claim.text)) < 4
            or compile_pattern("not_a_claim").search(claim.text)
            or is_instruction(claim.text)
        ):
            continue
        line = _shorten_claim(claim.text)
        clause, verb = _convert_to_clause(line, (claim.subject, claim.position) in current)
        at_work = claim.section in ("work", "projects")
        if (verb in ("", "get") and compile_pattern("honour").search(line)) or (
            verb == "secure" and not at_work
        ):
            verb = "win"
        elif not clause and not claim.is_edited and (not at_work or _is_sentence(line)):
            continue  # a title, a grade, a certificate or a description of the employer
        elif not clause and claim.section == "projects":
            verb = "build"  # the line says what the project is
        result = bool(clause and find_result_figure(line))
        impact, *_, other = load_claim_types()
        kind = next((t for t in load_claim_types() if verb in t.verbs), impact if result else other)
        weight = (
            {"work": 3, "projects": 2}.get(claim.section, 0)
            + 2 * bool(clause)
            + 2 * bool(_FIGURE.search(line))
            + result
            + kind.interest
            + (EDITED_WEIGHT if claim.is_edited else 0)
            + 0.6 * min(len(extract_stems(claim.text) & job_stems), 4)
            - 0.8 * min(subjects.index(claim.subject), 4)
        )
        found.append(
            RankedClaim(claim, kind, _build_opening(claim, clause, line), clause or f"“{line}”", weight)
        )
    return sorted(found, key=lambda ranked: -ranked.weight)


def summarize_claim(text: str) -> str:
    """A line with no more than its point: how it was done is left off, unless that holds a figure."""
    line = re.sub(r"(?<=\d)([^\d]*?) (?:by \w+ing|through|using) [^\d]*$", r"\1", _shorten_claim(text))
    return _convert_to_clause(line, current=True)[0] or f"“{line}”"


def find_result_figure(line: str) -> str:
    """The figure that a line gives as its result, such as "40%"."""
    figures = compile_pattern("measure").findall(line) if compile_pattern("result").search(line) else []
    return next(reversed(figures), "")


def is_near_duplicate(one: str, other: str) -> bool:
    return len(extract_stems(one) & extract_stems(other)) >= MIN_DUPLICATE_RATIO * max(
        len(extract_stems(one)), len(extract_stems(other))
    )


def _is_sentence(line: str) -> bool:
    tokens = split_words(line)
    has_verb = WORDS.auxiliaries & set(tokens[:6]) or any(map(lemmatize_third_person, tokens[2:3]))
    return bool(has_verb) or not tokens or tokens[0] in (FUNCTION_WORDS | {"even"}) - {"a", "an"}


def _shorten_claim(text: str) -> str:
    return shorten_line(next(iter(split_sentences(text)), "").partition("; ")[0], MAX_SPOKEN_WORDS)


def _convert_to_clause(line: str, current: bool) -> tuple[str, str]:
    """The line in the second person, and its verb. Both are empty when it does not open with one."""
    line = re.sub(r"^(?:As [^,]+, (?=I\b))?(?:I (?:was the one who )?|Successfully )?", "", line)
    if duties := re.match(r"(?i)(?:my )?((?:duties|responsibilities) included?) (.+)", line):
        return f"your {duties[1].lower()} {convert_to_second_person(duties[2])}", ""
    line = re.sub(rf"(?i)^(?:was|am|I['’]m) (?={compile_pattern('passive').pattern})", "", line)
    adverb, first, rest = "", *line.partition(" ")[::2]
    if first.endswith("ly") and lemmatize_past(rest.partition(" ")[0]):
        adverb, (first, _, rest) = f"{first.lower()} ", rest.partition(" ")
    first, following = first.lower(), split_words(rest)
    verb_word = first.rstrip(",").split("/")[0]
    rest = convert_to_second_person(rest)
    # "Pied Piper is…" and "Research integrated into…" open with nouns.
    opening = list(takewhile(lambda word: word not in WORDS.joiners | WORDS.prepositions, following[:3]))
    if not following or compile_pattern("not_their_doing").match(line) or WORDS.auxiliaries & set(opening):
        return "", ""
    if compile_pattern("credential").match(line):
        return "", ""
    if compile_pattern("passive").match(line):
        ongoing = current and not lemmatize_past(verb_word) and verb_word != "chosen"
        return f"you {'are' if ongoing else 'were'} {first} {rest}", lemmatize_past(verb_word) or ""
    if verb := lemmatize_past(verb_word):
        return f"you {adverb}{first} {_restore_article(rest)}", verb
    titled = rest[0].isupper() and rest.split()[0][1:].islower() and verb_word not in ("use", "using")
    if (
        titled
        or following[0] in ("of", "for", "lead", "assistant")
        or (lemmatize_past(following[0]) and following[1:2] and following[1] in WORDS.prepositions)
    ):
        return "", ""
    if verb := lemmatize_gerund(verb_word):
        if any(not part.endswith("ing") for part in re.findall(r", (?:and )?(\w+)", rest)):
            return "", ""  # a list of duties, not all of them verbs
        return f"{'you have been' if current else 'you were'} {first} {_restore_article(rest)}", verb
    if verb_word not in VERBS:
        # "Plans and leads…" has a second verb to change, so it is quoted as it stands.
        first = verb_word = (
            first == verb_word and not has_more_verbs(line) and lemmatize_third_person(first)
        ) or ""
    if not verb_word or verb_word in WORDS.stative:
        return "", ""
    return f"{'you' if current else 'your job was to'} {first} {_restore_article(rest)}", verb_word


def _restore_article(rest: str) -> str:
    """Puts back the article that a resume leaves out."""
    tokens = rest.split()
    # How a name sounds is not known, and "5 team members" needs nothing.
    if not re.match(r"[a-z]|[\d.]+x ", rest) or tokens[0] in WORDS.particles:
        return rest
    noun = list(takewhile(lambda word: word.lower() not in FUNCTION_WORDS, tokens[:6]))
    for index, (word, following) in enumerate(zip(noun, [*tokens[1:], ""], strict=False)):
        last = index + 1 == len(noun) or word.endswith(",") or following.endswith(("ing", "ed"))
        if word.rstrip(",") in WORDS.countable and last and following != "and":
            return f"{'an' if re.match(r'[aeio8]|u(?!s[ae]|ni)', rest) else 'a'} {rest}"
        if word.endswith(",") or (word.endswith("s") and not word.endswith(("ss", "ics"))):
            break
    return rest


def _build_opening(claim: Claim, clause: str, line: str) -> str:
    subject = "" if is_instruction(claim.subject) else shorten_line(claim.spoken_subject, 8)
    if not clause and subject and claim.section == "projects":
        return f"Of your project {subject}, your resume says “{line}”."
    if not clause:
        return f"Under {subject}, your resume says “{line}”." if subject else f"Your resume lists “{line}”."
    if re.match(r"(?i)freelanc|self.employed|independent$", subject):
        return f"Working for yourself, {clause}."
    if not subject or subject.lower() in clause.lower():
        return f"Your resume says {clause}."
    if claim.section == "projects":
        return f"On {'the' if 'project' in subject.lower() else 'your project'} {subject}, {clause}."
    bare = subject.removeprefix("The ")
    if compile_pattern("service").search(bare):
        return f"In the {bare}, {clause}."
    return (
        f"At the {bare}, {clause}."
        if compile_pattern("takes_the").search(bare)
        else f"At {subject}, {clause}."
    )
