"""The cloud STT and TTS vendors, and which of them the settings select."""

from dataclasses import dataclass
from importlib import import_module

from interview.domain.errors import BadInput
from interview.providers.speech import STT, TTS
from interview.providers.vendors import get_configured_key
from interview.settings import get_settings


@dataclass(frozen=True)
class VoiceVendor:
    label: str
    key_name: str
    module_name: str  # the module in this package that has `create_voices(key)`

    def create_voices(self) -> tuple[STT, TTS]:
        """Return a pair for one call. The first call imports the SDK, so make it in a thread."""
        module = import_module(f"{__package__}.{self.module_name}")
        voices: tuple[STT, TTS] = module.create_voices(get_configured_key(self.key_name))
        return voices


VOICE_VENDORS = {
    "deepgram": VoiceVendor("Deepgram", "DEEPGRAM_API_KEY", "deepgram"),
    "sarvam": VoiceVendor("Sarvam", "SARVAM_API_KEY", "sarvam"),
}


def get_configured_voice_vendor() -> VoiceVendor | None:
    """Return the vendor that HOTSEAT_VOICE_PROVIDER names. A key alone selects nothing."""
    if not (name := get_settings().hotseat_voice_provider):
        return None
    vendor = VOICE_VENDORS.get(name.strip().lower())
    if vendor is None:
        raise BadInput(f"HOTSEAT_VOICE_PROVIDER is not valid: choose one of {', '.join(VOICE_VENDORS)}.")
    if not get_configured_key(vendor.key_name):
        raise BadInput(f"HOTSEAT_VOICE_PROVIDER chooses {vendor.label}, but {vendor.key_name} is not set.")
    return vendor


def create_configured_voices() -> tuple[STT, TTS] | None:
    vendor = get_configured_voice_vendor()
    return vendor.create_voices() if vendor else None
