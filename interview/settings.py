"""Every environment variable, read once. `.env.example` describes each."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    Field,
    HttpUrl,
    PrivateAttr,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import (
    BaseSettings,
    DotEnvSettingsSource,
    EnvSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

from interview.domain.errors import BadInput

_PACKAGE_DIRECTORY = Path(__file__).parent
# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = (
    _PACKAGE_DIRECTORY / "assets"
    if (_PACKAGE_DIRECTORY / "assets").is_dir()
    else _PACKAGE_DIRECTORY.parent / "assets"
)

Directory = Annotated[Path, AfterValidator(Path.expanduser)]  # no shell has expanded a `~` in .env


class IceServer(BaseModel):
    """An entry of `iceServers` in a browser's RTCConfiguration."""

    urls: list[str]
    username: str | None = None
    credential: str | None = None

    @field_validator("urls", mode="before")
    @classmethod
    def _wrap_single_url(cls, urls: object) -> object:
        return [urls] if isinstance(urls, str) else urls


class Settings(BaseSettings):
    """A field reads the variable of the same name, in upper case."""

    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    # Directories and the database
    hotseat_home: Directory = Field(default_factory=lambda: user_data_path("hotseat"))
    hotseat_cache: Directory = Field(default_factory=lambda: user_cache_path("hotseat"))
    hotseat_models: Directory | None = None
    hf_endpoint: HttpUrl = HttpUrl("https://huggingface.co")
    database_url: SecretStr | None = None

    # Language models
    hotseat_provider: str | None = None
    hotseat_model: str | None = None
    hotseat_scoring_model: str | None = None
    hotseat_fallback_model: str | None = None
    hotseat_model_requests_per_minute: int = Field(120, ge=1)
    hotseat_model_timeout: float | None = Field(None, gt=0, le=600)
    openai_base_url: HttpUrl | None = None

    # Cloud voices
    hotseat_voice_provider: str | None = None
    deepgram_base_url: HttpUrl = HttpUrl("https://api.deepgram.com")
    sarvam_base_url: HttpUrl = HttpUrl("https://api.sarvam.ai")

    # Connections
    hotseat_max_calls: int = Field(6, ge=0)
    hotseat_max_cameras: int = Field(6, ge=0)
    hotseat_ice_servers: list[IceServer] = Field([], repr=False)
    cloudflare_turn_key_id: str | None = None
    cloudflare_turn_key_api_token: SecretStr | None = None

    # Hosting
    hotseat_shared: bool = False
    space_id: str | None = None
    spaces_zero_gpu: bool = False
    hotseat_keep_hours: float = Field(24, gt=0)
    hotseat_temporary_disk: bool | None = None
    hotseat_run_jobs: bool = True
    hotseat_audit_percent: float = Field(0, ge=0, le=100)
    hotseat_model_requests_per_visitor: int = Field(300, ge=0)
    hotseat_model_requests_per_day: int = Field(5000, ge=0)
    hotseat_cloud_calls_per_visitor: int = Field(5, ge=0)
    hotseat_cloud_calls_per_day: int = Field(50, ge=0)

    # Sign-in, under the names that a Space sets
    openid_provider_url: str | None = None
    oauth_client_id: str | None = None
    oauth_client_secret: SecretStr | None = None
    oauth_scopes: str = ""

    _variables: Mapping[str, str | None] = PrivateAttr(
        default_factory=lambda: {
            **DotEnvSettingsSource(Settings).env_vars,
            **EnvSettingsSource(Settings).env_vars,
        }
    )

    def get_key(self, name: str) -> str:
        """Return the variable `name`, or "". Providers name their own key variables, so none is a field."""
        return (self._variables.get(name.lower()) or "").strip()


@cache
def get_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first_error = error.errors()[0]
        variable_name = str(first_error["loc"][0]).upper()
        raise BadInput(f"{variable_name} is not valid: {first_error['msg']}.") from None
    except UnicodeDecodeError:
        raise BadInput("The .env file is not UTF-8 text. Save it as UTF-8.") from None
    except SettingsError as error:  # a value that should be JSON; the message names only the field
        raise BadInput(f"A setting is not valid JSON: {error}.") from None
