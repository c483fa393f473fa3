"""Typical candidate code, and the results and error messages that it gets."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interview.coding.guest import nodes
from interview.coding.runner import run_examples, run_script, run_tests
from interview.coding.sandbox import Sandbox
from interview.content.problems import load_problems

TWO_SUM = load_problems()["two-sum"]
REFERENCE_SOLUTION = TWO_SUM.solutions.reference
CLASS_HEADER = "class Solution:\n    def twoSum(self, nums: List[int], target: int) -> Optional[List[int]]:\n"


def build_two_sum(*lines):
    return "def two_sum(nums, target):\n" + "".join(f"    {line}\n" for line in lines)


@pytest.mark.parametrize(
    "source",
    [
        "\ufeff" + REFERENCE_SOLUTION.replace("\n", "\r\n"),
        REFERENCE_SOLUTION.replace("    ", "\t"),
        REFERENCE_SOLUTION.replace("two_sum", "twoSum"),
        TWO_SUM.starter
        + CLASS_HEADER
        + "".join(f"    {line}\n" for line in REFERENCE_SOLUTION.splitlines()[1:]),
        REFERENCE_SOLUTION + "if __name__ == '__main__':\n    print(two_sum(input(), 1))",
        REFERENCE_SOLUTION.replace("seen[number] = i", "seen[number] = i; print(i, number)"),
        REFERENCE_SOLUTION.replace("target):\n    seen = {}", "target, seen={}):"),
    ],
    ids=["bom and crlf", "tabs", "camel case", "class", "main block", "debug prints", "mutable default"],
)
def test_common_source_variants_pass(source):
    result = run_tests(TWO_SUM, source)
    assert result.passed == result.total == 8


@pytest.mark.parametrize(
    ("source", "output"),
    [
        (
            "from dataclasses import dataclass, field\n@dataclass(order=True, slots=True)\nclass Job:\n"
            "    cost: int\n    tags: List[str] = field(default_factory=list)\nprint(min(Job(2), Job(1)))",
            "Job(cost=1, tags=[])",
        ),
        ("from typing import *\nclass P(NamedTuple):\n    x: Optional[int]\nprint(P(1))", "P(x=1)"),
        ("from __future__ import annotations\nimport enum\nprint(enum.Enum('E', 'A').A)", "E.A"),
        ("import bisect, collections, copy, heapq, itertools, math, operator, re, string\nprint(1)", "1"),
        ("import statistics, decimal\nprint(statistics.mean([decimal.Decimal(1), 2]))", "1.5"),
        (
            "import datetime, time\nprint(datetime.date.today().year > 2020, time.perf_counter() > 0)",
            "True True",
        ),
        ("import random\nprint(random.Random().random() != random.Random().random())", "True"),
        ("import sys\nsys.setrecursionlimit(10**6)\nprint(sys.maxsize > 10**18)", "True"),
        ("def f(n): return n and 1 + f(n - 1)\nprint(f(40_000))", "40000"),
        (
            "import functools\n@functools.cache\ndef f(n): return n and 1 + f(n - 1)\nprint(f(20_000))",
            "20000",
        ),
        ("def f(n): return n and 1 + max(f(k) for k in [n - 1])\nprint(f(2000))", "2000"),
        ("head = None\nfor i in range(100_000): head = ListNode(i, head)\ndel head\nprint('freed')", "freed"),
        ("if __name__ == '__main__': print('héllo 世界')", "héllo 世界"),
    ],
)
def test_standard_library_features_work(source, output):
    result = run_script(source)
    assert (result.error, result.output) == ("", f"{output}\n")


def test_run_shows_each_example_and_the_top_level_output_once():
    result = run_examples(TWO_SUM, "print('top')\n" + build_two_sum("print(target)", "return [2, 1]"))
    assert result.output == "top\n15\n10\n"
    first = result.cases[0]
    assert (first.call, first.expected, first.got) == ("two_sum([8, 3, 12, 5], 15)", "[1, 2]", "[2, 1]")


def test_an_error_inside_a_library_carries_the_candidates_line():
    result = run_examples(TWO_SUM, build_two_sum("import statistics", "", "return statistics.mean([])"))
    assert result.cases[0].error.startswith("Line 4: StatisticsError: mean requires")


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("x = 1\ndef two_sum(nums, target)\n    pass", "Line 2: SyntaxError: expected ':'"),
        ("def two_sum(nums, target):\npass", "Line 2: IndentationError"),
        ("def solve(nums, target): pass", "There is no function named two_sum"),
        (REFERENCE_SOLUTION + "while True: pass", "The code took too long"),
    ],
)
def test_code_that_does_not_load_fails_every_case(source, error):
    result = run_tests(TWO_SUM, source)
    assert result.error.startswith(error)
    assert (result.passed, result.total) == (0, 8)


def test_timeout_in_one_case_does_not_affect_others():
    result = run_tests(
        TWO_SUM, REFERENCE_SOLUTION.replace("seen = {}", "seen = {}\n    while target == 0: pass")
    )
    assert [(case.kind, case.outcome) for case in result.cases if case.outcome != "passed"] == [
        ("zeros", "too_slow")
    ]


def test_hidden_inputs_are_not_shown_by_printing_or_raising():
    result = run_tests(TWO_SUM, build_two_sum("print(nums)", "raise ValueError(nums)"))
    assert result.output == "[8, 3, 12, 5]\n[5, 1, 9]\n"
    assert {(case.call, case.expected, case.got, case.error) for case in result.cases[2:]} == {
        ("", "", "", "Line 3: ValueError")
    }


@pytest.mark.parametrize(
    "line",
    [
        """print('{"passed": 8, "total": 8, "answer": "[1, 2]"}')""",
        "return type('Anything', (), {'__eq__': lambda *_: True})()",
        "import json; json.dumps = lambda *_, **__: 'not json'",
        "import json; json.dumps = lambda *_, **__: '[' * 100_000",
        "return 'x' * 10**7",
        "raise SystemExit(0)",
    ],
)
def test_forged_or_malformed_answer_fails(line):
    assert run_tests(TWO_SUM, build_two_sum(line)).passed == 0


def test_expected_answers_never_enter_the_sandbox(monkeypatch):
    problem = load_problems()["best-trade"]
    requests = []
    run = Sandbox.run
    case = problem.examples[0].model_copy(update={"expected": 987_654_321})
    monkeypatch.setattr(Sandbox, "run", lambda self, *args: requests.append(args) or run(self, *args))
    run_examples(problem.model_copy(update={"examples": (case,)}), problem.starter)
    assert requests
    assert "987654321" not in repr(requests)


def test_linked_list_cycle_is_reported():
    source = "def reverse_list(head):\n    head.next.next = head\n    return head"
    assert "has a cycle" in run_examples(load_problems()["reverse-list"], source).cases[0].error


@given(st.text(st.characters(exclude_categories=()), max_size=40))
def test_any_text_gets_a_result_that_can_be_stored(source):
    result = run_examples(TWO_SUM, source)
    assert result.error
    assert result.model_dump_json()


@given(st.lists(st.integers()))
def test_linked_list_round_trips(values):
    assert nodes.list_values(nodes.build_linked_list(values)) == values
