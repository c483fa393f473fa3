"""Loads the resumes that were written one by one, and converts their HTML to PDF and DOCX."""

import html
from collections.abc import Callable, Iterator

import lxml.html

from benchmarks.resume_cases.people import load_data
from benchmarks.resume_cases.rendering import build_docx
from benchmarks.resume_cases.scoring import Case

BASE_CSS = """
@page{size:A4;margin:14mm} body{font:9.5pt/1.3 sans-serif} h1,p,ul{margin:0} td{vertical-align:top}
.row{display:flex;justify-content:space-between;gap:24px}
"""
_RUN_PROPERTIES = {
    "b": "<w:b/>",
    "th": "<w:b/>",
    "i": "<w:i/>",
    "u": '<w:u w:val="single"/>',
    "h1": '<w:b/><w:sz w:val="40"/>',
    "h2": '<w:b/><w:sz w:val="26"/>',
    "h3": "<w:b/>",
}
_BLOCK_TAGS = {"center", "div", "h1", "h2", "h3", "li", "p", "table", "ul"}


def load_written_cases(split: str, print_pdf: Callable[[str], bytes] | None) -> Iterator[Case]:
    """Yield each resume of `split` in each of its formats. With no `print_pdf`, PDFs are skipped."""
    for row in load_data(f"resumes_{split}"):
        page = f"<!doctype html><meta charset=utf-8><style>{BASE_CSS}</style><body>{row['source']}"
        for file_format in row["format"].split():
            if file_format == "pdf" and print_pdf is None:
                continue
            convert = {"pdf": print_pdf, "docx": convert_to_docx, "html": str.encode}.get(file_format)
            data = convert(page) if convert else row["source"].encode()
            yield Case(
                f"Written, {split}", f"{row['id']}.{file_format}", data, row["jobs"], row["schools"], []
            )


def convert_to_docx(page: str) -> bytes:
    body = lxml.html.document_fromstring(page).body
    lxml.etree.strip_elements(body, "style", with_tail=False)
    return build_docx(_convert_block(body))


def _convert_block(element: lxml.html.HtmlElement) -> str:
    if element.tag == "table":
        rows = ("".join(f"<w:tc>{_convert_block(cell)}</w:tc>" for cell in row) for row in element.iter("tr"))
        return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in rows) + "</w:tbl>"
    if any(child.tag in _BLOCK_TAGS for child in element):
        return "".join(map(_convert_block, element))
    if element.get("class") == "row":
        runs = "<w:r><w:tab/></w:r>".join(_convert_runs(child, "") for child in element)
    else:
        runs = _convert_runs(element, "")
    numbering = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>' * (element.tag == "li")
    return f"<w:p>{numbering}{runs}</w:p>"


def _convert_runs(element: lxml.html.HtmlElement, inherited_properties: str) -> str:
    properties = inherited_properties + _RUN_PROPERTIES.get(element.tag, "")

    def render_run(text: str | None) -> str:
        content = html.escape((text or "").replace("\n", "")).replace("\t", "</w:t><w:tab/><w:t>")
        return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{content}</w:t></w:r>" if content else ""

    children = (_convert_runs(child, properties) + render_run(child.tail) for child in element)
    return render_run(element.text) + "".join(children)
