import logging

import pytest

from interview.providers.llm import client
from tests.providers.model_server import ModelServer
from tests.providers.vendor_server import KEY, serve_on_loopback


@pytest.fixture(scope="module")
def model_server():
    server = ModelServer()
    with serve_on_loopback(server.app) as url:
        server.url = f"{url}/v1"
        yield server


@pytest.fixture
def model(model_server, configure, monkeypatch):
    """The host's language model is a scripted one on loopback."""
    configure(HOTSEAT_PROVIDER="openai", OPENAI_API_KEY=KEY, OPENAI_BASE_URL=model_server.url)
    monkeypatch.setattr(client, "RETRY_DELAY_SECONDS", 0.01)
    client._get_model_state.cache_clear()
    model_server.set_responses("Ready.")
    return model_server


@pytest.fixture
def assert_key_not_logged(caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.CRITICAL, "uvicorn")  # the mock server's logger
    caplog.handler.setLevel(logging.DEBUG)
    yield
    lines = map(caplog.handler.format, caplog.get_records("call"))
    assert not [line for line in lines if KEY in line]
