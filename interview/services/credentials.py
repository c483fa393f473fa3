"""Decides whose key pays for a request: the visitor's own, or the host's within its daily limits."""

import asyncio
import threading
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import partial

from interview.domain.errors import BadInput, NotFound, Unavailable
from interview.domain.owners import LOCAL_OWNER
from interview.domain.turn import Turn
from interview.providers.cloud_voices import VOICE_VENDORS, VoiceVendor, get_configured_voice_vendor
from interview.providers.llm.base import LLM, Message, ResponseModel
from interview.providers.llm.factory import (
    Purpose,
    create_host_llm,
    create_local_llm,
    create_visitor_llm,
    get_configured_preset,
    get_host_label,
    verify_llm,
)
from interview.providers.llm.local_servers import LocalModel, find_local_models
from interview.providers.llm.presets import PRESETS, Preset
from interview.providers.speech import STT, TTS
from interview.providers.unused_keys import UnusedKey, find_unused_keys
from interview.providers.vendors import get_configured_key
from interview.settings import get_settings
from interview.storage.store import Store

KEY_IDLE_TIMEOUT_HOURS = 2  # a visitor's key is removed this long after its last use
BUILT_IN_STATUS = "Built-in wording"
QUOTA_MESSAGE = "today's allowance on this host is used up"


@dataclass
class _Credential:
    label: str  # of the vendor that receives the requests
    create_llm: Callable[[Purpose], LLM] = field(repr=False)  # holds the secret
    is_visitor_key: bool = False
    used_at: float = field(default_factory=time.monotonic)


@dataclass(frozen=True)
class _TurnOutcome:
    worded_by: str
    fallback_reason: str
    recorded_at: float


class CredentialManager:
    """Holds visitors' keys, in memory only. Methods that consult the daily limits block on the database."""

    def __init__(self, store: Store) -> None:
        self._usage = store.host
        self._credentials: dict[str, _Credential] = {}  # by owner
        self._last_outcomes: dict[str, _TurnOutcome] = {}  # by owner
        self._host_credential: _Credential | None = None
        # The settings are read now, so that an invalid one stops the start with one line.
        self._host_voice_vendor = get_configured_voice_vendor()
        self._local_voice_vendor: VoiceVendor | None = None  # enabled on the page
        if preset := get_configured_preset():
            self._host_credential = _create_host_credential(preset)
            # The SDK takes longer to import than a first reply may wait.
            threading.Thread(target=create_host_llm, args=(preset, "conversation"), daemon=True).start()

    def get_llm(self, owner: str, purpose: Purpose) -> LLM | None:
        if credential := self._credentials.get(owner):
            return _MeteredLLM(credential, purpose, lambda: True)
        if self._host_credential and self.has_llm(owner):
            consume_quota = partial(self._usage.increment_usage, _get_llm_limits(owner))
            return _MeteredLLM(self._host_credential, purpose, consume_quota)
        return None

    def has_llm(self, owner: str) -> bool:
        if self.has_own_llm(owner):
            return True
        return self._host_credential is not None and self._usage.is_within_limits(_get_llm_limits(owner))

    def has_own_llm(self, owner: str) -> bool:
        return owner in self._credentials

    def get_voices(self, owner: str, interview_id: str) -> tuple[STT, TTS] | None:
        """Return the cloud STT and TTS, within the quota. Reconnecting to `interview_id` uses no more."""
        vendor = self._get_voice_vendor(owner)
        if vendor is None:
            return None
        interview_limit = {f"call {interview_id}": 1}
        is_counted = not self._usage.is_within_limits(interview_limit)
        is_allowed = is_counted or self._usage.increment_usage(_get_call_limits(owner) | interview_limit)
        return vendor.create_voices() if is_allowed else None

    def record_turn(self, owner: str, turn: Turn) -> None:
        """Record how a stored `turn` was worded, if a language model was asked for it."""
        if turn.fallback_reason or turn.draft:
            self._last_outcomes[owner] = _TurnOutcome(turn.worded_by, turn.fallback_reason, time.monotonic())

    def describe_wording(self, owner: str) -> str:
        """Return who worded the last turn of `owner` that a model was asked for, or why none did."""
        credential = self._credentials.get(owner, self._host_credential)
        if credential is None:
            return BUILT_IN_STATUS
        if not self.has_llm(owner):
            return f"{BUILT_IN_STATUS}: {QUOTA_MESSAGE}"
        outcome = self._last_outcomes.get(owner)
        if outcome and outcome.fallback_reason:
            return f"{BUILT_IN_STATUS} on the last turn: {outcome.fallback_reason.removesuffix('.')}"
        model_name = credential.create_llm("conversation").name
        payer = ", on your key" if credential.is_visitor_key else ""
        if outcome is None:
            return f"Set to use {model_name}{payer}"
        replaced = "" if outcome.worded_by == model_name else f" in place of {model_name}"
        return f"Worded by {outcome.worded_by}{replaced}{payer}"

    def describe_recipients(self, owner: str) -> str:
        """Return the plain text that tells `owner` which vendors receive which of their data."""
        sentences = []
        if credential := self._credentials.get(owner, self._host_credential):
            sentences.append(
                f"{credential.label} receives your resume (a scan as images), job description and answers."
            )
        if vendor := self._get_voice_vendor(owner):
            sentences.append(
                f"{vendor.label} receives your speech, the questions and names from your resume."
            )
        return " ".join(sentences) or "Your resume, answers and speech go to this server and no one else."

    async def add_key(self, owner: str, provider: str, secret: str) -> None:
        """Verify a visitor's key or OAuth token with one short request, and keep it if it works."""
        if provider not in PRESETS:
            raise BadInput("Choose one of the listed providers.")
        create_llm = partial(create_visitor_llm, provider, secret)
        credential = _Credential(PRESETS[provider].label, create_llm, is_visitor_key=True)
        await self._add_credential(owner, credential)

    def list_available_keys(self, owner: str) -> list[UnusedKey]:
        """Return the environment's unused keys that `owner` may enable: none, unless it is the local user."""
        if owner != LOCAL_OWNER:
            return []
        has_voices = self._local_voice_vendor is not None
        has_llm = self.has_own_llm(owner)
        return [
            key
            for key in find_unused_keys()
            if not (has_voices if key.provider in VOICE_VENDORS else has_llm)
        ]

    async def enable_available_key(self, owner: str, provider: str) -> None:
        """Use the environment's key for `provider`, for the local user alone, until it is removed."""
        available = {key.provider: key for key in self.list_available_keys(owner)}
        if provider not in available:
            raise NotFound("That key is not on offer. Reload the page.")
        get_configured_key(available[provider].key_name)  # raises BadInput for a malformed key
        if provider in VOICE_VENDORS:
            self._local_voice_vendor = VOICE_VENDORS[provider]
        else:
            await self._add_credential(owner, _create_host_credential(PRESETS[provider]))

    async def list_local_models(self, owner: str) -> list[LocalModel]:
        """Ask this machine's Ollama and llama.cpp for their models. Only the local user may."""
        if owner != LOCAL_OWNER:
            raise NotFound("Only the person who started Hotseat can use a model on its computer.")
        return await find_local_models()

    async def enable_local_model(self, owner: str, label: str) -> None:
        """Use the model whose `LocalModel.label` is `label`, until it is removed."""
        models = {model.label: model for model in await self.list_local_models(owner)}
        if label not in models:
            raise NotFound("That model is not being served. Look for local models again.")
        preset = PRESETS[models[label].provider]
        create_llm = partial(create_local_llm, preset, models[label].model)
        await self._add_credential(owner, _Credential(f"{preset.label} on this computer", create_llm))

    def has_removable_credentials(self, owner: str) -> bool:
        return self.has_own_llm(owner) or (owner == LOCAL_OWNER and self._local_voice_vendor is not None)

    def transfer_credentials(self, visitor: str, account: str) -> None:
        if credential := self._credentials.pop(visitor, None):
            self._credentials[account] = credential
            self._last_outcomes.pop(account, None)

    def remove_credentials(self, owner: str) -> None:
        self._credentials.pop(owner, None)
        self._last_outcomes.pop(owner, None)
        if owner == LOCAL_OWNER:
            self._local_voice_vendor = None

    def remove_expired(self) -> None:
        cutoff = time.monotonic() - KEY_IDLE_TIMEOUT_HOURS * 3600
        for owner, credential in self._credentials.copy().items():
            if credential.is_visitor_key and credential.used_at < cutoff:
                self._credentials.pop(owner, None)
                self._last_outcomes.pop(owner, None)
        for owner, outcome in self._last_outcomes.copy().items():
            if outcome.recorded_at < cutoff:
                self._last_outcomes.pop(owner, None)

    async def _add_credential(self, owner: str, credential: _Credential) -> None:
        llm = await asyncio.to_thread(credential.create_llm, "conversation")
        await verify_llm(llm)
        self._credentials[owner] = credential
        self._last_outcomes.pop(owner, None)

    def _get_voice_vendor(self, owner: str) -> VoiceVendor | None:
        return self._host_voice_vendor or (self._local_voice_vendor if owner == LOCAL_OWNER else None)


