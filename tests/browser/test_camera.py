import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from interview.expression.model import MODEL
from interview.providers import downloads
from tests.browser.harness import launch_chromium
from tests.expression.clips import create_smile_frames, write_video, write_y4m

BLOCK_SOCKETS_SCRIPT = "window.WebSocket = class { constructor() { throw new Error('blocked') } }"
DENY_CAMERA_SCRIPT = (
    "navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'))"
)
ARE_TRACKS_ENDED = "openedTracks.length > 0 && openedTracks.every((track) => track.readyState === 'ended')"


@pytest.fixture(scope="module")
def browser(network, data, tmp_path_factory):
    if not downloads.find_model_file(MODEL):
        pytest.skip("the face model is absent: run `hotseat doctor --fetch`")
    with launch_chromium(
        camera=write_y4m(tmp_path_factory.mktemp("camera") / "face.y4m", create_smile_frames(data))
    ) as instance:
        yield instance


def download_table(visitor, control):
    with visitor.page.expect_download() as download:
        control.click()
    return pd.read_csv(download.value.path())


def test_a_camera_switched_off_and_on_reaches_the_report(open_visitor):
    visitor = open_visitor()
    visitor.start_typed_interview()
    tile = visitor.page.locator("#hs-camera")
    expect(tile).to_contain_text("never stored")
    assert visitor.page.evaluate("openedTracks.length") == 0

    visitor.get_button("Turn camera on").click()
    expect(tile.locator("[data-signal=smile] b")).to_have_text(re.compile(r"0\.[5-9]"))
    visitor.get_button("Turn camera off").click()
    expect(tile).to_contain_text("unavailable: camera off")
    assert visitor.page.evaluate(ARE_TRACKS_ENDED)

    visitor.get_button("Turn camera on").click()
    visitor.get_button("Landmarks").click()
    visitor.page.wait_for_function("""() => {
        const canvas = document.querySelector("#hs-camera canvas");
        return canvas.width && canvas.getContext("2d").getImageData(0, 0, 640, 480).data.some(Boolean);
    }""")
    expect(tile).to_have_attribute("data-state", "ok")
    visitor.page.wait_for_timeout(11_000)
    visitor.end_interview()
    assert visitor.page.evaluate(ARE_TRACKS_ENDED)
    expect(visitor.page.locator(".hs-expression .hs-timeline")).to_be_visible()
    table = download_table(visitor, visitor.page.get_by_role("link", name="Download the signals as CSV"))
    assert {"camera off", "baseline not ready"} <= set(table.reason)
    assert table.time.is_monotonic_increasing


def test_the_signals_tab_reads_a_webcam_without_sockets_and_then_files(open_visitor, data, tmp_path):
    visitor = open_visitor(script=BLOCK_SOCKETS_SCRIPT)
    page = visitor.page
    visitor.open_tab("Signals")
    visitor.get_button("Turn camera on").click()
    expect(page.locator("#hs-signals-camera")).to_have_attribute("data-state", "ok")
    visitor.open_tab("History")
    page.wait_for_function(ARE_TRACKS_ENDED)

    visitor.open_tab("Signals")
    (tmp_path / "<b>notes.txt").write_text("Not a picture.")
    files = [
        data / "faces/video/head_turning.gif",
        tmp_path / "<b>notes.txt",
        data / "faces/misc/no_face_cat.png",
    ]
    page.locator("#hs-signals-files").set_input_files(files)
    expect(page.locator("#hs-signals-status")).to_contain_text("no face (1)")
    expect(page.locator("#hs-signals-errors")).to_contain_text("<b>notes.txt is not an image or a video")
    table = download_table(visitor, visitor.get_button("Download CSV"))
    counts = table.file.value_counts()
    assert (counts["head_turning.gif"], counts["no_face_cat.png"]) == (23, 1)
    assert counts["webcam"] > 3
    assert list(table.groupby("take").file.first()) == ["webcam", "head_turning.gif", "no_face_cat.png"]
    assert table[table.file == "webcam"].reason.iloc[-1] == "camera off"
    expect(page.locator(".hs-take h3")).to_have_text(
        ["Take 3: no_face_cat.png", "Take 2: head_turning.gif", "Take 1: webcam"]
    )


