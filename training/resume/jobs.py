"""Generates one labelled job description, or a document that must be refused as one."""

import re

from interview.resume.labels import DocumentKind, JobField
from training.resume.document import Document, Run, Style
from training.resume.resumes import MEDIA, generate_resume
from training.resume.vocabulary import TRADES, WORDS, Vocabulary, load_data, split_items

_SLOT = re.compile(r"\{(\w)\}(s?)")
PARTS = load_data("jobs")
LABELS = {"duty": JobField.DUTY, "skill": JobField.SKILL, "eligibility": JobField.ELIGIBILITY}
# What stands under each kind of heading. Postings mix eligibility and instructions into their requirements.
CONTENTS = {
    "company": {"company": 70, "duty": 14, "skill": 5, "process": 7, "benefit": 2, "eligibility": 2},
    "duty": {"duty": 95, "process": 3, "company": 2},
    "skill": {"skill": 68, "eligibility": 22, "process": 10},
    "eligibility": {"eligibility": 75, "process": 15, "skill": 10},
    "benefit": {"benefit": 95, "company": 5},
    "process": {"process": 85, "eligibility": 10, "company": 5},
}
SECTION_PROBABILITIES = {
    "company": 0.6,
    "duty": 0.7,
    "skill": 0.9,
    "eligibility": 0.2,
    "benefit": 0.45,
    "process": 0.4,
}


def generate_job(seed: int) -> Document:
    source = Vocabulary(seed)
    kind = source.choose_weighted({DocumentKind.JOB: 72, DocumentKind.RESUME: 15, DocumentKind.OTHER: 13})
    if kind == DocumentKind.RESUME:
        document = generate_resume(seed)
        del document.lines[40:]
        for labelled in document.lines:
            labelled.kind, labelled.runs = kind, [Run(labelled.line.text, JobField.OTHER)]
        return document
    document = Document(source, source.choose_weighted(MEDIA | {"text": 150}), kind)
    (_write_posting if kind == DocumentKind.JOB else _write_other_document)(document)
    return document


def _write_posting(document: Document) -> None:
    source = document.source
    trade = source.choice(TRADES)
    title = source.make_title(trade)
    if source.draw_bool(0.05):  # a few words typed in place of a posting
        skills = ", ".join(source.choose_item(trade["skills"]) for _ in range(source.randint(1, 5)))
        document.add_line([source.choice([Run(title, JobField.TITLE), Run(skills, JobField.SKILL)])])
        return
    if source.draw_bool(0.15):  # the company introduces itself before the title
        for _ in range(source.randint(1, 3)):
            document.add_line([Run(_make_sentence(source, "company", trade, title) + ".", JobField.OTHER)])
    _write_title(document, title)
    heading_style = Style(source.draw_bool(0.7), source.choice([1, 1.3]), "", source.draw_bool(0.2), 2)
    has_headings, heading_suffix = source.draw_bool(0.8), source.choice(["", "", ":"])
    has_bullets, is_prose = source.draw_bool(0.7), source.draw_bool(0.25)
    has_periods = is_prose or source.draw_bool(0.4)
    kinds = [kind for kind, probability in SECTION_PROBABILITIES.items() if source.draw_bool(probability)]
    kinds += ["skill"] * (not kinds or source.draw_bool(0.2))
    kinds.sort(key=lambda kind: list(CONTENTS).index(kind) + source.gauss(0, 1))
    max_item_count = source.choice([2, 4, 6])
    for kind in kinds:
        if has_headings:
            heading = source.choose_item(PARTS["headings"][kind]) + heading_suffix
            document.add_line([Run(heading, JobField.HEADING, heading_style)], has_space_above=True)
        is_paragraph = is_prose or kind in ("company", "process")
        for index in range(source.randint(1, max_item_count)):
            content = source.choose_weighted(CONTENTS[kind])
            if is_prose and source.draw_bool(0.3):
                content = source.choice(list(CONTENTS))
            text = _make_sentence(source, content, trade, title)
            text += "." * ((has_periods or is_paragraph) and text[-1] not in ":?!")
            document.add_line(
                [Run(text, LABELS.get(content, JobField.OTHER))],
                is_bullet=has_bullets and not is_paragraph,
                has_space_above=index == 0 and source.draw_bool(0.4),
            )


