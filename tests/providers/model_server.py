"""A chat completions endpoint that follows a script, faults included."""

import asyncio
import json
from dataclasses import dataclass, field

from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from tests.providers.vendor_server import DisconnectingResponse, create_error_response


@dataclass
class ScriptedReply:
    text: str
    finish_reason: str | None = "stop"
    ending: str = "done"  # or "close", "disconnect", "error", "stall" or "comments"
    delay: float = 0


@dataclass
class ErrorResponse:
    status: int
    headers: dict = field(default_factory=dict)


STALLED_REPLY = ScriptedReply("", ending="stall")


class ModelServer:
    """A response is text, a class above, a Response, or a function of the request. The last repeats."""

    def __init__(self):
        self.app = Starlette(
            routes=[Route("/v1/chat/completions", self._handle_completion, methods=["POST"])]
        )
        self.set_responses("Ready.")

    def set_responses(self, *responses):
        self._responses = list(responses)
        self.requests = []
        self.headers = []
        self.open_stream_count = 0

    @property
    def models(self):
        return [body["model"] for body in self.requests]

    async def _handle_completion(self, request):
        body = await request.json()
        self.requests.append(body)
        self.headers.append(request.headers)
        response = self._responses.pop(0) if len(self._responses) > 1 else self._responses[0]
        if callable(response) and not isinstance(response, Response):
            response = response(body)
        if isinstance(response, Response):
            return response
        if isinstance(response, ErrorResponse):
            return create_error_response(response.status, **response.headers)
        response = ScriptedReply(response) if isinstance(response, str) else response
        await asyncio.sleep(response.delay)
        if body.get("stream") or response.ending != "done":
            response_class = DisconnectingResponse if response.ending == "disconnect" else StreamingResponse
            return response_class(self._stream_events(response), media_type="text/event-stream")
        choice = {
            "index": 0,
            "message": {"role": "assistant", "content": response.text},
            "finish_reason": response.finish_reason,
        }
        return JSONResponse({"object": "chat.completion", "model": body["model"], "choices": [choice]})

    async def _stream_events(self, response):
        self.open_stream_count += 1
        try:
            yield _encode_chunk({"role": "assistant", "content": None})
            for start in range(0, len(response.text), 4):
                yield _encode_chunk({"content": response.text[start : start + 4]})
            if response.ending == "done":
                yield _encode_chunk({}, response.finish_reason)
                yield b'data: {"choices": [], "usage": {"total_tokens": 9}}\n\ndata: [DONE]\n\n'
            elif response.ending == "error":
                yield b"data: " + create_error_response(500).body + b"\n\n"
            elif response.ending in ("stall", "comments"):
                for _ in range(2000):
                    await asyncio.sleep(0.05)
                    if response.ending == "comments":
                        yield b": still working\n\n" + _encode_chunk({})
        finally:
            self.open_stream_count = max(self.open_stream_count - 1, 0)


def _encode_chunk(delta, finish_reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    return f"data: {json.dumps({'object': 'chat.completion.chunk', 'choices': [choice]})}\n\n".encode()
