"""Converts an assessment's findings to credits and gaps. An aspect with no finding is left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from interview.assessment.scores import is_honest, is_retraction
from interview.domain.assessment import Aspect, Assessment, Finding
from interview.domain.interview import Thread
from interview.domain.report import Credit, Evidence, Gap
from interview.domain.setup import Seniority
from interview.report.advice import STORY_ASPECTS, get_advice
from interview.report.mentions import MentionIndex, is_partly_mentioned
from interview.report.phrases import format_sentence
from interview.report.quotes import cite_quote, get_answers
from interview.report.verdict import meets_bar

MIN_STORY_QUOTE_WORDS = 6  # a shorter sentence rarely shows why it was quoted


@dataclass(frozen=True)
class FindingMapper:
    """Maps the findings of `assessment`, the last in `thread`, to what the report shows."""

    thread: Thread
    assessment: Assessment
    seniority: Seniority
    mentions: MentionIndex

    def build_credits(self) -> Iterator[Credit]:
        for finding in self._select_findings():
            if finding.status != "shown" or finding.aspect is Aspect.RELEVANCE:
                continue
            is_story = finding.aspect in STORY_ASPECTS
            evidence = self._cite_finding(self._find_earliest(finding))
            if is_story and evidence and len(evidence.quote.split()) < MIN_STORY_QUOTE_WORDS:
                evidence = None
            yield Credit(
                aspect=finding.aspect,
                label=get_advice(finding.aspect, self.thread.question.kind).label,
                point=finding.point,
                evidence=evidence,
                prompted=self._was_prompted(finding.aspect),
            )

    def build_gaps(self) -> Iterator[Gap]:
        for finding in self._select_findings():
            if finding.status == "shown" or self._is_minor(finding) or self._may_be_covered(finding):
                continue
            if self._repeats_conflict(finding) or self._is_unconfirmed_conflict(finding):
                continue
            advice = get_advice(finding.aspect, self.thread.question.kind)
            point = finding.point.rstrip(".") if finding.aspect is Aspect.RESUME else finding.point
            template = getattr(advice, finding.status) or advice.missing
            text = format_sentence(template.format(point=point))
            if finding.status == "missing" and self._was_requested(finding.aspect):
                text += " A follow-up asked for it."
            evidence = self._cite_finding(finding)
            yield Gap(
                aspect=finding.aspect,
                status=finding.status,
                label=advice.label,
                text=text,
                lead="You said:" if evidence else "",
                point=finding.point,
                evidence=evidence,
            )

    def _select_findings(self) -> list[Finding]:
        """Return the findings, without the story aspects if the answer was off the topic."""
        is_off_topic = _is_missing(self.assessment, Aspect.RELEVANCE)
        excluded_aspects = STORY_ASPECTS if is_off_topic else ()
        return [finding for finding in self.assessment.findings if finding.aspect not in excluded_aspects]

    def _find_earliest(self, finding: Finding) -> Finding:
        """Return the first finding that shows the same thing: a follow-up's may be on a side issue."""
        turns = self.thread.assessed.values()
        if any(turn.analysis and is_retraction(turn.analysis) for turn in turns):
            return finding
        findings = chain.from_iterable(turn.assessment.findings for turn in turns if turn.assessment)
        shown = (other for other in findings if other.status == "shown")
        return next(
            other for other in shown if (other.aspect, other.point) == (finding.aspect, finding.point)
        )

    def _cite_finding(self, finding: Finding) -> Evidence | None:
        false_quotes = [conflict.quote for conflict in self._list_conflicts() if conflict.quote]
        # A language model quotes clauses, and one sentence may hold both a right and a wrong one.
        evidence = cite_quote(self.thread, finding.quote, expand=not false_quotes)
        if evidence and finding.status == "shown" and any(quote in evidence.quote for quote in false_quotes):
            return None
        return evidence

    def _is_minor(self, finding: Finding) -> bool:
        """Return whether `finding` is too minor to report beside the other gaps."""
        if self._was_requested(finding.aspect):
            return False
        passed = meets_bar(self.assessment.level)
        is_senior_story = passed and self.seniority.rank >= Seniority.SENIOR.rank
        match finding.aspect, finding.status:
            case Aspect.RELEVANCE, "partial":
                return passed
            case Aspect.REASON, "missing":
                return _is_missing(self.assessment, Aspect.ACTION)
            case Aspect.NUMBER, "missing":
                is_expected = is_senior_story or bool(self.thread.question.claim)
                return _is_missing(self.assessment, Aspect.OUTCOME) or not is_expected
            case Aspect.TRADE_OFF, "missing":
                return not is_senior_story
        return False

    def _repeats_conflict(self, finding: Finding) -> bool:
        """Return whether a false sentence is already reported, as conflicting with a point or the resume."""
        reported_quotes = [conflict.quote for conflict in self._list_conflicts() if conflict.point]
        return finding.aspect is Aspect.ACCURACY and finding.quote in reported_quotes

    def _is_unconfirmed_conflict(self, finding: Finding) -> bool:
        """Return whether a key point is contradicted with no quote, in answers that all read as honest."""
        if (finding.aspect, finding.status) != (Aspect.KEY_POINT, "contradicted") or finding.quote:
            return False
        return all(turn.analysis and is_honest(turn.analysis) for turn in get_answers(self.thread).values())

    def _list_conflicts(self) -> list[Finding]:
        return [finding for finding in self.assessment.findings if finding.status == "contradicted"]

    def _may_be_covered(self, finding: Finding) -> bool:
        """Return whether a missing key point was partly made, or made in a thread that was not checked."""
        if finding.aspect is not Aspect.KEY_POINT or finding.status != "missing":
            return False
        points = [point for point in self.thread.question.key_points if point.text == finding.point]
        wordings = [wording for point in points for wording in (point.text, *point.wordings)]
        return is_partly_mentioned(finding.point, self.thread) or any(
            map(self.mentions.find_mentions, wordings)
        )

    def _was_requested(self, aspect: Aspect) -> bool:
        return self._find_request(aspect) is not None

    def _was_prompted(self, aspect: Aspect) -> bool:
        """Return whether `aspect` was found missing before the follow-up that asked for it."""
        request_index = self._find_request(aspect)
        if request_index is None:
            return False
        earlier = [turn.assessment for index, turn in self.thread.assessed.items() if index < request_index]
        return any(_is_missing(assessment, aspect) for assessment in earlier[-1:] if assessment)

    def _find_request(self, aspect: Aspect) -> int | None:
        """Return the index of the first answered follow-up that asked for this part of a story."""
        last_answer_index = max(self.thread.assessed)
        for index, turn in self.thread.turns.items():
            if turn.seeks is aspect and aspect in STORY_ASPECTS and index < last_answer_index:
                return index
        return None


def _is_missing(assessment: Assessment, aspect: Aspect) -> bool:
    return any(finding.aspect is aspect and finding.status == "missing" for finding in assessment.findings)
