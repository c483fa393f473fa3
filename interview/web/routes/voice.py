"""An interview's voice call: opening it, connecting each audio transport, and its controls."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Depends, FastAPI, Request, WebSocket
from fastapi.sse import EventSourceResponse
from starlette.status import WS_1008_POLICY_VIOLATION

from interview.domain.errors import HotseatError
from interview.services.container import Services
from interview.settings import get_settings
from interview.web.routes.dependencies import OwnedSession, get_owned_session
from interview.web.routes.uploads import receive_file
from interview.web.transports import webrtc
from interview.web.transports.calls import ActiveCall, CallManager
from interview.web.transports.fallback_audio import decode_pcm, serve_websocket, stream_audio_events
from interview.web.transports.ice import IceServerProvider, has_relay, select_reachable_servers

MODEL_LOAD_TIMEOUT_SECONDS = 5  # the page then polls again, so that no proxy times the request out


def create_router(services: Services) -> APIRouter:
    calls, ice_provider = CallManager(services), IceServerProvider()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await calls.hang_up_all()

    async def get_active_call(session: OwnedSession) -> ActiveCall:
        return calls.get_active_call(session)

    router = APIRouter(prefix="/hotseat/rooms/{interview_id}", include_in_schema=False, lifespan=lifespan)

    @router.post("/call")
    async def open_call(session: OwnedSession, tab: str = "", redial: bool = False) -> dict[str, Any]:
        try:
            await asyncio.wait_for(calls.open(session, tab, redial), MODEL_LOAD_TIMEOUT_SECONDS)
        except TimeoutError:
            return {"open": False}
        ice_servers = await ice_provider.get_servers()
        return {
            "open": True,
            "webrtc": has_relay(ice_servers) or not get_settings().space_id,
            "iceServers": [server.model_dump(exclude_none=True) for server in ice_servers],
        }

    @router.delete("/call")
    async def hang_up(session: OwnedSession, tab: str = "") -> None:
        await calls.hang_up(session, tab)

    @router.post("/offer")
    async def answer_offer(
        active_call: Annotated[ActiveCall, Depends(get_active_call)],
        sdp: Annotated[str, Body(embed=True, max_length=50_000)],
    ) -> dict[str, str]:
        ice_servers = select_reachable_servers(await ice_provider.get_servers())
        return {"type": "answer", "sdp": await webrtc.accept_offer(active_call, sdp, ice_servers)}

    @router.websocket("/audio")
    async def connect_websocket(socket: WebSocket, interview_id: str) -> None:
        try:
            session = await get_owned_session(interview_id, socket)
            active_call = calls.get_active_call(session)
        except HotseatError:
            await socket.close(WS_1008_POLICY_VIOLATION)
        else:
            await serve_websocket(socket, active_call)

    @router.get("/speech", response_class=EventSourceResponse)
    async def stream_speech(
        active_call: Annotated[ActiveCall, Depends(get_active_call)],
    ) -> AsyncIterator[str]:
        async for frame in stream_audio_events(active_call):
            yield frame

    @router.post("/recording")
    async def upload_recording(
        active_call: Annotated[ActiveCall, Depends(get_active_call)], request: Request
    ) -> None:
        async with receive_file(request) as file:
            active_call.pipeline.push_audio(decode_pcm(file.read()))
        active_call.pipeline.end_user_turn()

    @router.post("/controls/{control}")
    async def apply_control(
        active_call: Annotated[ActiveCall, Depends(get_active_call)],
        control: Literal["done", "mute", "unmute", "typing"],
    ) -> None:
        if control == "done":
            active_call.pipeline.end_user_turn()
        elif control == "typing":
            active_call.pipeline.record_typing()
        else:
            active_call.pipeline.set_muted(control == "mute")

    return router
