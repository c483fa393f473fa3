"""The key panel and the footer, with mocks of Ollama and llama.cpp in the test's own network."""

import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.responses import JSONResponse

from tests.browser import harness
from tests.providers.model_server import ErrorResponse, ModelServer
from tests.providers.vendor_server import serve_on_loopback

pytestmark = pytest.mark.skipif(not harness.CAN_ISOLATE, reason="it binds the servers' default ports")
FIND_MODELS = "Look for Ollama or llama.cpp"


def test_local_user_picks_a_local_model_and_sees_why_it_failed(open_visitor, server):
    ollama = ModelServer()
    ollama.app.add_route("/v1/models", lambda _: JSONResponse({"data": [{"id": "granite3.3:2b"}]}))
    with serve_on_loopback(ollama.app, 11434), serve_on_loopback(Starlette(), 8080):
        page = open_visitor(server.local_user_url).page
        page.get_by_role("button", name=FIND_MODELS).click()
        page.get_by_role("button", name="Use this model").click()
        expect(page.locator("#hs-llm-wording")).to_have_text("Set to use Ollama (granite3.3:2b)")
        expect(page.locator(".hs-recipients")).to_contain_text("Ollama on this computer receives")

        ollama.set_responses(ErrorResponse(429))
        setup = {"kind": "behavioral", "resume_text": "Ann Lee\nExperience\n- Rebuilt the rota for 12 nurses"}
        assert page.request.post(f"{server.url}/api/interviews", data=setup).ok
        for element in ("#hs-wording", "#hs-llm-wording"):
            expect(page.locator(element)).to_contain_text("over its rate limit", timeout=20_000)


def test_visitor_is_offered_openrouter_and_no_local_model(open_visitor):
    page = open_visitor().page
    expect(page.get_by_role("link", name="Connect OpenRouter")).to_be_visible()
    expect(page.get_by_role("button", name=FIND_MODELS)).to_be_hidden()
