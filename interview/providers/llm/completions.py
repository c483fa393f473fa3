"""One request to one model, through the `openai` SDK."""

import asyncio
import base64
import re
from collections.abc import AsyncGenerator, Collection, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

import openai
from openai.resources.chat import AsyncCompletions

from interview.providers.llm.base import Message
from interview.providers.llm.parsing import ReasoningFilter, remove_unstorable_characters
from interview.providers.llm.presets import Preset
from interview.providers.vendors import describe_status, get_ssl_context

REASONING_TOKENS = 1000  # added to each limit, since some models cannot disable reasoning
MAX_REPLY_CHARACTERS = 100_000
# Parameters that only servers with an older form of OpenAI's API reject, as Mistral's does.
_RECENT_PARAMETERS = ("store", "max_completion_tokens")
_INVALID_KEY_MESSAGE = re.compile("API_KEY_INVALID|pass a valid API key")  # Gemini sends it with HTTP 400

# Loads the certificates and the transport now, in the thread that imports this module.
openai.DefaultAsyncHttpxClient(verify=get_ssl_context())


@dataclass(frozen=True)
class Endpoint:
    preset: Preset
    label: str
    url: str
    key: str = field(repr=False)
    is_host_openai_account: bool  # whether the SDK's organization, project and header variables apply
    read_timeout: float  # seconds to wait for the next chunk
    turn_timeout: float


@dataclass(frozen=True)
class CompletionRequest:
    messages: Sequence[Message]
    max_tokens: int
    schema: Mapping[str, object] | None = None  # of a JSON reply, which is not streamed

    @property
    def has_images(self) -> bool:
        return any(message.images for message in self.messages)


