"""A public host: framed by another site, behind a proxy, with several owners."""

import json
import re

import pytest
from fastapi.routing import iter_route_contexts
from playwright.sync_api import expect

from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.store import open_store
from interview.web.server import create_app
from tests.browser import harness, hub
from tests.hosting import ANSWER
from tests.providers.model_server import ModelServer
from tests.providers.vendor_server import KEY, serve_on_loopback

PRIVATE_WORD = "Quillfeather"
HISTORY_ACTIONS = ("list", "replay", "compare", "retry", "rescore", "delete")
FETCH_SCRIPT = """async ([method, path, body]) => {
    const headers = {"Content-Type": "application/json"};
    const response = await fetch(path, {method, headers, body: body && JSON.stringify(body)});
    const isStream = response.headers.get("Content-Type")?.includes("event-stream");
    if (!isStream) return [response.status, await response.text()];
    await response.body.cancel();
    return [response.status, ""];
}"""
OPEN_SOCKET_SCRIPT = """path => new Promise((resolve) => {
    const socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onopen = () => { resolve("open"); socket.close() };
    socket.onerror = () => resolve("refused");
})"""


@pytest.fixture(scope="module")
def server(network, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with harness.launch_server(
        home, HOTSEAT_SHARED="1", SPACE_ID="someone/hotseat", SYSTEM="spaces"
    ) as instance:
        yield instance


@pytest.fixture(scope="module")
def browser(network):
    with harness.launch_chromium(arguments=hub.CHROMIUM_FLAGS) as instance:
        yield instance


def send_request(visitor, method, path, body=None):
    return visitor.page.evaluate(FETCH_SCRIPT, [method, path, body])


def create_interview(visitor, end):
    _, response = send_request(visitor, "POST", "/api/interviews", {"role": PRIVATE_WORD})
    interview_id = json.loads(response)["id"]
    send_request(
        visitor, "POST", f"/api/interviews/{interview_id}/answers", {"text": f"At {PRIVATE_WORD}: {ANSWER}"}
    )
    if end:
        send_request(visitor, "POST", f"/api/interviews/{interview_id}/end")
    return interview_id


def call_every_handler(visitor, interview_id):
    """Send `interview_id` in each History form and each Gradio event. Return the responses' text."""
    responses = []
    for action in HISTORY_ACTIONS:
        form = {"do": action, "id": interview_id, "ids": [interview_id, interview_id]}
        responses.append(send_request(visitor, "POST", "/hotseat/views/history", form)[1])
    config = visitor.get_json("/config")
    properties = {component["id"]: component["props"] for component in config["components"]}
    server_events = [event for event in config["dependencies"] if event["backend_fn"]]
    # In reverse, so that Delete my data runs after the events that need the interview.
    for event in reversed(server_events):
        fields = [properties[component_id] for component_id in event["inputs"]]
        data = [
            interview_id if str(field.get("elem_id")).endswith("-id") else field.get("value") or "Changed."
            for field in fields
        ]
        body = {"fn_index": event["id"], "data": data, "session_hash": "tab"}
        responses.append(send_request(visitor, "POST", "/gradio_api/run/predict", body)[1])
    return " ".join(responses)


def list_interview_routes():
    """Yield the method and URL pattern of each route that takes an interview's id."""
    app = create_app(SessionManager(Services(open_store())), "127.0.0.1")
    for route in iter_route_contexts(app.routes):
        dependant = getattr(route, "dependant", None)
        query_names = [field.name for field in dependant.query_params] if dependant else []
        pattern = route.path + ("?interview={id}" if "interview" in query_names else "")
        if "{id}" in pattern or "{interview_id}" in pattern:
            yield from ((method, pattern) for method in route.methods or ["SOCKET"])


def test_no_event_route_or_socket_reaches_anothers_interview(open_visitor):
    ann, bob = open_visitor(), open_visitor()
    open_id, ended_id = create_interview(ann, end=False), create_interview(ann, end=True)
    interview_ids = (open_id, ended_id)
    original_exports = [
        send_request(ann, "GET", f"/api/interviews/{interview_id}") for interview_id in interview_ids
    ]

    routes = list(list_interview_routes())
    assert {
        ("SOCKET", "/hotseat/rooms/{interview_id}/audio"),
        ("SOCKET", "/hotseat/cameras/{name}?interview={id}"),
        ("POST", "/hotseat/views/report/{interview_id}"),
    } < set(routes)
    for interview_id in interview_ids:
        for method, pattern in routes:
            path = pattern.format(
                id=interview_id, interview_id=interview_id, suffix="json", control="done", name="camera"
            )
            body = {"text": "Changed."} if method == "POST" else None
            if method == "SOCKET":
                assert bob.page.evaluate(OPEN_SOCKET_SCRIPT, path) == "refused", path
            else:
                status, response = send_request(bob, method, path, body)
                assert (status, "no such interview" in response) == (404, True), path
    # A call with no transport closes after 12 s, so this one opens just before the sockets do.
    assert send_request(ann, "POST", f"/hotseat/rooms/{open_id}/call")[0] == 200
    audio_path = f"/hotseat/rooms/{open_id}/audio"
    outcomes = [visitor.page.evaluate(OPEN_SOCKET_SCRIPT, audio_path) for visitor in (bob, ann)]
    assert outcomes == ["refused", "open"]
    for interview_id in interview_ids:
        assert PRIVATE_WORD not in call_every_handler(bob, interview_id)
    for listing in ("/api/interviews", "/hotseat/history.json"):
        assert (
            PRIVATE_WORD in send_request(ann, "GET", listing)[1],
            PRIVATE_WORD in send_request(bob, "GET", listing)[1],
        ) == (True, False)
    assert [
        send_request(ann, "GET", f"/api/interviews/{interview_id}") for interview_id in interview_ids
    ] == original_exports

    # The same events do reach it for its owner, so the checks above could have failed.
    assert PRIVATE_WORD in call_every_handler(ann, ended_id)
    assert [
        send_request(ann, "GET", f"/api/interviews/{interview_id}")[0] for interview_id in interview_ids
    ] == [404, 404]


def test_a_shared_link_works_until_it_is_revoked_or_its_data_deleted(open_visitor):
    ann, bob = open_visitor(), open_visitor(url=None)
    interview_id = create_interview(ann, end=True)
    ann.page.evaluate("id => hotseat.openInterview(id)", interview_id)
    expect(ann.page.locator("#hs-report")).to_contain_text(PRIVATE_WORD)  # the share button moves until then
    link = ann.page.locator("#hs-share-link input")

    def assert_link_is_shared():
        ann.get_button("Share by link").click()
        expect(ann.get_button("Revoke link")).to_be_visible()
        expect(ann.page.locator("#hs-share-link")).to_contain_text("only on this computer")
        assert bob.page.goto(link.input_value()).ok
        assert PRIVATE_WORD in bob.page.content()
        assert interview_id not in bob.page.content()

    assert_link_is_shared()
    ann.get_button("Revoke link").click()
    expect(link).to_be_hidden()
    assert bob.page.reload().status == 404

    assert_link_is_shared()
    ann.page.evaluate("hotseat.openInterview('')")
    ann.get_button("Delete my data").click()
    ann.get_button("Yes, delete all my interviews").click()
    expect(ann.page.get_by_role("heading", name="Your data is deleted")).to_be_visible()
    assert bob.page.reload().status == 404
    assert send_request(
        open_visitor(storage_state=ann.context.storage_state()), "GET", "/api/interviews"
    ) == [
        200,
        "[]",
    ]


def test_an_interview_inside_another_sites_frame_behind_a_proxy(open_visitor, server, tmp_path):
    with hub.serve_hub(server.url, tmp_path) as port:
        ann = open_visitor(url=None)
        tab, app = ann.page, ann.page.frame_locator("iframe")
        tab.goto(f"https://hub.test:{port}/")
        expect(app.get_by_text("This host deletes each one 24 hours after")).to_be_visible()
        expect(app.get_by_text("This host's disk is temporary")).to_be_visible()
        app.get_by_role("button", name="Try a sample interview").click()
        tab.frames[1].wait_for_function("audibleIntervals.length > 0")
        app.get_by_placeholder("Type your answer").fill(ANSWER)
        app.get_by_role("button", name="Send", exact=True).click()
        expect(app.locator("#hs-turns > .hs-candidate")).to_contain_text(ANSWER)

        tab.reload()
        app.get_by_role("tab", name="History").click()
        app.get_by_role("button", name=re.compile("^Resume")).click()
        expect(app.locator("#hs-turns > .hs-candidate")).to_contain_text(ANSWER)
        app.get_by_role("button", name="End interview").click()
        app.get_by_role("button", name="Share by link").click()
        expect(app.locator("#hs-share-link input")).to_have_value(
            re.compile(f"^https://space.test:{port}/shared/")
        )

        tab.frames[1].evaluate("hotseat.openInterview('')")
        with tab.expect_download() as download:
            app.get_by_role("link", name="Download your interviews").click()
        assert ANSWER in download.value.path().read_text()
        assert {url.split("/")[2] for url in ann.requests if url.startswith("http")} <= {
            f"hub.test:{port}",
            f"space.test:{port}",
        }


def test_a_double_tap_on_delete_my_data_does_not_confirm(open_visitor):
    ann = open_visitor(viewport={"width": 375, "height": 700}, has_touch=True, is_mobile=True)
    interview_id = create_interview(ann, end=False)
    # Each press follows as soon as the page shows its target, as the second tap of a double tap does.
    ann.get_button("Delete my data").evaluate(
        """async button => {
            button.click();
            const findConfirmation = () => document.querySelector(".hs-confirmation:not(.hidden)");
            while (!findConfirmation()) await new Promise(requestAnimationFrame);
            findConfirmation().click();
        }"""
    )
    expect(ann.page.locator("body")).not_to_have_class(re.compile("hs-confirmation-locked"))
    assert send_request(ann, "GET", f"/api/interviews/{interview_id}")[0] == 200
    ann.get_button("Yes, delete all my interviews").tap()
    expect(ann.page.get_by_role("heading", name="Your data is deleted")).to_be_visible()
    assert send_request(
        open_visitor(storage_state=ann.context.storage_state()), "GET", "/api/interviews"
    ) == [
        200,
        "[]",
    ]


def test_a_deleted_reports_download_link_shows_an_error_and_keeps_the_app(open_visitor):
    ann = open_visitor()
    interview_id = create_interview(ann, end=True)
    ann.page.evaluate("id => hotseat.openInterview(id)", interview_id)
    link = ann.page.get_by_role("link", name="Download as JSON")
    with ann.page.expect_download() as download:
        link.click()
    assert download.value.suggested_filename.endswith(f"{interview_id[:6]}.json")
    ann.page.route("**/hotseat/rooms/**", lambda route: route.abort())  # or the page learns of the deletion
    send_request(ann, "DELETE", f"/api/interviews/{interview_id}")
    link.click()
    expect(ann.page.locator(".hs-error")).to_contain_text("no such interview")
    expect(ann.page.get_by_role("tab", name="History")).to_be_visible()


def test_the_local_user_enables_a_found_api_key_with_one_click(open_visitor, tmp_path):
    model = ModelServer()
    model.set_responses("Ready.")
    with (
        serve_on_loopback(model.app) as url,
        harness.launch_server(
            tmp_path, until="/healthz", OPENAI_API_KEY=KEY, OPENAI_BASE_URL=f"{url}/v1"
        ) as server,
    ):
        ann = open_visitor(server.url)
        recipients = ann.page.locator("#hs-recipients")
        button = ann.page.get_by_role("button", name="OPENAI_API_KEY")
        expect(recipients).to_contain_text("this server and no one else")
        assert button.count() == 0 and "OPENAI_API_KEY" not in send_request(ann, "GET", "/config")[1]

        ann.page.goto(server.local_user_url)
        expect(ann.page.get_by_text("This is your own history")).to_be_visible()
        assert (ann.page.url, model.requests) == (f"{server.url}/", [])
        button.click()
        expect(recipients).to_contain_text("OpenAI-compatible server receives your resume")
        expect(button).to_be_hidden()


def test_the_api_docs_load_from_this_host_alone(open_visitor, server):
    ann = open_visitor(url=None)
    ann.page.goto(f"{server.url}/api/docs")
    expect(ann.page.get_by_text("Start An Interview")).to_be_visible()
    assert all(url.startswith((server.url, "data:")) for url in ann.requests)
