import json

import pytest
from aiortc import RTCIceServer
from aiortc.rtcicetransport import connection_kwargs

from interview.settings import IceServer
from interview.web.transports.ice import IceServerProvider, has_relay, select_reachable_servers
from tests.loopback import serve_responses

TURN_URLS = [
    "turn:relay.test:3478?transport=udp",
    "turn:relay.test:53?transport=udp",
    "turns:relay.test:443?transport=tcp",
]
CREDENTIALS = {
    "iceServers": [
        {"urls": ["stun:relay.test:3478"]},
        {"urls": TURN_URLS, "username": "u", "credential": "c"},
    ]
}


@pytest.fixture
def cloudflare_key(monkeypatch):
    monkeypatch.setenv("CLOUDFLARE_TURN_KEY_ID", "key-id")
    monkeypatch.setenv("CLOUDFLARE_TURN_KEY_API_TOKEN", "long-term-secret")


async def test_by_default_no_outside_server_is_named():
    assert await IceServerProvider().get_servers() == []


async def test_credentials_are_requested_once_and_hold_no_long_term_secret(cloudflare_key):
    with serve_responses((201, json.dumps(CREDENTIALS).encode())) as (url, requests):
        provider = IceServerProvider(url)
        servers = await provider.get_servers()
        assert await provider.get_servers() == servers
    ((path, headers, body),) = requests
    assert path == "/v1/turn/keys/key-id/credentials/generate-ice-servers"
    assert headers["Authorization"] == "Bearer long-term-secret"
    assert json.loads(body)["ttl"] > 3 * 3600
    assert servers[1].urls == [TURN_URLS[0], TURN_URLS[2]]
    assert has_relay(servers)


@pytest.mark.parametrize("response", [(401, b"{}"), (201, b"<html>")])
async def test_a_failed_request_means_no_relay(cloudflare_key, response, caplog):
    with serve_responses(response) as (url, _):
        assert await IceServerProvider(url).get_servers() == []
    assert "long-term-secret" not in caplog.text


async def test_a_space_uses_only_the_ports_that_it_can_reach(monkeypatch):
    monkeypatch.setenv("SPACE_ID", "someone/hotseat")
    monkeypatch.setenv("HOTSEAT_ICE_SERVERS", json.dumps(CREDENTIALS["iceServers"]))
    servers = select_reachable_servers(await IceServerProvider().get_servers())
    assert [server.urls for server in servers] == [[TURN_URLS[2]]]


def test_a_space_prefers_tls_to_udp_on_port_443(configure):
    configure(SPACE_ID="someone/hotseat")
    urls = ["turn:relay.test:443?transport=udp", "turn:relay.test:80?transport=tcp", TURN_URLS[2]]
    servers = select_reachable_servers([IceServer(urls=urls, username="u", credential="c")])
    options = connection_kwargs([RTCIceServer(**server.model_dump()) for server in servers])
    assert (options["turn_server"], options["turn_transport"]) == (("relay.test", 443), "tcp")
    assert options["turn_ssl"]
