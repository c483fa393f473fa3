"""A language model behind any OpenAI-compatible endpoint, with rate limiting, a retry and a fallback."""

import asyncio
import hashlib
import json
import logging
import re
import threading
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import lru_cache

from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from interview.domain.errors import BadReply, Unavailable
from interview.providers.llm.base import Message, ResponseModel
from interview.providers.llm.completions import (
    CompletionRequest,
    CredentialError,
    Endpoint,
    LLMError,
    LLMTimeoutError,
    UnsupportedParameterError,
    list_optional_parameters,
    stream_completion,
)
from interview.providers.llm.parsing import parse_json_object
from interview.providers.vendors import is_retryable
from interview.settings import get_settings

MAX_JSON_TOKENS = 1500
RETRY_DELAY_SECONDS = 0.25
MAX_WAIT_SECONDS = 1.0  # for a Retry-After; beyond it, the fallback model is quicker
MAX_COOLDOWN_SECONDS = 300.0  # caps a Retry-After
SLOW_RATIO = 0.9  # of `turn_timeout`; a model with no output by then is demoted
DEMOTION_SECONDS = 60.0  # the fallback model is asked first for this long
OMISSION_SECONDS = 600.0  # a parameter that the server rejected by name is omitted for this long
# A model without vision may ignore an image and make up a resume, so only these are sent one.
VISION_MODELS = re.compile(r"gpt-[5-9]|gemini-|claude-|vision|[-\d]vl\b", re.IGNORECASE)

log = logging.getLogger(__name__)
_state_lock = threading.Lock()  # `lru_cache` lets two threads each create a missing entry


@dataclass
class _ModelState:
    """What is known of one model under one key. Times are on the monotonic clock."""

    cooldown_until: float = 0
    demoted_until: float = 0
    omitted_until: dict[str, float] = field(default_factory=dict)  # by parameter name
    rate_limiter: MovingWindowRateLimiter = field(
        default_factory=lambda: MovingWindowRateLimiter(MemoryStorage())
    )


@lru_cache(maxsize=1024)
def _get_model_state(url: str, key_digest: bytes, model: str) -> _ModelState:
    return _ModelState()


class OpenAICompatibleLLM:
    """Create one for each use, since `name` follows the model that was last asked."""

    def __init__(self, endpoint: Endpoint, models: Sequence[str]) -> None:
        self._endpoint = endpoint
        key_digest = hashlib.sha256(endpoint.key.encode()).digest()
        with _state_lock:
            self._states = {model: _get_model_state(endpoint.url, key_digest, model) for model in models}
        self._model = models[0]
        self.turn_timeout = endpoint.turn_timeout
        self.max_prompt_characters = endpoint.preset.max_prompt_characters

    @property
    def name(self) -> str:
        return f"{self._endpoint.label} ({self._model})"

    def stream_text(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str, None]:
        return self._stream_with_fallback(CompletionRequest(messages, max_tokens))

    async def generate_structured(
        self, messages: Sequence[Message], response_model: type[ResponseModel]
    ) -> ResponseModel:
        # The schema goes in the prompt too, since some providers ignore `response_format`.
        schema = response_model.model_json_schema()
        instructions = [message.text for message in messages if message.role == "system"]
        instructions.append(
            f"Reply with one JSON object that fits this schema, and nothing else: {json.dumps(schema)}"
        )
        history = [Message("system", "\n\n".join(instructions))]
        history += [message for message in messages if message.role != "system"]
        for _ in range(2):
            chunks = self._stream_with_fallback(CompletionRequest(history, MAX_JSON_TOKENS, schema))
            reply = "".join([chunk async for chunk in chunks])
            try:
                return parse_json_object(reply, response_model)
            except ValueError as error:
                repair_request = f"That reply cannot be used. {error} Send the corrected JSON object alone."
                history = [*history, Message("assistant", reply), Message("user", repair_request)]
        raise BadReply(f"{self.name} did not reply in the form that was asked for.")

    async def _stream_with_fallback(self, request: CompletionRequest) -> AsyncGenerator[str, None]:
        limit = self.max_prompt_characters
        if limit and sum(len(message.text) for message in request.messages) > limit:
            raise BadReply(f"{self.name} would read only part of a request of over {limit:,} characters.")
        models = [model for model in self._states if VISION_MODELS.search(model) or not request.has_images]
        if not request.schema and not request.has_images:
            models.sort(key=lambda model: self._states[model].demoted_until > time.monotonic())
        failures = []
        for model in models:
            self._model = model
            has_output = False
            try:
                async with aclosing(self._stream_with_retry(model, request)) as chunks:
                    async for chunk in chunks:
                        has_output = True
                        yield chunk
                return
            except LLMError as error:
                failures.append(f"{self.name} {error}.")
                if has_output or isinstance(error, CredentialError):
                    break
                log.info("%s", failures[-1])
        raise Unavailable(" ".join(failures) or f"{self.name} is not known to read pictures.")

    async def _stream_with_retry(self, model: str, request: CompletionRequest) -> AsyncGenerator[str, None]:
        """Make up to two attempts. There is no retry after any output, since it would start again."""
        state = self._states[model]
        omitted = {name for name, until in state.omitted_until.copy().items() if until > time.monotonic()}
        rejected_names: frozenset[str] = frozenset()
        for is_last_attempt in (False, True):
            await _acquire_request_slot(state)
            started_at = time.monotonic()
            has_output = False
            try:
                async with aclosing(stream_completion(self._endpoint, model, request, omitted)) as chunks:
                    async for chunk in chunks:
                        if not has_output:
                            # Only a rejection that names the parameter outlasts this request.
                            expiry = started_at + OMISSION_SECONDS
                            state.omitted_until |= dict.fromkeys(rejected_names, expiry)
                        has_output = True
                        yield chunk
                return
            except LLMError as error:
                if error.retry_after:
                    state.cooldown_until = time.monotonic() + min(error.retry_after, MAX_COOLDOWN_SECONDS)
                if has_output or is_last_attempt or not self._should_retry(error):
                    raise
                if isinstance(error, UnsupportedParameterError):
                    rejected_names = error.parameter_names
                    omitted |= rejected_names | list_optional_parameters(self._endpoint.preset, model)
                else:
                    await asyncio.sleep(RETRY_DELAY_SECONDS)
            finally:
                is_slow = time.monotonic() - started_at > SLOW_RATIO * self.turn_timeout
                if is_slow and not has_output and not request.schema:
                    state.demoted_until = time.monotonic() + DEMOTION_SECONDS

    def _should_retry(self, error: LLMError) -> bool:
        if isinstance(error, LLMTimeoutError):
            return len(self._states) == 1  # otherwise one request could wait for four timeouts
        if isinstance(error, UnsupportedParameterError):
            return True
        return error.retry_after <= MAX_WAIT_SECONDS and (error.status is None or is_retryable(error.status))


async def _acquire_request_slot(state: _ModelState) -> None:
    cooldown = state.cooldown_until - time.monotonic()
    if cooldown > MAX_WAIT_SECONDS:
        raise LLMError(f"is rate limited for another {cooldown:.0f} s")
    await asyncio.sleep(max(cooldown, 0))
    requests_per_minute = get_settings().hotseat_model_requests_per_minute
    if not state.rate_limiter.hit(RateLimitItemPerMinute(requests_per_minute)):
        raise LLMError(f"has reached HOTSEAT_MODEL_REQUESTS_PER_MINUTE={requests_per_minute}")