def _write_title(document: Document, title: str) -> None:
    source = document.source
    style = Style(source.draw_bool(0.7), source.choice([1, 1.5, 2]), "", source.draw_bool(0.15), 1)
    metadata = [source.choose_item(PARTS["metadata"]) for _ in range(source.choice([0, 0, 1, 2, 3]))]
    if metadata and source.draw_bool(0.2):
        document.add_line([Run(metadata.pop(), JobField.OTHER)])
    patterns = (
        "{t}; {t}; {t}; {t}; {t}; {t} - X; {t} at X; X: {t}; Job Title: {t}; {t} | X | Remote; Position: {t}"
    )
    patterns += "; {t} (m/f/d); {t}, GS-N; {t} (Full-time); X.gov: {t}; Job Description: {t}"
    patterns += "; Hiring: {t}; {t} needed; Vacancy: {t}; Role: {t}; {t} - X & X, X; {t} | X; Post: {t}"
    patterns += "; {t} at X X; {t} at X Group; {t} - X"
    is_sentence = source.draw_bool(0.22)
    before, after = source.choose_item(PARTS["title_sentences"] if is_sentence else patterns).split("{t}")
    if source.draw_bool(0.9):
        parts = ((before, JobField.OTHER), (title, JobField.TITLE), (after, JobField.OTHER))
        document.add_line([Run(text, label, Style() if is_sentence else style) for text, label in parts])
    for text in metadata:
        document.add_line([Run(text, JobField.OTHER)])


def _make_sentence(source: Vocabulary, content: str, trade: dict, title: str) -> str:
    def fill_slot(match: re.Match) -> str:
        if match[1] in "so" and source.draw_bool(0.3):
            return " ".join(source.make_common_word().lower() for _ in range(source.randint(1, 3)))
        if match[1] == "n":
            return source.make_common_word().lower() + match[2]
        if match[1] in "vg":
            verb, *particles = source.choose_item(PARTS["verbs"]).lower().split()
            verb = source.make_common_verb() if source.draw_bool(0.15) else verb
            suffix = "ing" if match[1] == "g" else match[2]
            return " ".join([(verb.removesuffix("e") if suffix == "ing" else verb) + suffix, *particles])
        slots = {"s": trade["skills"], "o": trade["objects"], "t": title}
        return source.choose_item(slots.get(match[1], WORDS["subjects"])) + match[2]

    text = _SLOT.sub(fill_slot, source.choose_item(PARTS[content]))
    if content in ("duty", "skill") and " " in text and source.draw_bool(0.3):
        text += source.choice([", including ", " for ", " in order to improve ", " related to "])
        text += _SLOT.sub(fill_slot, source.choice(["{o}", "{o}, {s}, and {o}"]))
    words = text.split(" ")
    if len(words) > 5 and source.draw_bool(0.3):  # so that no sentence is memorised whole
        words[source.randrange(1, len(words))] = source.make_common_word().lower()
    text = " ".join(words)
    return text[0].upper() + text[1:]


def _write_other_document(document: Document) -> None:
    source = document.source
    parts = source.choice(PARTS["other_documents"])
    style = Style(source.draw_bool(0.5), 1.3, heading_level=2)
    if source.draw_bool(0.8):
        document.add_line([Run(source.choose_item(parts["titles"]), JobField.OTHER, style)])
    for _ in range(source.randint(1, 3)):
        if source.draw_bool(0.6):
            heading = Run(source.choose_item(parts["headings"]), JobField.HEADING, style)
            document.add_line([heading], has_space_above=True)
        is_bullet = source.draw_bool(0.4)
        for text in source.sample(split_items(parts["lines"]), source.randint(2, 5)):
            document.add_line([Run(source.fill_placeholders(text), JobField.OTHER)], is_bullet=is_bullet)
