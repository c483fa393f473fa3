import sys

import pytest
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Route
from starlette.testclient import TestClient

from interview.domain.errors import Unavailable
from interview.domain.owners import LOCAL_OWNER, VISITOR_PREFIX
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.local_token import load_local_token
from interview.storage.store import open_store
from interview.web.owners import OwnerMiddleware, get_owner
from interview.web.server import create_app
from tests.hosting import post_interview

TOKEN = "hotseat_0123"


async def transfer_nothing(visitor, owner):
    pass


def create_middleware_client(secret="secret", token=TOKEN, transfer_data=transfer_nothing, **options):
    app = Starlette(routes=[Route("/{path:path}", lambda request: PlainTextResponse(get_owner(request)))])
    middleware = OwnerMiddleware(app, secret, token, transfer_data, is_private=True)
    return TestClient(middleware, base_url="http://localhost:7860", **options)


@pytest.mark.parametrize("host_header", ["localhost:7860", "127.0.0.1", "[::1]:7860"])
def test_no_address_proves_the_local_user(host_header):
    assert create_middleware_client().get("/", headers={"Host": host_header}).text.startswith(VISITOR_PREFIX)


def test_the_token_in_the_address_sets_a_lasting_cookie_and_is_redirected_away():
    client = create_middleware_client()
    response = client.get(f"/?token={TOKEN}&__theme=dark", follow_redirects=False)
    assert (response.status_code, response.headers["location"]) == (303, "/?__theme=dark")
    assert f"Max-Age={400 * 24 * 3600};" in response.headers["set-cookie"]
    assert TOKEN not in response.headers["set-cookie"]
    assert client.get("/api").text == LOCAL_OWNER
    assert (
        create_middleware_client(token="replaced", cookies=client.cookies)
        .get("/")
        .text.startswith(VISITOR_PREFIX)
    )


def test_the_bearer_token_authenticates_one_request():
    client = create_middleware_client()
    assert client.get("/", headers={"Authorization": f"bearer {TOKEN}"}).text == LOCAL_OWNER
    assert client.get("/", headers={"Authorization": f"Bearer {TOKEN}4"}).status_code == 401
    assert client.get("/", headers={"Authorization": "Bearer from-a-proxy"}).text.startswith(VISITOR_PREFIX)


@pytest.mark.parametrize("server_token", [TOKEN, None])
@pytest.mark.parametrize("token", ["", "None", "hotseat_", "é%00%ff"])
def test_a_wrong_token_is_refused(server_token, token):
    client = create_middleware_client(token=server_token)
    assert client.get(f"/?token={token}").status_code == 403
    assert client.get("/").text.startswith(VISITOR_PREFIX)


def test_a_failed_transfer_keeps_the_visitors_cookie():
    async def fail_transfer(visitor, owner):
        raise Unavailable("The database is down.")

    client = create_middleware_client(transfer_data=fail_transfer)
    visitor = client.get("/").text
    assert (client.get(f"/?token={TOKEN}").status_code, client.get("/").text) == (503, visitor)


def test_the_token_file_is_private_and_stable(home):
    token = load_local_token()
    assert token == load_local_token() == (home / "token").read_text().strip()
    assert sys.platform == "win32" or (home / "token").stat().st_mode & 0o777 == 0o600
    (home / "token").write_text("\n")
    assert load_local_token() not in (token, "", None)


def test_a_browsers_interviews_join_the_local_history_when_it_shows_the_token(
    create_client, http_server, local_client
):
    browser, other_client = create_client(headers={}), create_client(headers={})
    local_url, browser_url = post_interview(local_client), post_interview(browser)
    assert (browser.get(local_url).status_code, local_client.get(browser_url).status_code) == (404, 404)
    browser.get(http_server.local_user_url)
    assert (browser.get(local_url).status_code, local_client.get(browser_url).status_code) == (200, 200)
    assert (
        other_client.get("/api/interviews").json() == other_client.get("/hotseat/history.json").json() == []
    )
    assert other_client.delete(local_url).status_code == 404


@pytest.mark.parametrize(
    ("bind_host", "is_shared", "expired_count"), [("127.0.0.1", 0, 0), ("127.0.0.1", 1, 1), ("0.0.0.0", 0, 1)]
)
def test_only_a_shared_servers_visitors_expire(bind_host, is_shared, expired_count, configure):
    configure(HOTSEAT_SHARED=is_shared, HOTSEAT_KEEP_HOURS=1e-9)
    app = create_app(SessionManager(Services(open_store())), bind_host)
    post_interview(TestClient(app))
    post_interview(TestClient(app, headers={"Authorization": f"Bearer {load_local_token()}"}))
    assert len(open_store().delete_expired(10)) == expired_count


def test_a_cookie_keeps_its_owner_unless_another_server_signed_it():
    ann = create_middleware_client()
    owner = ann.get("/").text
    assert ann.get("/api").text == owner != create_middleware_client().get("/").text
    assert create_middleware_client(cookies=ann.cookies).get("/").text == owner
    assert create_middleware_client(secret="other", cookies=ann.cookies).get("/").text != owner


@pytest.mark.parametrize(
    ("headers", "expected_suffix"),
    [
        ({}, "HttpOnly; SameSite=Lax"),
        ({"X-Forwarded-Proto": "https"}, "HttpOnly; SameSite=None; Secure; Partitioned"),
        ({"Sec-Fetch-Dest": "iframe"}, "HttpOnly; SameSite=None; Secure; Partitioned"),
    ],
)
def test_the_cookie_suits_how_the_page_is_reached(headers, expected_suffix):
    assert (
        create_middleware_client().get("/", headers=headers).headers["set-cookie"].endswith(expected_suffix)
    )


def test_the_page_says_when_its_cookie_is_not_returned(create_client):
    ann = create_client()
    events = ann.get("/config").json()["dependencies"]
    fn_index = next(event["id"] for event in events if event["api_name"] == "render_notices")
    body = {"fn_index": fn_index, "data": [], "session_hash": "tab"}
    assert "refusing the cookie" not in ann.post("/gradio_api/run/predict", json=body).text
    assert "refusing the cookie" in create_client().post("/gradio_api/run/predict", json=body).text
