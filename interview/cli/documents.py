"""Loads the resumes and job descriptions that a command's arguments name."""

import sys
from pathlib import Path

from interview.cli.files import read_file_prefix
from interview.domain.resume import Job, Resume
from interview.resume.job import read_job
from interview.resume.reader import MAX_BYTES, read_resume


def load_resume_file(path: Path) -> Resume:
    data = read_file_prefix(path, MAX_BYTES)
    return read_resume(data, path.name, lambda stage, _: print(stage, file=sys.stderr))


def load_job_file(path: Path) -> Job:
    return read_job(read_file_prefix(path, MAX_BYTES), path.name)
