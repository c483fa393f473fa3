"""HTTP and WebSocket routes: the public API, and what the page's scripts request."""
