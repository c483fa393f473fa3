"""One-click language models, against loopback servers that follow the vendors' documentation."""

import secrets
from base64 import urlsafe_b64encode
from dataclasses import replace
from hashlib import sha256

import httpx
import pytest
from fastapi import FastAPI, Request
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.routing import Mount, Route
from starlette.testclient import TestClient

from interview.domain.errors import NotFound
from interview.domain.owners import LOCAL_OWNER
from interview.providers.llm.presets import PRESETS
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.store import open_store
from interview.web.owners import OwnerMiddleware, get_owner
from interview.web.routes import signin
from tests.browser.harness import find_free_port
from tests.hosting import dump_database
from tests.providers.model_server import ErrorResponse, ModelServer
from tests.providers.vendor_server import KEY, serve_on_loopback
from tests.sign_in import serve_canaille

APP_URL = "http://localhost"
SCOPES = ("openid", "profile", "inference-api")


class OpenRouterServer:
    """Authorizes at once. Like the real one, it also issues codes that have no challenge."""

    def __init__(self):
        self.llm, self._challenges = ModelServer(), {}
        routes = [
            Route("/auth", self._authorize),
            Route("/api/v1/auth/keys", self._exchange_code, methods=["POST"]),
            Mount("/api", self.llm.app),
        ]
        self.app = Starlette(routes=routes)

    async def _authorize(self, request):
        code = secrets.token_hex(8)
        self._challenges[code] = request.query_params.get("code_challenge")
        return RedirectResponse(f"{request.query_params['callback_url']}?code={code}")

    async def _exchange_code(self, request):
        body = await request.json()
        challenge = urlsafe_b64encode(sha256(body["code_verifier"].encode()).digest()).decode().rstrip("=")
        if body["code_challenge_method"] != "S256":
            return JSONResponse({"error": {"message": "Invalid code_challenge_method"}}, 400)
        if self._challenges.pop(body["code"], "") not in (challenge, None):
            return JSONResponse({"error": {"message": "Invalid code or code_verifier"}}, 403)
        return JSONResponse({"key": KEY, "user_id": "user"})


@pytest.fixture
def sessions():
    return SessionManager(Services(open_store()))


@pytest.fixture
def create_signin_client(sessions):
    def create():
        app = FastAPI()
        app.include_router(signin.create_router(sessions))

        @app.get("/")
        def get_status(request: Request):
            return sessions.services.credentials.describe_wording(get_owner(request))

        middleware = OwnerMiddleware(app, "secret", None, sessions.transfer_data, is_private=False)
        return TestClient(middleware, APP_URL, follow_redirects=False)

    return create


@pytest.fixture
def openrouter(monkeypatch):
    server = OpenRouterServer()
    with serve_on_loopback(server.app) as url:
        monkeypatch.setitem(PRESETS, "openrouter", replace(PRESETS["openrouter"], url=f"{url}/api/v1"))
        yield server


def authorize_openrouter(client):
    """Return the callback URL that OpenRouter redirects `client` to."""
    authorization_url = client.get("/connect/openrouter").headers["location"]
    assert "code_challenge_method=S256" in authorization_url
    return httpx.get(authorization_url, trust_env=False).headers["location"]


def test_openrouter_key_is_used_for_its_visitor_and_stays_in_memory(
    openrouter, create_signin_client, sessions
):
    ann, bob = create_signin_client(), create_signin_client()
    callback_url = authorize_openrouter(ann)
    response = ann.get(callback_url)
    assert response.headers["location"] == "/"
    assert openrouter.llm.headers[0]["authorization"] == f"Bearer {KEY}"
    assert ann.get("/").json() == "Set to use OpenRouter (openai/gpt-6-luna), on your key"
    assert bob.get("/").json() == "Built-in wording"
    assert KEY not in response.text + str(response.headers)
    assert KEY.encode() not in dump_database(sessions.services.store)
    assert ann.get(callback_url).status_code == 400


