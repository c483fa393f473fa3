"""The built-in assessment of an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from interview.analysis.analyzer import Analyzer, load_analyzer
from interview.assessment.anchors import get_level
from interview.assessment.checks import (
    check_claim,
    check_key_points,
    compute_coverage_limit,
    describe_reference_match,
)
from interview.assessment.clarifications import credit_clarifications
from interview.assessment.code import judge_code
from interview.assessment.communication import score_communication
from interview.assessment.findings import build_findings, explain_score
from interview.assessment.judgement import Judgement
from interview.assessment.scores import score_thread
from interview.assessment.thread import AnsweredThread, build_answered_thread
from interview.domain.analysis import AnswerAnalysis
from interview.domain.assessment import Assessment
from interview.domain.interview import Interview
from interview.domain.question import Question
from interview.domain.setup import Seniority
from interview.nlp.words import normalize_words
from interview.providers.embedding import load_embedder
from interview.providers.protocols import Embedder

BUILT_IN = "built-in"
SCORER_VERSION = "3"  # raise it whenever a refit or a rule changes scores
RESUME_CONFLICT_RATIO = 0.55  # of its credit, kept by an answer that contradicts the resume
NO_ANALYZER_NOTE = "The answer analyzer was not available, so this is not scored yet."


@dataclass(frozen=True)
class Assessor:
    """Scores answers with `analyzer` and `embedder`. Without them, only code is scored."""

    analyzer: Analyzer | None = None
    embedder: Embedder | None = None

    def assess_answer(
        self, question: Question, text: str, seniority: Seniority = Seniority.MID
    ) -> Assessment:
        return self.assess_thread(AnsweredThread(question, (text,), claim=question.claim), seniority)

    def assess_turn(self, interview: Interview, index: int) -> Assessment:
        """Assess the thread up to and including the answer at `index`. Blocks for up to several seconds."""
        return self.assess_thread(build_answered_thread(interview, index), interview.setup.level)

    def assess_thread(self, thread: AnsweredThread, seniority: Seniority) -> Assessment:
        if _judge_without_analyses(thread) or self.analyzer is None or self.embedder is None:
            return assess_provisionally(thread, seniority)
        stored_analyses = thread.analyses or (None,) * len(thread.answers)
        analyses = [
            stored or self.analyzer.analyze(thread.build_dialogue(answer_count))
            for answer_count, stored in enumerate(stored_analyses, 1)
        ]
        judgement = _judge_analyses(thread, analyses)
        if thread.question.key_points and thread.question.needs_every_point:
            points = list(check_key_points(self.analyzer, self.embedder, thread, analyses))
            limit = compute_coverage_limit(points, len(thread.question.key_points))
            credit = judgement.credit and min(judgement.credit, limit)
            judgement = replace(judgement, credit=credit, findings=(*points, *judgement.findings))
        elif thread.question.key_points and judgement.credit is not None:
            match = describe_reference_match(self.embedder, thread, judgement.credit)
            judgement = replace(judgement, findings=(match, *judgement.findings))
        if thread.claim and (conflict := check_claim(self.analyzer, thread, analyses)):
            credit = judgement.credit and judgement.credit * RESUME_CONFLICT_RATIO
            judgement = replace(judgement, credit=credit, findings=(*judgement.findings, conflict))
        return build_assessment(thread, judgement, seniority, BUILT_IN)

    def compute_similarities(self, text: str, others: Sequence[str]) -> list[float] | None:
        """Return the cosine similarity of `text` to each of `others`, or None with no embedder."""
        if self.embedder is None:
            return None
        vector = self.embedder.embed_text(text)
        return [float(vector @ self.embedder.embed_text(other)) for other in others]


def assess_provisionally(thread: AnsweredThread, seniority: Seniority) -> Assessment:
    """Assess from the stored analyses alone, with no model call. `pending` says whether work remains."""
    if judgement := _judge_without_analyses(thread):
        return build_assessment(thread, judgement, seniority, BUILT_IN)
    analyses = [analysis for analysis in thread.analyses if analysis]
    is_analyzed = len(analyses) == len(thread.answers)
    judgement = _judge_analyses(thread, analyses) if is_analyzed else Judgement(None, note=NO_ANALYZER_NOTE)
    pending = not is_analyzed or bool(thread.question.key_points or thread.claim)
    return build_assessment(thread, judgement, seniority, BUILT_IN).model_copy(update={"pending": pending})


def _judge_without_analyses(thread: AnsweredThread) -> Judgement | None:
    if thread.unassessed_reason:
        return Judgement(None, note=thread.unassessed_reason)
    if thread.submission:
        return judge_code(thread.submission)
    if thread.question.kind == "code":
        return Judgement(None, note="No code was submitted.")
    if thread.answers and all(_is_empty(answer, thread) for answer in thread.answers):
        return Judgement(0, note="The answer adds nothing to the question.")
    return None


def _is_empty(answer: str, thread: AnsweredThread) -> bool:
    """Return whether `answer` is the question again, or has no word and no symbol that the key points use."""
    if words := normalize_words(answer).plain:
        return words == normalize_words(thread.question.text).plain
    symbols = answer.strip(" .?-")
    return not (symbols and symbols in thread.build_dialogue().reference)


def _judge_analyses(thread: AnsweredThread, analyses: Sequence[AnswerAnalysis]) -> Judgement:
    score = score_thread(analyses)
    if not thread.question.needs_every_point and analyses[-1].reference_score is not None:
        score = analyses[-1].reference_score  # the head that was trained on human grades
    findings = tuple(build_findings(thread.question, thread.answers, analyses))
    return Judgement(score / 100, findings, explain_score(analyses))


def build_assessment(
    thread: AnsweredThread, judgement: Judgement, seniority: Seniority, scored_by: str
) -> Assessment:
    """Add the clarification credit, level and communication score, which are the same for any scorer."""
    judgement = credit_clarifications(thread, judgement)
    credit, kind = judgement.credit, thread.question.kind
    score = None if credit is None else round(100 * credit)
    has_only_questions = thread.question.invites_questions and thread.clarifications
    is_prose = credit is not None and kind != "code" and not has_only_questions
    return Assessment(
        score=score,
        level=None if score is None else get_level(score, seniority),
        communication=score_communication(thread.answers, kind, credit or 0) if is_prose else None,
        findings=judgement.findings,
        note=judgement.note,
        scored_by=scored_by,
        version=SCORER_VERSION,
    )


def load_assessor() -> Assessor:
    embedder = load_embedder()  # the smaller download, so it is fetched first
    return Assessor(load_analyzer(), embedder)
