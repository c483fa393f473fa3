"""Calls through the real models, on each transport."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.speech import synthesize_wav
from tests.loopback import serve_responses

ANSWER = "We made the checkout page faster, and the customers were very happy with the result."
BLOCK_WEBRTC_SCRIPT = "RTCPeerConnection.prototype.setRemoteDescription = () => new Promise(() => {})"
BLOCK_SOCKETS_SCRIPT = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url.replace('/audio', '/blocked')) }
}"""
RECORD_PEERS_SCRIPT = """window.peers = [];
window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(options) { super(options); peers.push(this) }
}"""


def start_sample_call(open_visitor, transport_label, script=""):
    visitor = open_visitor(use_scripted_microphone=True, script=script)
    visitor.start_sample()
    expect(visitor.page.locator("#hs-link")).to_contain_text(transport_label)
    return visitor


def assert_answered_aloud(visitor, since):
    expect(visitor.answers.first).to_contain_text(re.compile("customer", re.I))
    visitor.page.wait_for_function("since => audibleIntervals.at(-1)[1] > since", arg=since)


@pytest.mark.parametrize(
    ("transport_label", "script"), [("Voice: WebRTC", ""), ("WebRTC did not connect", BLOCK_WEBRTC_SCRIPT)]
)
def test_speaking_over_the_interviewer_stops_it_and_is_answered(open_visitor, transport_label, script):
    visitor = start_sample_call(open_visitor, transport_label, script)
    tile = visitor.page.locator("#hs-interviewer")
    visitor.page.wait_for_function("audibleIntervals.length > 0")
    _, ends_at = visitor.play_wav(synthesize_wav(f"Sorry, let me jump in here. {ANSWER}"))
    expect(visitor.page.locator("#hs-caption")).to_contain_text(re.compile("jump", re.I))
    assert tile.get_attribute("data-activity") != "speaking"
    assert_answered_aloud(visitor, ends_at)
    visitor.end_interview()


def test_push_to_talk_serves_where_sockets_are_blocked(open_visitor):
    visitor = start_sample_call(open_visitor, "Push-to-talk", f"{BLOCK_WEBRTC_SCRIPT};{BLOCK_SOCKETS_SCRIPT}")
    visitor.page.wait_for_function("audibleIntervals.length > 0")
    visitor.get_button("Push to talk").click()
    _, ends_at = visitor.play_wav(synthesize_wav(ANSWER))
    visitor.page.wait_for_function("ends_at => performance.now() > ends_at", arg=ends_at)
    visitor.get_button("Stop and send").click()
    assert_answered_aloud(visitor, ends_at)

    visitor.get_button("Push to talk").click()
    _, ends_at = visitor.play_wav(synthesize_wav("I looked after the elephants myself."))
    visitor.page.wait_for_function("ends_at => performance.now() > ends_at", arg=ends_at)
    visitor.end_interview()  # with the recording unsent
    expect(visitor.answers.last).to_contain_text(re.compile("elephant", re.I))


def test_a_dropped_call_reconnects_and_muting_keeps_the_words(open_visitor):
    visitor = start_sample_call(open_visitor, "Voice: WebRTC", RECORD_PEERS_SCRIPT)
    visitor.page.evaluate("peers[0].close(); peers[0].onconnectionstatechange()")
    visitor.page.wait_for_function("peers[1]?.connectionState === 'connected'")
    muted_speech = synthesize_wav("Elephants and giraffes.")
    starts_at, _ = visitor.play_wav(
        synthesize_wav(f"{ANSWER} Then we kept going, and going, for a very long time.")
    )
    expect(visitor.page.locator("#hs-transcript")).to_contain_text(re.compile("page faster", re.I))
    visitor.get_button("Mute").click()
    visitor.play_wav(muted_speech)
    expect(visitor.answers.first).to_contain_text(re.compile("page faster", re.I))
    visitor.page.wait_for_function("since => audibleIntervals.at(-1)?.[1] > since", arg=starts_at)
    visitor.end_interview()
    expect(visitor.page.locator("#hs-turns")).not_to_contain_text("giraffes")


def test_a_second_tab_takes_the_call_and_keeps_it(open_visitor):
    first = start_sample_call(open_visitor, "Voice: WebRTC")
    second = first.open_second_tab()
    second.page.evaluate("id => hotseat.openInterview(id)", first.interview_id)
    expect(first.page.locator("#hs-notice")).to_contain_text("moved to another tab")
    expect(second.page.locator("#hs-link")).to_have_text("Voice: WebRTC.")
    second.end_interview()


def build_microphone_failure_script(error):
    return f"window.createScriptedMicrophone = () => Promise.reject(new DOMException('', '{error}'))"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (build_microphone_failure_script("NotAllowedError"), "The microphone was refused"),
        (build_microphone_failure_script("NotFoundError"), "No microphone was found"),
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "plain HTTP"),
    ],
)
def test_with_no_microphone_the_interviewer_speaks_and_typing_works(open_visitor, script, message):
    visitor = open_visitor(script=script)
    visitor.start_sample()
    expect(visitor.page.locator("#hs-notice")).to_contain_text(message)
    visitor.page.wait_for_function("audibleIntervals.length > 0")
    visitor.send_answer(ANSWER)
    expect(visitor.turns).to_have_count(3)
    visitor.end_interview()


def test_a_frame_that_blocks_the_microphone_is_reported(open_visitor, server):
    visitor = open_visitor(url=None)
    html = f"<html><iframe src='{server.url}' width=1200 height=700></iframe>"
    with serve_responses((200, html.encode())) as (url, _):
        visitor.page.goto(url)
    frame = visitor.page.frame_locator("iframe")
    frame.get_by_role("button", name="Try a sample interview").click()
    expect(frame.locator("#hs-notice")).to_contain_text("embeds this page blocks the microphone")
    frame.get_by_role("button", name="End interview").click()


def test_a_silent_microphone_is_reported(open_visitor):
    silent_stream = "new AudioContext().createMediaStreamDestination().stream"
    visitor = open_visitor(script=f"window.createScriptedMicrophone = () => {silent_stream}")
    visitor.start_sample()
    expect(visitor.page.locator("#hs-notice")).to_contain_text("sending no sound")
    visitor.end_interview()
