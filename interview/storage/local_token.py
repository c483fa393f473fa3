"""The secret that authenticates the local user: the file `token` in HOTSEAT_HOME."""

import logging
import os
import secrets

from interview.settings import get_settings
from interview.storage.database import restrict_permissions

TOKEN_PREFIX = "hotseat_"

log = logging.getLogger(__name__)


def load_local_token() -> str | None:
    """Return the token, creating it on first use, or None if its file cannot be used."""
    path = get_settings().hotseat_home / "token"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (path.exists() and path.read_bytes().strip()):
            # Servers that start together may each append a line. All of them use the first.
            with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(f"{TOKEN_PREFIX}{secrets.token_hex(24)}\n".encode())
        restrict_permissions(path)
        return path.read_bytes().split()[0].decode(errors="replace")
    except OSError as error:
        log.warning("Cannot use %s (%s), so every request is a visitor's.", path, error.strerror)
        return None
