"""Runs a check of each component, and prints how to fix those that fail."""

import asyncio
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from interview.domain.errors import HotseatError, Unavailable
from interview.providers import downloads
from interview.providers.cloud_voices import VOICE_VENDORS, create_configured_voices
from interview.providers.conversion import cache
from interview.providers.llm.factory import Purpose, create_configured_llm, get_configured_preset, verify_llm
from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.providers.unused_keys import UnusedKey, find_unused_model_keys, find_unused_voice_keys
from interview.services.model_registry import LazyModel, ModelRegistry
from interview.settings import get_settings
from interview.storage.store import open_store


def run(args: Namespace) -> None:
    get_settings()  # an invalid setting is reported once, and not by every check
    downloads.is_download_allowed = args.fetch
    cache.verify_checksums = True
    models = ModelRegistry()
    required_checks: dict[str, Callable[[], str]] = {"database": _check_database}
    required_checks |= {model.name: partial(_check_model, model) for model in models.required}
    optional_checks: dict[str, Callable[[], str]] = {
        model.name: partial(_check_model, model) for model in (models.sandbox, models.face)
    }
    # `--fetch` is an installation step, so it sends no billable request.
    optional_checks["language model"] = partial(_check_llm, send_request=not args.fetch)
    optional_checks["cloud voices"] = partial(_check_cloud_voices, send_request=not args.fetch)
    optional_checks["relay"] = _check_relay
    results = {name: _run_check(name, check) for name, check in (required_checks | optional_checks).items()}
    if args.fetch and not all(results[name] for name in required_checks):
        sys.exit(1)


def _run_check(name: str, check: Callable[[], str]) -> bool:
    try:
        is_ready, detail = True, check()
    except HotseatError as error:
        is_ready, detail = False, str(error)
    print(f"{name:<18} {'ready' if is_ready else 'unavailable':<12} {detail}".rstrip(), flush=True)
    return is_ready


def _check_database() -> str:
    open_store()
    return "from DATABASE_URL" if get_settings().database_url else f"SQLite in {get_settings().hotseat_home}"


def _check_model(model: LazyModel[Any]) -> str:
    model.load()
    return ""


def _format_hints(unused_keys: list[UnusedKey]) -> str:
    return " ".join(key.format_hint() for key in unused_keys)


def _check_llm(send_request: bool) -> str:
    preset = get_configured_preset()
    if preset is None:
        hint = _format_hints(find_unused_model_keys()) or "Set HOTSEAT_PROVIDER and that provider's key."
        raise Unavailable(f"Optional: wording and scoring are built in. {hint}")

    async def verify_model(purpose: Purpose) -> str:
        llm = create_configured_llm(purpose)
        assert llm
        primary_name = llm.name
        await verify_llm(llm)
        return (
            primary_name
            if llm.name == primary_name
            else f"{llm.name} in place of {primary_name}, which failed,"
        )

    if not send_request:
        return f"{preset.label}; not contacted"
    conversation_model = asyncio.run(verify_model("conversation"))
    scoring_model = asyncio.run(verify_model("scoring"))
    return f"{conversation_model} words; {scoring_model} scores"


def _check_cloud_voices(send_request: bool) -> str:
    voices = create_configured_voices()
    if voices is None:
        default_hint = f"Set HOTSEAT_VOICE_PROVIDER to {' or '.join(VOICE_VENDORS)}, and that vendor's key."
        hint = _format_hints(find_unused_voice_keys()) or default_hint
        raise Unavailable(f"Optional: the local ones are used. {hint}")
    stt, tts = voices

    async def verify_voices() -> None:
        async for _ in tts.stream_audio("Ready.", ""):
            pass
        silence = np.zeros(INPUT_SAMPLE_RATE, np.int16)
        stream = await stt.open_stream(())
        try:
            await stream.feed(silence)
            await stream.transcribe(silence, "")
        finally:
            await stream.close()

    if send_request:
        asyncio.run(verify_voices())
    return f"{stt.name} and {tts.name}" + ("" if send_request else "; not contacted")


def _check_relay() -> str:
    if not (get_settings().hotseat_ice_servers or get_settings().cloudflare_turn_key_api_token):
        raise Unavailable(
            "Optional: calls from afar use WebSocket audio. Set HOTSEAT_ICE_SERVERS for WebRTC."
        )
    return "configured; not contacted"
