"""Scores a code submission by its hidden tests and its hint count."""

from interview.assessment.judgement import FindingStatus, Judgement
from interview.domain.assessment import Aspect, Finding
from interview.domain.code import RunResult, Submission
from interview.domain.prose import format_count

HINT_PENALTY = 0.1  # of the credit, for each hint
MAX_HINT_PENALTY = 0.4
FAILING_SCALE = 0.75  # multiplies the pass ratio of code that fails any test


def judge_code(submission: Submission) -> Judgement:
    result = submission.result
    if result is None:
        return Judgement(None, note="The code was not run, so it has no score.")
    if not result.cases:
        return Judgement(None, note=result.error or "There were no tests to run.")
    pass_ratio = result.passed / result.total
    test_credit = 1 if pass_ratio == 1 else FAILING_SCALE * pass_ratio
    hint_penalty = min(MAX_HINT_PENALTY, HINT_PENALTY * submission.hints)
    note = f"Used {format_count(submission.hints, 'hint')}." if submission.hints else ""
    return Judgement(test_credit * (1 - hint_penalty), (_build_test_finding(result),), note)


def _build_test_finding(result: RunResult) -> Finding:
    summary = f"Passed {result.passed} of {result.total} tests"
    first_failure = next((case for case in result.cases if case.outcome != "passed"), None)
    if first_failure is None:
        return Finding(aspect=Aspect.TESTS, status="shown", point=summary)
    status: FindingStatus = "partial" if result.passed else "missing"
    failure = "too slow" if first_failure.outcome == "too_slow" else "fails"
    return Finding(aspect=Aspect.TESTS, status=status, point=f"{summary}; {failure} on {first_failure.kind}")
