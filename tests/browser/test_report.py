"""The report and History, as their owner uses them."""

import json
import re
import sqlite3
from contextlib import closing

import httpx
import pytest
from playwright.sync_api import expect

from interview.settings import ASSETS
from tests.browser.speech import synthesize_wav

VAGUE_ANSWER = "Um, we all worked on it together as a team, you know, and it basically went fine."
STRONG_ANSWER = (
    "Last spring checkout took 900 milliseconds. I traced the requests and redesigned the pricing cache, "
    "because we recomputed every price on each page load. As a result latency fell to 240 milliseconds."
)


@pytest.fixture
def api(server):
    headers = {"Authorization": f"Bearer {server.token}"}
    with httpx.Client(base_url=f"{server.url}/api/", headers=headers, trust_env=False, timeout=60) as client:
        for row in client.get("interviews").json():
            client.delete(f"interviews/{row['id']}")
        yield client


def create_ended_interview(api, answer, role="Software Engineer"):
    resume = (ASSETS / "sample_resume.md").read_text()
    export = api.post("interviews", json={"role": role, "kind": "behavioral", "resume_text": resume}).json()
    for _ in range(2):
        api.post(f"interviews/{export['id']}/answers", json={"text": answer}).raise_for_status()
    api.post(f"interviews/{export['id']}/end").raise_for_status()
    return export["id"]


def open_newest_report(visitor):
    visitor.open_tab("History")
    visitor.page.get_by_role("button", name="Report: ").first.click()
    report = visitor.page.locator("#hs-report")
    expect(report.get_by_role("heading", name="Claim ledger")).to_be_visible()
    return report, report.locator(".hs-review").first


def test_the_sample_report_is_one_click_away_and_downloads(open_visitor):
    visitor = open_visitor()
    visitor.get_button("See a sample report").click()
    expect(visitor.page.get_by_text("This is a sample")).to_be_visible()
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Download as PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_answering_again_correcting_the_coach_and_a_drill(open_visitor, server, api):
    first_id = create_ended_interview(api, VAGUE_ANSWER)
    visitor = open_visitor(server.local_user_url)
    report, question = open_newest_report(visitor)

    question.get_by_text("Answer again").press("Enter")
    question.get_by_label("Your new answer").fill(STRONG_ANSWER)
    # Another form redraws the report, and must leave these words alone.
    question.get_by_text("What was said").click()
    question.get_by_text("Misheard? Correct it").first.click()
    question.get_by_label("What you said").first.fill(f"{VAGUE_ANSWER} <b>I wrote the cache.</b>")
    question.get_by_role("button", name="Save and score again").click()
    expect(question.locator(".hs-marks")).to_contain_text("Edited")
    expect(question.locator(".hs-by-candidate").first).to_contain_text("<b>I wrote the cache.</b>")
    expect(question.get_by_label("Your new answer")).to_have_value(STRONG_ANSWER)

    question.get_by_role("button", name="Score this answer").click()
    attempts = question.get_by_role("group", name="Both attempts")
    expect(attempts).to_contain_text(VAGUE_ANSWER)
    expect(attempts).to_contain_text(STRONG_ANSWER)
    expect(attempts).to_be_focused()
    expect(question.get_by_label("Your new answer")).to_have_value("")

    visitor.page.get_by_label("Your question for the coach").fill("What went wrong in question 1?")
    visitor.page.keyboard.press("Enter")
    expect(visitor.page.locator("#hs-coach-reply")).to_contain_text("Question 1 was")
    visitor.get_button("Why this verdict?").click()
    expect(visitor.page.locator("#hs-coach-reply")).to_contain_text("against a bar of")
    expect(visitor.page.locator("#hs-coach")).to_contain_text("Question 1 was")

    with visitor.page.expect_download() as download:
        report.get_by_role("link", name="Download as JSON").click()
    export = json.loads(download.value.path().read_text())
    assert [attempt["text"] for attempt in export["attempts"]] == [STRONG_ANSWER]

    visitor.get_button("Drill my gaps").click()
    expect(visitor.page.locator("#hs-app")).to_have_attribute("data-screen", "room")
    assert visitor.interview_id != first_id
    assert api.get(f"interviews/{visitor.interview_id}").json()["setup"]["focus"]