def test_openrouter_callback_from_another_browser_is_refused(openrouter, create_signin_client):
    ann, bob = create_signin_client(), create_signin_client()
    authorize_openrouter(ann)
    assert ann.get(authorize_openrouter(bob)).status_code == 400
    assert ann.get("/").json() == "Built-in wording"


def test_openrouter_failure_names_its_cause(openrouter, create_signin_client):
    ann = create_signin_client()
    assert "was refused" in ann.get(authorize_openrouter(ann).partition("?")[0]).text
    assert "HTTP 403" in ann.get(f"{authorize_openrouter(ann)}0").text
    openrouter.llm.set_responses(ErrorResponse(402))
    assert "no credit" in ann.get(authorize_openrouter(ann)).text
    assert ann.get("/").json() == "Built-in wording"


def test_hugging_face_token_is_used_only_when_the_visitor_asks(create_signin_client, configure, monkeypatch):
    port, router = find_free_port(), ModelServer()
    configure(OPENID_PROVIDER_URL=f"http://localhost:{port}", OAUTH_SCOPES=" ".join(SCOPES))
    configure(OAUTH_CLIENT_ID="hotseat", OAUTH_CLIENT_SECRET="secret")
    with serve_canaille(port, APP_URL, SCOPES) as provider, serve_on_loopback(router.app) as url:
        monkeypatch.setitem(PRESETS, "huggingface", replace(PRESETS["huggingface"], url=f"{url}/v1"))

        def sign_in(client, user_name, path="/signin"):
            authorization_url = client.get(path).headers["location"]
            provider.log_in_user(user_name)
            consent = httpx.post(authorization_url, data={"answer": "accept"}, trust_env=False)
            return client.get(consent.headers["location"])

        ann, bob, carl = create_signin_client(), create_signin_client(), create_signin_client()
        sign_in(bob, "bob", "/signin?inference=false")
        assert (bob.get("/").json(), router.requests) == ("Built-in wording", [])

        sign_in(ann, "ann")
        assert ann.get("/").json().startswith("Set to use Hugging Face")
        with provider.app.app_context():
            token = router.headers[0]["authorization"].removeprefix("Bearer ")
            assert "inference-api" in provider.backend.get(provider.models.Token, access_token=token).scope
        ann.post("/signout")
        sign_in(ann, "ann", "/signin?inference=false")
        assert ann.get("/").json() == "Built-in wording"

        router.set_responses(ErrorResponse(402))
        assert "signed in, without a language model" in sign_in(carl, "carl").text


async def test_local_models_are_offered_to_the_local_user_alone(sessions, monkeypatch):
    names = ("granite3.3:2b", "nomic-embed-text:latest", "gpt-oss:120b-cloud")
    ollama = ModelServer()
    ollama.app.add_route("/v1/models", lambda _: JSONResponse({"data": [{"id": name} for name in names]}))
    other_program = Starlette(routes=[Route("/v1/models", lambda _: HTMLResponse("<p>Hello</p>"))])
    with serve_on_loopback(ollama.app) as ollama_url, serve_on_loopback(other_program) as other_url:
        for provider, url in (("ollama", ollama_url), ("llamacpp", other_url)):
            monkeypatch.setitem(PRESETS, provider, replace(PRESETS[provider], url=f"{url}/v1"))
        (model,) = await sessions.services.credentials.list_local_models(LOCAL_OWNER)
        for owner, label in (("visitor-1", model.label), (LOCAL_OWNER, "Ollama: absent")):
            with pytest.raises(NotFound):
                await sessions.services.credentials.enable_local_model(owner, label)
        await sessions.services.credentials.enable_local_model(LOCAL_OWNER, model.label)
    assert ollama.models == ["granite3.3:2b"]
    assert sessions.services.credentials.describe_recipients(LOCAL_OWNER).startswith(
        "Ollama on this computer receives"
    )
    assert sessions.services.credentials.get_llm("visitor-1", "conversation") is None
