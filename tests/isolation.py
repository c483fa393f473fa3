import os

from interview.providers.cloud_voices import VOICE_VENDORS
from interview.providers.llm.presets import PRESETS
from interview.settings import Settings

SETTING_VARIABLES = {name.upper() for name in Settings.model_fields}
SETTING_VARIABLES |= {
    vendor.key_name for vendor in (*VOICE_VENDORS.values(), *PRESETS.values()) if vendor.key_name
}


def clear_developer_settings():
    """Unset the developer's keys and database, which no test or benchmark may use. Keep the model paths."""
    Settings.model_config["env_file"] = None
    for name in SETTING_VARIABLES - {"HOTSEAT_CACHE", "HOTSEAT_MODELS", "HF_ENDPOINT"}:
        os.environ.pop(name, None)
