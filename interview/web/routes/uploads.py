"""Receives an upload into an unlinked temporary file, which not even a crash leaves on disk."""

import asyncio
import json
import shutil
import tempfile
from collections.abc import AsyncIterable, AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any, BinaryIO

from fastapi import Query, Request
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect

from interview.domain.errors import BadInput, HotseatError, Unavailable
from interview.web.security import get_body_limit

READ_TIMEOUT_SECONDS = 60
MIN_FREE_DISK_BYTES = 256 << 20  # the database may share the disk

FileName = Annotated[str, Query(max_length=255)]
Update = dict[str, Any]


@asynccontextmanager
async def receive_file(request: Request) -> AsyncIterator[BinaryIO]:
    size_bytes = int(request.headers.get("content-length", get_body_limit(request.url.path)))
    if size_bytes + MIN_FREE_DISK_BYTES > shutil.disk_usage(tempfile.gettempdir()).free:
        raise Unavailable("This host has no room on its disk for the upload.")
    with tempfile.TemporaryFile() as file:
        chunks = request.stream()
        try:
            while chunk := await asyncio.wait_for(anext(chunks), READ_TIMEOUT_SECONDS):
                await asyncio.to_thread(file.write, chunk)
            file.seek(0)
        except (ClientDisconnect, TimeoutError):
            raise BadInput("The upload did not arrive whole. Try again.") from None
        except OSError as error:
            raise Unavailable(f"The upload cannot be saved for reading ({error.strerror}).") from error
        yield file


def stream_json_lines(updates: AsyncIterable[Update]) -> StreamingResponse:
    """Send a JSON line for each update, to `client/upload.js`. The last has `finished` or `detail`."""

    async def generate_lines() -> AsyncIterator[str]:
        last_update: Update = {"finished": True}
        try:
            async for update in updates:
                yield json.dumps(update) + "\n"
        except HotseatError as error:
            last_update = {"detail": str(error)}
        yield json.dumps(last_update) + "\n"

    headers = {"X-Accel-Buffering": "no"}
    return StreamingResponse(generate_lines(), media_type="application/x-ndjson", headers=headers)
