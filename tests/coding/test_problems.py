"""Every problem, judged in the real sandbox."""

import pytest

from interview.coding.runner import run_examples, run_tests
from interview.content.problems import load_problems

PROBLEMS = load_problems()
parametrize_problems = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)


def list_failures(problem, source):
    result = run_tests(problem, source)
    assert not result.error
    return [case for case in result.cases if case.outcome != "passed"]


@parametrize_problems
def test_the_reference_passes(problem):
    assert list_failures(problem, problem.solutions.reference) == []


@parametrize_problems
def test_a_plausible_mistake_fails_on_a_small_case(problem):
    assert problem.solutions.mistake[0] in problem.solutions.reference
    assert any(not case.large for case in list_failures(problem, problem.solutions.wrong))


@parametrize_problems
def test_slow_solution_fails_only_on_large_input(problem):
    assert [(case.large, case.outcome) for case in list_failures(problem, problem.solutions.slow)] == [
        (True, "too_slow")
    ]


@parametrize_problems
def test_the_starter_runs_and_passes_nothing(problem):
    assert {case.outcome for case in run_examples(problem, problem.starter).cases} == {"wrong"}


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("two-sum", "tuple(reversed(answer))"),
        ("group-anagrams", "(group[::-1] for group in reversed(answer))"),
        ("merge-bookings", "{tuple(period) for period in answer}"),
        ("task-order", "right(args[0], [rule[::-1] for rule in args[1]])[::-1]"),
        ("shortest-cover", "right(args[0][::-1], args[1])[::-1]"),
        ("split-into-words", "right(args[0], args[1][::-1])"),
    ],
)
def test_another_valid_answer_is_accepted(name, change):
    problem = PROBLEMS[name]
    source = problem.solutions.reference.replace(problem.function, "right")
    source += f"def {problem.function}(*args):\n    answer = right(*args)\n    return {change}"
    assert list_failures(problem, source) == []


@pytest.mark.parametrize(
    "answer", ["[0, 0]", "[-1, -2]", "[0, 1, 2]", "'ab'", "7", "[0, 10**9]", "[[0], [1]]"]
)
def test_malformed_answer_is_wrong(answer):
    result = run_tests(PROBLEMS["two-sum"], f"def two_sum(nums, target):\n    return {answer}")
    assert {case.outcome for case in result.cases} == {"wrong"}


def test_the_problems_cover_three_levels_and_many_topics():
    assert len(PROBLEMS) >= 24
    assert {problem.level for problem in PROBLEMS.values()} == {"junior", "mid", "senior"}
    assert len({problem.topic for problem in PROBLEMS.values()}) >= 10


@parametrize_problems
def test_the_public_view_hides_tests_hints_and_solutions(problem):
    public_fields = problem.build_public_problem().model_dump()
    assert set(public_fields) == {
        "id",
        "title",
        "level",
        "topic",
        "statement",
        "function",
        "starter",
        "examples",
    }
    assert len(public_fields["examples"]) == len(problem.examples)


@pytest.mark.parametrize("removal", ["{}.pop(0)", "del {}[0]"])
def test_a_solution_that_is_quadratic_only_in_list_shifts_is_too_slow(removal):
    source = f"""
def closest_gap(first, second):
    gap = inf
    while first and second:
        gap = min(gap, abs(first[0] - second[0]))
        lower = first if first[0] < second[0] else second
        {removal.format("lower")}
    return gap
"""
    assert [(case.large, case.outcome) for case in list_failures(PROBLEMS["closest-gap"], source)] == [
        (True, "too_slow")
    ]


def test_insort_solution_is_too_slow_for_running_median():
    source = """
def running_medians(values):
    seen, medians = [], []
    for value in values:
        bisect.insort(seen, value)
        medians.append((seen[len(seen) // 2] + seen[(len(seen) - 1) // 2]) / 2)
    return medians
"""
    assert [(case.large, case.outcome) for case in list_failures(PROBLEMS["running-median"], source)] == [
        (True, "too_slow")
    ]


def test_the_usual_imports_are_preloaded_and_cheap_removals_are_free():
    source = """
class Solution:
    def twoSum(self, nums: List[int], target: int) -> Optional[List[int]]:
        seen, stack = defaultdict(int), list(enumerate(nums))
        assert pow(2, 3, 5) == 3 and heapq.heappush is heappush
        while stack:
            index, number = stack.pop(-1)
            if target - number in seen:
                return [seen.pop(target - number), index]
            seen[number] = index
"""
    assert list_failures(PROBLEMS["two-sum"], source) == []
