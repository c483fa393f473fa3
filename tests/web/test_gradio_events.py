"""A fork's ordinary Gradio events work behind `GradioAllowlist`, and each owner's session is separate."""

import json

import gradio as gr
import pytest
from starlette.testclient import TestClient

from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.store import open_store
from interview.web.owners import get_owner
from interview.web.server import create_app

QUEUED_PATH = "/gradio_api/queue/join"
DIRECT_PATH = "/gradio_api/run/predict"
APPEND_QUEUED, APPEND_DIRECT, SHOW_OWNER, RENDER = range(4)


def append_word(word, words):
    return [*words, word], " ".join([*words, word])


def stream_owner(request: gr.Request):
    yield "first"
    yield get_owner(request)


def build_demo():
    with gr.Blocks(analytics_enabled=False) as demo:
        words, text, button = gr.State([]), gr.Textbox(), gr.Button()
        button.click(append_word, [text, words], [words, text])
        button.click(append_word, [text, words], [words, text], queue=False)
        button.click(stream_owner, None, text)

        @gr.render(triggers=[button.click])
        def render_button():
            gr.Button().click(lambda: "dynamic", None, text)

    return demo


class Tab:
    """One owner's tab. All use the same `session_hash`."""

    def __init__(self, client):
        self._client = client
        client.cookies.clear()
        self._headers = {"Cookie": f"hotseat={client.get('/config').cookies['hotseat']}"}

    def post_event(self, path, fn_index, *data):
        body = {"fn_index": fn_index, "data": data, "session_hash": "same"}
        return self._client.post(path, json=body, headers=self._headers)

    def read_outputs(self):
        response = self._client.get("/gradio_api/queue/data?session_hash=same", headers=self._headers)
        messages = [json.loads(line.removeprefix("data: ")) for line in response.iter_lines() if line]
        return [message["output"] for message in messages if "output" in message]

    def run_queued_event(self, fn_index, *data):
        self.post_event(QUEUED_PATH, fn_index, *data).raise_for_status()
        return self.read_outputs()


@pytest.fixture
def client():
    app = create_app(SessionManager(Services(open_store())), "0.0.0.0", build_demo())
    with TestClient(app) as client:
        yield client


def test_state_persists_for_its_owner_alone(client):
    ann, bob = Tab(client), Tab(client)
    ann.run_queued_event(APPEND_QUEUED, "one", None)
    assert ann.post_event(DIRECT_PATH, APPEND_DIRECT, "two", None).json()["data"][1] == "one two"
    assert bob.post_event(DIRECT_PATH, APPEND_DIRECT, "other", None).json()["data"][1] == "other"
    assert bob.run_queued_event(APPEND_QUEUED, "word", None)[-1]["data"][1] == "other word"
    assert ann.run_queued_event(APPEND_QUEUED, "three", None)[-1]["data"][1] == "one two three"


def test_a_generator_streams_to_its_owner_alone(client):
    ann, bob = Tab(client), Tab(client)
    ann.post_event(QUEUED_PATH, SHOW_OWNER).raise_for_status()
    bob_outputs = bob.run_queued_event(SHOW_OWNER)
    ann_outputs = ann.read_outputs()
    assert len(ann_outputs) == len(bob_outputs) == 3  # two yields, and the final output
    assert ann_outputs[0]["data"] == ["first"]
    assert ann_outputs[-1]["data"] != bob_outputs[-1]["data"]


def test_an_event_added_by_render_runs(client):
    tab = Tab(client)
    (event,) = tab.run_queued_event(RENDER)[-1]["render_config"]["dependencies"]
    assert tab.run_queued_event(event["id"])[-1]["data"] == ["dynamic"]


def test_a_queued_event_cannot_name_a_file(client, tmp_path):
    file_data = {"path": str(tmp_path / "private.txt"), "meta": {"_type": "gradio.FileData"}}
    response = Tab(client).post_event(QUEUED_PATH, APPEND_QUEUED, file_data, None)
    assert (response.status_code, response.json()) == (400, {"detail": "An event cannot name a file."})
