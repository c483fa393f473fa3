"""Removes the references to other hosts from Gradio's HTML template."""

import re
from pathlib import Path

from gradio.routes import STATIC_TEMPLATE_LIB, templates
from jinja2 import FunctionLoader

# A Content-Security-Policy does not stop a preconnect.
_EXTERNAL_TAG = re.compile(
    r'<link\s+rel="(preconnect|manifest)"[^>]*>|<script\s+src="https:[^>]*></script>'
    r'|<meta\s+(property="og:|name="twitter:)[^>]*>'
)


def remove_external_resources() -> None:
    templates.env.loader = FunctionLoader(_load_template)


def _load_template(name: str) -> str:
    html = Path(STATIC_TEMPLATE_LIB, name).read_text(encoding="utf-8")
    html = _EXTERNAL_TAG.sub("", html)
    # Gradio's iframe resizer was one of those scripts, so a Space's frame must scroll by itself.
    return html.replace('"SET_SCROLLING", enabled: false', '"SET_SCROLLING", enabled: true')
