import json
from argparse import Namespace

from interview.cli.documents import load_resume_file
from interview.resume.json_resume import to_json_resume


def run(args: Namespace) -> None:
    print(json.dumps(to_json_resume(load_resume_file(args.file)), indent=2, ensure_ascii=False))
