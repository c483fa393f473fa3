"""The real SDKs against a loopback server, alone and in a real call."""

import asyncio
import traceback

import numpy as np
import pytest

from interview.cli import doctor
from interview.domain.errors import BadInput, Unavailable
from interview.providers import deepgram, hosted_audio, sarvam
from interview.providers.cloud_voices import create_configured_voices
from interview.providers.speech import INPUT_SAMPLE_RATE
from interview.providers.stt import nova_stream
from interview.voice import timing
from tests.hosting import poll_until
from tests.providers.vendor_server import KEY, serve_on_loopback
from tests.providers.voice_server import VoiceServer, create_tone
from tests.voice.fakes import BASE_AMPLITUDE, REPLY, FakeSTT, FakeTTS, open_harness

pytestmark = pytest.mark.usefixtures("assert_key_not_logged")

WORDS = ["one", "two", "three", "four"]
LINE = "What was your own part?"
parametrize_vendor = pytest.mark.parametrize("vendor", ["DEEPGRAM", "SARVAM"])


@pytest.fixture(scope="module")
def voice_server():
    server = VoiceServer(None)
    with serve_on_loopback(server.app) as server.url:
        yield server


@pytest.fixture
def vendor():
    return "DEEPGRAM"


@pytest.fixture
def mock_server(voice_server, vendor, configure, monkeypatch):
    configure(
        HOTSEAT_VOICE_PROVIDER=vendor, **{f"{vendor}_API_KEY": KEY, f"{vendor}_BASE_URL": voice_server.url}
    )
    monkeypatch.setattr(hosted_audio, "RETRY_DELAY", 0.01)
    sarvam._rate_limiter.storage.reset()
    voice_server.reset()
    voice_server.transcribe = create_script_reader(WORDS)
    voice_server.stt, voice_server.tts = create_configured_voices()
    return voice_server


def create_script_reader(script):
    """Return a function that maps each constant amplitude in its audio to an entry of `script`."""

    def transcribe(pcm, terms):
        amplitudes = dict.fromkeys(pcm[pcm >= BASE_AMPLITUDE].tolist())
        return " ".join(script[amplitude - BASE_AMPLITUDE] for amplitude in amplitudes)

    return transcribe


async def transcribe_words(stream, *words, seconds=0.5):
    chunks = [
        np.full(int(seconds * INPUT_SAMPLE_RATE), BASE_AMPLITUDE + WORDS.index(word), np.int16)
        for word in words
    ]
    for chunk in chunks:
        await stream.feed(chunk)
    return await stream.transcribe(np.concatenate(chunks), "")


async def synthesize_line(tts, voice=""):
    return np.concatenate([chunk async for chunk in tts.stream_audio(LINE, voice)])


async def wait_until(check):
    await asyncio.to_thread(poll_until, check, 10)


@parametrize_vendor
def test_the_doctor_checks_stt_and_tts(mock_server):
    assert doctor._check_cloud_voices(send_request=False).endswith("not contacted")
    assert not mock_server.requests
    assert (
        doctor._check_cloud_voices(send_request=True) == f"{mock_server.stt.name} and {mock_server.tts.name}"
    )
    mock_server.faults.update(stream=[402], file=[402])
    with pytest.raises(Unavailable, match="no credit"):
        doctor._check_cloud_voices(send_request=True)


def test_only_the_named_vendor_is_used(configure):
    configure(HOTSEAT_VOICE_PROVIDER="deepgram")
    with pytest.raises(BadInput, match="DEEPGRAM_API_KEY is not set"):
        create_configured_voices()
    configure(HOTSEAT_VOICE_PROVIDER="depgram")
    with pytest.raises(BadInput, match="choose one of deepgram, sarvam"):
        create_configured_voices()
    configure(HOTSEAT_VOICE_PROVIDER="", SARVAM_API_KEY=KEY, DEEPGRAM_API_KEY=KEY)
    assert create_configured_voices() is None
    configure(HOTSEAT_VOICE_PROVIDER="sarvam")
    assert [part.name for part in create_configured_voices()] == ["Sarvam Saaras", "Sarvam Bulbul"]
    configure(HOTSEAT_VOICE_PROVIDER="deepgram")
    assert [part.name for part in create_configured_voices()] == ["Deepgram Nova-3", "Deepgram Aura-2"]


