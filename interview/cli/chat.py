import asyncio
import io
import json
import math
import sys
from argparse import Namespace
from collections.abc import Iterator

from interview.cli.documents import load_job_file, load_resume_file
from interview.domain.errors import BadInput
from interview.domain.interview import MAX_ANSWER_CHARACTERS
from interview.domain.owners import LOCAL_OWNER
from interview.domain.setup import validate_setup
from interview.domain.turn import Turn
from interview.report.export import export_interview, render_markdown
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.store import open_store

SETUP_OPTIONS = ("role", "level", "company", "kind", "persona", "questions")


def run(args: Namespace) -> None:
    setup = validate_setup({name: getattr(args, name) for name in SETUP_OPTIONS})
    resume = load_resume_file(args.resume) if args.resume else None
    job = load_job_file(args.job) if args.job else None
    sessions = SessionManager(Services(open_store()))

    def print_reply(turn: Turn) -> None:
        if turn.speaker == "interviewer" and not args.json:
            print(f"{turn.persona}: {turn.text}", flush=True)

    # Standard input is read outside the event loop, where Ctrl+C can interrupt a blocking read.
    with asyncio.Runner() as runner:
        session = runner.run(sessions.start_interview(LOCAL_OWNER, setup, resume, job))
        print_reply(session.interview.turns[-1])
        session.typed_analysis_timeout = math.inf
        sessions.services.models.assessor.load_or_log()
        for answer in _read_answers():
            runner.run(session.submit_answer(answer))
            print_reply(session.interview.turns[-1])
            if session.interview.ended:
                break
        runner.run(session.end())
        sessions.services.jobs.wait_for_jobs(session.interview.id)
        runner.run(session.refresh())
    if args.json:
        print(json.dumps(export_interview(session.interview), indent=2))
    else:
        print(f"\n{render_markdown(session.interview)}")


def _read_answers() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="strict", newline=None)
    try:
        while sys.stdin and (line := sys.stdin.readline(2 * MAX_ANSWER_CHARACTERS)):
            if line.strip():
                yield line
    except UnicodeDecodeError:
        raise BadInput("The answers are not UTF-8 text. Save them as UTF-8.") from None
