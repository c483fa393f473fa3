"""A whole spoken interview in Firefox."""

import base64

import pytest

from tests.browser.firefox import IS_INSTALLED, launch_firefox
from tests.browser.speech import synthesize_wav
from tests.browser.visitor import SCRIPT_DIRECTORY

ANSWERS = [
    "We made the page faster, and the customers were happy.",
    "I measured the slow requests myself, and I rewrote the cache.",
    "I planned the move in three steps, because we could not go offline.",
    "In the end we lost no data, and we finished two weeks early.",
]


def build_text_expression(selector):
    return f"document.querySelector('{selector}').textContent"


@pytest.mark.skipif(not IS_INSTALLED, reason="Firefox or PulseAudio is not installed")
def test_the_sample_is_spoken_to_its_report(server, tmp_path):
    with launch_firefox(tmp_path) as tab:
        tab.open(
            server.url,
            (SCRIPT_DIRECTORY / "audio_probe.js").read_text()
            + (SCRIPT_DIRECTORY / "scripted_microphone.js").read_text(),
        )
        tab.wait_until("document.querySelector('#hs-app[data-screen=setup]') !== null")
        tab.evaluate("document.querySelector('#hs-tries button').click()")
        link_text = build_text_expression("#hs-link")
        assert tab.wait_until(f"{link_text}.match(/^Voice.*/)?.[0]") == "Voice: WebRTC."
        answer_ends_at = 0
        for count, answer in enumerate(ANSWERS, 1):
            listening = f"{build_text_expression('#hs-activity')} === 'is listening'"
            tab.wait_until(
                f"audibleIntervals.at(-1)?.[1] > {answer_ends_at} && isSilentFor(800) && {listening}"
            )
            wav_base64 = base64.b64encode(synthesize_wav(answer)).decode()
            answer_ends_at = tab.evaluate(f"playWav('{wav_base64}').then(([, endsAt]) => endsAt)")
            tab.wait_until(f"document.querySelectorAll('#hs-turns .hs-candidate').length >= {count}")
        tab.wait_until(f"{build_text_expression('#hs-report-screen')}.includes('Overall')")
        assert "customers" in tab.evaluate(build_text_expression("#hs-turns .hs-candidate"))
        assert tab.evaluate("openedTracks.every(track => track.readyState === 'ended')")
