"""Downloads of one report, and of all an owner's interviews."""

import asyncio
import json
from collections.abc import Callable
from datetime import timedelta, timezone, tzinfo
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Response

from interview.domain.interview import Interview
from interview.report.export import export_interview, render_markdown, render_pdf
from interview.session.manager import SessionManager
from interview.session.sample import load_sample_interview
from interview.web.routes.dependencies import Owner

MAX_UTC_OFFSET_MINUTES = 18 * 60
UtcOffset = Annotated[int | None, Query(ge=-MAX_UTC_OFFSET_MINUTES, le=MAX_UTC_OFFSET_MINUTES)]

FORMATS_BY_SUFFIX: dict[str, tuple[str, Callable[[Interview, tzinfo | None], str | bytes]]] = {
    "pdf": ("application/pdf", render_pdf),
    "md": ("text/markdown", render_markdown),
    "json": ("application/json", lambda interview, _: json.dumps(export_interview(interview), indent=2)),
}


def create_router(sessions: SessionManager) -> APIRouter:
    router = APIRouter(prefix="/hotseat", include_in_schema=False)

    @router.get("/reports/{interview_id}.{suffix}")
    async def download_report(
        interview_id: str,
        suffix: Literal["pdf", "md", "json"],
        owner: Owner,
        utc_offset: UtcOffset = None,
    ) -> Response:
        if interview_id == "sample":
            interview = await asyncio.to_thread(load_sample_interview)
        else:
            interview = await sessions.get_ended_interview(interview_id, owner)
        media_type, serialize = FORMATS_BY_SUFFIX[suffix]
        zone = None if utc_offset is None else timezone(timedelta(minutes=utc_offset))
        file_name = f"hotseat-{interview.created.astimezone(zone):%Y-%m-%d}-{interview.id[:6]}.{suffix}"
        content = await asyncio.to_thread(serialize, interview, zone)
        return _create_attachment(content, media_type, file_name)

    @router.get("/history.json")
    def download_history(owner: Owner) -> Response:
        store = sessions.services.store
        exports = [export_interview(store.load(summary.id, owner)) for summary in store.list_summaries(owner)]
        return _create_attachment(json.dumps(exports), "application/json", "hotseat-history.json")

    return router


def _create_attachment(content: str | bytes, media_type: str, file_name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"', "Cache-Control": "no-store"}
    return Response(content, media_type=media_type, headers=headers)
