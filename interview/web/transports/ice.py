"""STUN and TURN servers. With none configured the list is empty, so no outside host is contacted."""

import logging
import time
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from interview.settings import IceServer, get_settings

CLOUDFLARE_URL = "https://rtc.live.cloudflare.com"
CREDENTIAL_TTL_SECONDS = 6 * 3600  # outlasts the longest interview, even when handed out just before renewal
RENEWAL_INTERVAL_SECONDS = 3600
TIMEOUT_SECONDS = 3

log = logging.getLogger(__name__)


class _Credentials(BaseModel):
    iceServers: list[IceServer]


class IceServerProvider:
    def __init__(self, cloudflare_url: str = CLOUDFLARE_URL) -> None:
        self._cloudflare_url = cloudflare_url
        self._cloudflare_servers: list[IceServer] = []
        self._renew_at = 0.0

    async def get_servers(self) -> list[IceServer]:
        key_id, token = get_settings().cloudflare_turn_key_id, get_settings().cloudflare_turn_key_api_token
        if key_id and token and time.monotonic() >= self._renew_at:
            try:
                self._cloudflare_servers = await self._request_credentials(key_id, token.get_secret_value())
                self._renew_at = time.monotonic() + RENEWAL_INTERVAL_SECONDS
            except (httpx.HTTPError, ValidationError) as error:
                log.warning("Cloudflare gave no TURN credentials (%s).", type(error).__name__)
        return [*get_settings().hotseat_ice_servers, *self._cloudflare_servers]

    async def _request_credentials(self, key_id: str, token: str) -> list[IceServer]:
        key_url = f"{self._cloudflare_url}/v1/turn/keys/{quote(key_id, safe='')}"
        async with httpx.AsyncClient(timeout=TIMEOUT_SECONDS) as client:
            response = await client.post(
                f"{key_url}/credentials/generate-ice-servers",
                headers={"Authorization": f"Bearer {token}"},
                json={"ttl": CREDENTIAL_TTL_SECONDS},
            )
        servers = _Credentials.model_validate_json(response.raise_for_status().content).iceServers
        # Browsers block port 53, and would wait for it to time out.
        return [
            server.model_copy(update={"urls": [url for url in server.urls if _get_port(url) != "53"]})
            for server in servers
        ]


def has_relay(servers: list[IceServer]) -> bool:
    return any(url.startswith("turn") for server in servers for url in server.urls)


def select_reachable_servers(servers: list[IceServer]) -> list[IceServer]:
    """Return the addresses that the server can connect to. aiortc uses only the first TURN address.

    A Space reaches only ports 80, 443 and 8080, and may block UDP even there, so TCP addresses go first.
    """
    if not get_settings().space_id:
        return servers
    reachable = [
        server.model_copy(update={"urls": [url]})
        for server in servers
        for url in server.urls
        if _get_port(url) in ("80", "443", "8080")
    ]
    return sorted(reachable, key=lambda server: _rank_transport(server.urls[0]))


def _rank_transport(url: str) -> int:
    """TLS passes the most firewalls, then TCP, then UDP."""
    if url.startswith("turns:"):
        return 0
    return 1 if url.endswith("transport=tcp") else 2


def _get_port(url: str) -> str:
    return url.partition("?")[0].rpartition(":")[2]
