"""Two tabs, lost responses, reloads and double clicks neither lose nor duplicate work."""

import re

from playwright.sync_api import expect

ANSWER = "I rebuilt the rota myself, and overtime fell by a third."
UNREACHABLE = "The server cannot be reached."
RECORD_STREAMS_SCRIPT = """window.streams = [];
window.EventSource = class extends EventSource {
    constructor(url) { super(url); streams.push(this) }
}"""
# Random line edits from a fixed seed. Returns the cases in which a line that either side wrote is missing.
FIND_LOSSY_MERGES_SCRIPT = """async () => {
    const { mergeText } = await import("/hotseat/static/client/merge.js");
    let seed = 1;
    const nextInteger = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    const editLines = (lines, prefix) => {
        const edited = [...lines];
        for (let count = nextInteger(3); count > 0; count--) {
            const added = Array.from({ length: nextInteger(3) }, () => prefix + nextInteger(1000));
            edited.splice(nextInteger(edited.length + 1), nextInteger(3), ...added);
        }
        return edited;
    };
    const failures = [];
    for (let trial = 0; trial < 3000; trial++) {
        const base = Array.from({ length: nextInteger(8) }, (_, index) => `base${index}`);
        const [local, remote] = [editLines(base, "local"), editLines(base, "remote")];
        const texts = [base, local, remote].map((lines) => lines.join("\\n"));
        const merged = mergeText(...texts).text.split("\\n");
        const isRequired = (line) => !base.includes(line) || (local.includes(line) && remote.includes(line));
        const isMissing = (line) => isRequired(line) && !merged.includes(line);
        if ([...local, ...remote].some(isMissing)) failures.push({ base, local, remote, merged });
    }
    return failures;
}"""


def start_interview(open_visitor, **options):
    visitor = open_visitor(**options)
    visitor.start_typed_interview(role="Nurse", kind="Behavioral")
    visitor.open_tab("Code")
    return visitor


def continue_in_second_tab(visitor):
    second = visitor.open_second_tab()
    expect(second.page.locator("#hs-open-interview")).to_contain_text("Interview in progress: Nurse")
    second.get_button("Continue interview").click()
    expect(second.turns.first).to_be_visible()
    expect(second.get_button("Continue interview")).to_be_hidden()
    second.open_tab("Code")
    return second


def get_answers(visitor):
    return [turn["text"] for turn in visitor.get_export()["turns"] if turn["speaker"] == "candidate"]


def wait_until_stored(visitor, source):
    for _ in range(200):
        if visitor.get_export()["code"]["source"] == source:
            return
        visitor.page.wait_for_timeout(100)
    assert visitor.get_export()["code"]["source"] == source


def append_code(visitor, text):
    visitor.editor.click()
    visitor.page.keyboard.press("Control+End")
    visitor.page.keyboard.type(text)


def disconnect(visitor):
    """Needs `RECORD_STREAMS_SCRIPT`: a route does not affect a stream that is already open."""
    visitor.page.route("**/hotseat/**", lambda route: route.abort())
    visitor.page.evaluate("streams.at(-1).onerror()")
    expect(visitor.notice).to_contain_text(UNREACHABLE)


def drop_response(route):
    route.fetch()
    route.abort()


def test_two_tabs_keep_the_same_code(open_visitor):
    first = start_interview(open_visitor)
    second = continue_in_second_tab(first)
    append_code(first, "a = 1")
    expect(second.editor).to_have_text("a = 1")
    append_code(second, "2; print(a)")
    second.get_button("Run").click()
    expect(second.page.locator(".hs-results")).to_contain_text("12")
    expect(first.editor).to_have_text("a = 12; print(a)")
    wait_until_stored(first, "a = 12; print(a)")
    expect(first.notice).to_be_hidden()


