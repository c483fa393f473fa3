"""A scripted HTTP server on loopback."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serve_responses(*responses):
    """Serve each (status, body) in order, repeating the last. Yield the URL and the list of requests."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def send_scripted_response(self):
            status, body = responses[min(len(requests), len(responses) - 1)]
            request_body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            requests.append((self.path, self.headers, request_body))
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = send_scripted_response

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()
