"""The `hotseat` command. Only the command that runs is imported, so `--help` is instant."""

import argparse
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from interview.domain.errors import HotseatError


class _ArgumentParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _parse_port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _build_parser() -> argparse.ArgumentParser:
    parser = _ArgumentParser(
        prog="hotseat", description="A spoken mock interview. With no command, serves the app."
    )
    parser.add_argument("--host", help="address to listen on (default 127.0.0.1)")
    parser.add_argument("--port", type=_parse_port, help="port to listen on (default 7860)")
    parser.add_argument("--no-browser", action="store_true", help="print the address without opening it")
    add_command = parser.add_subparsers(dest="command", metavar="COMMAND").add_parser

    doctor = add_command("doctor", help="say which parts are ready, and how to fix the rest")
    doctor.add_argument("--fetch", action="store_true", help="download and build what is missing first")

    add_command("resume", help="print a resume as JSON Resume").add_argument("file", type=Path)

    chat = add_command("chat", help="a typed interview, one answer a line from standard input")
    chat.add_argument("--resume", type=Path)
    chat.add_argument("--job", type=Path, help="a job description")
    chat.add_argument("--role")
    chat.add_argument("--level", help="junior, mid, senior or lead")
    chat.add_argument("--company")
    chat.add_argument("--kind", help="behavioral, technical, system-design, case, core, hr, mixed or full")
    chat.add_argument("--persona")
    chat.add_argument("--questions", type=int)
    chat.add_argument("--json", action="store_true", help="print only the export")

    listen = add_command("listen", help="play recordings through the turn logic on virtual time")
    listen.add_argument("audio", type=Path, nargs="+")

    grade = add_command("grade", help="score a CSV, TSV or .xlsx file of answers")
    grade.add_argument("file", type=Path)
    grade.add_argument(
        "--follow-ups", action="store_true", help="add each answer's type and the interviewer's reply"
    )

    face = add_command("face", help="facial signals from a video or images, as CSV")
    face.add_argument("files", type=Path, nargs="+")
    face_output = face.add_mutually_exclusive_group()
    face_output.add_argument("--events", action="store_true", help="print a row an event, not a row a frame")
    face_output.add_argument("--elan", action="store_true", help="print one video's events as an ELAN file")
    face.add_argument("--no-speech", action="store_true", help="do not read a video's sound")

    check = add_command("check", help="run a solution against a problem's hidden tests")
    check.add_argument("problem")
    check.add_argument("file", type=Path)

    audit = add_command("audit", help="simulate interviews and list each turn that breaks a rule")
    audit.add_argument("--resume", type=Path)

    add_command("worker", help="run background jobs for several app servers")
    return parser


def _import_command(command: str) -> ModuleType:
    gc.disable()  # imports trigger many collections that free nothing
    try:
        return importlib.import_module(f"interview.cli.{command}")
    finally:
        gc.freeze()
        gc.enable()


def main(argv: Sequence[str] | None = None, demo: object = None) -> None:
    """Run the command in `argv`. `demo` is the Gradio page to serve instead of the stock one."""
    args = _build_parser().parse_args(argv)
    args.demo = demo
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe's default on Windows is a legacy code page
    try:
        _import_command(args.command or "serve").run(args)
    except HotseatError as error:
        sys.exit(f"hotseat: {error}")
    except BrokenPipeError:  # `hotseat ... | head`: the flush at exit must not raise again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"hotseat: {error.filename}: {error.strerror}" if error.filename else f"hotseat: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
