"""`hotseat grade`: scores each row of a table of answers."""

import asyncio
import csv
import sys
from argparse import Namespace
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from tqdm import tqdm

from interview.assessment.assessor import BUILT_IN, Assessor, load_assessor
from interview.assessment.llm_grader import assess_thread_with_llm
from interview.assessment.reference import build_question
from interview.assessment.sheet import (
    MAX_BYTES,
    Sheet,
    SheetRow,
    escape_formula,
    format_evidence,
    parse_sheet,
)
from interview.assessment.thread import AnsweredThread
from interview.cli.files import read_file_prefix
from interview.domain.analysis import AnswerAnalysis, AnswerType
from interview.domain.assessment import Assessment
from interview.domain.errors import Unavailable
from interview.domain.question import Question
from interview.domain.setup import Seniority
from interview.interviewer.engine import Interviewer
from interview.interviewer.standalone import StandaloneInterviewer, build_single_question_interview
from interview.interviewer.writer import write_reply
from interview.providers.llm.factory import create_configured_llm, get_configured_preset

SCORE_COLUMNS = ("score", "evidence", "scored_by")
FOLLOW_UP_COLUMNS = ("answer_type", "follow_up")
# The analyzer uses every core by itself. These threads keep its queue, or a language model, busy.
THREAD_COUNT = 4

Cells = dict[str, str]


def run(args: Namespace) -> None:
    sheet = parse_sheet(read_file_prefix(args.file, MAX_BYTES), args.file.name)
    print(_describe_columns(sheet, args.follow_ups), file=sys.stderr)
    grader = Grader(load_assessor(), args.follow_ups)
    added_columns = SCORE_COLUMNS + FOLLOW_UP_COLUMNS if args.follow_ups else SCORE_COLUMNS
    sys.stdout.reconfigure(newline="", line_buffering=True)  # type: ignore[union-attr]
    writer = csv.writer(sys.stdout, lineterminator="\n")
    kept_names = [_rename_input_column(name, sheet.header, added_columns) for name in sheet.header]
    writer.writerow(map(escape_formula, [*kept_names, *added_columns]))
    # A follow-up depends on the lines before it, so one thread keeps the output reproducible.
    results = map_by_question(grader.grade_row, sheet.rows, 1 if args.follow_ups else THREAD_COUNT)
    for row, cells in zip(sheet.rows, results, strict=True):
        writer.writerow(map(escape_formula, [*row.cells, *(cells.get(name, "") for name in added_columns)]))


def map_by_question(
    grade_row: Callable[[SheetRow], Cells], rows: Sequence[SheetRow], thread_count: int
) -> Iterator[Cells]:
    """Yield each row's result in input order. Rows of one question run together, to share its KV cache."""
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, row in enumerate(rows):
        groups[row.question, row.reference].append(index)
    pool = ThreadPoolExecutor(thread_count)
    with tqdm(desc="Grading", total=len(rows), unit=" answers", mininterval=1) as progress:
        try:
            futures = {
                index: pool.submit(grade_row, rows[index]) for group in groups.values() for index in group
            }
            for future in futures.values():
                future.add_done_callback(lambda done: done.cancelled() or progress.update())
            for index in range(len(rows)):
                yield futures[index].result()
        finally:
            pool.shutdown(cancel_futures=True)


def _describe_columns(sheet: Sheet, has_follow_ups: bool) -> str:
    used = [
        f'{field} from "{" ".join(sheet.header[index].split())}"'
        for field, index in sheet.columns.items()
        if field != "role" or has_follow_ups
    ]
    note = (
        ""
        if "reference" in sheet.columns
        else " There is no reference column: answers are judged as in an interview."
    )
    return f"Reading {', '.join(used)}.{note}"


def _rename_input_column(name: str, header: list[str], added_columns: Sequence[str]) -> str:
    if name.strip().lower() in added_columns:
        while name in header:  # a file that has been graded before has `input_score` too
            name = f"input_{name}"
    return name


class Grader:
    """Uses the configured language model for as long as it answers, and otherwise the built-in assessment."""

    def __init__(self, assessor: Assessor, has_follow_ups: bool) -> None:
        self._assessor = assessor
        self._interviewer = StandaloneInterviewer(Interviewer(assessor)) if has_follow_ups else None
        self._has_llm = get_configured_preset() is not None

    def grade_row(self, row: SheetRow) -> Cells:
        if not (row.reference or row.question):
            return {"evidence": "There is no question."}
        question = build_question(row.question, row.reference)
        analysis, cells = self._build_follow_up(question, row)
        if not row.answer:  # it earns nothing against a reference, and otherwise is not assessed
            score_cells = {"score": "0", "scored_by": BUILT_IN} if row.reference else {}
            return cells | score_cells | {"evidence": "There is no answer."}
        thread = AnsweredThread(question, (row.answer,), analyses=(analysis,))
        assessment = self._assess_with_llm(thread) or self._assessor.assess_thread(thread, Seniority.MID)
        score = "" if assessment.score is None else str(assessment.score)
        return cells | {
            "score": score,
            "evidence": format_evidence(assessment),
            "scored_by": assessment.scored_by,
        }

    def _build_follow_up(self, question: Question, row: SheetRow) -> tuple[AnswerAnalysis | None, Cells]:
        """Return the analysis, for the score to share, and the follow-up's cells."""
        if self._interviewer is None or self._assessor.analyzer is None:
            return None, {}
        interview = build_single_question_interview(question, row.role)
        exchange = self._interviewer.respond_on_topic(interview, row.answer)
        analysis, reply = exchange.answer.analysis, exchange.reply
        if row.answer and analysis is None:  # the director does not analyse a fixed phrase
            analysis = self._assessor.analyzer.analyze(
                AnsweredThread(question, (row.answer,)).build_dialogue()
            )
        if reply and row.answer and self._has_llm and (llm := create_configured_llm("conversation")):
            reply = asyncio.run(write_reply(llm, interview, exchange))
        answer_type = analysis.answer_type if analysis else AnswerType.DONT_KNOW
        return analysis, {"answer_type": answer_type.value, "follow_up": reply.text if reply else ""}

    def _assess_with_llm(self, thread: AnsweredThread) -> Assessment | None:
        if not (self._has_llm and (llm := create_configured_llm("scoring"))):
            return None
        try:
            return asyncio.run(assess_thread_with_llm(llm, thread, Seniority.MID))
        except Unavailable as error:
            if self._has_llm:
                self._has_llm = False
                tqdm.write(f"{error} The rest get the built-in assessment.", sys.stderr)
            return None
