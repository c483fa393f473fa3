"""ODT, RTF, HTML, LaTeX, Markdown and JSON Resume, and the text layer of a PDF."""

import io
import json
import zipfile

import pymupdf
import pytest

from interview.documents.reader import read_file, read_text
from interview.resume.json_resume import to_json_resume
from interview.resume.reader import read_resume

CLAIM = "Cut the wait for a bed by 40% & trained twelve nurses"
PHOTO = "data:image/png;base64," + "QUJD" * 200_000
HTML = f"""\ufeff<!DOCTYPE html><html><head><title>CV</title><style>p {{ margin: 0 }}</style></head><body>
<h1>Renée Park</h1><img src="{PHOTO}"><script>let hidden = "<p>";</script>
<h2>Experience</h2>
<table><tr><td><b>Staff Nurse</b>, Mercy Hospital</td><td>2019 &ndash; 2023</td></tr></table>
<ul><li><p>Cut the wait for a bed by 40% &amp;
   trained twelve nurses</p></li><li style="display: none">Won the Nobel Prize</li></ul>
<h2>Education</h2><div><span class="a">BSc Nursing</span><span class="b">Rice University</span></div>"""
MARKDOWN = f"""![me]({PHOTO})
# Renée Park
## Experience
**Staff Nurse**, Mercy Hospital, 2019 \\- 2023
- {CLAIM}
## Education
BSc Nursing, Rice University

[image1]: <{PHOTO}>"""
RTF = r"""{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}{\b Ren\'e9e Park}\par\par EXPERIENCE\par
\trowd Staff Nurse, Mercy Hospital\cell 2019 \endash  2023\cell\row
{\listtext\f1\'b7\tab}Cut the wait for a bed by 40% & trained twelve nurses\par\par
EDUCATION\par BSc Nursing, Rice University\par}"""
LATEX_CLASS = r"""\documentclass{moderncv} \name{Ren\'ee}{Park} \newcommand{\unused}[1]{Nobel #1}
\begin{document} \makecvtitle % a comment
\section{Experience}
\cventry{2019--2023}{Staff Nurse}{Mercy Hospital}{}{}{\begin{itemize}[leftmargin=*]
  \item Cut the wait for a bed by 40\% \& trained
  \emph{twelve} nurses\end{itemize}} \vspace{-4pt}
\section{Education} \cventry{2015--2019}{BSc Nursing}{Rice University}{}{}{}
\end{document}"""
LATEX_MACROS = r"""\documentclass{article}
\newcommand{\resumeListStart}{\begin{itemize}[label={}] % an unmatched brace: {
} \def\prize#1{Nobel \} #1} \newenvironment{box}{\begin{center}}{\end{center}}
\begin{document} \renewcommand*\prize[1]{\begin{quote} Nobel}
\begin{center} \textbf{\Huge Ren\'{e}e Park} \\
\href{mailto:r@example.com}{r@example.com} $|$ 555-0100 \end{center}
\section*{Experience} \resumeListStart
  \resumeSubheading
    {Staff Nurse}{2019 -- 2023}
    {Mercy Hospital}{Salem, OR}
  \resumeItem{Cut the wait for a bed by \textbf{40\%} \& trained twelve nurses}
\section*{Education}
\begin{tabular*}{\textwidth}{l r} \textbf{Rice University} & 2019 \\ BSc Nursing \end{tabular*}
\end{document}"""
ODT_CONTENT = """<o:document-content xmlns:o="office" xmlns:t="text" xmlns:s="style" xmlns:f="fo">
<o:automatic-styles>
<s:style s:name="B"><s:text-properties f:font-weight="bold"/></s:style>
<s:style s:name="H"><s:text-properties t:display="none"/></s:style></o:automatic-styles><o:body><o:text>
<t:p t:style-name="B">Renée Park</t:p><t:h t:outline-level="1">Experience</t:h>
<t:p><t:span t:style-name="B">Staff Nurse</t:span>,<t:s/>Mercy Hospital<t:tab/>2019 – 2023</t:p>
<t:list>
<t:list-item><t:p>Cut the wait for a bed by 40% &amp; trained twelve nurses</t:p></t:list-item></t:list>
<t:p t:style-name="H">Won the Nobel Prize</t:p>
<t:h t:outline-level="1">Education</t:h><t:p>BSc Nursing, Rice University</t:p>
</o:text></o:body></o:document-content>"""


def create_odt():
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        archive.writestr("content.xml", ODT_CONTENT)
    return output.getvalue()


FILES = {
    "cv.html": HTML.encode(),
    "cv.md": MARKDOWN.encode(),
    "cv.rtf": RTF.encode(),
    "class.tex": LATEX_CLASS.encode(),
    "macros.tex": LATEX_MACROS.encode(),
    "cv.odt": create_odt(),
}


@pytest.mark.parametrize("filename", FILES)
def test_markup_is_read_as_its_text(filename):
    resume = read_resume(FILES[filename], filename)
    jobs = [(job.name, job.position, job.start, job.end, job.highlights) for job in resume.work]
    assert (resume.name, jobs) == (
        "Renée Park",
        [("Mercy Hospital", "Staff Nurse", "2019", "2023", (CLAIM,))],
    )
    assert [(school.institution, school.degree) for school in resume.education] == [
        ("Rice University", "BSc Nursing")
    ]
    assert not any(
        markup in resume.model_dump_json() for markup in ("Nobel", "QUJD", "margin", "4pt", "\\\\", "<")
    )


def test_markdown_with_a_few_tags_is_not_html():
    lines = read_text('<div align="center">Jo Park</div>\n\n## Skills\n- Triage\n- Epic\n')
    assert [line.text for line in lines] == ["Jo Park", "Skills", "Triage", "Epic"]


def test_json_resume_keeps_every_value():
    source = {
        "basics": {"name": "Jo Park", "phone": "555-0100", "location": {"city": "Salem"}},
        "education": [{"institution": "Rice University", "score": "3.9", "courses": ["Anatomy"]}],
        "projects": [{"name": "Rota", "description": "Plans shifts", "keywords": ["Python"]}],
        "languages": [{"language": "Korean", "fluency": "Native"}],
        "interests": [{"name": "Chess"}],
    }
    exported = to_json_resume(read_resume(json.dumps(source).encode(), "cv.json"))
    assert exported["education"][0]["courses"] == ("Anatomy",)
    assert exported["projects"][0]["keywords"] == ("Python",)
    assert exported["languages"] == [{"language": "Korean, Native"}]
    assert all(value in json.dumps(exported) for value in ("555-0100", "Salem", "3.9", "Chess"))


@pytest.mark.parametrize("gap_ems", [0.1, 0.14])
def test_tightly_set_words_keep_their_spaces(gap_ems):
    document, x = pymupdf.open(), 40
    page = document.new_page()
    for word in CLAIM.split():
        page.insert_text((x, 100), word, fontsize=10)
        x += pymupdf.get_text_length(word, fontsize=10) + 10 * gap_ems
    assert [line.text for line in read_file(document.tobytes(), "cv.pdf")] == [CLAIM]
