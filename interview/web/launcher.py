"""Prints the server's address at start, and opens it in a browser."""

import os
import sys
import threading
import webbrowser
from urllib.parse import urlencode

from interview.settings import get_settings


def announce_address(host: str, port: int, local_token: str | None, open_browser: bool) -> None:
    """Print the URL that logs the local user in. With `open_browser`, also open it on a desktop."""
    url = f"http://{_format_url_host(host)}:{port}"
    # A Space's error page can show its log to visitors.
    if local_token is None or get_settings().space_id:
        print(f"Hotseat is at {url}", file=sys.stderr)
        return
    login_url = f"{url}/?{urlencode({'token': local_token})}"
    print(f"Hotseat is at {login_url}", file=sys.stderr)
    print(f"That address opens your history, so keep it private. Without the token: {url}", file=sys.stderr)
    if open_browser and not get_settings().hotseat_shared and _has_graphical_browser():
        # `webbrowser.open` can block until the browser exits.
        threading.Thread(target=webbrowser.open, args=(login_url,), name="open browser", daemon=True).start()


def _format_url_host(bind_host: str) -> str:
    if bind_host in ("0.0.0.0", "::"):
        return "localhost"
    return f"[{bind_host}]" if ":" in bind_host else bind_host


def _has_graphical_browser() -> bool:
    """Without a display, `webbrowser` would start a text browser in the server's terminal."""
    is_desktop_system = sys.platform in ("darwin", "win32")
    return is_desktop_system or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
