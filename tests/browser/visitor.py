"""A page object: one browser context, and the actions that tests take in it."""

import base64
import copy
from pathlib import Path

from playwright.sync_api import expect

SCRIPT_DIRECTORY = Path(__file__).parent
TIMEOUT_MS = 60_000

expect.set_options(timeout=TIMEOUT_MS)


class Visitor:
    """With `use_scripted_microphone`, `play_wav` feeds the microphone. Otherwise it is Chromium's fake."""

    def __init__(self, browser, url, *, use_scripted_microphone=False, script="", **context):
        self.context = browser.new_context(**{"viewport": {"width": 1280, "height": 720}, **context})
        self.context.set_default_timeout(TIMEOUT_MS)
        self.context.add_init_script(path=SCRIPT_DIRECTORY / "audio_probe.js")
        if use_scripted_microphone:
            self.context.add_init_script(path=SCRIPT_DIRECTORY / "scripted_microphone.js")
        if script:
            self.context.add_init_script(script)
        self.requests, self.errors = [], []
        self._open_page(url)

    def open_second_tab(self):
        """Return a visitor that has the same cookies and a new page."""
        second = copy.copy(self)
        second._open_page(self.page.url)
        return second

    def _open_page(self, url):
        self.page = self.context.new_page()
        self.page.on("requestfinished", lambda request: self.requests.append(request.url))
        self.page.on("requestfailed", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.turns = self.page.locator("#hs-turns > li")
        self.answers = self.page.locator("#hs-turns > .hs-candidate")
        self.answer_box = self.page.get_by_placeholder("Type your answer")
        self.editor = self.page.locator("#hs-editor .cm-content")
        self.notice = self.page.locator("#hs-notice")
        if url:
            self.page.goto(url)
            expect(self.get_button("Try a sample interview")).to_be_visible()

    def get_button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name, exact=True).click()

    def select_option(self, label, option):
        self.page.get_by_label(label, exact=True).click()
        self.page.get_by_role("option", name=option).click()

    def start_sample(self):
        self.get_button("Try a sample interview").click()

    def start_typed_interview(self, *, resume=None, role="", kind=""):
        if resume:
            self.page.locator("#hs-resume-file input[type=file]").set_input_files(resume)
            expect(self.page.locator(".hs-found")).to_be_visible()
        if role:
            self.page.get_by_label("Role", exact=True).fill(role)
        if kind:
            self.select_option("Interview kind", kind)
        self.page.get_by_role("radio", name="Type").check()
        self.get_button("Start interview").click()
        expect(self.turns.first).to_be_visible()

    def send_answer(self, text):
        previous_count = self.answers.count()
        self.answer_box.fill(text)
        self.get_button("Send").click()
        expect(self.answers).to_have_count(previous_count + 1)
        if self.answer_box.is_visible():
            expect(self.answer_box).to_have_value("")

    def play_wav(self, wav):
        """Start playing `wav`, and return its start and end times in the page's milliseconds."""
        return self.page.evaluate("wav => playWav(wav)", base64.b64encode(wav).decode())

    def wait_for_reply_end(self, after=0):
        """Wait until the interviewer has spoken, starting later than `after`, and has finished."""
        self.page.wait_for_function(
            "after => audibleIntervals.at(-1)?.[0] > after && isSilentFor(800)", arg=after
        )
        expect(self.page.locator("#hs-interviewer")).to_have_attribute("data-activity", "listening")

    def end_interview(self):
        self.get_button("End interview").click()
        expect(self.page.locator("#hs-app")).to_have_attribute("data-screen", "report")

    def get_json(self, path):
        """Request `path` from the page, so with this visitor's cookies."""
        return self.page.evaluate("async path => (await fetch(path)).json()", path)

    def get_export(self):
        return self.get_json(f"api/interviews/{self.interview_id}")

    @property
    def interview_id(self):
        return self.page.evaluate("hotseat.interviewId")
