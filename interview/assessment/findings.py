"""Converts a thread's analyses to findings. A probability under its threshold gives no finding."""

from collections.abc import Iterator, Sequence

from interview.assessment.cues import has_cue
from interview.assessment.scores import is_honest, is_retraction
from interview.domain.analysis import AnswerAnalysis, AnswerType, Element, ElementEvidence
from interview.domain.assessment import Aspect, Finding
from interview.domain.question import Question

PRESENT_THRESHOLD = 0.8
CUED_REASON_THRESHOLD = 0.6
ABSENT_THRESHOLD = 0.12
QUOTE_THRESHOLD = 0.75
REASON_QUOTE_THRESHOLD = 0.9
CUED_REASON_QUOTE_THRESHOLD = 0.3  # for a sentence that has a causal connective
MAX_ABSENT_SENTENCE_PROBABILITY = 0.35  # above it, the sentence tagger disagrees that an element is absent
DOUBTFUL_QUOTE_THRESHOLD = 0.4
FAULT_THRESHOLD = 0.75
ADMISSION_THRESHOLD = 0.2  # of retraction

ASPECTS_BY_KIND = {
    "experience": (
        Aspect.SITUATION,
        Aspect.ACTION,
        Aspect.REASON,
        Aspect.TRADE_OFF,
        Aspect.OUTCOME,
        Aspect.NUMBER,
    ),
    "motivation": (Aspect.REASON, Aspect.SITUATION),
}
IMPACT_TOPIC = "Impact"
MOTIVATION_TOPIC = "Motivation"
_CUED_ELEMENTS = (Element.REASON, Element.TRADE_OFF, Element.OUTCOME, Element.NUMBER)
_FAULT_NOTES = {
    AnswerType.VAGUE: "Nothing in the answer was concrete enough to check.",
    AnswerType.INCORRECT: "The answer makes a claim that is probably wrong.",
    AnswerType.OFF_TOPIC: "The answer was not about what was asked.",
    AnswerType.JOKE: "This did not read as a serious answer.",
    AnswerType.QUESTION: "The question was not answered.",
    AnswerType.DONT_KNOW: "The question was not answered.",
}
RETRACTION_NOTE = "You said that your earlier answer was not true, so only what you said after that counts."
TRUNCATION_NOTE = "Only the first five minutes of an answer are read."


def get_doubtful_sentence(analysis: AnswerAnalysis) -> str:
    doubtful = analysis.elements[Element.DOUBTFUL]
    return doubtful.sentence if doubtful.sentence_probability >= DOUBTFUL_QUOTE_THRESHOLD else ""


def is_absent(
    element: Element, analyses: Sequence[AnswerAnalysis], threshold: float = ABSENT_THRESHOLD
) -> bool:
    if any(analysis.truncated for analysis in analyses):
        return False
    return all(analysis.elements[element].probability <= threshold for analysis in analyses)


def list_credited_analyses(analyses: Sequence[AnswerAnalysis]) -> list[AnswerAnalysis]:
    """Return the analyses of the honest answers that come after the last retraction."""
    credited: list[AnswerAnalysis] = []
    for analysis in analyses:
        if is_retraction(analysis):
            credited.clear()
        elif is_honest(analysis):
            credited.append(analysis)
    return credited


def build_findings(
    question: Question, answers: Sequence[str], analyses: Sequence[AnswerAnalysis]
) -> Iterator[Finding]:
    credited = list_credited_analyses(analyses)
    if credited and question.kind in ASPECTS_BY_KIND:
        yield Finding(aspect=Aspect.RELEVANCE, status="shown")
    elif not credited and analyses[0].types[AnswerType.OFF_TOPIC] >= FAULT_THRESHOLD:
        yield Finding(aspect=Aspect.RELEVANCE, status="missing")
    for aspect in ASPECTS_BY_KIND.get(question.kind, ()):
        element = Element(aspect)
        evidence = [analysis.elements[element] for analysis in credited]
        if present := [item for item in evidence if _is_present(element, item)]:
            yield Finding(aspect=aspect, status="shown", quote=_select_quote(element, present))
        elif _is_expected(aspect, question) and _is_certainly_absent(element, answers, analyses):
            yield Finding(aspect=aspect, status="missing")
    for analysis in filter(is_false, analyses):
        if sentence := get_doubtful_sentence(analysis):
            yield Finding(aspect=Aspect.ACCURACY, status="contradicted", quote=sentence)