def test_edits_made_while_disconnected_are_flagged_and_then_merged(open_visitor):
    first = start_interview(open_visitor, script=RECORD_STREAMS_SCRIPT)
    second = continue_in_second_tab(first)
    disconnect(second)
    append_code(first, "online = 1")
    wait_until_stored(first, "online = 1")
    append_code(second, "offline = 2")
    expect(second.notice).to_contain_text("Your code is not saved yet.")
    assert second.notice.inner_text().count(UNREACHABLE) == 1
    second.answer_box.fill(ANSWER)
    second.get_button("Send").click()
    expect(second.notice).to_contain_text("Your answer was not confirmed.")

    second.page.unroute_all()
    wait_until_stored(first, "online = 1\noffline = 2")
    expect(second.notice).to_contain_text("both versions")
    expect(second.page.get_by_text(UNREACHABLE)).to_have_count(0)
    expect(second.notice).not_to_contain_text("not saved")
    expect(first.editor).to_contain_text("offline = 2")
    expect(second.answer_box).to_have_value(ANSWER)


def test_a_merge_never_drops_a_written_line(open_visitor, server):
    page = open_visitor(url=None).page
    page.goto(f"{server.url}/healthz")  # any page of this origin can import the module
    assert page.evaluate(FIND_LOSSY_MERGES_SCRIPT) == []


def test_unsaved_code_and_an_unsent_answer_survive_a_reload(open_visitor):
    visitor = start_interview(open_visitor)
    visitor.page.route("**/code", lambda route: route.fulfill(status=503, json={"detail": "Disk full."}))
    append_code(visitor, "kept = True")
    visitor.answer_box.fill(ANSWER)
    visitor.get_button("End interview").click()
    expect(visitor.notice).to_contain_text("The interview was not ended.")
    expect(visitor.notice).to_contain_text("Your code is not saved yet. Disk full.")

    visitor.page.on("dialog", lambda dialog: dialog.accept())
    visitor.page.reload()
    expect(visitor.answer_box).to_have_value(ANSWER)
    visitor.open_tab("Code")
    expect(visitor.editor).to_have_text("kept = True")
    visitor.page.unroute_all()
    wait_until_stored(visitor, "kept = True")
    expect(visitor.notice).to_be_hidden()


def test_an_answer_whose_response_is_lost_is_stored_once(open_visitor):
    visitor = start_interview(open_visitor, script=RECORD_STREAMS_SCRIPT)
    visitor.page.route("**/answers", drop_response)
    visitor.send_answer(ANSWER)  # the stream confirms it, and the box empties

    visitor.page.evaluate("streams.at(-1).close()")
    visitor.answer_box.fill("I measured it weekly.")
    visitor.get_button("Send").click()
    expect(visitor.notice).to_contain_text("Your answer was not confirmed.")
    visitor.page.unroute_all()
    visitor.get_button("Send").click()
    expect(visitor.answer_box).to_have_value("")
    assert get_answers(visitor) == [ANSWER, "I measured it weekly."]


def test_typed_text_is_previewed_and_ending_stores_it(open_visitor):
    first = start_interview(open_visitor)
    second = continue_in_second_tab(first)
    second.answer_box.fill("Typed in the second tab.")
    with first.page.expect_response(
        lambda response: response.url.endswith("/preview") and ANSWER in response.request.post_data
    ) as preview:
        first.answer_box.fill(ANSWER)
    assert (preview.value.status, get_answers(first)) == (200, [])

    first.end_interview()
    assert get_answers(first) == [ANSWER]
    expect(first.page.locator("#hs-report")).to_be_focused()
    expect(first.page.locator("#hs-unsent")).to_be_hidden()
    expect(second.page.locator("#hs-unsent")).to_be_visible()
    expect(second.page.locator("#hs-unsent")).to_have_text("Typed in the second tab.")
    first.get_button("New interview").click()
    expect(first.page.locator("#hs-setup")).to_be_focused()


def test_a_double_click_or_a_repeated_key_does_not_confirm_a_deletion(open_visitor):
    visitor = start_interview(open_visitor)
    visitor.open_tab("History")
    rows = visitor.page.locator("#hs-history tbody tr")
    delete_button = visitor.page.get_by_role("button", name=re.compile("^Delete: Nurse"))
    expect(delete_button).to_be_visible()
    delete_button.dblclick()
    visitor.get_button("Delete for good?").blur()
    # In one task, so that a slow machine cannot stretch the interval between presses.
    delete_button.evaluate("button => { for (let i = 0; i < 5; i++) button.click() }")
    expect(visitor.get_button("Delete for good?")).to_be_enabled()
    assert not visitor.get_export()["ended"]
    visitor.get_button("Delete for good?").click()
    expect(rows).to_have_count(0)
