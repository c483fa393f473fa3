"""The page's requests that concern no one interview: static files, status and dictation."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

from interview.providers import downloads
from interview.services.container import Services
from interview.settings import ASSETS
from interview.voice.dictation import transcribe_recording
from interview.web.plain_page import render_plain_page
from interview.web.routes.dependencies import Owner
from interview.web.routes.uploads import receive_file
from interview.web.transports.fallback_audio import decode_pcm

NEUTRAL_QUESTIONS_NOTE = "Without the answer analyzer, follow-up questions are neutral and scores wait."


def create_router(services: Services) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    static_files = StaticFiles(directory=ASSETS / "web")
    dictation_lock = asyncio.Lock()  # one at a time, so that dictation cannot starve live calls of STT

    @router.get("/hotseat/static/{path:path}")
    async def get_static_file(path: str, request: Request) -> Response:
        response = await static_files.get_response(path, request.scope)
        response.headers["Cache-Control"] = "no-cache"
        return response

    @router.get("/hotseat/status")
    async def get_status(owner: Owner) -> dict[str, Any]:
        missing_models = services.models.get_missing_models()
        return {
            "loading": [name for name, reason in missing_models.items() if reason == "loading"],
            "errors": [reason for reason in missing_models.values() if reason != "loading"],
            "note": "" if services.models.assessor.ready else NEUTRAL_QUESTIONS_NOTE,
            "downloads": dict(downloads.download_progress),
            "wording": await asyncio.to_thread(services.credentials.describe_wording, owner),
        }

    @router.get("/hotseat/open-interview")
    async def get_open_interview(owner: Owner) -> dict[str, str] | None:
        """Return the owner's newest interview that has not ended, if there is one."""
        summaries = await asyncio.to_thread(services.store.list_summaries, owner)
        return next(({"id": row.id, "role": row.role} for row in summaries if not row.ended), None)

    @router.post("/hotseat/dictation")
    async def transcribe_dictation(request: Request) -> dict[str, str]:
        async with receive_file(request) as file, dictation_lock:
            stt = await services.models.stt.get()
            pcm = decode_pcm(file.read())
            return {"text": await transcribe_recording(stt, pcm)}

    @router.get("/deleted")
    def show_deletion_notice() -> Response:
        message = "Your interviews, resumes and shared links are gone."
        return render_plain_page("Your data is deleted", message=message)

    return router
