import sys
from argparse import Namespace

from tqdm import tqdm

from interview.assessment.assessor import load_assessor
from interview.cli.documents import load_resume_file
from interview.domain.prose import format_count
from interview.simulation.audit import run_audit


def run(args: Namespace) -> None:
    resume = load_resume_file(args.resume) if args.resume else None
    assessor = load_assessor()
    with tqdm(desc="Interviewing", unit=" interviews", file=sys.stderr, disable=None, leave=False) as bar:

        def update_progress(done_count: int, total_count: int) -> None:
            bar.total = total_count
            bar.update(done_count - bar.n)

        result = run_audit(assessor, resume, update_progress)
    for fault in result.faults:
        print(f"{fault.interview}, turn {fault.turn}: {', '.join(fault.rules)}\n    {fault.text}")
    clean_count = result.turns - len(result.faults)
    print(
        f"{clean_count:,} of {format_count(result.turns, 'interviewer turn')} keep the rules of form "
        f"({result.clean_ratio:.1%}), in {format_count(result.interviews, 'simulated interview')}. "
        "Whether a line suits the answer is not checked."
    )
