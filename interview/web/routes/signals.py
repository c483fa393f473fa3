"""Reads the Signals tab's files, and writes its ELAN documents."""

import asyncio
import time
from collections.abc import AsyncIterator, Generator, Sequence
from contextlib import AsyncExitStack, closing
from typing import Annotated, BinaryIO, Literal
from urllib.parse import quote
from weakref import WeakValueDictionary

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BaseModel, Field
from starlette.concurrency import iterate_in_threadpool

from interview.domain.errors import Unavailable
from interview.domain.expression import Reason
from interview.expression.elan import Annotation, create_annotations, format_elan
from interview.expression.events import EventType
from interview.expression.table import Row
from interview.expression.takes import TakeReader, TakeUpdate
from interview.services.container import Services
from interview.web.owners import get_owner
from interview.web.routes.camera import serialize_events, serialize_row
from interview.web.routes.uploads import FileName, Update, receive_file, stream_json_lines

MAX_CONCURRENT_FILES = 2  # and one for each owner
QUEUE_TIMEOUT_SECONDS = 2
UPDATE_INTERVAL_SECONDS = 0.5
DETECTION_NICENESS = 5  # a file uses every core, and live calls share them

Seconds = Annotated[float, Field(ge=-1e9, le=1e9)]


class AnnotationBody(BaseModel):
    tier: EventType | Literal["speech"]
    start: Seconds
    end: Seconds
    text: str


class ElanRequest(BaseModel):
    media_name: str = Field("", max_length=255)
    annotations: list[AnnotationBody]


def create_router(services: Services) -> APIRouter:
    router = APIRouter(prefix="/hotseat", include_in_schema=False)
    host_semaphore = asyncio.Semaphore(MAX_CONCURRENT_FILES)
    owner_semaphores: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def open_upload(
        request: Request, name: FileName, take: Annotated[int, Query(ge=1)] = 1, speech: bool = True
    ) -> AsyncIterator[Generator[Update, None, None]]:
        """Hold the semaphores, the file and its child processes until the response ends or is abandoned."""
        owner_semaphore = owner_semaphores.setdefault(get_owner(request), asyncio.Semaphore())
        async with AsyncExitStack() as stack:
            for semaphore, busy_message in (
                (owner_semaphore, "Another file of yours is being read. Wait for it, or stop it."),
                (host_semaphore, "This host is busy with other files. Try again in a few minutes."),
            ):
                try:
                    await asyncio.wait_for(stack.enter_async_context(semaphore), QUEUE_TIMEOUT_SECONDS)
                except TimeoutError:
                    raise Unavailable(busy_message) from None
            file = await stack.enter_async_context(receive_file(request))
            reader = TakeReader(services.models.stt.load if speech else None, DETECTION_NICENESS)
            yield stack.enter_context(closing(_generate_updates(reader, file, name, take)))

    @router.post("/signals/file")
    async def read_file(updates: Annotated[Generator[Update, None, None], Depends(open_upload)]) -> Response:
        return stream_json_lines(iterate_in_threadpool(updates))

    @router.post("/signals/elan")
    def create_elan(body: ElanRequest) -> dict[str, str]:
        annotations = [Annotation(item.tier, item.start, item.end, item.text) for item in body.annotations]
        media_url = f"file:///{quote(body.media_name, safe='', errors='replace')}" if body.media_name else ""
        return {"document": format_elan(annotations, media_url)}

    return router


def _generate_updates(
    reader: TakeReader, file: BinaryIO, name: str, take: int
) -> Generator[Update, None, None]:
    """Yield the take's updates, merged to one in each `UPDATE_INTERVAL_SECONDS`."""
    info = reader.probe_file(file, name)
    batch: list[TakeUpdate] = []
    last_sent_at, last_row_time = time.monotonic(), 0.0
    with closing(reader.read_take(file, name, take, info)) as updates:
        for update in updates:
            batch.append(update)
            last_row_time = update.rows[-1].time if update.rows else last_row_time
            if update.is_last or time.monotonic() - last_sent_at > UPDATE_INTERVAL_SECONDS:
                # The page adds this row if the response ends before the last update.
                stop_line = (
                    "" if update.is_last else Row(last_row_time, Reason.STOPPED, name, take).format_csv()
                )
                yield _serialize_updates(batch) | {"isImage": info.is_image, "stopLine": stop_line}
                batch, last_sent_at = [], time.monotonic()


def _serialize_updates(updates: Sequence[TakeUpdate]) -> Update:
    rows = [row for update in updates for row in update.rows]
    phrases = create_annotations([], [phrase for update in updates for phrase in update.phrases])
    return {
        "lines": "".join(row.format_csv() for row in rows),
        "rows": [serialize_row(row) for row in rows],
        "events": serialize_events([event for update in updates for event in update.events]),
        "openEvents": serialize_events(updates[-1].open_events),
        "phrases": [phrase._asdict() for phrase in phrases],
        "warnings": [message for update in updates for message in update.warnings],
        "progress": updates[-1].progress,
    }
