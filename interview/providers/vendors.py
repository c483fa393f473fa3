"""Helpers for hosted services: key validation, HTTP status handling and a shared TLS context."""

import re
import ssl
from functools import cache

from interview.domain.errors import BadInput
from interview.settings import get_settings

_STATUS_DESCRIPTIONS = {
    400: "refused the request",
    401: "refused the key",
    402: "has no credit left for the key",
    403: "does not allow this with the key",
    404: "has no such model or address",
    413: "found the request too long",
    429: "is over its rate limit or quota",
}


def validate_key(key: str, name: str) -> str:
    """Return `key` stripped. A malformed one is rejected here, since an HTTP library's error quotes it."""
    key = key.strip()
    if not re.fullmatch(r"[!-~]{1,1000}", key):
        raise BadInput(f"{name} is not valid: a key is one word of plain letters, digits and punctuation.")
    return key


def get_configured_key(name: str) -> str:
    """Return the validated key in the variable `name`, or "" if that is unset or blank."""
    key = get_settings().get_key(name)
    return validate_key(key, name) if key else ""


def describe_status(status: int) -> str:
    """Describe an HTTP `status`. A vendor's own message is unsafe: it may quote the key or an answer."""
    return f"{_STATUS_DESCRIPTIONS.get(status, 'failed')} (HTTP {status})"


def is_retryable(status: int) -> bool:
    """Return whether a request that failed with the HTTP `status` may succeed on a retry."""
    return status in (408, 409, 429) or status >= 500


@cache
def get_ssl_context() -> ssl.SSLContext:
    """Return a shared context, because loading the certificates takes longer than an audio frame."""
    import httpx

    return httpx.create_ssl_context()
