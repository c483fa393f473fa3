"""Renders one person in one layout: as HTML to print, a Word document, text, a scan or a photo."""

import html
import io
import re
import textwrap
import zipfile

import cv2
import numpy as np

from benchmarks.resume_cases.people import Entry, Person, load_data

LAYOUTS = load_data("layouts")
CSS = """
@page{size:A4;margin:16mm} body{font:10pt/1.35 Liberation Sans;margin:0} h1,p,ul{margin:0} h2{font-size:13pt}
p,.row{display:flex;justify-content:space-between;gap:24px} .row>:last-child,main{flex:1}
.entry{margin-bottom:10px} ul{padding-left:20px}
.margin{width:90px;flex:none} aside{width:27%;flex:none} .row>aside:last-child{flex:none}
"""
_WORD_NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def _format_header_rows(entry: Entry, layout: dict, key: str) -> list[str]:
    # A space may separate a year from "till date", but not from another year.
    dates = layout["dates"].replace("| |", "| to |") if entry.end else layout["dates"]
    return entry.fill_template(layout.get(key, ""), dates).split("\n")


def render_html(person: Person, layout: dict) -> str:
    def render_rows(texts: list[str]) -> str:
        markup_rows = (re.sub(r"\*(.+?)\*", r"<b>\1</b>", html.escape(text)) for text in texts)
        return "".join(
            "<p><span>" + text.replace("\t", "</span><span>") + "</span></p>" for text in markup_rows
        )

    def render_entry(entry: Entry) -> str:
        claims = "".join(f"<li>{html.escape(claim)}</li>" for claim in entry.claims)
        header = render_rows(_format_header_rows(entry, layout, "entry"))
        inner = f"<div class=entry>{header}<ul>{claims}</ul></div>"
        if "margin" not in layout:
            return inner
        margin = render_rows(_format_header_rows(entry, layout, "margin"))
        return f"<div class=row><div class=margin>{margin}</div>{inner}</div>"

    def render_section(heading: str, content: str) -> str:
        if frame == "headings":
            return f"<br><div class=row><h2 class=margin>{heading}</h2><div>{content}</div></div>"
        return f"<h2>{heading}</h2><div class='{frame}'>{content}</div>"

    frame = layout.get("frame")
    header = f"<h1>{person.name}</h1>{render_rows([person.label])}"
    headings = person.headings or ["Summary", "Experience", "Education", "Skills"]
    main = render_section(headings[0], render_rows([person.summary])) + render_section(
        headings[1], "".join(map(render_entry, person.jobs))
    )
    schools = render_section(headings[2], "".join(map(render_entry, person.schools)))
    sidebar = render_section("Contact", render_rows(person.contacts)) + render_section(
        headings[3] if person.headings else "Top Skills", render_rows(person.skills)
    )
    skills = render_section(headings[3], render_rows([", ".join(person.skills)]))
    contacts = render_rows([" | ".join(person.contacts)])
    body = {
        "left": f"<div class=row><aside>{header}{sidebar}{schools}</aside><main>{main}</main></div>",
        "right": f"{header}<div class=row><main>{main}</main><aside>{schools}{sidebar}</aside></div>",
        "linkedin": f"<div class=row><aside>{sidebar}</aside><main>{header}{main}{schools}</main></div>",
        "foot": f"{header}{contacts}{main}<div class=row><main>{schools}</main><aside>{skills}</aside></div>",
    }.get(frame, f"{header}{contacts}<main>{main}{schools}{skills}</main>")
    return f"<!doctype html><meta charset=utf-8><style>{CSS}{layout['css']}</style>{body}"


def render_paragraph(text: str, run_style: str = "", is_list_item: bool = False) -> str:
    runs = (
        f"<w:r><w:rPr>{'<w:b/>' * (index % 2)}{run_style}</w:rPr><w:t>{html.escape(words)}</w:t></w:r>"
        for index, words in enumerate(text.split("*"))
    )
    numbering = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>' * is_list_item
    return f"<w:p>{numbering}{''.join(runs)}</w:p>".replace("\t", "</w:t><w:tab/><w:t>")


