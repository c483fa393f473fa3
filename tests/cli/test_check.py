import json

import pytest

from interview.cli.main import main
from interview.content.problems import load_problems

REFERENCE_SOLUTION = load_problems()["two-sum"].solutions.reference


@pytest.fixture
def run_check(tmp_path, capsys):
    def run_check(data, problem="two-sum"):
        (tmp_path / "solution.py").write_bytes(data)
        main(["check", problem, str(tmp_path / "solution.py")])
        return json.loads(capsys.readouterr().out)

    return run_check


def test_correct_solution_with_bom_and_crlf_passes(run_check):
    report = run_check(REFERENCE_SOLUTION.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (report["passed"], report["total"], report["failures"]) == (8, 8, [])


@pytest.mark.parametrize(
    ("line", "outcome"), [("1 / 0", "error"), ("while True: pass", "too_slow"), ("return [0, 0]", "wrong")]
)
def test_each_failure_is_listed(run_check, line, outcome):
    report = run_check(f"def two_sum(nums, target):\n    {line}\n".encode())
    assert (report["passed"], report["total"]) == (0, 8)
    assert [failure["outcome"] for failure in report["failures"]] == [outcome] * 8


@pytest.mark.parametrize(
    ("data", "problem", "cause"),
    [
        (b"", "three-sum", "no problem named 'three-sum'.*two-sum"),
        (b"\x89PNG\xff", "two-sum", "not UTF-8"),
        ("é".encode() * 10**6, "two-sum", "too long"),
    ],
    ids=["unknown problem", "binary", "huge"],
)
def test_bad_input_names_its_cause(run_check, data, problem, cause):
    with pytest.raises(SystemExit, match=cause):
        run_check(data, problem)
