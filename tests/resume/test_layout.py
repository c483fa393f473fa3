from interview.documents.dates import is_wrapped_period
from interview.documents.layout import read_page_lines
from interview.documents.reader import read_text
from interview.providers.pages import Page, Span


def test_a_table_with_no_header_is_read_by_row():
    rows = [
        ("", "Experience", ""),
        ("Ashby Opera", "Principal Oboe", "2019 - 2024"),
        ("Fell Sinfonia", "Second Oboe", "2016 - 2019"),
        ("", "Education", ""),
        ("Orrin Academy", "Master of Music", "2016"),
        ("Pellow College", "Bachelor of Music", "2014"),
    ]
    spans = [
        Span(text, left, left + 5 * len(text), baseline=100 + 20 * row_index, font_size=10)
        for row_index, row in enumerate(rows)
        for text, left in zip(row, (40, 250, 480), strict=True)
        if text
    ]
    lines = read_page_lines([Page(spans)])
    assert [line.text for line in lines] == ["\t".join(filter(None, row)) for row in rows]


def test_an_open_range_is_not_joined_to_the_next_range():
    assert not is_wrapped_period("2021–", "2016–2021")
    assert is_wrapped_period("2016–", "2021")


def test_a_latex_length_assignment_is_not_text():
    source = r"\documentclass{res}\begin{document}\begin{itemize}\itemsep -2pt \item Drilled wells"
    lines = read_text(source + r"\end{itemize}\end{document}")
    assert [line.text for line in lines] == ["Drilled wells"]
