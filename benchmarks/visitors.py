"""A client that takes typed interviews over HTTP, for the hosting benchmarks."""

import random
import ssl

import httpx

from interview.settings import ASSETS

RESUME = (ASSETS / "sample_resume.md").read_text(encoding="utf-8")
KINDS = ("behavioral", "technical", "mixed", "hr")
_EMPTY_SSL_CONTEXT = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # loading certificates takes 20 ms per client
_OPENING_SENTENCES = (
    "Last spring our checkout kept timing out at the evening peak, and customers were leaving.",
    "Two years ago a supplier changed its feed without warning, and our nightly import broke.",
    "In my first month a teammate and I disagreed about how to split the billing service.",
)
_BODY_SENTENCES = (
    "I traced it to a query that ran once for each item, so I added an index and a small cache.",
    "I wrote a plan, agreed it with the support lead, and moved one region at a time.",
    "I chose a queue over a rewrite because we could roll it back in minutes.",
    "The downside was stale data for a few seconds, which the product manager accepted.",
    "I paired with a new engineer so that she could run the release herself.",
)


def generate_answer(rng: random.Random, tag: str) -> str:
    """Return about 70 words that include `tag`. A random number in each sentence prevents cache hits."""
    sentences = [rng.choice(_OPENING_SENTENCES), *rng.sample(_BODY_SENTENCES, 3)]
    unique_sentences = [f"{sentence[:-1]} on day {rng.randrange(1, 10_000)}." for sentence in sentences]
    return f"{' '.join(unique_sentences)} Errors fell by {rng.randrange(10, 90)}% under ticket {tag}."


class ApiVisitor:
    """One visitor's HTTP client, which records the answers that the server has acknowledged."""

    def __init__(self, url: str, name: str) -> None:
        self.name = name
        self.rng = random.Random(name)
        self.client = httpx.AsyncClient(base_url=url, trust_env=False, timeout=120, verify=_EMPTY_SSL_CONTEXT)
        self.path = ""
        self.acknowledged_answers: list[str] = []
        self.unacknowledged_answer = ""

    async def start_interview(self, kind: str = "") -> None:
        setup = {"kind": kind or self.rng.choice(KINDS), "questions": 500, "resume_text": RESUME}
        response = await self.client.post("/api/interviews", json=setup)
        interview_id = response.raise_for_status().json()["id"]
        self.path = f"/api/interviews/{interview_id}"
        self.acknowledged_answers = []

    async def submit_answer(self) -> None:
        text = generate_answer(self.rng, f"{self.name}-{len(self.acknowledged_answers)}")
        self.unacknowledged_answer = text
        response = await self.client.post(f"{self.path}/answers", json={"text": text})
        response.raise_for_status()
        self.acknowledged_answers.append(text)
        self.unacknowledged_answer = ""

    async def fetch_turns(self) -> list[dict]:
        response = await self.client.get(self.path)
        return response.raise_for_status().json()["turns"]

    async def verify_transcript(self) -> bool:
        """Return whether exactly the acknowledged answers are stored, in order, each with its reply.

        The unacknowledged answer may be stored or not, since the failure may have followed the commit.
        """
        turns = await self.fetch_turns()
        stored_answers = [turn["text"] for turn in turns if turn["speaker"] == "candidate"]
        if stored_answers == [*self.acknowledged_answers, self.unacknowledged_answer]:
            self.acknowledged_answers = stored_answers
        self.unacknowledged_answer = ""
        return stored_answers == self.acknowledged_answers and len(turns) == 2 * len(stored_answers) + 1

    async def end_and_verify_score(self) -> bool:
        """End the interview, and return whether its report has an overall score."""
        response = await self.client.post(f"{self.path}/end")
        report = response.raise_for_status().json()["report"]
        return report["scores"]["overall"] is not None
