"""Pages outside the Gradio app: a shared report, or a short message."""

from fastapi.responses import HTMLResponse

from interview.report.templates import render_template

# A shared report holds another user's text, so scripts, forms and requests to other hosts are forbidden.
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'none'"
)


def render_plain_page(
    title: str, status_code: int = 200, message: str = "", report_html: str = ""
) -> HTMLResponse:
    """`title` and `message` are escaped, and `report_html` is not."""
    html = render_template("page/plain.html", title=title, message=message, report=report_html)
    headers = {"Content-Security-Policy": _CONTENT_SECURITY_POLICY, "X-Robots-Tag": "noindex"}
    return HTMLResponse(html, status_code, headers)
