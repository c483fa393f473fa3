"""Whole interviews with a loopback language model, through the command and the HTTP API."""

import json
import subprocess
import sys

import httpx
import pytest

from interview.cli import doctor
from interview.domain.errors import Unavailable
from tests.browser.harness import ROOT, launch_server
from tests.hosting import ANSWER, poll_until, post_interview
from tests.providers.model_server import STALLED_REPLY, ErrorResponse, ScriptedReply
from tests.providers.vendor_server import KEY

LLM_PREFIX = "Now tell me this."
QUOTE = "I rebuilt the rota myself"


def build_valid_response(body):
    """Return the draft after `LLM_PREFIX`, or a grade that marks every point as shown, wrapped in prose."""
    prompt = body["messages"][-1]["content"]
    if body.get("stream"):
        return f"<think>Keep it short.</think>{LLM_PREFIX} {json.loads(prompt.rpartition('Draft: ')[2])}"
    grading_input = json.loads(prompt)
    findings = [{"id": point["id"], "status": "shown", "quote": QUOTE} for point in grading_input["judge"]]
    return f"Here it is:\n```json\n{json.dumps({'findings': findings, 'score': 83})}\n```\nAnything else?"


def run_chat(*answers):
    command = [sys.executable, ROOT / "app.py", "chat", "--kind", "behavioral", "--json"]
    return subprocess.run(command, input="\n".join(answers), capture_output=True, text=True, check=False)


def test_the_command_has_its_first_turn_worded_and_scored(model):
    model.set_responses(build_valid_response)
    result = run_chat(ANSWER)
    exported = json.loads(result.stdout)
    assert all(LLM_PREFIX in exported["turns"][index]["text"] for index in (0, 2)), result.stderr
    assert "gpt-6-luna" in exported["report"]["scored_by"]
    assert any(QUOTE in evidence["quote"] for evidence in exported["report"]["evidence"])


def test_the_command_loses_no_turn_to_a_refused_key_and_says_why(model):
    model.set_responses(ErrorResponse(401))
    result = run_chat(ANSWER)
    exported = json.loads(result.stdout)
    assert [turn["speaker"] for turn in exported["turns"]] == ["interviewer", "candidate", "interviewer"]
    assert "gpt" not in exported["report"]["scored_by"]
    assert "refused the key" in result.stderr
    assert KEY not in result.stdout + result.stderr
    assert "Traceback" not in result.stderr


def test_unknown_provider_exits_with_one_line(configure):
    configure(HOTSEAT_PROVIDER="opnai")
    result = run_chat(ANSWER)
    assert (bool(result.returncode), result.stdout, len(result.stderr.splitlines())) == (True, "", 1)


def test_api_survives_each_llm_fault_and_recovers(model, home):
    faults = [
        ErrorResponse(429),
        ErrorResponse(500),
        ScriptedReply(""),
        ScriptedReply(f"{LLM_PREFIX} What was", ending="disconnect"),
        STALLED_REPLY,
    ]
    with (
        launch_server(home, until="/healthz") as server,
        httpx.Client(base_url=server.url, timeout=90) as client,
    ):
        model.set_responses(build_valid_response)
        path = post_interview(client, kind="behavioral", questions=20)
        for count, fault in enumerate(faults, 1):
            # Only the wording stalls, or the test would wait for the scoring's timeouts.
            model.set_responses(
                lambda body, f=fault: (
                    build_valid_response(body) if f is STALLED_REPLY and "stream" not in body else f
                )
            )
            turns = client.post(f"{path}/answers", json={"text": f"{ANSWER} Part {count}."}).json()["turns"]
            assert len(turns) == 1 + 2 * count
            assert LLM_PREFIX not in turns[-1]["text"]
        model.set_responses(build_valid_response)
        path = post_interview(client, kind="behavioral")
        assert LLM_PREFIX in client.post(f"{path}/answers", json={"text": ANSWER}).json()["turns"][-1]["text"]
        client.post(f"{path}/end").raise_for_status()
        poll_until(lambda: "luna" in client.get(f"{path}/report").json()["scored_by"], 30)
        assert KEY not in client.get(path).text + client.get("/hotseat/status").text
    assert KEY not in server.log.read_text()


def test_doctor_sends_request_to_each_model(model):
    assert doctor._check_llm(send_request=False) == "OpenAI; not contacted"
    assert not model.requests
    model.set_responses(ErrorResponse(404), "Ready.")
    assert "(gpt-6-luna), which failed, words" in doctor._check_llm(send_request=True)
    model.set_responses(ErrorResponse(401))
    with pytest.raises(Unavailable, match="refused the key"):
        doctor._check_llm(send_request=True)
