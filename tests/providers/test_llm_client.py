"""The real SDK against a loopback server."""

import asyncio
import base64
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel, Field
from starlette.responses import HTMLResponse, JSONResponse

from interview.domain.errors import BadReply, Unavailable
from interview.providers.llm import client, factory
from interview.providers.llm.base import Message
from interview.providers.llm.factory import create_configured_llm
from tests.hosting import poll_until
from tests.providers.model_server import STALLED_REPLY, ErrorResponse, ModelServer, ScriptedReply
from tests.providers.vendor_server import KEY, serve_on_loopback

pytestmark = pytest.mark.usefixtures("assert_key_not_logged")

MESSAGES = [Message("system", "Be brief."), Message("user", "Ask me something.")]
LINE = "What was your own part?"
PRIMARY, FALLBACK = "gpt-6-luna", "gpt-5.6-luna"
STALLED_REPLIES = [STALLED_REPLY, ScriptedReply(LINE, delay=5), ScriptedReply("", ending="comments")]
FAULTS = {
    "429": ErrorResponse(429),
    "500": ErrorResponse(500),
    "503": ErrorResponse(503),
    "empty": ScriptedReply(""),
    "blank": ScriptedReply(" \n"),
    "only reasoning": ScriptedReply("<think>Let me see", finish_reason="length"),
    "disconnected": ScriptedReply("", ending="disconnect"),
    "error event": ScriptedReply("", ending="error"),
    "a web page": HTMLResponse("<html>Sign in to the network</html>"),
    "no choices": JSONResponse({"choices": None}),
}


class Grade(BaseModel):
    score: int = Field(ge=0, le=100)
    quote: str


async def generate_line(llm=None, messages=MESSAGES):
    llm = llm or create_configured_llm("conversation")
    return "".join([chunk async for chunk in llm.stream_text(messages, 50)])


async def generate_grade():
    return await create_configured_llm("scoring").generate_structured(MESSAGES, Grade)


@pytest.fixture
def short_read_timeout(monkeypatch):
    monkeypatch.setattr(factory, "READ_TIMEOUTS", {"conversation": 0.4, "scoring": 0.4})


async def test_a_reply_is_streamed_with_the_options_that_openai_takes(model):
    model.set_responses(LINE)
    chunks = [chunk async for chunk in create_configured_llm("conversation").stream_text(MESSAGES, 50)]
    assert "".join(chunks) == LINE
    assert len(chunks) > 3
    assert model.headers[0]["authorization"] == f"Bearer {KEY}"
    assert model.requests == [
        {
            "model": PRIMARY,
            "messages": [{"role": message.role, "content": message.text} for message in MESSAGES],
            "stream": True,
            "store": False,
            "reasoning_effort": "none",
            "max_completion_tokens": 1050,
        }
    ]


@pytest.mark.usefixtures("short_read_timeout")
@pytest.mark.parametrize("stalled_reply", STALLED_REPLIES, ids=["stall", "late headers", "only keep-alives"])
async def test_a_request_times_out_twice_at_most(model, configure, stalled_reply):
    model.set_responses(stalled_reply)
    with pytest.raises(Unavailable, match="did not answer"):
        await generate_grade()
    assert model.models == [PRIMARY, FALLBACK]
    configure(HOTSEAT_MODEL="only")
    model.set_responses(stalled_reply, LINE)
    assert await generate_line() == LINE


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_is_retried_once_and_then_the_fallback_answers(model, fault):
    model.set_responses(FAULTS[fault], FAULTS[fault], LINE)
    llm = create_configured_llm("conversation")
    assert await generate_line(llm) == LINE
    assert model.models == [PRIMARY, PRIMARY, FALLBACK]
    assert FALLBACK in llm.name


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_fault_in_a_json_reply_is_retried(model, fault):
    model.set_responses(FAULTS[fault], '{"score": 7, "quote": "a"}')
    assert await generate_grade() == Grade(score=7, quote="a")
    assert model.models == [PRIMARY, PRIMARY]


