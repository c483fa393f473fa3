"""Run a candidate's code and judge it. Only arguments enter its interpreter: expected answers stay out."""

import json
import re
from typing import Any, Literal

from interview.coding.sandbox import Sandbox, SandboxReply, acquire_sandbox
from interview.content.problems import Case, Problem
from interview.domain.code import CaseResult, RunResult
from interview.domain.errors import BadInput, Unavailable

MAX_SOURCE_CHARACTERS = 50_000
SOURCE_TOO_LONG_MESSAGE = f"The code is too long to run: the limit is {MAX_SOURCE_CHARACTERS:,} characters."
MAX_SHOWN_CHARACTERS = 300
# Fuel counts WebAssembly instructions, so an outcome does not depend on the machine's load.
SMALL_FUEL = 2_000_000_000
LARGE_FUEL = 10_000_000_000
SCRIPT_FUEL = 20_000_000_000

_EXCEPTION_MESSAGE = re.compile(r"^(Line \d+: \w+): .*", re.DOTALL)

_large_cases: dict[str, Case] = {}


def prepare_sandbox() -> None:
    """Build the sandbox unless it is cached, and start a worker."""
    with acquire_sandbox() as sandbox:
        sandbox.start()


def run_script(source: str) -> RunResult:
    source = _validate_source(source)
    with acquire_sandbox() as sandbox:
        reply = sandbox.run(source, SCRIPT_FUEL)
    return RunResult(output=reply.top_level_output + reply.output, error=reply.error)


def run_examples(problem: Problem, source: str) -> RunResult:
    return _run_cases(problem, source, include_hidden=False)


def run_tests(problem: Problem, source: str) -> RunResult:
    """Run the examples, the hidden tests and the large input."""
    return _run_cases(problem, source, include_hidden=True)


def get_large_case(sandbox: Sandbox, problem: Problem) -> Case:
    """Return the cached large input of `problem`, generating it and its expected answer in `sandbox`."""
    if problem.id not in _large_cases:
        generator_source = f"import random\nrandom.seed(0)\ndef make():\n    return ({problem.large.args})"
        args = _parse_trusted_reply(sandbox.run(generator_source, LARGE_FUEL, "make", "[]"))
        reference_reply = _call_function(sandbox, problem, problem.solutions.reference, args, LARGE_FUEL)
        expected = _parse_trusted_reply(reference_reply)
        _large_cases[problem.id] = Case(kind=problem.large.kind, args=args, expected=expected)
    return _large_cases[problem.id]


def _run_cases(problem: Problem, source: str, include_hidden: bool) -> RunResult:
    source = _validate_source(source)
    results = []
    output = ""
    load_failure: SandboxReply | None = None  # applies to every later case, which is then not run
    with acquire_sandbox() as sandbox:
        cases = list(problem.examples)
        if include_hidden:
            cases += [*problem.tests, get_large_case(sandbox, problem)]
        for index, case in enumerate(cases):
            is_example = index < len(problem.examples)
            is_large = include_hidden and case is cases[-1]
            fuel = LARGE_FUEL if is_large else SMALL_FUEL
            reply: SandboxReply = load_failure or _call_function(sandbox, problem, source, case.args, fuel)
            if is_example and not load_failure:
                output += reply.output if index else reply.top_level_output + reply.output
            if not reply.loaded:
                load_failure = reply
            result = _judge_case(sandbox, problem, case, reply, is_example)
            results.append(result.model_copy(update={"large": is_large}))
    return RunResult(cases=tuple(results), output=output, error=load_failure.error if load_failure else "")


def _call_function(
    sandbox: Sandbox, problem: Problem, source: str, args: list[Any], fuel: int
) -> SandboxReply:
    return sandbox.run(source, fuel, problem.function, json.dumps(args), problem.takes)


def _judge_case(
    sandbox: Sandbox, problem: Problem, case: Case, reply: SandboxReply, is_example: bool
) -> CaseResult:
    """Compare `reply` with `case`. Only an example's result includes its input and its answers."""
    details = problem.format_example(case).model_dump() if is_example else {}
    if reply.error:
        error = reply.error
        if reply.loaded and not is_example:
            error = _EXCEPTION_MESSAGE.sub(r"\1", error)  # the message often quotes the hidden input
        outcome: Literal["too_slow", "error"] = "too_slow" if reply.too_slow else "error"
        return CaseResult(kind=case.kind, outcome=outcome, error=error, **details)
    try:
        actual = json.loads(reply.answer)
        is_correct = _is_correct(sandbox, problem, case, actual)
        if is_example:
            details["got"] = _truncate_text(repr(actual))
    except (ValueError, RecursionError):
        return CaseResult(kind=case.kind, outcome="error", error="The answer could not be read.", **details)
    return CaseResult(kind=case.kind, outcome="passed" if is_correct else "wrong", **details)


def _truncate_text(text: str) -> str:
    return text if len(text) <= MAX_SHOWN_CHARACTERS else f"{text[:MAX_SHOWN_CHARACTERS]}…"


def _is_correct(sandbox: Sandbox, problem: Problem, case: Case, actual: Any) -> bool:
    if actual == case.expected:
        return True
    if not problem.accepts:
        return False
    # The checker runs in a new interpreter, where a malformed answer can only raise or run out of fuel.
    arguments = json.dumps([actual, case.expected, *case.args])
    return sandbox.run(problem.accepts, LARGE_FUEL, "accepts", arguments).answer == "true"


def _parse_trusted_reply(reply: SandboxReply) -> Any:
    if reply.error:
        raise Unavailable(f"This problem's large test could not be made. {reply.error}")
    return json.loads(reply.answer)


def _validate_source(source: str) -> str:
    if len(source) > MAX_SOURCE_CHARACTERS:
        raise BadInput(SOURCE_TOO_LONG_MESSAGE)
    return source.removeprefix("\ufeff").encode(errors="replace").decode()
