import json
from argparse import Namespace
from importlib.util import decode_source

from interview.cli.files import read_file_prefix
from interview.coding.runner import MAX_SOURCE_CHARACTERS, SOURCE_TOO_LONG_MESSAGE, run_tests
from interview.content.problems import load_problems
from interview.domain.errors import BadInput, NotFound

MAX_SOURCE_BYTES = 4 * MAX_SOURCE_CHARACTERS  # a character is four bytes at most


def run(args: Namespace) -> None:
    problems = load_problems()
    problem = problems.get(args.problem.lower().replace("_", "-"))
    if problem is None:
        raise NotFound(f"There is no problem named {args.problem!r}. Choose from: {', '.join(problems)}.")
    data = read_file_prefix(args.file, MAX_SOURCE_BYTES)
    if len(data) > MAX_SOURCE_BYTES:
        raise BadInput(SOURCE_TOO_LONG_MESSAGE)
    try:
        source = decode_source(data)
    except (SyntaxError, LookupError, UnicodeDecodeError):
        raise BadInput(
            f"{args.file} is not UTF-8 text, as Python source must be. Save it as UTF-8."
        ) from None
    result = run_tests(problem, source)
    report = {
        "problem": problem.id,
        "passed": result.passed,
        "total": result.total,
        "failures": [
            case.model_dump(exclude_defaults=True) for case in result.cases if case.outcome != "passed"
        ],
        "error": result.error or None,
        "output": result.output,
    }
    print(json.dumps(report, indent=2))
