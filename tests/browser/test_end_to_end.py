"""The whole path, with Chromium's own fake microphone and camera and the real models."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.harness import launch_chromium
from tests.browser.speech import synthesize_wav

ANSWER = "We made the page much faster last spring, and the customers were very happy with the result."
QUESTION_SECONDS = 14  # the microphone's file starts with the call, so it waits for the question


@pytest.fixture(scope="module")
def browser(network, tmp_path_factory):
    microphone = tmp_path_factory.mktemp("devices") / "answer.wav"
    microphone.write_bytes(synthesize_wav(ANSWER, leading_silence_seconds=QUESTION_SECONDS))
    with launch_chromium(microphone=microphone) as instance:
        yield instance


def test_the_sample_goes_from_one_click_to_a_report(open_visitor, server):
    visitor = open_visitor()
    page = visitor.page
    visitor.start_sample()
    expect(visitor.get_button("Use Maya's resume")).to_be_visible()
    expect(page.locator("#hs-link")).to_have_text("Voice: WebRTC.")
    visitor.get_button("Turn camera on").click()  # it shows a test pattern
    expect(page.locator("#hs-camera")).to_contain_text(re.compile("no face|model missing", re.I))

    expect(visitor.answers.first).to_contain_text(re.compile("customers were very happy", re.I))
    answered_at = page.evaluate("performance.now()")
    expect(visitor.turns.last).to_contain_text("follow-up")
    page.wait_for_function("since => audibleIntervals.at(-1)?.[1] > since", arg=answered_at)
    page.get_by_text("Reply timings").click()
    timings = page.locator("#hs-timings")
    for stage in ("VAD", "STT", "Analysis", "TTS"):
        expect(timings.get_by_role("row", name=stage).first).to_contain_text(re.compile(r"\d+ ms"))
    expect(timings.get_by_role("row", name="LLM").first).to_contain_text("not used")
    visitor.send_answer(
        "I profiled the pricing cache myself and re-keyed it by route, because most lookups missed."
    )
    expect(timings.get_by_text("Spoken answer 1")).to_be_visible()  # it stays open through a redraw
    visitor.end_interview()

    expect(page.locator("#hs-report-screen")).to_contain_text("Overall")
    export = visitor.get_export()
    report = export["report"]
    assert report["evidence"]
    assert all(
        evidence["quote"] in export["turns"][evidence["turn"]]["text"] for evidence in report["evidence"]
    )
    assert report["expression"] is None
    assert page.evaluate("openedTracks.map(track => track.readyState)") == ["ended", "ended"]
    assert {urlsplit(url).netloc for url in visitor.requests if url.startswith("http")} == {
        urlsplit(server.url).netloc
    }
    assert page.locator("link[href^='https:'], script[src^='https:']").count() == 0
    assert "Traceback" not in server.log.read_text()
