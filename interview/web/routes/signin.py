"""Optional sign-ins: OpenID Connect for history and Hugging Face's models, and OpenRouter for its models."""

import hmac
import logging
import secrets
from functools import cache
from hashlib import sha256
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from interview.domain.errors import HotseatError
from interview.domain.owners import ACCOUNT_PREFIX, LOCAL_OWNER, VISITOR_PREFIX
from interview.providers.llm import openrouter
from interview.session.manager import SessionManager
from interview.settings import get_settings
from interview.web.owners import build_public_url, create_visitor_id, get_cookie_session, get_owner
from interview.web.plain_page import render_plain_page

CALLBACK_PATH = "/signin/callback"
PROVIDER_TIMEOUT_SECONDS = 10
IDENTITY_SCOPES = "openid profile"
INFERENCE_SCOPE = "inference-api"  # lets the access token call Hugging Face's Inference Providers

log = logging.getLogger(__name__)


def is_offered() -> bool:
    return bool(get_settings().openid_provider_url and get_settings().oauth_client_id)


def is_inference_offered() -> bool:
    return is_offered() and INFERENCE_SCOPE in get_settings().oauth_scopes.split()


def create_router(sessions: SessionManager) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    _add_openrouter_routes(router, sessions)
    if is_offered():
        _add_openid_routes(router, sessions)
    return router


def _add_openid_routes(router: APIRouter, sessions: SessionManager) -> None:
    get_client = cache(_create_openid_client)

    @router.get("/signin")
    async def start_sign_in(request: Request, inference: bool = True) -> Response:
        """`inference=false` signs in for history alone, so that nothing is sent to a model."""
        session = get_cookie_session(request)
        if get_owner(request) == LOCAL_OWNER:
            return RedirectResponse("/")
        # Each abandoned attempt would stay in the cookie, which a browser drops at 4 KB.
        for name in session.keys() - {"owner", "name"}:
            del session[name]
        scope = IDENTITY_SCOPES
        if inference and is_inference_offered():
            scope += f" {INFERENCE_SCOPE}"
            session["requested_inference"] = True
        try:
            callback_url = build_public_url(request, CALLBACK_PATH)
            redirect: Response = await get_client().authorize_redirect(request, callback_url, scope=scope)
        except Exception as error:  # from the network, or from a provider's malformed metadata
            return _render_sign_in_failure(error)
        return redirect

    @router.get(CALLBACK_PATH)
    async def finish_sign_in(request: Request) -> Response:
        try:
            # Checks the state, the PKCE verifier, and the ID token's signature, issuer, audience and nonce.
            token = await get_client().authorize_access_token(request)
            claims = token["userinfo"]
        except Exception as error:  # Authlib, its JOSE library and httpx share no base class
            return _render_sign_in_failure(error)
        account = ACCOUNT_PREFIX + sha256(f"{claims['iss']} {claims['sub']}".encode()).hexdigest()[:32]
        if (visitor := get_owner(request)).startswith(VISITOR_PREFIX):
            await sessions.transfer_data(visitor, account)
        requested_inference = get_cookie_session(request).get("requested_inference")
        name = claims.get("preferred_username") or claims.get("name") or ""
        _replace_session(request, owner=account, name=str(name)[:80])
        # A token response omits `scope` when it grants what was requested.
        granted_scopes = (token.get("scope") or INFERENCE_SCOPE).split()
        if requested_inference and INFERENCE_SCOPE in granted_scopes:
            try:
                await sessions.services.credentials.add_key(account, "huggingface", token["access_token"])
            except HotseatError as error:
                return render_plain_page(
                    "You are signed in, without a language model", 502, message=str(error)
                )
        return RedirectResponse("/", 303)

    @router.post("/signout")
    async def sign_out(request: Request) -> Response:
        sessions.services.credentials.remove_credentials(get_owner(request))
        _replace_session(request, owner=create_visitor_id())
        return RedirectResponse("/", 303)


def _add_openrouter_routes(router: APIRouter, sessions: SessionManager) -> None:
    @router.get("/connect/openrouter")
    async def start_connection(request: Request) -> Response:
        state, code_verifier = secrets.token_urlsafe(16), secrets.token_urlsafe(48)
        get_cookie_session(request)["openrouter"] = [state, code_verifier]
        # OpenRouter also issues codes with no challenge, so the verifier alone does not prove the browser.
        callback_url = build_public_url(request, f"/connect/openrouter/{state}")
        return RedirectResponse(openrouter.build_authorization_url(callback_url, code_verifier), 303)

    @router.get("/connect/openrouter/{state}")
    async def finish_connection(request: Request, state: str, code: str = "") -> Response:
        title = "OpenRouter is not connected"
        expected_state, code_verifier = get_cookie_session(request).pop("openrouter", ("", ""))
        if not (code and hmac.compare_digest(state.encode(errors="replace"), expected_state.encode())):
            message = "The sign-in was refused, or was started in another browser. Try again."
            return render_plain_page(title, 400, message=message)
        try:
            key = await openrouter.exchange_code(code, code_verifier)
            await sessions.services.credentials.add_key(get_owner(request), "openrouter", key)
        except HotseatError as error:
            return render_plain_page(title, 502, message=str(error))
        return RedirectResponse("/", 303)


def _create_openid_client() -> Any:
    from authlib.integrations.starlette_client import OAuth  # slow to import

    config = get_settings()
    secret, issuer = config.oauth_client_secret, str(config.openid_provider_url).rstrip("/")
    return OAuth().register(
        "provider",
        client_id=config.oauth_client_id,
        client_secret=secret.get_secret_value() if secret else None,
        server_metadata_url=f"{issuer}/.well-known/openid-configuration",
        client_kwargs={
            "scope": IDENTITY_SCOPES,
            "code_challenge_method": "S256",
            "timeout": PROVIDER_TIMEOUT_SECONDS,
        },
    )


def _replace_session(request: Request, **session: str) -> None:
    get_cookie_session(request).clear()
    get_cookie_session(request).update(session)


def _render_sign_in_failure(error: Exception) -> Response:
    log.warning("A sign-in failed: %s: %s", type(error).__name__, error)
    return render_plain_page(
        "You are not signed in",
        400,
        message="The sign-in was refused, was too slow or could not reach its provider. Try again.",
    )