@pytest.mark.parametrize(
    ("status", "cause", "requests"),
    [(401, "refused the key", 1), (402, "no credit", 1), (404, "no such model", 2), (500, "failed", 4)],
)
async def test_an_error_names_the_cause_and_never_the_key(model, status, cause, requests):
    model.set_responses(ErrorResponse(status))
    with pytest.raises(Unavailable, match=cause) as error:
        await generate_line()
    assert KEY not in "".join(traceback.format_exception(error.value))
    assert len(model.requests) == requests


async def test_unreachable_server_is_reported(model, configure):
    with serve_on_loopback(ModelServer().app) as url:
        configure(OPENAI_BASE_URL=url)
    with pytest.raises(Unavailable, match="could not be reached"):
        await generate_line()


@pytest.mark.usefixtures("short_read_timeout")
@pytest.mark.parametrize(
    "truncation",
    [{"ending": ending} for ending in ("close", "disconnect", "error", "stall")]
    + [{"finish_reason": "length"}, {"finish_reason": "content_filter"}],
)
async def test_truncated_reply_raises_without_retry(model, truncation):
    model.set_responses(ScriptedReply("What was your", **truncation), LINE)
    with pytest.raises(Unavailable):
        await generate_line()
    assert len(model.requests) == 1


async def test_complete_sentence_needs_no_finish_reason(model):
    model.set_responses(ScriptedReply(f"{LINE}\n", finish_reason=None))
    assert (await generate_line()).strip() == LINE


async def test_oversized_prompt_is_not_sent_to_ollama(model, configure):
    configure(HOTSEAT_PROVIDER="ollama")
    with pytest.raises(BadReply, match="only part"):
        await generate_line(messages=[Message("user", "word " * 4000)])
    assert not model.requests


async def test_a_short_retry_after_is_waited_for(model):
    model.set_responses(ErrorResponse(429, {"Retry-After": "0.5"}), LINE)
    started_at = time.monotonic()
    assert await generate_line() == LINE
    assert time.monotonic() - started_at >= 0.5
    assert model.models == [PRIMARY, PRIMARY]


async def test_long_retry_after_starts_cooldown(model):
    model.set_responses(ErrorResponse(429, {"Retry-After": "30"}), LINE)
    assert [await generate_line(), await generate_line()] == [LINE, LINE]
    assert model.models == [PRIMARY, FALLBACK, FALLBACK]


async def test_rate_limit_is_shared_across_clients_and_threads(model, configure):
    configure(HOTSEAT_MODEL="only", HOTSEAT_MODEL_REQUESTS_PER_MINUTE=3)
    with ThreadPoolExecutor(5) as threads:
        futures = [threads.submit(asyncio.run, generate_line()) for _ in range(5)]
    errors = [future.exception() for future in futures]
    assert len(model.requests) == 3
    assert ["REQUESTS_PER_MINUTE" in str(error) for error in errors if error] == [True, True]


async def test_slow_model_is_demoted(model, configure):
    configure(HOTSEAT_MODEL_TIMEOUT=0.3)
    model.set_responses(STALLED_REPLY, LINE)
    stalled_task = asyncio.create_task(generate_line())
    await asyncio.to_thread(poll_until, lambda: model.open_stream_count)
    await asyncio.sleep(0.3)
    stalled_task.cancel()
    await asyncio.wait([stalled_task])
    assert await generate_line() == LINE
    assert model.models == [PRIMARY, FALLBACK]


async def test_closing_generator_closes_connection(model):
    model.set_responses(ScriptedReply(LINE, ending="stall"))
    chunks = create_configured_llm("conversation").stream_text(MESSAGES, 50)
    await anext(chunks)
    assert model.open_stream_count
    await chunks.aclose()
    await asyncio.to_thread(poll_until, lambda: not model.open_stream_count, 5)


