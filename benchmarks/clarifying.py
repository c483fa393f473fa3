"""How often a question finds its fact, or its subject in the closing round. The questions are model-labelled.

python -m benchmarks.clarifying
"""

import time
from collections import Counter
from pathlib import Path

import yaml

from interview.content.exercises import load_exercises
from interview.content.problems import load_problems
from interview.interviewer.clarifying import find_fact
from interview.interviewer.closing import read_turn
from interview.providers.embedding import load_embedder


def main() -> None:
    embedder, owners = load_embedder(), load_exercises() | load_problems()
    labelled = yaml.safe_load(Path(__file__).with_name("clarifying_cases.yaml").read_bytes())
    for split in ("tuning", "held_out"):
        outcomes: Counter[str] = Counter()
        start = time.process_time()
        for owner_id, topics in labelled[split].items():
            for question, expected in topics.items():
                fact = find_fact(embedder, owners[owner_id], question)
                outcome = "silent" if fact is None else "right" if fact.topic == expected else "wrong"
                outcomes[f"{'on' if expected else 'off'} the sheet, {outcome}"] += 1
        milliseconds = 1000 * (time.process_time() - start) / outcomes.total()
        print(split, dict(sorted(outcomes.items())), f"{milliseconds:.0f} ms a question")
    for split in ("closing_tuning", "closing"):
        subjects: Counter[str] = Counter()
        for question, expected in labelled[split].items():
            subject = next((one.subject for one in read_turn(embedder, None, question)[1]), "other")
            subjects["right" if subject == expected else "unsure" if subject == "other" else "wrong"] += 1
        print(split, dict(subjects))


if __name__ == "__main__":
    main()