def test_a_video_plays_beside_its_plots_and_exports_its_events(open_visitor, data, tmp_path):
    images = create_smile_frames(data, resting_count=30, smiling_count=10)
    path = write_video(tmp_path / "smile.webm", images + images[:10], codec="libvpx", pixel_format="yuv420p")
    visitor = open_visitor()
    page = visitor.page
    visitor.open_tab("Signals")
    page.locator("#hs-signals-files").set_input_files(path)
    expect(page.locator("#hs-signals-status")).to_have_text("50 frames in the table.")

    plot, cursor = page.locator(".hs-take [data-signal=smile]"), page.locator(".hs-take-cursor")
    expect(cursor).to_be_visible()
    bounds = plot.bounding_box()
    plot.click(position={"x": 0.7 * bounds["width"], "y": 5})
    assert page.locator(".hs-take video").evaluate("video => video.currentTime") == pytest.approx(
        3.5, abs=0.1
    )
    page.locator(".hs-take video").evaluate(
        "video => new Promise((resolve) => { video.onended = resolve; video.play(); })"
    )
    assert cursor.bounding_box()["x"] == pytest.approx(bounds["x"] + bounds["width"], abs=10)

    events = download_table(visitor, visitor.get_button("Download events"))
    assert list(events[events.event == "smile"].onset) == [pytest.approx(3, abs=0.11)]
    with page.expect_download() as download:
        visitor.get_button("Download ELAN for take 1").click()
    assert len(ElementTree.parse(download.value.path()).findall("TIER[@TIER_ID='smile']/ANNOTATION")) == 1


def test_clear_needs_a_separate_second_press_until_the_table_is_downloaded(open_visitor, data):
    visitor = open_visitor()
    page = visitor.page
    visitor.open_tab("Signals")
    clear_button, takes = page.locator("#hs-signals-clear"), page.locator(".hs-take")
    page.locator("#hs-signals-files").set_input_files(data / "faces/misc/business_person.png")
    clear_button.dblclick()
    expect(clear_button).to_have_text("Discard without downloading?")
    expect(takes).to_have_count(1)
    clear_button.click()  # waits until the button is enabled again
    expect(takes).to_have_count(0)

    page.locator("#hs-signals-files").set_input_files(data / "faces/misc/business_person.png")
    download_table(visitor, visitor.get_button("Download CSV"))
    clear_button.click()
    expect(takes).to_have_count(0)


def test_a_stopped_file_is_marked_partial(open_visitor, tmp_path):
    path = write_video(tmp_path / "long.mkv", [np.full((48, 64, 3), 128, np.uint8)] * 8000)
    visitor = open_visitor()
    page = visitor.page
    visitor.open_tab("Signals")
    page.locator("#hs-signals-files").set_input_files(path)
    expect(page.locator("#hs-signals-status")).to_contain_text(
        re.compile(r"about \d+:\d\d left.*frames in the table")
    )
    page.locator("#hs-signals-stop").click()
    expect(page.locator(".hs-take-partial")).to_have_text("partial: stopped")
    assert download_table(visitor, visitor.get_button("Download CSV")).reason.iloc[-1] == "partial: stopped"


def test_a_refused_camera_says_what_to_do_and_typing_goes_on(open_visitor):
    visitor = open_visitor(script=DENY_CAMERA_SCRIPT)
    visitor.start_typed_interview()
    visitor.get_button("Turn camera on").click()
    expect(visitor.page.locator("#hs-camera")).to_contain_text("Allow it in the address bar")
    visitor.send_answer("I rebuilt the rota myself.")
