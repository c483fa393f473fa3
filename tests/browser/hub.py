"""A mock of Hugging Face: a site that embeds the app in an iframe, and the HTTPS proxy in front of it."""

import asyncio
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from tests.browser.harness import find_free_port

CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1",
    "--ignore-certificate-errors",
    "--test-third-party-cookie-phaseout",
]
IFRAME_HTML = (
    '<iframe src="https://space.test:{port}/" allow="microphone; camera; autoplay; clipboard-write" '
    'sandbox="allow-scripts allow-same-origin allow-forms allow-downloads allow-popups" '
    'style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>'
)


@contextmanager
def serve_hub(app_url, directory):
    """Yield the port on which https://hub.test frames https://space.test, which is the app."""
    port, app = find_free_port(), urlsplit(app_url)

    async def copy_stream(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
                await writer.drain()
        writer.close()

    async def handle_connection(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            request_line, *headers = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            if f"Host: hub.test:{port}" in headers:
                html = IFRAME_HTML.format(port=port)
                writer.write(f"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{html}".encode())
            else:
                # One request a connection, so that each gets the proxy's headers.
                kept_headers = [
                    line for line in headers if not line.startswith(("Host:", "Connection: keep-alive"))
                ]
                added_headers = [
                    f"Host: {app.netloc}",
                    f"X-Forwarded-Host: space.test:{port}",
                    "X-Forwarded-Proto: https",
                ]
                added_headers += [] if "Upgrade: websocket" in headers else ["Connection: close"]
                app_reader, app_writer = await asyncio.open_connection(app.hostname, app.port)
                app_writer.write("\r\n".join([request_line, *kept_headers, *added_headers, "", ""]).encode())
                await asyncio.gather(copy_stream(reader, app_writer), copy_stream(app_reader, writer))
        writer.close()

    async def run_server():
        async with await asyncio.start_server(
            handle_connection, "127.0.0.1", port, ssl=_create_ssl_context(directory)
        ):
            listening.set()
            await asyncio.to_thread(done.wait)

    listening, done = threading.Event(), threading.Event()
    threading.Thread(target=asyncio.run, args=(run_server(),), daemon=True).start()
    assert listening.wait(30)
    try:
        yield port
    finally:
        done.set()


def _create_ssl_context(directory):
    key, certificate = directory / "key.pem", directory / "certificate.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=space.test"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context
