"""`hotseat face`: the frame table, the event table or an ELAN file, on standard output."""

from argparse import Namespace

from interview.domain.errors import BadInput
from interview.expression.runners import file_runners


def run(args: Namespace) -> None:
    if args.elan and len(args.files) > 1:
        raise BadInput(f"--elan takes one video, but {len(args.files)} files were given.")
    # The child's imports take as long as this process's, so they run on another core at the same time.
    with file_runners.preload_modules("interview.expression.detection", "av", "mediapipe"):
        from interview.cli.face_output import print_output

    print_output(args)
