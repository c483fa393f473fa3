"""Checks each key point and the resume line against a whole thread, at one short forward pass each."""

from collections.abc import Iterator, Sequence

from interview.analysis.analyzer import Analyzer
from interview.analysis.deadline import Deadline
from interview.analysis.prompt import MAX_EARLIER_EXCHANGES, CheckKind
from interview.assessment.findings import get_doubtful_sentence, list_credited_analyses
from interview.assessment.judgement import FindingStatus
from interview.assessment.thread import AnsweredThread
from interview.domain.analysis import AnswerAnalysis, AnswerType
from interview.domain.assessment import Aspect, Finding
from interview.nlp.sentences import split_sentences
from interview.providers.protocols import Embedder

COVERED_THRESHOLD = 0.75
MISSING_THRESHOLD = 0.93
CONTRADICTED_THRESHOLD = 0.85
CLAIM_CONFLICT_THRESHOLD = 0.65
MIN_QUOTE_SIMILARITY = 0.55
MAX_COVERAGE_PENALTY = 0.75
PARTIAL_CREDIT, FULL_CREDIT = 0.35, 0.75


def check_key_points(
    analyzer: Analyzer, embedder: Embedder, thread: AnsweredThread, analyses: Sequence[AnswerAnalysis]
) -> Iterator[Finding]:
    # A prompt omits the middle of a long thread, and a point may have been made there.
    answer_counts = range(min(len(analyses), MAX_EARLIER_EXCHANGES + 1), len(analyses) + 1)
    is_fully_read = not any(analysis.truncated for analysis in analyses)
    # A list of the right terms matches a point without making it.
    has_substance = list_credited_analyses(analyses) or analyses[0].answer_type is AnswerType.INCORRECT
    for point in thread.question.key_points:
        results = [
            analyzer.check(thread.build_dialogue(count), CheckKind.POINT, point.text)
            for count in answer_counts
        ]
        if results[-1]["contradicted"] >= CONTRADICTED_THRESHOLD:
            quote = _find_nearest_sentence(embedder, point.text, _list_false_sentences(analyses))
            yield Finding(aspect=Aspect.KEY_POINT, status="contradicted", point=point.text, quote=quote)
        elif has_substance and any(result["covered"] >= COVERED_THRESHOLD for result in results):
            sentences = [sentence for answer in thread.answers for sentence in split_sentences(answer)]
            statements = [sentence for sentence in sentences if not sentence.endswith("?")]
            quote = _find_nearest_sentence(embedder, point.text, statements)
            yield Finding(aspect=Aspect.KEY_POINT, status="shown", point=point.text, quote=quote)
        elif is_fully_read and all(result["missing"] >= MISSING_THRESHOLD for result in results):
            yield Finding(aspect=Aspect.KEY_POINT, status="missing", point=point.text)


def _list_false_sentences(analyses: Sequence[AnswerAnalysis]) -> list[str]:
    incorrect = [analysis for analysis in analyses if analysis.answer_type is AnswerType.INCORRECT]
    return [sentence for sentence in map(get_doubtful_sentence, incorrect) if sentence]


def compute_coverage_limit(findings: Sequence[Finding], point_count: int) -> float:
    """Return the maximum credit, given the missing and contradicted key points among `findings`."""
    lost_count = sum(finding.status != "shown" for finding in findings)
    return 1 - MAX_COVERAGE_PENALTY * lost_count / point_count


def describe_reference_match(embedder: Embedder, thread: AnsweredThread, credit: float) -> Finding:
    """Return the evidence for a spreadsheet row, with no further forward pass."""
    if credit < PARTIAL_CREDIT:
        return Finding(aspect=Aspect.KEY_POINT, status="missing", point="The reference answer")
    quote = _find_nearest_sentence(
        embedder, thread.build_dialogue().reference, split_sentences(thread.answers[-1])
    )
    status: FindingStatus = "shown" if credit >= FULL_CREDIT else "partial"
    return Finding(aspect=Aspect.KEY_POINT, status=status, point="The reference answer", quote=quote)


def check_claim(
    analyzer: Analyzer,
    thread: AnsweredThread,
    analyses: Sequence[AnswerAnalysis],
    deadline: Deadline | None = None,
) -> Finding | None:
    result = analyzer.check(thread.build_dialogue(), CheckKind.CLAIM, thread.claim, deadline)
    if result["contradicted"] < CLAIM_CONFLICT_THRESHOLD:
        return None
    quote = next(filter(None, map(get_doubtful_sentence, reversed(analyses))), "")
    return Finding(aspect=Aspect.RESUME, status="contradicted", point=thread.claim, quote=quote)


def _find_nearest_sentence(embedder: Embedder, text: str, sentences: Sequence[str]) -> str:
    vector = embedder.embed_text(text)
    candidates = [(float(vector @ embedder.embed_text(sentence)), sentence) for sentence in sentences]
    similarity, sentence = max(candidates, default=(0, ""))
    return sentence if similarity >= MIN_QUOTE_SIMILARITY else ""
