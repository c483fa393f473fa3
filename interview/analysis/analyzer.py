"""The analyzer: one forward pass over an answer serves every head."""

from collections import Counter
from collections.abc import Hashable, Sequence
from concurrent.futures import wait
from typing import Protocol

from interview.analysis.deadline import AnalysisTimeoutError, Deadline
from interview.analysis.figures import apply_figure_checks
from interview.analysis.heads import CHECK_LABELS, PROBES, TrainedWeights, load_weights
from interview.analysis.prompt import CheckKind, Dialogue, Prompt, build_prompt, encode_check
from interview.analysis.scheduler import DecoderScheduler, Priority
from interview.domain.analysis import AnswerAnalysis, AnswerType, Element, ElementEvidence, Gap, Request
from interview.domain.errors import Unavailable
from interview.providers.conversion.granite import fetch_weights
from interview.providers.decoder import Decoder, encode_text
from interview.providers.memory import get_memory_limit
from interview.providers.onnx_sessions import get_thread_count
from interview.providers.protocols import Vectors

MIN_MEMORY_BYTES = 2.5 * 2**30
PROBE_COUNT = 5
POLL_SECONDS = 0.02


class Analyzer(Protocol):
    """A call with a `deadline` is urgent, and may raise AnalysisTimeoutError. Others are background work."""

    def prefetch(self, key: Hashable, dialogue: Dialogue) -> None:
        """Start to read a partial answer, in place of the last one under `key`. Does not block."""

    def analyze(self, dialogue: Dialogue, deadline: Deadline | None = None) -> AnswerAnalysis: ...

    def check(
        self, dialogue: Dialogue, kind: CheckKind, text: str, deadline: Deadline | None = None
    ) -> dict[str, float]:
        """Return the probability of each of `CHECK_LABELS[kind]` for `text`."""


class DecoderAnalyzer:
    def __init__(self, scheduler: DecoderScheduler, weights: TrainedWeights) -> None:
        self._scheduler = scheduler
        self._weights = weights

    def prefetch(self, key: Hashable, dialogue: Dialogue) -> None:
        prompt = build_prompt(dialogue)
        self._scheduler.submit(
            prompt.token_ids[: prompt.answer_end], prompt.answer_end, Priority.PREFETCH, key
        )

    def analyze(self, dialogue: Dialogue, deadline: Deadline | None = None) -> AnswerAnalysis:
        prompt = build_prompt(dialogue)
        states = self._compute_states(prompt.token_ids, prompt.answer_start, deadline)
        analysis = build_analysis(self._weights, prompt, states, bool(dialogue.reference))
        return apply_figure_checks(analysis, dialogue.exchanges[-1][1])

    def check(
        self, dialogue: Dialogue, kind: CheckKind, text: str, deadline: Deadline | None = None
    ) -> dict[str, float]:
        prefix = build_prompt(dialogue).token_ids
        states = self._compute_states(prefix + encode_check(kind, text), len(prefix), deadline)
        return dict(zip(CHECK_LABELS[kind], self._weights.classify(kind, states), strict=True))

    def _compute_states(
        self, token_ids: Sequence[int], first_state: int, deadline: Deadline | None
    ) -> Vectors:
        priority = Priority.REPLY if deadline else Priority.BACKGROUND
        future = self._scheduler.submit(token_ids, first_state, priority)
        while deadline and not wait([future], POLL_SECONDS).done:
            if deadline.has_expired and future.cancel():
                raise AnalysisTimeoutError("The answer analyzer did not finish before its deadline.")
        return future.result()


def build_analysis(
    weights: TrainedWeights, prompt: Prompt, states: Vectors, has_reference: bool
) -> AnswerAnalysis:
    """`states` start at the prompt's answer."""
    offset = prompt.answer_start
    tagged = [
        (weights.estimate("sentence", states[sentence.start - offset : sentence.end - offset]), sentence.text)
        for sentence in prompt.sentences
    ]
    elements = {}
    for index, (element, probability) in enumerate(
        zip(Element, weights.estimate("elements", states), strict=True)
    ):
        sentence_probability, sentence = max(((tags[index], text) for tags, text in tagged), default=(0, ""))
        elements[element] = ElementEvidence(
            probability=probability, sentence=sentence, sentence_probability=sentence_probability
        )

    probes = Counter(dict(zip(PROBES, weights.classify("probe", states), strict=True)))

    def estimate_score(head: str) -> float:
        return round(100 * weights.estimate(head, states)[0], 1)

    return AnswerAnalysis(
        version=weights.version,
        types=dict(zip(AnswerType, weights.classify("type", states), strict=True)),
        gaps=dict(zip(Gap, weights.classify("gap", states), strict=True)),
        requests=dict(zip(Request, weights.classify("request", states), strict=True)),
        elements=elements,
        retraction=weights.estimate("retraction", states)[0],
        honest_score=estimate_score("honest_score"),
        faulty_score=estimate_score("faulty_score"),
        reference_score=estimate_score("reference_score") if has_reference else None,
        probes=dict(probes.most_common(PROBE_COUNT)),
        truncated=prompt.truncated,
    )


def load_analyzer() -> Analyzer:
    if (memory := get_memory_limit()) < MIN_MEMORY_BYTES:
        raise Unavailable(
            f"The answer analyzer needs {MIN_MEMORY_BYTES / 2**30:.1f} GB of memory, and this machine allows "
            f"{memory / 2**30:.1f} GB. Questions stay neutral, and answers are not scored."
        )
    encode_text("")  # loads the tokenizer now, not during the first answer
    weights, (embedding_path, layer_paths) = load_weights(), fetch_weights()
    thread_count = get_thread_count()
    scheduler = DecoderScheduler(lambda: Decoder(embedding_path, layer_paths, weights.adapter, thread_count))
    return DecoderAnalyzer(scheduler, weights)
