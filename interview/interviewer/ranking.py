"""Which written line fits an answer and has not been answered already."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from interview.analysis.analyzer import Analyzer
from interview.analysis.deadline import Deadline
from interview.analysis.heads import PROBE_GROUPS
from interview.analysis.prompt import CheckKind
from interview.assessment.thread import AnsweredThread
from interview.domain.analysis import AnswerAnalysis, AnswerType, Element
from interview.interviewer.retrieval import retrieve_lines
from interview.providers.protocols import Embedder

MAX_CHECKS = 4  # each costs about 0.2 s on two cores
ACCEPT_AT_ONCE = 0.85
MIN_FIT = 0.7
MISSING_POINT_THRESHOLD = 0.7
# These put the three sources of lines on one scale, which orders the checks.
OWN_PROBE_PRIOR = 0.35
BANK_WEIGHT = 2  # a line on the answer's own subject is worth more than a general one that fits as well
# A general line names nothing, so its check is lenient, and the head must favour it as well.
MIN_GENERAL_PROBE_PROBABILITY = 0.07
GENERAL_PROBE_WEIGHT = 4  # about this many general probes suit an answer


def has_situation(analyses: Iterable[AnswerAnalysis | None]) -> bool:
    return any(analysis.elements[Element.SITUATION].probability >= 0.5 for analysis in analyses if analysis)


@dataclass(frozen=True)
class LineRanker:
    """For one thread. Every method may raise AnalysisTimeoutError."""

    analyzer: Analyzer
    embedder: Embedder
    thread: AnsweredThread
    deadline: Deadline
    spoken_text: str  # all that the interviewer has said, so that no line is asked twice

    def select_line(self, lines: Iterable[str], min_fit: float = MIN_FIT) -> str:
        """Check the first few of `lines` in order, and return the best, or "" when none reaches `min_fit`."""
        best_fit, best_line = min_fit, ""
        for line in islice(
            (line for line in dict.fromkeys(lines) if line not in self.spoken_text), MAX_CHECKS
        ):
            fit = self._check(CheckKind.LINE, line)["good"]
            if fit >= ACCEPT_AT_ONCE:
                return line
            if fit > best_fit:
                best_fit, best_line = fit, line
        return best_line

    def select_probe(self, analysis: AnswerAnalysis, min_fit: float, is_exercise: bool) -> str:
        """Check the likeliest of the question's own probes, the bank and the analyzer's suggestions."""
        question = self.thread.question
        priors: dict[str, float] = {}
        # A line that was not written for this question presumes more than a thin answer has told.
        if analysis.answer_type is AnswerType.STRONG:
            is_story = has_situation(self.thread.analyses) and not is_exercise
            retrieved = retrieve_lines(self.embedder, question.text, " ".join(self.thread.answers), is_story)
            priors = {line: BANK_WEIGHT * probability for line, probability in retrieved.items()}
            if not is_exercise:  # a general line would leave the scenario
                priors = self._compute_general_priors(analysis) | priors
        priors |= dict.fromkeys(question.probes, 1 if is_exercise else OWN_PROBE_PRIOR)
        return self.select_line(sorted(priors, key=lambda line: -priors[line]), min_fit)

    def find_missing_point_probe(self) -> str:
        points = [point for point in self.thread.question.key_points if point.probe not in self.spoken_text]
        for point in points[:MAX_CHECKS]:
            if self._check(CheckKind.POINT, point.text)["covered"] <= 1 - MISSING_POINT_THRESHOLD:
                return point.probe
        return ""

    def _compute_general_priors(self, analysis: AnswerAnalysis) -> dict[str, float]:
        return {
            line: GENERAL_PROBE_WEIGHT * probability
            for line, probability in analysis.probes.items()
            if probability >= MIN_GENERAL_PROBE_PROBABILITY and self._allows_general_probe(line)
        }

    def _allows_general_probe(self, line: str) -> bool:
        group, kind = PROBE_GROUPS.get(line), self.thread.question.kind
        return kind == "motivation" if group == "motive" else group is not None

    def _check(self, kind: CheckKind, text: str) -> dict[str, float]:
        return self.analyzer.check(self.thread.build_dialogue(), kind, text, self.deadline)
