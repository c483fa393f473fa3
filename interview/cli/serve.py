"""Builds and serves the page. Gradio is imported only then, so that app.py's other commands start quickly."""

import gc
import sys
from argparse import Namespace
from typing import Any

from interview.domain.errors import HotseatError


def create_demo() -> Any:
    """Return the `gr.Blocks`. On an invalid setting, exit with a one-line message as `main` does."""
    gc.disable()  # the imports trigger many collections, which free nothing
    try:
        from interview.web.ui.page import build_page

        return build_page()
    except HotseatError as error:
        sys.exit(f"hotseat: {error}")
    finally:
        gc.freeze()
        gc.enable()


def run(args: Namespace) -> None:
    demo = args.demo or create_demo()
    from interview.web.server import serve

    serve(args.host, args.port, open_browser=not args.no_browser, demo=demo)
