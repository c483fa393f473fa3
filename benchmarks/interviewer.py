"""The neutral fallback: how clean its turns are, and what one costs early and late in an interview."""

import time
from statistics import median, quantiles

from interview.assessment.assessor import Assessor
from interview.content.wording import load_candidates
from interview.domain.interview import Interview
from interview.domain.setup import Kind, Setup
from interview.domain.turn import Turn
from interview.interviewer.engine import Exchange, Interviewer
from interview.session.sample import load_sample_resume
from interview.simulation.audit import run_audit
from interview.simulation.candidates import simulate_interview

LONG_INTERVIEW = 210


class TimedInterviewer:
    """Records the milliseconds of each reply."""

    def __init__(self) -> None:
        self.durations: list[float] = []
        self._engine = Interviewer(Assessor())
        self.open = self._engine.open

    def respond(self, interview: Interview, answer: Turn, cues) -> Exchange:
        # Each answer is made new, so that no cache has seen it.
        answer = answer.model_copy(update={"text": f"In week {len(self.durations) + 2}, {answer.text}"})
        start = time.perf_counter()
        exchange = self._engine.respond(interview, answer, cues)
        self.durations.append(1000 * (time.perf_counter() - start))
        return exchange


def main() -> None:
    timed, strong = TimedInterviewer(), load_candidates()["strong"]
    simulate_interview(
        timed, strong, Setup(kind=Kind.FULL, questions=6), load_sample_resume()
    )  # compiles the patterns
    timed.durations.clear()
    simulate_interview(timed, strong, Setup(kind=Kind.MIXED, questions=LONG_INTERVIEW), load_sample_resume())
    durations = timed.durations
    print(
        f"A neutral turn: median {median(durations):.1f} ms, "
        f"95th percentile {quantiles(durations, n=20)[-1]:.1f} ms over {len(durations)} turns "
        "(target: under 50 ms)"
    )
    print(
        f"Median {median(durations[:20]):.1f} ms in the first 20 turns, "
        f"{median(durations[-20:]):.1f} ms in the last 20 (target: about the same)"
    )
    for name, resume in (("every pack", None), ("the sample resume", load_sample_resume())):
        result = run_audit(Assessor(), resume)
        print(f"Audit of {name}: {result.clean_ratio:.1%} of {result.turns:,} turns clean (target: 98%)")


if __name__ == "__main__":
    main()
