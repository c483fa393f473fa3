"""Parses a resume or a job description from the set-up screen, so that the user can correct the result."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, BinaryIO

from fastapi import APIRouter, Depends, Request, Response

from interview.documents.reader import preload_parser
from interview.executors import parsing_executor
from interview.resume.job import extract_job_text
from interview.services.container import Services
from interview.web.routes.dependencies import Owner
from interview.web.routes.uploads import FileName, Update, receive_file, stream_json_lines

MAX_UPLOADS_IN_MEMORY = 8
PROGRESS_INTERVAL_SECONDS = 0.5


async def _receive_upload(request: Request) -> AsyncIterator[BinaryIO]:
    async with receive_file(request) as file:
        yield file


Upload = Annotated[BinaryIO, Depends(_receive_upload)]


def create_router(services: Services) -> APIRouter:
    router = APIRouter(prefix="/hotseat/documents", include_in_schema=False)
    preload_parser()
    memory_semaphore = asyncio.Semaphore(MAX_UPLOADS_IN_MEMORY)

    async def read_resume(owner: str, file: BinaryIO, name: str) -> AsyncIterator[Update]:
        progress: Update = {}
        async with memory_semaphore:
            data = await asyncio.to_thread(file.read)
            read_task = asyncio.create_task(
                services.jobs.read_resume(owner, data, name, lambda step, _: progress.update(step=step))
            )
            try:
                while True:
                    await asyncio.wait([read_task], timeout=PROGRESS_INTERVAL_SECONDS)
                    if read_task.done():
                        break
                    yield progress
            finally:
                read_task.cancel()
        yield {"resume": read_task.result().model_dump()}

    async def read_job(file: BinaryIO, name: str) -> AsyncIterator[Update]:
        async with memory_semaphore:
            text = await parsing_executor.run(lambda: extract_job_text(file.read(), name))
        yield {"text": text}

    @router.post("/resume")
    async def upload_resume(owner: Owner, name: FileName, file: Upload) -> Response:
        return stream_json_lines(read_resume(owner, file, name))

    @router.post("/job")
    async def upload_job(name: FileName, file: Upload) -> Response:
        return stream_json_lines(read_job(file, name))

    return router
