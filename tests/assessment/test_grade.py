import csv
import io
from unittest.mock import Mock

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from interview.assessment.reference import build_question
from interview.assessment.sheet import SheetRow, parse_sheet
from interview.cli import grade
from interview.cli.main import main
from interview.domain.analysis import AnswerType
from tests.assessment.factories import SLOW, STORY

ROWS = [
    ["Question", "Reference", "Answer", "score"],
    ["Where does a program begin?", "At the main function.", "at main function", "-1"],
    [SLOW, "", f"Café: {STORY}", "=SUM(A1)"],
    ["What is a queue?", "First in, first out.", "", "0"],
    [SLOW, "", "", ""],
]


def format_csv(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def build_workbook_bytes(rows):
    workbook, file = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["Notes on this workbook"])
    worksheet = workbook.create_sheet()
    for row in rows:
        worksheet.append(row)
        for cell in worksheet[worksheet.max_row]:
            cell.data_type = "s"  # text, even when it starts with "="
    workbook.save(file)
    return file.getvalue()


@pytest.fixture
def run_grade(tmp_path, capfd, monkeypatch, assessor):
    monkeypatch.setattr(grade, "load_assessor", lambda: assessor)

    def run_grade(data, *options):
        (file := tmp_path / "answers.csv").write_bytes(data)
        main(["grade", *options, str(file)])
        output, run_grade.errors = capfd.readouterr()
        return list(csv.DictReader(io.StringIO(output)))

    return run_grade


def test_rows_come_back_with_three_more_columns(run_grade):
    short, story, blank, unanswered = rows = run_grade(format_csv(ROWS).encode())
    assert list(short) == ["Question", "Reference", "Answer", "input_score", "score", "evidence", "scored_by"]
    assert int(short["score"]) > 50
    assert int(story["score"]) > 70
    assert '"Latency fell to 240 milliseconds and timeouts stopped."' in story["evidence"]
    assert (blank["score"], unanswered["score"], short["scored_by"]) == ("0", "", "built-in")
    assert [row["input_score"] for row in rows] == ["-1", "'=SUM(A1)", "0", ""]


def test_a_graded_file_can_be_graded_again(run_grade):
    first = run_grade(format_csv(ROWS).encode())
    regraded = run_grade(format_csv([list(first[0]), *(row.values() for row in first)]).encode())
    assert [row["input_input_score"] for row in regraded] == [row["score"] for row in regraded]


@pytest.mark.parametrize(
    "data",
    [
        format_csv(ROWS, ";").encode("cp1252"),
        format_csv(ROWS, "\t").encode("utf-16"),
        format_csv([["Mock interviews, March"], [], *ROWS, ["", "", "", ""]]).encode("utf-8-sig"),
        build_workbook_bytes(ROWS),
    ],
    ids=["cp1252", "utf-16", "title", "xlsx"],
)
def test_it_reads_what_spreadsheets_save(run_grade, data):
    assert run_grade(data) == run_grade(format_csv(ROWS).encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("question,remark\na,b", "no column named answer"),
        ("question,answer,answer\na,b,c", "two columns named answer"),
        ("question,answer\na,b, and c", "line 2: 3 cells under 2 columns"),
        ('question,answer\na,"never closed\nb,c', "line 3"),
        (f"question,answer\na,{'word ' * 5000}", "over 20,000 characters"),
        ("PK\x03\x04 damaged", "not a readable .xlsx"),
    ],
    ids=range(7),
)
def test_bad_input_names_its_cause(run_grade, text, cause):
    with pytest.raises(SystemExit, match=cause):
        run_grade(text.encode())


@given(st.lists(st.text(' ab,;"\n\té', max_size=12), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_cells_survive_any_separator(answers, separator):
    rows = [["question", "answer"], *(["Why?", answer] for answer in answers)]
    sheet = parse_sheet(format_csv(rows, separator).encode(), "answers.csv")
    assert [row.answer for row in sheet.rows] == [answer.strip() for answer in answers]


def test_usual_column_names_are_read_and_reported(run_grade):
    (row,) = run_grade(
        b"Prompt,Reference answer,student_answer\nWhat is a queue?,First in first out,first in first out"
    )
    assert row["score"] == "100"
    assert 'answer from "student_answer", reference from "Reference answer"' in run_grade.errors


def test_a_tsv_cell_may_start_with_a_quote(run_grade):
    (row,) = run_grade(b'question\tanswer\nWhat is a stack?\t"LIFO" means the last in is the first out\n')
    assert row["answer"] == '"LIFO" means the last in is the first out'


def test_rows_of_one_question_run_together_and_return_in_input_order():
    rows = [SheetRow([], question, str(index)) for index, question in enumerate("abab")]
    call_order = []

    def grade_row(row):
        call_order.append(row.answer)
        return row.answer

    assert list(grade.map_by_question(grade_row, rows, thread_count=1)) == list("0123")
    assert call_order == list("0213")


def test_every_answer_type_gets_a_follow_up_from_one_analysis(run_grade, assessor, monkeypatch):
    answers = [assessor.analyzer.script(f"Our {name} reply went like this.", name) for name in AnswerType]
    answers += ["Can we skip this one?", "Please end the interview.", ""]
    monkeypatch.setattr(assessor.analyzer, "analyze", Mock(wraps=assessor.analyzer.analyze))
    data = format_csv(
        [["role", "question", "answer"], *(["Nurse", SLOW, answer] for answer in answers)]
    ).encode()
    rows = run_grade(data, "--follow-ups")
    assert [row["answer_type"] for row in rows[: len(AnswerType)]] == list(AnswerType)
    assert all(row["follow_up"] for row in rows)
    assert assessor.analyzer.analyze.call_count == len(answers) - 1
    assert [row["score"] for row in rows] == [row["score"] for row in run_grade(data)]


def test_stock_lines_vary_across_rows(run_grade):
    rows = run_grade(
        format_csv([["question", "answer"], *[[SLOW, "We leveraged synergies."]] * 2]).encode(),
        "--follow-ups",
    )
    assert rows[0]["follow_up"] != rows[1]["follow_up"]


def test_a_reference_is_split_into_sentences():
    question = build_question(
        "Q", "No. Traffic is bursty, e.g. on the web. It peaks at 1.5 Gb; queues then fill."
    )
    assert [point.text for point in question.key_points] == [
        "No.",
        "Traffic is bursty, e.g. on the web.",
        "It peaks at 1.5 Gb; queues then fill.",
    ]
    assert [build_question(text).kind for text in (SLOW, "Why do you want this job?")] == [
        "experience",
        "motivation",
    ]