def build_docx(body: str, header: str = "") -> bytes:
    with zipfile.ZipFile(output := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {_WORD_NAMESPACE}><w:body>{body}</w:body></w:document>"
        )
        archive.writestr("word/header1.xml", f"<w:hdr {_WORD_NAMESPACE}>{header}</w:hdr>")
    return output.getvalue()


def render_docx(person: Person, layout: dict) -> bytes:
    def render_rows(texts: list[str]) -> str:
        return "".join(map(render_paragraph, texts))

    def render_table(*cells: str) -> str:
        return f"<w:tbl><w:tr>{''.join(f'<w:tc>{cell}</w:tc>' for cell in cells)}</w:tr></w:tbl>"

    def render_section(heading: str, entries: list[Entry], text: str = "") -> str:
        parts = [render_paragraph(f"*{heading}*", '<w:sz w:val="26"/>'), render_paragraph(text)]
        for entry in entries:
            inner = render_rows(_format_header_rows(entry, layout, "entry")) + "".join(
                render_paragraph(c, is_list_item=True) for c in entry.claims
            )
            parts.append(
                render_table(render_rows(_format_header_rows(entry, layout, "margin")), inner)
                if "margin" in layout
                else inner
            )
        return "".join(parts)

    header = render_paragraph(person.name, '<w:sz w:val="44"/>') + render_rows(
        [person.label, " | ".join(person.contacts)]
    )
    headings = person.headings or ["Profile", "Work History", "Education", "Key Skills"]
    main = render_section(headings[0], [], person.summary) + render_section(headings[1], person.jobs)
    sidebar = render_section(headings[2], person.schools) + render_section(
        headings[3], [], ", ".join(person.skills)
    )
    box = f"<w:txbxContent>{sidebar}</w:txbxContent>"
    match layout.get("frame"):
        case "header":
            return build_docx(main + sidebar, header)
        case "box":
            return build_docx(
                f"{header}<w:p><w:r><w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback></w:r></w:p>{main}"
            )
        case "left":
            return build_docx(header + render_table(sidebar, main))
    return build_docx(header + main + sidebar)


def render_text(person: Person, layout: dict) -> str:
    def render_entry(entry: Entry) -> str:
        bullet, width = layout.get("bullet", "- "), layout.get("width", 999)
        claims = (textwrap.fill(bullet + claim, width, subsequent_indent="  ") for claim in entry.claims)
        return "\n".join([*_format_header_rows(entry, layout, "entry"), *claims])

    format_heading = layout["heading"].format
    header = "\n".join([person.name, person.label, *person.contacts])
    headings = person.headings or ["", "Professional Experience", "Education", "Skills"]
    blocks = [format_heading(headings[1]), *map(render_entry, person.jobs)]
    blocks += [
        format_heading(headings[2]),
        *map(render_entry, person.schools),
        format_heading(headings[3]),
        ", ".join(person.skills),
    ]
    return "\n\n".join([header, *blocks])


def render_scan(png: bytes, is_photo: bool, seed: int) -> bytes:
    """Return a rotated, noisy JPEG of `png`. `is_photo` adds perspective and uneven lighting."""
    random = np.random.default_rng(seed)
    page = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE)
    height, width = page.shape
    corners = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    rotation = cv2.getRotationMatrix2D(
        (width / 2, height / 2), random.uniform(-1, 1) * (5 if is_photo else 1.5), 0.88
    )
    warped_corners = cv2.transform(corners[None], rotation)[0] + random.uniform(-45, 45, (4, 2)) * is_photo
    warp = cv2.getPerspectiveTransform(corners, np.float32(warped_corners))
    page = cv2.warpPerspective(page, warp, (width, height), borderValue=90 if is_photo else 255)
    light = np.linspace(0.6 if is_photo else 1, 1, width)
    page = cv2.GaussianBlur(page, (3, 3), 0.8) * light + random.normal(0, 5, page.shape)
    return cv2.imencode(".jpg", page.clip(0, 255).astype(np.uint8), [cv2.IMWRITE_JPEG_QUALITY, 70])[
        1
    ].tobytes()
