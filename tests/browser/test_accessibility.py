import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from interview.settings import ASSETS

PHONE = {"width": 390, "height": 844}
ANSWER = "I profiled the cache myself, because checkout was slow, and latency fell by 70%."


def assert_accessible(visitor):
    page = visitor.page
    violations = Axe().run(page, context="#hs-app").response["violations"]
    serious_violations = {
        violation["id"]: [node["html"] for node in violation["nodes"]]
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    }
    assert not serious_violations, str(serious_violations)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("context", [{"color_scheme": "light"}, {"color_scheme": "dark", "viewport": PHONE}])
def test_axe_finds_nothing_serious_on_any_screen(open_visitor, context):
    visitor = open_visitor(reduced_motion="reduce", **context)
    visitor.page.locator("#hs-resume-file input").set_input_files(ASSETS / "sample_resume.md")
    expect(visitor.page.locator(".hs-found")).to_be_visible()
    assert_accessible(visitor)
    visitor.start_sample()
    expect(visitor.get_button("Mute")).to_be_visible()
    visitor.send_answer(ANSWER)
    assert_accessible(visitor)
    visitor.open_tab("Code")
    visitor.page.locator("#hs-editor .cm-content").fill("def twice(n: int):\n    return 'two' * n + 2  # why")
    assert_accessible(visitor)
    visitor.end_interview()
    expect(visitor.page.locator("#hs-report-screen")).to_contain_text("Overall")
    assert_accessible(visitor)
    visitor.open_tab("History")
    expect(visitor.page.locator("#hs-tab-history")).to_contain_text("Software Engineer")
    assert_accessible(visitor)
    visitor.open_tab("Signals")
    expect(visitor.page.locator("#hs-signals-plots svg")).to_have_count(7)
    assert_accessible(visitor)


def test_an_interview_works_by_keyboard_and_fits_1280_by_720(open_visitor):
    visitor = open_visitor()
    page = visitor.page

    def press_tab_until_focused(target):
        for _ in range(40):
            page.keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError(f"40 presses of Tab did not focus {target}")

    press_tab_until_focused(visitor.get_button("Try a sample interview"))
    page.keyboard.press("Enter")
    expect(visitor.get_button("Mute")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    press_tab_until_focused(page.get_by_placeholder("Type your answer"))
    page.keyboard.type(ANSWER)
    page.keyboard.press("Enter")
    expect(visitor.answers).to_have_count(1)
    press_tab_until_focused(visitor.get_button("End interview"))
    page.keyboard.press("Enter")
    expect(page.locator("#hs-report-screen")).to_contain_text("Overall")
