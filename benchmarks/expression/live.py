"""The camera's frame rate, and audio loss, in a spoken interview in Chromium."""

import io

import numpy as np
import pandas as pd

from benchmarks import DATA
from benchmarks.expression import print_result
from tests.expression import clips

ANSWER = "I profiled the pricing cache myself, and found that most lookups missed, so I re-keyed it by route."
CAPTURE_PEER_SCRIPT = """{
    const set = RTCPeerConnection.prototype.setRemoteDescription;
    RTCPeerConnection.prototype.setRemoteDescription = function (answer) {
        return set.call((window.peer = this), answer);
    };
}"""
AUDIO_STATS_SCRIPT = (
    "async () => [...(await peer.getStats()).values()].find((stat) => stat.type === 'inbound-rtp')"
)


def measure_audio_loss(visitor, speech):
    """Return the packets lost and the ratio of audio concealed, over an answer and its reply."""
    before = visitor.page.evaluate(AUDIO_STATS_SCRIPT)
    start_time, _ = visitor.play_wav(speech)
    visitor.wait_for_reply_end(start_time)
    after = visitor.page.evaluate(AUDIO_STATS_SCRIPT)
    names = ("concealedSamples", "totalSamplesReceived", "packetsLost")
    concealed, total, lost = (after[name] - before[name] for name in names)
    return f"{lost}, {concealed / total:.2%}"


def measure_live_call(directory):
    from playwright.sync_api import expect

    from tests.browser import harness
    from tests.browser.speech import synthesize_wav
    from tests.browser.visitor import Visitor

    harness.fetch_models()
    speech, camera = (
        synthesize_wav(ANSWER),
        clips.write_y4m(directory / "face.y4m", clips.create_smile_frames(DATA)),
    )
    with (
        harness.isolate_network(),
        harness.launch_server(directory) as server,
        harness.launch_chromium(camera=camera) as browser,
    ):
        visitor = Visitor(browser, server.url, use_scripted_microphone=True, script=CAPTURE_PEER_SCRIPT)
        visitor.get_button("Try a sample interview").click()
        visitor.wait_for_reply_end()
        print_result(
            "Camera off: audio packets lost, and audio concealed", measure_audio_loss(visitor, speech)
        )
        visitor.get_button("Turn camera on").click()
        expect(visitor.page.locator("#hs-camera")).to_have_attribute("data-state", "ok")
        print_result(
            "Camera on: audio packets lost, and audio concealed", measure_audio_loss(visitor, speech), "none"
        )
        visitor.end_interview()
        text = visitor.page.evaluate(
            "url => fetch(url).then((response) => response.text())",
            f"hotseat/signals/{visitor.interview_id}.csv",
        )
    times = pd.read_csv(io.StringIO(text)).query("status == 'ok'").time
    print_result("Frames a second in the call", f"{1 / np.diff(times).mean():.1f}", "10")
