"""Each known kind of misreading: in the sample that showed it, and in a variant."""

import json
import re
from itertools import groupby
from pathlib import Path

import pytest
import yaml

from benchmarks.resume_cases.written import convert_to_docx
from interview.providers.pdf import html_to_pdf
from interview.resume.json_resume import to_json_resume
from interview.resume.reader import read_resume

VARIANTS = yaml.safe_load(Path(__file__).with_name("misreadings.yaml").read_bytes())
CSS = "table{width:100%} td{padding:2pt 16pt 2pt 0;vertical-align:top} p{margin:2pt 0}"


def select_values(value, path):
    """Return the values at a dotted `path`, in which * stands for every item of a list."""
    if not path:
        return [value]
    key, _, rest = path.partition(".")
    children = value if key == "*" else [value[key]] if key in value else []
    return [found for child in children for found in select_values(child, rest)]


def convert_to_html(source):
    source = re.sub(r"\*(.+?)\*", r"<b>\1</b>", re.sub(r"(?m)^- ", "• ", source))
    blocks = []
    for is_table, lines in groupby(source.splitlines(), lambda line: "|" in line):
        if is_table:
            rows = (f"<tr><td>{line.replace('|', '</td><td>')}</td></tr>" for line in lines)
            blocks.append(f"<table>{''.join(rows)}</table>")
        else:
            blocks += [f"<h2>{line[2:]}</h2>" if line[0] == "#" else f"<p>{line}</p>" for line in lines]
    return "".join(blocks)


def test_each_sample_is_read_right(data):
    cases = json.loads((data / "faults/cases.json").read_bytes())
    cases = [case for case in cases if case["command"].startswith("hotseat resume")]
    failures = []
    for case in cases:
        path = data / "faults" / case["command"].split()[-1]
        output = to_json_resume(read_resume(path.read_bytes(), path.name))
        for expected in case["expected"]:
            values = select_values(output, expected["field"])
            text = "\n".join(values)
            if (
                values != expected.get("equals", values)
                or not all(part in text for part in expected.get("contains", []))
                or any(part in text for part in expected.get("lacks", []))
            ):
                failures.append((case["kind"], values))
    assert (len(cases), failures) == (17, [])


@pytest.mark.parametrize("kind", VARIANTS)
def test_each_variant_is_read_right(kind):
    variant = VARIANTS[kind]
    source = f"{variant.get('name', 'Odile Marsh')}\nodile@example.org\n{variant['source']}"
    if variant["format"] == "txt":
        content = source.encode()
    elif variant["format"] == "docx":
        content = convert_to_docx(convert_to_html(source))
    else:
        content = html_to_pdf(convert_to_html(source), CSS)
    output = to_json_resume(read_resume(content, "resume"))
    assert {path: select_values(output, path) for path in variant["expected"]} == variant["expected"]
