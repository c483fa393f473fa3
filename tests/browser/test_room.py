"""Typed interviews: set-up, the room and the editor."""

import re

from playwright.sync_api import expect

from interview.settings import ASSETS


def test_a_button_moves_the_sample_to_its_resume(open_visitor):
    visitor = open_visitor()
    visitor.start_sample()
    visitor.get_button("Use Maya's resume").dblclick()
    expect(visitor.page.locator("#hs-question")).to_contain_text("Larkspur Freight")
    expect(visitor.get_button("Use Maya's resume")).to_be_hidden()
    expect(visitor.answers).to_have_count(1)


def test_an_unreadable_resume_gets_its_cause_and_start_still_works(open_visitor):
    visitor = open_visitor()
    upload = {"name": "cv.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7\n1 0 obj"}
    visitor.page.locator("#hs-resume-file input[type=file]").set_input_files(upload)
    expect(visitor.page.locator("#hs-resume-file")).to_contain_text("PDF is cut off")
    visitor.start_typed_interview(role="Nurse")
    expect(visitor.turns).to_have_count(1)


def test_a_removed_resume_is_not_asked_about_and_a_posting_is(open_visitor):
    visitor = open_visitor()
    page = visitor.page
    page.locator("#hs-resume-file input").set_input_files(ASSETS / "sample_resume.md")
    visitor.get_button("Remove this resume").click()
    expect(page.locator(".hs-found")).to_have_count(0)
    page.get_by_text("Job, company").click()
    posting = b"Ward Nurse\n\nRequirements\n- Three years of triage experience\n"
    page.locator("#hs-job-file input").set_input_files(
        {"name": "job.txt", "mimeType": "text/plain", "buffer": posting}
    )
    expect(page.locator("#hs-job-text textarea")).to_have_value(re.compile("triage"))
    page.get_by_label("Or a number of questions").fill("5")
    visitor.start_typed_interview()
    expect(page.locator("#hs-step")).to_contain_text("of 5")
    export = str(visitor.get_export())
    assert ("Ward Nurse" in export, "Larkspur" in export) == (True, False)


def test_a_double_click_makes_one_interview(open_visitor):
    visitor = open_visitor()
    visitor.page.get_by_role("radio", name="Type").check()
    visitor.get_button("Start interview").dblclick()
    expect(visitor.turns).to_have_count(1)
    visitor.send_answer("I ran the project.")
    assert len(visitor.get_json("api/interviews")) == 1


def test_a_reload_returns_to_the_same_question_clock_and_code(open_visitor):
    visitor = open_visitor()
    visitor.start_typed_interview(kind="Behavioral")
    visitor.open_tab("Code")
    visitor.editor.click()
    with visitor.page.expect_response(lambda response: "print(42)" in (response.request.post_data or "")):
        visitor.page.keyboard.type("print(42)")
    visitor.send_answer("We fixed it <img src=x onerror=alert(1)> as a team.")
    expect(visitor.editor).to_have_text("print(42)")
    expect(visitor.page.locator("#hs-clock")).not_to_contain_text("0:00 of")
    question = visitor.page.locator("#hs-question").inner_text()

    visitor.page.reload()
    expect(visitor.page.locator("#hs-question")).to_have_text(question)
    assert not visitor.page.locator("#hs-clock").inner_text().startswith("0:00")
    expect(visitor.answers).to_contain_text("<img src=x onerror=alert(1)>")
    visitor.open_tab("Code")
    expect(visitor.editor).to_have_text("print(42)")
    visitor.get_button("Run").click()
    expect(visitor.page.locator(".hs-results")).to_contain_text("42")


def test_a_refused_answer_stays_in_the_box(open_visitor):
    visitor = open_visitor()
    visitor.start_typed_interview()
    visitor.answer_box.fill("word " * 5000)
    visitor.get_button("Send").click()
    expect(visitor.page.locator("#hs-notice")).to_contain_text("20,000 characters")
    expect(visitor.answer_box).to_have_value("word " * 5000)


def test_a_problem_opens_the_editor_and_keeps_what_was_in_it(open_visitor):
    visitor = open_visitor()
    visitor.start_typed_interview(role="Software engineer", kind="Technical")
    visitor.open_tab("Code")
    visitor.editor.fill("my_notes = 1")
    visitor.open_tab("Transcript")
    for _ in range(12):
        if visitor.page.locator("#hs-problem h3").count():
            break
        visitor.send_answer("Skip this one.")
    expect(visitor.page.locator("#hs-problem h3")).to_be_visible()
    expect(visitor.editor).to_contain_text("def ")
    expect(visitor.editor).to_contain_text("my_notes = 1")

    visitor.get_button("Run").click()
    expect(visitor.page.locator(".hs-results")).to_contain_text("examples passed")
    previous_count = visitor.answers.count()
    visitor.get_button("Submit").dblclick()
    expect(visitor.page.locator(".hs-results")).to_contain_text("tests passed")
    expect(visitor.answers.last).to_contain_text("tests passed")

    visitor.select_option("Language", "SQL")
    visitor.get_button("Run").click()
    expect(visitor.page.locator(".hs-results")).to_contain_text("Not run")
    expect(visitor.editor).to_contain_text("my_notes = 1")
    expect(visitor.answers).to_have_count(previous_count + 1)


def test_the_next_interview_starts_with_an_empty_editor(open_visitor):
    visitor = open_visitor()
    visitor.start_typed_interview()
    visitor.open_tab("Code")
    visitor.editor.fill("first = True")
    visitor.end_interview()
    visitor.get_button("New interview").click()
    visitor.start_typed_interview()
    visitor.open_tab("Code")
    expect(visitor.editor).not_to_contain_text("first")