async def test_one_bad_request_does_not_change_later_requests(model):
    model.set_responses(ErrorResponse(400), '{"score": 7, "quote": "a"}')
    assert await generate_grade() == await generate_grade()
    for parameter in ("reasoning_effort", "response_format"):
        assert [parameter in body for body in model.requests] == [True, False, True]
    assert all(body["store"] is False for body in model.requests)


@pytest.mark.parametrize(
    ("seconds", "expected"), [(600, [True, False, False]), (0, [True, False, True, False])]
)
async def test_parameter_rejected_by_name_is_omitted_until_expiry(model, monkeypatch, seconds, expected):
    monkeypatch.setattr(client, "OMISSION_SECONDS", seconds)
    rejection = JSONResponse({"error": {"message": "Unsupported value", "param": "reasoning_effort"}}, 400)
    model.set_responses(lambda body: rejection if "reasoning_effort" in body else LINE)
    assert [await generate_line(), await generate_line()] == [LINE, LINE]
    assert ["reasoning_effort" in body for body in model.requests] == expected


async def test_an_invalid_gemini_key_is_reported_as_a_refused_key(model):
    error = {"code": 400, "message": "API key not valid. Please pass a valid API key."}
    model.set_responses(JSONResponse([{"error": error}], 400))
    with pytest.raises(Unavailable, match="refused the key"):
        await generate_line()
    assert len(model.requests) == 1


async def test_unstorable_characters_are_removed(model):
    model.set_responses("What was\ud83d your\0 own part?")
    assert await generate_line() == LINE
    model.set_responses('{"score": 7, "quote": "a\\ud83d \\ud83d\\ude00"}')
    assert (await generate_grade()).quote == "a 😀"


async def test_rejected_recent_parameters_fall_back_to_legacy_form(model):
    detail = [
        {"type": "extra_forbidden", "loc": ["body", name]} for name in ("store", "max_completion_tokens")
    ]
    model.set_responses(JSONResponse({"detail": detail}, 422), LINE)
    assert [await generate_line(), await generate_line()] == [LINE, LINE]
    assert [{"store", "max_completion_tokens"} & set(body) for body in model.requests[1:]] == [set(), set()]
    assert all("max_tokens" in body for body in model.requests[1:])


async def test_reasoning_is_removed(model):
    model.set_responses(f"\n<think>They were vague. Ask why?</think>\n\n{LINE}")
    assert await generate_line() == LINE


async def test_json_is_found_among_prose(model):
    model.set_responses(
        'Sure {of course}!\n```json\n{"score": 70, "quote": "a } b"}\n```\nHope that helps {you}.'
    )
    assert await generate_grade() == Grade(score=70, quote="a } b")
    (body,) = model.requests
    assert body["response_format"]["json_schema"]["schema"] == Grade.model_json_schema()
    assert [message["role"] for message in body["messages"]] == ["system", "user"]
    assert '"quote"' in body["messages"][0]["content"]


async def test_json_is_sent_back_once_for_repair(model):
    model.set_responses('{"score": 700, "quote": "a"}', '{"score": 70, "quote": "a"}')
    assert (await generate_grade()).score == 70
    assert "score: Input should be less than or equal to 100" in model.requests[1]["messages"][-1]["content"]
    model.set_responses('{"score": 70, "quo')
    with pytest.raises(BadReply):
        await generate_grade()
    assert len(model.requests) == 2


async def test_images_are_sent_only_to_vision_models(model, configure):
    page = [Message("user", "Read this.", (b"\x89PNG",))]
    await generate_line(messages=page)
    url = model.requests[0]["messages"][0]["content"][1]["image_url"]["url"]
    assert base64.b64decode(url.removeprefix("data:image/png;base64,")) == b"\x89PNG"
    configure(HOTSEAT_MODEL="openai/gpt-oss-20b")
    with pytest.raises(Unavailable, match="pictures"):
        await generate_line(messages=page)
    assert len(model.requests) == 1
