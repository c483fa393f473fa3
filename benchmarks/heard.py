"""The reply gap and barge-in as Chromium plays them: real answers, WebRTC and the real interviewer."""

import tempfile
from pathlib import Path
from statistics import mean, median

from benchmarks.turns.recordings import LEADING_SILENCE_SECONDS, TEST_SPEAKERS, TUNING_SPEAKERS, load_calls
from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.voice.dictation import find_segments
from interview.voice.timing import MAX_ANSWER_DURATION
from tests.browser import harness
from tests.browser.speech import encode_wav
from tests.browser.visitor import Visitor

BARGE_IN_OFFSET_MS = 1500


def start_interview(browser, server):
    visitor = Visitor(browser, server.url, use_scripted_microphone=True)
    visitor.select_option("Interview kind", "Behavioral")
    visitor.get_button("Start interview").click()
    return visitor


def measure_gaps(visitor, answers):
    """Yield the seconds from each last word to the reply. None where the interviewer was already speaking."""
    since = 0
    for answer in answers:
        visitor.wait_for_reply_end(since)
        started, _ = visitor.play_wav(encode_wav(answer.pcm, INPUT_SAMPLE_RATE))
        since = started + answer.last_word_end * 1000
        visitor.page.wait_for_timeout(answer.last_word_end * 1000)
        visitor.page.wait_for_function("since => audibleIntervals.at(-1)[1] > since + 300", arg=since)
        onset = visitor.page.evaluate("audibleIntervals.at(-1)[0]")
        yield (onset - since) / 1000 if onset > since else None
        since = started


def measure_barge_in(visitor, answer):
    """Return the seconds from the candidate's first word to the interviewer's silence."""
    visitor.page.wait_for_function(f"performance.now() - audibleIntervals[0]?.[0] > {BARGE_IN_OFFSET_MS}")
    speech = answer.pcm[int(LEADING_SILENCE_SECONDS * INPUT_SAMPLE_RATE) : 5 * INPUT_SAMPLE_RATE]
    started, _ = visitor.play_wav(encode_wav(speech, INPUT_SAMPLE_RATE))
    visitor.page.wait_for_function("isSilentFor(1500)")
    return (visitor.page.evaluate("audibleIntervals[0][1]") - started) / 1000 - next(
        iter(find_segments(speech))
    ).start


def main():
    harness.fetch_models()
    gaps = {"test": [], "tuning": []}
    groups = zip(gaps, (TEST_SPEAKERS, TUNING_SPEAKERS), strict=True)
    calls = [(name, call) for name, speakers in groups for call in load_calls(speakers)]
    barge_in_delays = []
    with (
        tempfile.TemporaryDirectory() as home,
        harness.isolate_network(),
        harness.launch_server(Path(home)) as server,
        harness.launch_chromium() as browser,
    ):
        for name, call in calls:
            if answers := [
                answer
                for answer in call.answers
                if answer.ends_turn and answer.last_word_end < MAX_ANSWER_DURATION
            ]:
                visitor = start_interview(browser, server)
                gaps[name] += measure_gaps(visitor, answers)
                visitor.end_interview()
                visitor.context.close()
                visitor = start_interview(browser, server)
                barge_in_delays.append(measure_barge_in(visitor, answers[0]))
                visitor.end_interview()
                visitor.context.close()
    for name, all_gaps in gaps.items():
        measured = sorted(gap for gap in all_gaps if gap is not None)
        print(
            f"Gap, {name} speakers: median {median(measured):.2f} s (target 1.0), mean {mean(measured):.2f} s"
        )
        each_gap = " ".join(f"{gap:.2f}" for gap in measured)
        print(f"  each: {each_gap}; began early: {len(all_gaps) - len(measured)}")
    each = " ".join(f"{seconds:.2f}" for seconds in sorted(barge_in_delays))
    print(f"Speech to silence: median {median(barge_in_delays):.2f} s (target 0.45); each: {each}")


if __name__ == "__main__":
    main()