def test_answering_again_aloud(open_visitor, server, api):
    create_ended_interview(api, VAGUE_ANSWER)
    visitor = open_visitor(server.local_user_url, use_scripted_microphone=True)
    _, question = open_newest_report(visitor)
    question.get_by_text("Answer again").click()
    question.get_by_role("button", name="Answer aloud").click()
    expect(visitor.get_button("Stop recording")).to_be_visible()
    starts_at, ends_at = visitor.play_wav(
        synthesize_wav("I measured every request, and then I removed the slow query.")
    )
    visitor.page.wait_for_timeout(ends_at - starts_at + 800)
    visitor.get_button("Stop recording").click()
    expect(question.get_by_label("Your new answer")).to_have_value(re.compile("every request"))
    question.get_by_role("button", name="Score this answer").click()
    expect(question.get_by_role("group", name="Both attempts")).to_contain_text("every request")


def test_history_filters_replays_compares_exports_and_deletes(open_visitor, server, api):
    create_ended_interview(api, VAGUE_ANSWER, role="Nurse")
    create_ended_interview(api, STRONG_ANSWER)
    visitor = open_visitor(server.local_user_url, viewport={"width": 390, "height": 800})
    visitor.open_tab("History")
    history = visitor.page.locator("#hs-history")
    rows = history.locator(".hs-rows tbody tr")
    expect(rows).to_have_count(2)
    expect(history.get_by_role("img", name="Overall scores")).to_be_visible()
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 390

    rows.first.get_by_role("checkbox").check()
    visitor.get_button("Compare selected").click()
    expect(history.get_by_role("alert")).to_contain_text("Tick from 2")
    rows.last.get_by_role("checkbox").press("Enter")
    visitor.get_button("Compare selected").click()
    history.get_by_label("The rubric's level").select_option("lead")
    expect(history).to_contain_text("Verdict at lead level")
    visitor.get_button("← All interviews").click()

    with visitor.page.expect_download() as download:
        history.get_by_role("link", name="Export every interview").click()
    assert len(json.loads(download.value.path().read_text())) == 2

    history.get_by_label("Role", exact=True).select_option("Nurse")
    expect(rows).to_have_count(1)
    history.get_by_role("button", name="Replay").click()
    expect(history).to_contain_text("From your resume")
    visitor.get_button("← All interviews").click()

    history.get_by_role("button", name="Delete: Nurse").click()
    assert len(api.get("interviews").json()) == 2
    visitor.get_button("Delete for good?").click()
    expect(rows).to_have_text([re.compile("Software Engineer")])
    assert len(api.get("interviews").json()) == 1


def test_score_again_replaces_an_earlier_scorers_report(open_visitor, server, api):
    interview_id = create_ended_interview(api, STRONG_ANSWER)
    with closing(sqlite3.connect(server.home / "hotseat.sqlite")) as database, database:
        database.execute("UPDATE interviews SET outcome = json_set(outcome, '$.scorer_version', '')")
    visitor = open_visitor(server.local_user_url)
    visitor.open_tab("History")
    history = visitor.page.locator("#hs-history")
    expect(history).to_contain_text("By an earlier scorer")
    history.get_by_role("button", name="Score again").click()
    history.get_by_role("button", name="Replace its").click()
    expect(visitor.page.locator("#hs-report").get_by_role("heading", name="Claim ledger")).to_be_visible()
    assert visitor.interview_id == interview_id
    assert api.get(f"interviews/{interview_id}/report").json()["scores"]["overall"] is not None
    visitor.open_tab("History")
    expect(history.get_by_role("button", name="Score again")).to_have_count(0)
    expect(history.locator(".hs-result b")).to_be_visible()
