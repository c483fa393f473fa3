"""Receives camera frames, by WebSocket or POST, and returns their signals. Also an interview's CSV."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Path, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import StreamingResponse
from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION

from interview.domain.errors import HotseatError
from interview.domain.expression import Reason
from interview.expression.elan import create_annotations
from interview.expression.events import Event
from interview.expression.table import Row, export_stored_rows
from interview.session.cameras import IDLE_TIMEOUT_SECONDS, FrameResult
from interview.session.manager import SessionManager
from interview.session.session import InterviewSession
from interview.web.owners import get_owner

CameraId = Annotated[str, Path(max_length=64)]


def create_router(sessions: SessionManager) -> APIRouter:
    cameras = sessions.cameras

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await cameras.close_cameras()

    router = APIRouter(prefix="/hotseat", include_in_schema=False, lifespan=lifespan)

    async def get_session(connection: HTTPConnection, interview_id: str) -> InterviewSession | None:
        return await sessions.get_session(interview_id, get_owner(connection)) if interview_id else None

    @router.websocket("/cameras/{name}")
    async def stream_frames(socket: WebSocket, name: CameraId, interview: str = "") -> None:
        key = (get_owner(socket), name)
        try:
            session = await get_session(socket, interview)
        except HotseatError:
            return await socket.close(WS_1008_POLICY_VIOLATION)
        await socket.accept()
        with suppress(WebSocketDisconnect, TimeoutError):
            try:
                while jpeg := await _receive_frame(socket):
                    try:
                        reply = _serialize_result(await cameras.process_frame(key, session, jpeg))
                    except HotseatError as error:
                        reply = {"detail": str(error)}
                    await socket.send_json(reply)
            finally:
                cameras.close_camera(key)
        return None

    @router.post("/cameras/{name}")
    async def post_frame(request: Request, name: CameraId, interview: str = "") -> dict[str, Any]:
        session = await get_session(request, interview)
        jpeg = await request.body()
        result = await cameras.process_frame((get_owner(request), name), session, jpeg)
        return _serialize_result(result)

    @router.delete("/cameras/{name}")
    async def close_camera(request: Request, name: CameraId) -> None:
        cameras.close_camera((get_owner(request), name))

    @router.get("/signals/{interview_id}.csv")
    def download_table(interview_id: str, request: Request) -> StreamingResponse:
        return StreamingResponse(
            export_stored_rows(sessions.services.store.load_signals(interview_id, get_owner(request))),
            media_type="text/csv",
            headers={"Content-Disposition": f'attachment; filename="hotseat-signals-{interview_id[:6]}.csv"'},
        )

    return router


async def _receive_frame(socket: WebSocket) -> bytes | None:
    message = await asyncio.wait_for(socket.receive(), IDLE_TIMEOUT_SECONDS)
    return message.get("bytes")


def serialize_row(row: Row) -> dict[str, Any]:
    """Return the fields of `row` that the page plots."""
    if isinstance(row.measurement, Reason):
        return {"time": row.time, "reason": row.measurement}
    signals = {name: None if value is None else round(value, 3) for name, value in row.measurement.signals}
    return {"time": row.time, "signals": signals, "baseline": row.measurement.baseline}


def serialize_events(events: Sequence[Event]) -> list[dict[str, Any]]:
    """Return each event as an annotation, with its line of the event table."""
    annotated_events = zip(create_annotations(events), events, strict=True)
    return [annotation._asdict() | {"line": event.format_csv()} for annotation, event in annotated_events]


def _serialize_result(result: FrameResult | None) -> dict[str, Any]:
    if result is None:
        return {"dropped": True}
    row = result.row
    reply: dict[str, Any] = serialize_row(row) | {
        "speaking": bool(row.is_speaking),
        "yaw": None if isinstance(row.measurement, Reason) else round(row.measurement.face.pose.yaw),
        "points": [] if result.landmarks is None else (result.landmarks * 1000).astype(int).ravel().tolist(),
        "advice": result.model_error,
    }
    if row.speaker:
        return reply
    # Outside an interview the page keeps the tables. It adds the last two when the camera is turned off.
    return reply | {
        "takeId": row.take,
        "line": row.format_csv(),
        "events": serialize_events(result.events),
        "openEvents": serialize_events(result.open_events),
        "stopLine": replace(row, measurement=Reason.CAMERA_OFF).format_csv(),
    }