async def test_nova_streams_segments_on_one_socket(mock_server):
    stream = await mock_server.stt.open_stream(["C++", "Old Dominion", *(f"Skill {n}" for n in range(200))])
    first, second = await transcribe_words(stream, "one", "two"), await transcribe_words(stream, "three")
    await stream.close()
    await wait_until(lambda: not mock_server.open_sockets)
    assert (first.text, second.text, first.keeps_fillers) == ("one two", "three", True)
    assert first.confidence == pytest.approx(0.9)
    assert mock_server.control_messages == ["Finalize", "Finalize", "CloseStream"]
    assert not mock_server.requests["file"]
    (query,) = mock_server.requests["stream"]
    assert query.getlist("keyterm")[:3] == ["C++", "Old Dominion", "Skill 0"]
    assert [query[name] for name in ("model", "filler_words", "mip_opt_out")] == ["nova-3", "true", "true"]


@pytest.mark.parametrize(("words", "seconds"), [(WORDS, 1.0), (WORDS[:3], 1.0)], ids=["flushed", "no reply"])
async def test_nova_joins_results_that_came_before_finalize(mock_server, monkeypatch, words, seconds):
    monkeypatch.setattr(deepgram, "MAX_BURST_SECONDS", 60)
    stream = await mock_server.stt.open_stream(())
    assert (await transcribe_words(stream, *words, seconds=seconds)).text == " ".join(words)
    assert (await transcribe_words(stream, "one")).text == "one"
    await stream.close()
    assert not mock_server.requests["file"]


@pytest.mark.parametrize(
    ("keep_alive", "expected_socket_count"), [(0.05, 1), (60, 2)], ids=["kept alive", "reconnected"]
)
async def test_nova_transcribes_after_an_idle_period(
    mock_server, monkeypatch, keep_alive, expected_socket_count
):
    monkeypatch.setattr(nova_stream, "KEEP_ALIVE_INTERVAL", keep_alive)
    mock_server.idle_timeout = 0.5
    stream = await mock_server.stt.open_stream(())
    await transcribe_words(stream, "one")
    await asyncio.sleep(1)
    assert (await transcribe_words(stream, "two")).text == "two"
    await stream.close()
    assert (len(mock_server.requests["stream"]), mock_server.requests["file"]) == (expected_socket_count, [])


@pytest.mark.parametrize("fault", ["disconnect", "no_results", 429, 503])
async def test_a_segment_that_the_stream_loses_is_sent_as_a_file(mock_server, fault):
    mock_server.faults["stream"] = [fault]
    stream = await mock_server.stt.open_stream(["Kafka"])
    assert [
        (await transcribe_words(stream, "one", "two")).text,
        (await transcribe_words(stream, "three")).text,
    ] == ["one two", "three"]
    await stream.close()
    (query,) = mock_server.requests["file"]
    assert (query["keyterm"], query["mip_opt_out"], len(mock_server.requests["stream"])) == (
        "Kafka",
        "true",
        2,
    )


async def test_a_stream_that_drops_just_after_a_result_loses_no_words(mock_server, monkeypatch):
    monkeypatch.setattr(deepgram, "MAX_BURST_SECONDS", 60)
    stream = await mock_server.stt.open_stream(())
    chunks = [np.full(3 * INPUT_SAMPLE_RATE, BASE_AMPLITUDE + index, np.int16) for index in range(2)]
    mock_server.idle_timeout = 0.3
    await stream.feed(chunks[0])
    await wait_until(lambda: not stream._stream.is_open)
    await stream.feed(chunks[1])
    assert (await stream.transcribe(np.concatenate(chunks), "")).text == "one two"


async def test_a_recording_skips_the_stream(mock_server):
    assert (await transcribe_words(await mock_server.stt.open_stream(()), "one", seconds=12)).text == "one"
    assert not mock_server.requests["stream"]


@pytest.mark.parametrize("vendor", ["SARVAM"])
@pytest.mark.parametrize("terms", [[], ["x" * 65, *(f"Skill {n}" for n in range(200))]], ids=["none", "many"])
async def test_saaras_receives_only_terms_within_its_limits(mock_server, terms):
    mock_server.faults["file"] = [503]
    assert (await transcribe_words(await mock_server.stt.open_stream(terms), "one", "two")).text == "one two"
    assert mock_server.requests["file"][1]["model"] == "saaras:v4"
    assert mock_server.requests["file"][1]["keyterms"].count("Skill") == min(len(terms), 50)


