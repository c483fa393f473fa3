"""What the page shows of the microphone and the camera, and its layout on the narrowest phone."""

from playwright.sync_api import expect

NARROW_PHONE = {"width": 320, "height": 640}
ALL_TRACKS_ENDED = "openedTracks.every((track) => track.readyState === 'ended')"


def start_call(visitor):
    visitor.start_sample()
    expect(visitor.get_button("Mute")).to_be_visible()


def is_overlapping(first, second):
    first_box, second_box = first.bounding_box(), second.bounding_box()
    return all(
        first_box[axis] < second_box[axis] + second_box[size]
        and second_box[axis] < first_box[axis] + first_box[size]
        for axis, size in (("x", "width"), ("y", "height"))
    )


def test_mute_stop_and_voice_off_persist_through_a_reload(open_visitor):
    visitor = open_visitor()
    page = visitor.page
    start_call(visitor)
    visitor.get_button("Mute").click()
    visitor.get_button("Voice off").click()
    page.reload()
    expect(page.locator("#hs-link")).to_contain_text("Voice:")
    expect(visitor.get_button("Voice off")).to_have_attribute("aria-pressed", "true")
    expect(visitor.get_button("Mute")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#hs-indicators")).to_contain_text("Microphone muted")
    assert page.evaluate("openedTracks.map((track) => track.enabled)") == [False]
    visitor.get_button("Mute").click()
    assert page.evaluate("openedTracks.map((track) => track.enabled)") == [True]

    visitor.get_button("Stop microphone").click()
    page.reload()
    expect(visitor.turns.first).to_be_visible()
    expect(visitor.get_button("Answer aloud")).to_be_visible()
    assert page.evaluate("openedTracks.length") == 0
    visitor.get_button("Answer aloud").click()
    expect(page.locator("#hs-indicators")).to_contain_text("Microphone on")
    visitor.end_interview()
    expect(visitor.get_button("Stop microphone")).to_be_hidden()


def test_every_screen_of_a_narrow_phone_shows_open_devices_and_can_stop_them(open_visitor):
    visitor = open_visitor(viewport=NARROW_PHONE)
    page = visitor.page
    for name in ("Interview", "History", "Signals"):
        assert not is_overlapping(page.locator(".hs-brand"), page.get_by_role("tab", name=name))
    start_call(visitor)
    visitor.get_button("Turn camera on").click()
    expect(visitor.get_button("Landmarks")).to_be_visible()
    assert not is_overlapping(visitor.get_button("Landmarks"), visitor.get_button("Turn camera off"))
    assert not is_overlapping(visitor.get_button("Hide notes"), page.get_by_role("tab", name="Report"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    for name in ("History", "Signals"):
        visitor.open_tab(name)
        for text in ("Microphone on", "Camera on"):
            expect(page.locator("#hs-indicators").get_by_text(text)).to_be_in_viewport(ratio=1)
    expect(page.locator("#hs-signals-camera")).to_contain_text("The camera is on in your interview.")
    visitor.get_button("Stop camera").click()
    visitor.get_button("Stop microphone").click()
    assert page.evaluate(ALL_TRACKS_ENDED)
    expect(page.locator("#hs-indicators button:visible")).to_have_count(0)
    expect(page.locator("#hs-signals-camera")).to_contain_text("camera off")