class LLMError(Exception):
    """A failed request. Its message completes a sentence that starts with the provider's name."""

    def __init__(self, cause: str, status: int | None = None, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.status = status
        self.retry_after = retry_after


class LLMTimeoutError(LLMError):
    """No chunk arrived within the endpoint's `read_timeout`."""


class CredentialError(LLMError):
    """The key is invalid or has no credit, so no other model would answer either."""


class UnsupportedParameterError(LLMError):
    """The server rejected the request as malformed. `parameter_names` are those that its error quotes."""

    def __init__(self, status: int, parameter_names: frozenset[str]) -> None:
        super().__init__(describe_status(status), status)
        self.parameter_names = parameter_names


def list_optional_parameters(preset: Preset, model: str) -> set[str]:
    """Return the names of the parameters that a request to `model` also works without."""
    return {"response_format", *preset.get_reasoning_options(model)}


async def stream_completion(
    endpoint: Endpoint, model: str, request: CompletionRequest, omitted_parameters: Collection[str]
) -> AsyncGenerator[str, None]:
    """Yield the reply without its leading reasoning, or raise `LLMError`."""
    options = _build_options(endpoint.preset, model, request, omitted_parameters)
    get_time = asyncio.get_running_loop().time
    reasoning_filter = ReasoningFilter()
    deadline = get_time() + endpoint.read_timeout
    finish_reason, last_chunk, character_count = None, "", 0
    try:
        async with aclosing(_stream_choices(endpoint, model, request, options)) as choices:
            while True:
                # The SDK's timeout applies to each read, so keep-alive comments would reset it forever.
                async with asyncio.timeout_at(deadline):
                    choice = await anext(choices, None)
                if choice is None:
                    break
                text, chunk_finish_reason = choice
                finish_reason = chunk_finish_reason or finish_reason
                character_count += len(text)
                if character_count > MAX_REPLY_CHARACTERS:
                    raise LLMError(f"sent a reply of over {MAX_REPLY_CHARACTERS:,} characters")
                if chunk := reasoning_filter.filter_chunk(remove_unstorable_characters(text)):
                    last_chunk = chunk.rstrip() or last_chunk
                    yield chunk
                if text:
                    deadline = get_time() + endpoint.read_timeout
    except (TimeoutError, openai.APITimeoutError):
        raise LLMTimeoutError(f"did not answer in {endpoint.read_timeout:g} s") from None
    except openai.APIStatusError as error:
        droppable = {*_RECENT_PARAMETERS, *endpoint.preset.get_reasoning_options(model)}
        raise _convert_status_error(error, droppable & options.keys()) from None
    except openai.APIConnectionError:
        raise LLMError("broke off its reply" if character_count else "could not be reached") from None
    except openai.OpenAIError:  # an error event inside a stream
        raise LLMError("broke off its reply") from None
    except (ValueError, TypeError, AttributeError, LookupError):  # the SDK does not validate responses
        raise LLMError("sent something that is not a chat completion") from None
    if not reasoning_filter.has_output:
        raise LLMError("sent an empty reply")
    if not _is_complete(request, finish_reason, last_chunk):
        raise LLMError("broke off its reply")


def _build_options(
    preset: Preset, model: str, request: CompletionRequest, omitted_parameters: Collection[str]
) -> dict[str, object]:
    is_legacy = preset.token_limit_parameter in omitted_parameters
    token_limit_parameter = "max_tokens" if is_legacy else preset.token_limit_parameter
    options = {
        **preset.privacy_options,
        **preset.get_reasoning_options(model),
        token_limit_parameter: request.max_tokens + REASONING_TOKENS,
    }
    if request.schema and preset.accepts_json_schema:
        json_schema = {"name": "reply", "schema": request.schema}
        options["response_format"] = {"type": "json_schema", "json_schema": json_schema}
    return {name: value for name, value in options.items() if name not in omitted_parameters}


def _convert_status_error(error: openai.APIStatusError, parameter_names: set[str]) -> LLMError:
    """Classify `error`. Its body is searched but never repeated, since it may quote the key."""
    status, body = error.status_code, str(error.body)
    if status in (401, 402):
        return CredentialError(describe_status(status), status)
    if status == 400 and _INVALID_KEY_MESSAGE.search(body):
        return CredentialError("refused the key (HTTP 400)", status)
    if status in (400, 422):
        quoted_names = frozenset(name for name in parameter_names if re.search(rf"""["'`]{name}\b""", body))
        return UnsupportedParameterError(status, quoted_names)
    retry_after = error.response.headers.get("retry-after", "")
    is_seconds = re.fullmatch(r"\d+(\.\d+)?", retry_after)
    return LLMError(describe_status(status), status, float(retry_after) if is_seconds else 0)


def _is_complete(request: CompletionRequest, finish_reason: str | None, last_chunk: str) -> bool:
    if request.schema:
        return True  # the JSON parser detects truncation
    if finish_reason is None:
        # A stream that ends early looks complete to the SDK, and some servers never send a reason. A finished
        # sentence suffices for speech, but does not show how much of a page was transcribed.
        return last_chunk.endswith(tuple('.?!"”')) and not request.has_images
    return finish_reason not in ("length", "content_filter", "error")


async def _stream_choices(
    endpoint: Endpoint, model: str, request: CompletionRequest, options: Mapping[str, object]
) -> AsyncGenerator[tuple[str, str | None], None]:
    """Yield the text and the finish reason of each chunk."""
    # A client belongs to one event loop, and jobs run loops of their own.
    async with openai.AsyncOpenAI(
        base_url=endpoint.url,
        api_key=endpoint.key or "none",
        max_retries=0,
        http_client=openai.DefaultAsyncHttpxClient(verify=get_ssl_context()),
    ) as client:
        if not endpoint.is_host_openai_account:  # the SDK reads these from the environment, with no switch
            client.organization, client.project, client._custom_headers = None, None, {}
        create = AsyncCompletions(client).create
        messages: list[Any] = [_serialize_message(message) for message in request.messages]
        if request.schema:
            completion = (await create(model=model, messages=messages, extra_body=options)).choices[0]
            yield completion.message.content or "", completion.finish_reason
            return
        async with await create(model=model, messages=messages, stream=True, extra_body=options) as chunks:
            async for chunk in chunks:
                for choice in chunk.choices or ():
                    yield (choice.delta and choice.delta.content) or "", choice.finish_reason


def _serialize_message(message: Message) -> dict[str, object]:
    if not message.images:
        return {"role": message.role, "content": message.text}
    urls = [f"data:image/png;base64,{base64.b64encode(image).decode()}" for image in message.images]
    images = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    return {"role": message.role, "content": [{"type": "text", "text": message.text}, *images]}
