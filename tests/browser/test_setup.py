"""The set-up form: correcting what was read, and keeping it through a reload."""

import json

from playwright.sync_api import expect

from interview.domain.resume import Resume, Work
from interview.settings import ASSETS

SAMPLE = ASSETS / "sample_resume.md"
NEW_CLAIM = "Moved 40 depots to one dispatch system in 9 weeks"


def open_first_job(page):
    card = page.locator("#hs-resume-entries details", has_text="Senior Software Engineer")
    card.locator("summary").click()
    return card


def test_corrections_survive_a_reload_and_reach_the_interviewer(open_visitor):
    visitor = open_visitor()
    page = visitor.page
    page.locator("#hs-resume-file input").set_input_files(SAMPLE)
    expect(page.locator(".hs-found")).to_contain_text("Maya Okafor: 2 jobs")
    card = open_first_job(page)
    card.get_by_label("Employer").fill("Juniper <b>Cargo</b>")
    card.get_by_label("Lines to ask about").fill(NEW_CLAIM)
    page.get_by_label("Role", exact=True).fill("Platform Engineer")
    visitor.select_option("Interview kind", "Behavioral")
    page.get_by_role("radio", name="Type").check()
    page.wait_for_function("() => sessionStorage['hotseat.setup']?.includes('\"type\"')")
    page.reload()
    expect(page.get_by_label("Role", exact=True)).to_have_value("Platform Engineer")
    expect(page.get_by_label("Interview kind", exact=True)).to_have_value("Behavioral")
    expect(page.get_by_role("radio", name="Type")).to_be_checked()
    card = open_first_job(page)
    expect(card.locator("summary")).to_contain_text("Juniper <b>Cargo</b>")
    card.get_by_label("Employer").fill("Juniper Cargo")
    visitor.start_typed_interview()
    expect(page.locator("#hs-question")).to_contain_text("Juniper Cargo")
    expect(page.locator("#hs-panel")).to_contain_text(NEW_CLAIM)


def test_pasted_text_is_shown_as_entries_that_can_be_added_and_removed(open_visitor):
    visitor = open_visitor()
    page = visitor.page
    page.get_by_text("Or paste your resume").click()
    page.get_by_label("Resume text").fill(SAMPLE.read_text(encoding="utf-8"))
    visitor.get_button("Show what is read").click()
    open_first_job(page).get_by_role("button", name="Remove this job").click()
    expect(page.locator(".hs-found")).to_contain_text("1 job,")
    visitor.get_button("Add a job").click()
    page.keyboard.type("Porter")
    expect(page.locator("#hs-resume-entries summary", has_text="Porter")).to_be_visible()
    expect(page.locator(".hs-found")).to_contain_text("2 jobs")


def test_a_doubtful_field_is_marked_until_it_is_confirmed(open_visitor):
    resume = Resume(name="Jo Park", work=(Work(name="Zola", position="Nurse", name_confidence=0.5),))
    draft = json.dumps({"resume_json": resume.model_dump_json()})
    visitor = open_visitor(script=f"sessionStorage['hotseat.setup'] = {json.dumps(draft)}")
    expect(visitor.page.locator(".hs-found")).to_contain_text("Check 1 marked field")
    expect(visitor.page.locator("[data-doubtful]")).to_have_value("Zola")
    visitor.get_button("It is right").click()
    expect(visitor.page.locator("[data-doubtful]")).to_have_count(0)
    saved_json = visitor.page.locator("#hs-field-resume :is(input, textarea)").input_value()
    saved = Resume.model_validate_json(saved_json)
    assert saved.work[0].spoken_name == "Zola"
