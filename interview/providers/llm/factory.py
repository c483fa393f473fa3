"""Creates a language model from the settings, a visitor's key or a local server."""

import re
from typing import Literal

from interview.domain.errors import BadInput
from interview.providers.llm.base import LLM, Message
from interview.providers.llm.parsing import generate_text
from interview.providers.llm.presets import PRESETS, Preset
from interview.providers.vendors import get_configured_key, validate_key
from interview.settings import get_settings

Purpose = Literal["conversation", "scoring"]

# Seconds to wait for the next chunk. A JSON reply arrives whole, and a local model may have to load first.
READ_TIMEOUTS: dict[Purpose, float] = {"conversation": 10, "scoring": 20}
LOCAL_READ_TIMEOUT = 120
# Seconds that a turn waits for its line, unless HOTSEAT_MODEL_TIMEOUT is set.
TURN_TIMEOUT = 2
LOCAL_TURN_TIMEOUT = 15


def get_configured_preset() -> Preset | None:
    """Return the preset that HOTSEAT_PROVIDER names, or raise BadInput. A key alone selects nothing."""
    if not (provider := get_settings().hotseat_provider):
        return None
    preset = PRESETS.get(re.sub(r"[\W_]", "", provider.lower()))
    if preset is None:
        raise BadInput(f"HOTSEAT_PROVIDER is not valid: choose one of {', '.join(PRESETS)}.")
    if not _get_host_key(preset) and preset.is_hosted and _get_host_url(preset) == preset.url:
        raise BadInput(f"HOTSEAT_PROVIDER chooses {preset.label}, but {preset.key_name} is not set.")
    return preset


def create_configured_llm(purpose: Purpose) -> LLM | None:
    """Return the host's model, if there is one. The first call imports the SDK, so make it in a thread."""
    preset = get_configured_preset()
    return create_host_llm(preset, purpose) if preset else None


def create_host_llm(preset: Preset, purpose: Purpose) -> LLM:
    """Return a model of `preset`, with the key, address and model names in the settings."""
    config = get_settings()
    model, fallback_model = _get_default_model(preset, purpose), preset.fallback_model
    if config.hotseat_model:  # whoever names a model has not agreed to pay for the preset's
        model, fallback_model = config.hotseat_model, ""
    if purpose == "scoring":
        model = config.hotseat_scoring_model or model
    models = [model, config.hotseat_fallback_model or fallback_model]
    return _create_llm(preset, _get_host_url(preset), _get_host_key(preset), models, purpose)


def create_visitor_llm(provider: str, key: str, purpose: Purpose) -> LLM:
    """Take no address or model from the settings, so that `key` goes only to its own `provider`."""
    preset = PRESETS.get(provider)
    if preset is None or not preset.is_hosted:
        raise BadInput("Choose one of the listed providers.")
    models = [_get_default_model(preset, purpose), preset.fallback_model]
    return _create_llm(preset, preset.url, validate_key(key, "The key"), models, purpose)


def create_local_llm(preset: Preset, model: str, purpose: Purpose) -> LLM:
    """Return `model` at the default address of the local server that `preset` describes."""
    return _create_llm(preset, preset.url, "", [model], purpose)


def get_host_label(preset: Preset) -> str:
    """Return the name of whoever receives the requests of `create_host_llm(preset)`."""
    return _get_label(preset, _get_host_url(preset))


async def verify_llm(llm: LLM) -> None:
    """Make one short request, which raises `Unavailable` with the cause if it fails."""
    await generate_text(llm, [Message("user", "Reply with one word: ready.")], 50)


def _get_default_model(preset: Preset, purpose: Purpose) -> str:
    return preset.scoring_model if purpose == "scoring" and preset.scoring_model else preset.model


def _get_host_key(preset: Preset) -> str:
    return get_configured_key(preset.key_name) if preset.is_hosted else ""


def _get_host_url(preset: Preset) -> str:
    """Another vendor's key never goes to OPENAI_BASE_URL."""
    base_url = get_settings().openai_base_url
    return str(base_url) if base_url and preset.key_name in ("OPENAI_API_KEY", "") else preset.url


def _get_label(preset: Preset, url: str) -> str:
    return preset.label if url == preset.url or not preset.is_hosted else "OpenAI-compatible server"


def _create_llm(preset: Preset, url: str, key: str, models: list[str], purpose: Purpose) -> LLM:
    # Imported here, since the SDK is slow to import and is not needed without a provider.
    from interview.providers.llm.client import OpenAICompatibleLLM
    from interview.providers.llm.completions import Endpoint

    configured_timeout = get_settings().hotseat_model_timeout
    read_timeout = READ_TIMEOUTS[purpose] if preset.is_hosted else LOCAL_READ_TIMEOUT
    endpoint = Endpoint(
        preset=preset,
        label=_get_label(preset, url),
        url=url,
        key=key,
        is_host_openai_account=preset.key_name == "OPENAI_API_KEY" and key == _get_host_key(preset),
        read_timeout=max(read_timeout, configured_timeout or 0),
        turn_timeout=configured_timeout or (TURN_TIMEOUT if preset.is_hosted else LOCAL_TURN_TIMEOUT),
    )
    return OpenAICompatibleLLM(endpoint, [model for model in dict.fromkeys(models) if model])
