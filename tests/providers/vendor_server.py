"""Runs a mock of a vendor's API on loopback, in a separate thread."""

import socket
import threading
import time
from contextlib import contextmanager

import uvicorn
from starlette.responses import JSONResponse, StreamingResponse

KEY = "sk-test-0123456789abcdef"


def create_error_response(status, **headers):
    """Return an error response that quotes the key, as a real vendor's does."""
    return JSONResponse({"error": {"message": f"Incorrect API key provided: {KEY}"}}, status, headers)


class DisconnectingResponse(StreamingResponse):
    """The connection closes before the body has ended."""

    async def stream_response(self, send):
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        async for chunk in self.body_iterator:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})


@contextmanager
def serve_on_loopback(app, port=0):
    """Serve `app` and yield its URL."""
    config = uvicorn.Config(
        app, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=0
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", port)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started and thread.is_alive():
            time.sleep(0.005)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
