import subprocess
import sys
from dataclasses import replace

import pytest

from interview.domain.errors import BadInput
from interview.providers.llm.base import Message
from interview.providers.llm.factory import create_configured_llm, create_visitor_llm, get_configured_preset
from interview.providers.llm.presets import PRESETS
from interview.settings import IceServer, get_settings
from tests.providers.vendor_server import KEY


@pytest.mark.parametrize(
    ("variables", "label"),
    [
        ({}, None),
        ({"HF_TOKEN": "a"}, None),
        ({"OPENAI_API_KEY": ""}, None),
        ({"OPENAI_API_KEY": " "}, None),
        ({"OPENAI_API_KEY": "a", "ANTHROPIC_API_KEY": "a", "GROQ_API_KEY": "a"}, None),
        ({"OPENAI_API_KEY": "a", "OPENAI_BASE_URL": "http://127.0.0.1:8000/v1"}, None),
        ({"OPENAI_API_KEY": "a malformed key"}, None),
        ({"HOTSEAT_PROVIDER": "groq", "GEMINI_API_KEY": "a", "GROQ_API_KEY": "a"}, "Groq"),
        ({"HOTSEAT_PROVIDER": "Hugging Face", "HF_TOKEN": "a", "OPENAI_API_KEY": "a"}, "Hugging Face"),
        ({"HOTSEAT_PROVIDER": "llama.cpp"}, "llama.cpp"),
        ({"HOTSEAT_PROVIDER": "openai", "OPENAI_BASE_URL": "http://127.0.0.1:8000/v1"}, "OpenAI"),
    ],
)
def test_provider_setting_selects_preset(configure, variables, label):
    configure(**variables)
    assert getattr(get_configured_preset(), "label", None) == label


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"HOTSEAT_PROVIDER": "opnai"}, "choose one of openai, openrouter"),
        ({"HOTSEAT_PROVIDER": "groq", "OPENAI_API_KEY": KEY}, "GROQ_API_KEY is not set"),
        ({"HOTSEAT_PROVIDER": "openai", "OPENAI_API_KEY": f"“{KEY}”"}, "OPENAI_API_KEY is not valid"),
        ({"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": "localhost:8000"}, "OPENAI_BASE_URL is not valid"),
    ],
)
def test_invalid_setting_is_reported(configure, variables, cause):
    configure(**variables)
    with pytest.raises(BadInput, match=cause) as error:
        get_configured_preset()
    assert KEY not in str(error.value)


def test_each_purpose_has_its_model(configure):
    def list_models():
        return [list(create_configured_llm(purpose)._states) for purpose in ("conversation", "scoring")]

    configure(HOTSEAT_PROVIDER="groq", GROQ_API_KEY=KEY)
    assert list_models() == [["openai/gpt-oss-20b", "openai/gpt-oss-120b"], ["openai/gpt-oss-120b"]]
    configure(HOTSEAT_MODEL="mine")
    assert list_models() == [["mine"], ["mine"]]
    configure(HOTSEAT_SCORING_MODEL="large", HOTSEAT_FALLBACK_MODEL="spare")
    assert list_models() == [["mine", "spare"], ["large", "spare"]]


@pytest.mark.parametrize("provider", PRESETS)
async def test_each_preset_sends_its_own_key_and_options(provider, model, configure, monkeypatch):
    preset = replace(PRESETS[provider], url=model.url)
    monkeypatch.setitem(PRESETS, provider, preset)
    configure(HOTSEAT_PROVIDER=provider, OPENAI_ORG_ID="org", OPENAI_CUSTOM_HEADERS="X-Gateway-Key: secret")
    configure(**{preset.key_name: "its-own"} if preset.is_hosted else {})
    chunks = [
        chunk async for chunk in create_configured_llm("conversation").stream_text([Message("user", "Hi")], 9)
    ]
    assert "".join(chunks) == "Ready."
    assert model.headers[0]["authorization"] == ("Bearer its-own" if preset.is_hosted else "Bearer none")
    for header in ("openai-organization", "x-gateway-key"):
        assert (header in model.headers[0]) == (provider == "openai")
    assert set(model.requests[0]) == {
        "model",
        "messages",
        "stream",
        preset.token_limit_parameter,
        *preset.privacy_options,
        *preset.get_reasoning_options(preset.model),
    }


@pytest.mark.parametrize(
    ("provider", "model_name", "expected"),
    [
        ("gemini", "gemini-3.5-flash-lite", {"reasoning_effort": "minimal"}),
        ("gemini", "gemini-flash-latest", {"reasoning_effort": "low"}),
        ("anthropic", "claude-sonnet-5-5", {"thinking": {"type": "between_tools"}}),
        ("openai", "mistral-small", {}),
    ],
)
def test_reasoning_options_depend_on_the_model(provider, model_name, expected):
    assert PRESETS[provider].get_reasoning_options(model_name) == expected


async def test_anthropic_gets_the_schema_in_the_prompt_only(model, monkeypatch):
    monkeypatch.setitem(PRESETS, "anthropic", replace(PRESETS["anthropic"], url=model.url))
    model.set_responses('{"urls": ["stun:a"]}')
    await create_visitor_llm("anthropic", KEY, "scoring").generate_structured(
        [Message("user", "Hi")], IceServer
    )
    assert "response_format" not in model.requests[0]
    assert '"urls"' in model.requests[0]["messages"][0]["content"]


def test_base_url_applies_only_to_host_openai_key(configure):
    configure(HOTSEAT_PROVIDER="groq", GROQ_API_KEY=KEY, OPENAI_BASE_URL="http://127.0.0.1:8000/v1")
    assert create_configured_llm("scoring")._endpoint.url == PRESETS["groq"].url
    visitor_endpoint = create_visitor_llm("openai", f" {KEY}\n", "scoring")._endpoint
    assert (visitor_endpoint.url, visitor_endpoint.key) == (PRESETS["openai"].url, KEY)
    assert KEY not in repr(visitor_endpoint) + repr(get_settings())


@pytest.mark.parametrize(
    ("provider", "key"), [("ollama", KEY), ("other", KEY), ("groq", ""), ("groq", "a\nb")]
)
def test_a_visitor_needs_a_listed_provider_and_a_well_formed_key(provider, key):
    with pytest.raises(BadInput):
        create_visitor_llm(provider, key, "conversation")


def test_with_no_key_no_sdk_is_imported():
    program = (
        "import sys, interview.session.manager;"
        "print(*{'openai', 'deepgram', 'sarvamai', 'limits'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == []
