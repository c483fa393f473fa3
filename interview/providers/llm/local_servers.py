"""Lists the models of an Ollama or llama.cpp server at its default address on this machine."""

import asyncio
import re
from dataclasses import dataclass

import httpx
from pydantic import BaseModel, ValidationError

from interview.providers.llm.presets import PRESETS
from interview.providers.vendors import get_ssl_context

DISCOVERY_TIMEOUT = 2  # seconds
# An embedding model cannot write, and Ollama forwards the requests for a "cloud" model off this machine.
_UNSUITABLE_MODEL = re.compile(r"embed|[:-]cloud$")


@dataclass(frozen=True)
class LocalModel:
    provider: str  # a key of PRESETS
    model: str

    @property
    def label(self) -> str:
        return f"{PRESETS[self.provider].label}: {self.model}"


class _ModelEntry(BaseModel):
    id: str


class _ModelList(BaseModel):
    data: list[_ModelEntry] | None  # Ollama sends null when it has no models


async def find_local_models() -> list[LocalModel]:
    providers = [name for name, preset in PRESETS.items() if not preset.is_hosted]
    model_lists = await asyncio.gather(*map(_list_models, providers))
    return [model for models in model_lists for model in models]


async def _list_models(provider: str) -> list[LocalModel]:
    try:
        async with (
            asyncio.timeout(DISCOVERY_TIMEOUT),
            httpx.AsyncClient(trust_env=False, verify=get_ssl_context()) as client,
        ):
            response = await client.get(f"{PRESETS[provider].url}/models")
        entries = _ModelList.model_validate_json(response.raise_for_status().content).data or []
    except (httpx.HTTPError, TimeoutError, ValidationError):  # nothing, or another program, has the port
        return []
    return [LocalModel(provider, entry.id) for entry in entries if not _UNSUITABLE_MODEL.search(entry.id)]
