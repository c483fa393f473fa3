"""Vendor keys that are in the environment but that no setting selects."""

from dataclasses import dataclass

from interview.providers.cloud_voices import VOICE_VENDORS
from interview.providers.llm.factory import get_host_label
from interview.providers.llm.presets import PRESETS
from interview.settings import get_settings


@dataclass(frozen=True)
class UnusedKey:
    provider: str  # a key of PRESETS or VOICE_VENDORS
    label: str
    key_name: str
    setting_name: str

    def format_hint(self) -> str:
        return (
            f"{self.key_name} is set but not used. "
            f"To use {self.label}, set {self.setting_name}={self.provider}."
        )


def find_unused_model_keys() -> list[UnusedKey]:
    """Return nothing once HOTSEAT_PROVIDER is set, since the choice has then been made."""
    if get_settings().hotseat_provider:
        return []
    return [
        UnusedKey(name, get_host_label(preset), preset.key_name, "HOTSEAT_PROVIDER")
        for name, preset in PRESETS.items()
        if preset.is_hosted and get_settings().get_key(preset.key_name)
    ]


def find_unused_voice_keys() -> list[UnusedKey]:
    """Return nothing once HOTSEAT_VOICE_PROVIDER is set."""
    if get_settings().hotseat_voice_provider:
        return []
    return [
        UnusedKey(name, vendor.label, vendor.key_name, "HOTSEAT_VOICE_PROVIDER")
        for name, vendor in VOICE_VENDORS.items()
        if get_settings().get_key(vendor.key_name)
    ]


def find_unused_keys() -> list[UnusedKey]:
    return [*find_unused_model_keys(), *find_unused_voice_keys()]
