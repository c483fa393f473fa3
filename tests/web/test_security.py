"""Gradio 5.50's known vulnerabilities, and the size limits. Every file and URL here is the test's own."""

import json
import socket

import pytest
from fastapi.routing import iter_route_contexts
from starlette.responses import PlainTextResponse
from starlette.staticfiles import StaticFiles
from starlette.testclient import TestClient

from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.store import open_store
from interview.web.security import MAX_BODY_BYTES, STATIC_PREFIXES, SecurityMiddleware, get_body_limit
from interview.web.server import create_app
from interview.web.ui.page import build_page
from tests.hosting import RESUME, post_interview

PRIVATE_TEXT = "a line that must stay on the server"


@pytest.fixture
def private_file(http_server):
    """A file in Gradio's upload directory, all of which Gradio would serve."""
    file = http_server.log.parent / "uploads" / "private.txt"
    file.parent.mkdir(exist_ok=True)
    file.write_text(PRIVATE_TEXT)
    return file


@pytest.fixture
def forbidden_url():
    """The URL of this test's own listener, which the server must never connect to."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/resume.txt"
        with pytest.raises(BlockingIOError):
            listener.accept()


def upload_document(client, content=RESUME, path="/hotseat/documents/resume?name=cv.md"):
    return [json.loads(line) for line in client.post(path, content=content).iter_lines()]


def call_event(client, name, *data, path="/gradio_api/run/predict"):
    events = client.get("/config").json()["dependencies"]
    index = next(event["id"] for event in events if event["api_name"] == name)
    return client.post(path, json={"fn_index": index, "data": data, "session_hash": "tab"})


def test_the_routes_that_the_page_does_not_use_are_closed(create_client, private_file, forbidden_url):
    ann = create_client()
    for path in (
        f"/gradio_api/file={private_file}",
        f"/gradio_api/file/{private_file}",
        f"/gradio_api/file={forbidden_url}",
        f"/gradio_api/proxy={forbidden_url}",
        f"/static/{private_file}",  # an absolute path, as in CVE-2026-28414
        f"/assets/{private_file}",
        f"/svelte/{private_file}",
        "/static/%2e%2e/index.html",
        "/static/img%5Clogo.svg",
        "/gradio_api/deep_link?session_hash=tab",
        "/gradio_api/stream/tab/1/1/playlist-file",
        "/gradio_api/queue/data?session_hash=tab",
        "/gradio_api/heartbeat/tab",
        "/login/huggingface",
        "/login/callback",
        "/logout",
        "/monitoring",
    ):
        response = ann.get(path)
        assert (path, response.status_code, response.json()) == (path, 404, {"detail": "Not Found"})
    for path in ("component_server", "call/begin", "api/predict", "cancel", "upload", "stream/1"):
        assert ann.post(f"/gradio_api/{path}", json={}).status_code == 404
    assert ann.post("/login", json={}).status_code == 404
    assert ann.get("/static/img/logo.svg").status_code == 200


def test_an_event_can_name_no_file(create_client, private_file, forbidden_url):
    for path in (str(private_file), forbidden_url):
        response = call_event(
            create_client(), "start_sample", {"path": path, "meta": {"_type": "gradio.FileData"}}
        )
        assert (response.status_code, response.json()) == (400, {"detail": "An event cannot name a file."})


def test_an_event_from_an_older_page_cannot_delete_anything(create_client):
    ann = create_client()
    url = post_interview(ann)
    assert call_event(ann, "erase_data").status_code == 400
    assert "out of date" in call_event(ann, "erase_data", url.rpartition("/")[2]).text
    assert ann.get(url).status_code == 200


def test_gradio_keeps_no_copy_of_a_visit():
    demo = build_page()
    app = create_app(SessionManager(Services(open_store())), "0.0.0.0", demo)
    with TestClient(app) as ann:
        assert "Only this browser" in call_event(ann, "render_notices").text
        assert call_event(ann, "render_notices", path="/gradio_api/queue/join").status_code == 400
    assert not demo.state_holder.session_data


def test_a_document_is_read_into_text_or_gets_its_cause(create_client):
    ann = create_client()
    *_, parsed, last = upload_document(ann)
    assert (RESUME.split()[1] in parsed["resume"]["name"], last) == (True, {"finished": True})
    assert (
        "cut off"
        in upload_document(ann, b"%PDF-1.7 1 0 obj", "/hotseat/documents/resume?name=cv.pdf")[-1]["detail"]
    )
    posting = "Ward Nurse\n\nRequirements\n- Three years of triage experience\n"
    assert "triage" in upload_document(ann, posting, "/hotseat/documents/job?name=job.txt")[0]["text"]


@pytest.mark.parametrize(
    "body", ["", "[]", "{", "null", "[" * 5000, '{"fn_index": 999, "data": []}'], ids=len
)
def test_a_malformed_event_is_refused(create_client, body):
    assert create_client().post("/gradio_api/run/predict", content=body).status_code == 400


def test_bodies_are_capped_whether_or_not_they_state_their_size(create_client):
    ann = create_client()
    oversized_body = json.dumps({"role": "a" * MAX_BODY_BYTES}).encode()
    for path in ("/api/interviews", "/gradio_api/run/predict"):
        for content in (oversized_body, iter([oversized_body])):
            response = ann.post(path, content=content, headers={"Content-Type": "application/json"})
            assert (response.status_code, "2 MB" in response.text) == (413, True)
    for path in ("/hotseat/documents/resume", "/hotseat/dictation", "/hotseat/cameras/one"):
        response = ann.post(f"{path}?name=a", content=iter([bytes(get_body_limit(path) + 2)]))
        assert (path, response.status_code) == (path, 413)


@pytest.mark.parametrize("header", ["Host", "X-Forwarded-Host"])
@pytest.mark.parametrize("value", ["localhost/healthz?", "ann@localhost", "localhost:99999", '"><b>', "[:]"])
def test_a_malformed_host_is_refused(create_client, header, value):
    assert create_client().get("/", headers={header: value}).status_code == 400


@pytest.mark.parametrize("origin", ["https://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_another_sites_page_can_neither_read_nor_write(local_client, http_server, origin):
    url = post_interview(local_client)
    for method, path in (
        ("GET", url),
        ("DELETE", url),
        ("GET", "/config"),
        ("OPTIONS", "/gradio_api/run/predict"),
    ):
        assert local_client.request(method, path, headers={"Origin": origin}).status_code == 403
    assert local_client.get(url, headers={"Origin": http_server.url}).status_code == 200


def test_only_a_visitors_page_may_be_framed_by_another_site(create_client, local_client):
    header = "content-security-policy"
    assert "frame-ancestors 'self'" in local_client.get("/").headers[header]
    assert "frame-ancestors" not in create_client().get("/").headers[header]


@pytest.mark.parametrize("prefix", STATIC_PREFIXES)
def test_an_unsafe_static_path_never_reaches_the_file_system(prefix):
    client = TestClient(SecurityMiddleware(PlainTextResponse("reached")))
    unsafe_paths = ["%5C%5Cshare.invalid%5Ca.js", "/share.invalid/a.js", "C:/a.js", "a.js::$DATA", "a%00.js"]
    unsafe_paths += ["%2e%2e/a.js", "img/..%5Ca.js", ".hidden", "img/CON", "nul.js", "a.js%0A", "a" * 300]
    assert {client.get(prefix + path).status_code for path in unsafe_paths} == {404}
    assert client.get(f"{prefix}client/controls.js").text == "reached"


def test_every_static_route_is_guarded(create_client):
    routes = iter_route_contexts(create_app(SessionManager(Services(open_store())), "127.0.0.1").routes)
    wildcard_paths = {
        route.path.removesuffix("/{path:path}") + "/"
        for route in routes
        if ":path}" in route.path or isinstance(getattr(route, "app", None), StaticFiles)
    }
    assert wildcard_paths == {"/hotseat/static/", "/api/docs/"} < set(STATIC_PREFIXES)
    for path in ("/hotseat/static/page.css", "/api/docs/swagger-ui.css"):
        assert create_client().get(path).status_code == 200