def _create_host_credential(preset: Preset) -> _Credential:
    return _Credential(get_host_label(preset), partial(create_host_llm, preset))


def _get_llm_limits(owner: str) -> dict[str, int]:
    config = get_settings()
    total, per_visitor = config.hotseat_model_requests_per_day, config.hotseat_model_requests_per_visitor
    return _build_limits("model", owner, total, per_visitor)


def _get_call_limits(owner: str) -> dict[str, int]:
    config = get_settings()
    total, per_visitor = config.hotseat_cloud_calls_per_day, config.hotseat_cloud_calls_per_visitor
    return _build_limits("calls", owner, total, per_visitor)


def _build_limits(counter: str, owner: str, total: int, per_visitor: int) -> dict[str, int]:
    """Return the daily limits by counter name. The local user is the host, and has none."""
    return {} if owner == LOCAL_OWNER else {counter: total, f"{counter} {owner}": per_visitor}


class _MeteredLLM:
    """Counts each request against the daily limits, through `try_consume_quota`."""

    def __init__(
        self, credential: _Credential, purpose: Purpose, try_consume_quota: Callable[[], bool]
    ) -> None:
        self._credential = credential
        self._try_consume_quota = try_consume_quota
        self._llm = credential.create_llm(purpose)
        self.turn_timeout = self._llm.turn_timeout
        self.max_prompt_characters = self._llm.max_prompt_characters

    @property
    def name(self) -> str:
        return self._llm.name

    async def stream_text(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str, None]:
        await self._consume_quota()
        async with aclosing(self._llm.stream_text(messages, max_tokens)) as chunks:
            async for chunk in chunks:
                yield chunk

    async def generate_structured(
        self, messages: Sequence[Message], response_model: type[ResponseModel]
    ) -> ResponseModel:
        await self._consume_quota()
        return await self._llm.generate_structured(messages, response_model)

    async def _consume_quota(self) -> None:
        if not await asyncio.to_thread(self._try_consume_quota):
            raise Unavailable(f"The language model is not used: {QUOTA_MESSAGE}.")
        self._credential.used_at = time.monotonic()
