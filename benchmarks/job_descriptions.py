"""Measures how job descriptions are sorted into duties, skills and eligibility, and what is refused."""

import re
import sys
from collections import Counter

from benchmarks.resume_cases.people import load_data
from benchmarks.resume_cases.scoring import is_match
from benchmarks.resume_cases.written import load_written_cases
from interview.domain.errors import BadInput
from interview.domain.resume import Job
from interview.resume.job import read_job

_TAGGED_ITEM = re.compile(r"<([DSEO])>([^<\n]+)")
_ASKED_TAGS = "DS"


def try_read_job(data: bytes) -> Job | None:
    try:
        return read_job(data, "job")
    except BadInput:
        return None


def find_tag(job: Job, item: str) -> str:
    """Return the tag of the list in `job` that holds the start of `item`."""
    for tag, texts in {"D": job.duties, "S": job.skills, "E": job.eligibility}.items():
        if any(item.strip()[:40].casefold() in text.casefold() for text in texts):
            return tag
    return "O"


def score_split(split: str) -> tuple[Counter, Counter]:
    """Return the number of right results, and the number of results, for each measure."""
    right_counts: Counter[str] = Counter()
    total_counts: Counter[str] = Counter()

    def record_result(measure: str, is_right: bool, detail: str) -> None:
        right_counts[measure] += is_right
        total_counts[measure] += 1
        if not is_right and split == "development":
            print(f"{measure}: {detail}", file=sys.stderr)

    for row in load_data(f"postings_{split}"):
        job = try_read_job(_TAGGED_ITEM.sub(r"\2", row["source"]).encode())
        if "refused" in row:
            record_result("Other documents refused", job is None, row["refused"])
            continue
        record_result("Postings accepted", job is not None, row["title"])
        job = job or Job()
        record_result("Titles", is_match(job.title, row["title"]), f"{job.title!r} for {row['title']!r}")
        for expected_tag, item in _TAGGED_ITEM.findall(row["source"]):
            actual_tag = find_tag(job, item)
            detail = f"{actual_tag} for {expected_tag}: {item}"
            record_result("Items of the right kind", actual_tag == expected_tag, detail)
            is_asked = actual_tag in _ASKED_TAGS
            if expected_tag in _ASKED_TAGS:
                record_result("Duties and skills asked about", is_asked, detail)
            else:
                kind = "Eligibility" if expected_tag == "E" else "Other text"
                record_result(f"{kind} not asked about", not is_asked, detail)
    for case in load_written_cases(split, None):
        record_result("Resumes refused", try_read_job(case.data) is None, case.name)
    return right_counts, total_counts


def report_split(split: str) -> None:
    right_counts, total_counts = score_split(split)
    print(split)
    for measure, total in sorted(total_counts.items()):
        print(f"  {measure:<32}{right_counts[measure]:>4} of {total:<4}{right_counts[measure] / total:>7.1%}")


if __name__ == "__main__":
    for split_name in sys.argv[1:] or ("development", "test"):
        report_split(split_name)
