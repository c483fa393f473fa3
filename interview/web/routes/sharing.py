"""Shows one report to anyone who has its link, until its owner revokes the link."""

from fastapi import APIRouter, Response

from interview.domain.errors import NotFound
from interview.report.html import render_report
from interview.services.container import Services
from interview.web.plain_page import render_plain_page


def create_router(services: Services) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/shared/{token}")
    def show_shared_report(token: str) -> Response:
        try:
            interview = services.store.load_shared_interview(token)
        except NotFound:
            message = "It was revoked, or its report is gone."
            return render_plain_page("This link no longer works", 404, message=message)
        return render_plain_page("Shared with you by link", report_html=render_report(interview))

    return router