@parametrize_vendor
@pytest.mark.parametrize(
    ("fault", "cause"), [(429, "rate limit"), (500, "HTTP 500"), ("malformed", "cannot be used")]
)
async def test_an_stt_raises_after_one_retry(mock_server, fault, cause):
    mock_server.faults.update(stream=["disconnect"], file=[fault] * 3)
    with pytest.raises(Unavailable, match=cause):
        await transcribe_words(await mock_server.stt.open_stream(()), "one")
    assert len(mock_server.requests["file"]) == 2


@parametrize_vendor
async def test_a_refused_key_is_neither_retried_nor_quoted(mock_server, vendor, configure):
    configure(**{f"{vendor}_API_KEY": f"{KEY}-revoked"})
    stt, tts = create_configured_voices()
    for attempt in (transcribe_words(await stt.open_stream(()), "one"), synthesize_line(tts)):
        with pytest.raises(Unavailable, match="key") as error:
            await attempt
        assert KEY not in "".join(traceback.format_exception(error.value))
    assert (len(mock_server.requests["file"]), len(mock_server.requests["speak"])) == (1, 1)


@parametrize_vendor
@pytest.mark.parametrize("fault", [None, 429, 503, "empty"])
async def test_tts_returns_complete_audio_with_one_retry(mock_server, fault):
    mock_server.faults["speak"] = [fault]
    assert np.array_equal(await synthesize_line(mock_server.tts), create_tone(LINE))


@parametrize_vendor
async def test_concurrent_tts_requests_use_their_own_voices(mock_server):
    outputs = await asyncio.gather(
        *(synthesize_line(mock_server.tts, voice) for voice in ("john", "kristin", "norman"))
    )
    assert all(np.array_equal(pcm, create_tone(LINE)) for pcm in outputs)
    assert len({options.get("speaker", options["model"]) for options in mock_server.requests["speak"]}) == 3


@parametrize_vendor
async def test_a_truncated_tts_response_raises(mock_server):
    mock_server.faults["speak"] = ["truncate"]
    with pytest.raises(Unavailable, match="disconnected"):
        await synthesize_line(mock_server.tts)


@parametrize_vendor
async def test_preemptive_synthesis_stays_under_the_rate_limit(mock_server):
    request_count = 0
    while mock_server.tts.has_spare_quota("x" * 100) and request_count < 50:
        chunks = mock_server.tts.stream_audio("x" * 100, "")
        await anext(chunks)
        await chunks.aclose()
        request_count += 1
    assert 10 <= request_count < 20
    assert np.array_equal(await synthesize_line(mock_server.tts), create_tone(LINE))


@parametrize_vendor
@pytest.mark.parametrize("fault", [None, 503, "stall"])
async def test_an_outage_in_mid_answer_loses_no_words(mock_server, monkeypatch, fault):
    if fault == "stall":
        monkeypatch.setattr(timing, "CLOUD_TIMEOUT", 1.0)
    script, local = [], FakeTTS()
    mock_server.transcribe = create_script_reader(script)
    fallback = (FakeSTT(script), local)
    async with open_harness(
        stt=mock_server.stt, tts=mock_server.tts, script=script, fallback=fallback
    ) as harness:
        await harness.play_speech("I led the team", 0.6)
        await harness.play_silence(0.3)
        await wait_until(lambda: "I led the team" in " ".join(harness.delegate.transcripts))
        await harness.play_speech("that moved", 0.4)
        if fault:
            mock_server.faults.update(file=[fault] * 9, speak=[fault] * 9)
            mock_server.idle_timeout = 0  # the socket closes
        await harness.play_speech("the database.", 0.4)
        harness.pipeline.end_user_turn()
        await harness.wait_until_audible()
    assert harness.delegate.stored == ["I led the team that moved the database."]
    assert len(harness.delegate.notices) == (2 if fault else 0)
    assert local.requests == ([REPLY.text] if fault else [])
    await wait_until(lambda: not mock_server.open_sockets)