def is_false(analysis: AnswerAnalysis) -> bool:
    """Return whether the answer makes a false claim. An admission often has the same type."""
    may_be_admission = analysis.retraction >= ADMISSION_THRESHOLD
    return analysis.types[AnswerType.INCORRECT] >= FAULT_THRESHOLD and not may_be_admission


def _is_present(element: Element, evidence: ElementEvidence) -> bool:
    """The answer-level head misses a reason that is one clause of a sentence, which the tagger finds."""
    is_cued_reason = element is Element.REASON and has_cue(element, evidence.sentence)
    if is_cued_reason and evidence.sentence_probability >= CUED_REASON_THRESHOLD:
        return True
    return evidence.probability >= PRESENT_THRESHOLD


def _select_quote(element: Element, evidence: Sequence[ElementEvidence]) -> str:
    """Return the likeliest sentence that shows `element`, or "" if none is likely enough."""
    for item in sorted(evidence, key=lambda item: -item.sentence_probability):
        if element is Element.NUMBER and not has_cue(element, item.sentence):
            continue
        if element is Element.ACTION and has_cue("hypothetical", item.sentence):
            continue
        threshold = QUOTE_THRESHOLD
        if element is Element.REASON:
            threshold = (
                CUED_REASON_QUOTE_THRESHOLD if has_cue(element, item.sentence) else REASON_QUOTE_THRESHOLD
            )
        if item.sentence_probability >= threshold:
            return item.sentence
    return ""


def _is_expected(aspect: Aspect, question: Question) -> bool:
    """Return whether an answer to `question` can be faulted for lacking `aspect`."""
    if question.kind == "motivation":  # an introduction or a salary range needs no reason and no story
        return aspect is Aspect.REASON and question.topic == MOTIVATION_TOPIC
    if question.requirement:  # "What's the closest you've come to it?" does not ask for a whole story
        return False
    if aspect is Aspect.NUMBER and question.topic != IMPACT_TOPIC:  # many good stories have nothing to count
        return False
    if question.claim:  # the question itself gives the setting, and the result if the line has a figure
        is_result = aspect in (Aspect.OUTCOME, Aspect.NUMBER)
        return aspect is not Aspect.SITUATION and not (is_result and has_cue(Element.NUMBER, question.claim))
    return True


def _is_certainly_absent(
    element: Element, answers: Sequence[str], analyses: Sequence[AnswerAnalysis]
) -> bool:
    """Return whether the answer-level head, the sentence tagger and the cue words all miss `element`."""
    if element in _CUED_ELEMENTS and any(has_cue(element, answer) for answer in answers):
        return False
    sentence_probability = max(analysis.elements[element].sentence_probability for analysis in analyses)
    return sentence_probability <= MAX_ABSENT_SENTENCE_PROBABILITY and is_absent(element, analyses)


def explain_score(analyses: Sequence[AnswerAnalysis]) -> str:
    """Return a note on a retraction, on a confident fault with no credited answer, or on truncation."""
    first, *later = analyses
    if any(map(is_retraction, later)):
        return RETRACTION_NOTE
    is_confident = first.types[first.answer_type] >= FAULT_THRESHOLD and not is_retraction(first)
    if is_confident and not list_credited_analyses(analyses):
        return _FAULT_NOTES.get(first.answer_type, "")
    return TRUNCATION_NOTE if any(analysis.truncated for analysis in analyses) else ""
