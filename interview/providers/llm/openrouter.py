"""OpenRouter's OAuth PKCE flow, which returns a key of the user's own and needs no client registration."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from urllib.parse import urlencode, urljoin

import httpx
from pydantic import BaseModel, ValidationError

from interview.domain.errors import Unavailable
from interview.providers.llm.presets import PRESETS
from interview.providers.vendors import get_ssl_context

EXCHANGE_TIMEOUT = 10  # seconds


class _ExchangeResponse(BaseModel):
    key: str


def build_authorization_url(callback_url: str, code_verifier: str) -> str:
    code_challenge = urlsafe_b64encode(sha256(code_verifier.encode()).digest()).decode().rstrip("=")
    query = {"callback_url": callback_url, "code_challenge": code_challenge, "code_challenge_method": "S256"}
    return urljoin(PRESETS["openrouter"].url, f"/auth?{urlencode(query)}")


async def exchange_code(code: str, code_verifier: str) -> str:
    """Return the API key for the authorization `code`, or raise `Unavailable`."""
    body = {"code": code, "code_verifier": code_verifier, "code_challenge_method": "S256"}
    try:
        async with httpx.AsyncClient(timeout=EXCHANGE_TIMEOUT, verify=get_ssl_context()) as client:
            response = await client.post(f"{PRESETS['openrouter'].url}/auth/keys", json=body)
        return _ExchangeResponse.model_validate_json(response.raise_for_status().content).key
    except httpx.HTTPStatusError as error:
        raise Unavailable(f"OpenRouter refused the sign-in (HTTP {error.response.status_code}).") from None
    except httpx.HTTPError:
        raise Unavailable("OpenRouter could not be reached.") from None
    except ValidationError:  # its message would quote the response
        raise Unavailable("OpenRouter's response held no key.") from None
