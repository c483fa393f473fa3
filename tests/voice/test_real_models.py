"""Silero, Whisper and Piper themselves, on virtual time."""

import json
import wave

import av
import numpy as np
import pytest
import soundfile
import soxr

from benchmarks.listening.interruptions import CachingTTS, create_impulse_response, run_trial
from benchmarks.listening.voices import is_recognised
from interview.cli.main import main
from interview.content.files import read_asset
from interview.providers.speech import INPUT_SAMPLE_RATE, OUTPUT_SAMPLE_RATE
from interview.providers.stt.whisper import load_stt
from interview.providers.tts import vits
from interview.providers.tts.piper import load_tts
from interview.simulation.virtual_time import run_on_virtual_time
from interview.voice.dictation import find_segments, transcribe_recording
from interview.voice.lexical_cues import normalize_text
from interview.voice.recording import read_recording

stt = pytest.fixture(scope="module", name="stt")(lambda: load_stt())
tts = pytest.fixture(scope="module", name="tts")(lambda: load_tts())
caching_tts = pytest.fixture(scope="module", name="caching_tts")(lambda tts: CachingTTS(tts))


def synthesize_input(tts, text):
    return soxr.resample(tts.synthesize(text), OUTPUT_SAMPLE_RATE, INPUT_SAMPLE_RATE)


def save_audio(path, pcm, codec, rate):
    with av.open(str(path), "w") as container:
        stream = container.add_stream(codec, rate, layout="stereo")
        frame = av.AudioFrame.from_ndarray(pcm[None], "s16", "mono")
        frame.sample_rate, frame.pts = INPUT_SAMPLE_RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return str(path)


@pytest.mark.parametrize("name", ["john", "kristin", "norman"])
def test_a_clause_in_chunks_equals_the_whole_clause(tts, name, monkeypatch):
    text = "Your resume gives a figure of two hundred and forty milliseconds."
    config = tts._load_voice(name)._encoder.config
    monkeypatch.setattr(config, "noise_scale", 0)
    monkeypatch.setattr(config, "noise_w_scale", 0)
    chunks = list(tts.generate_chunks(text, name))
    monkeypatch.setattr(vits, "CHUNK_FRAMES", 10_000)
    monkeypatch.setattr(vits, "LEADING_CHUNK_FRAMES", 10_000)
    expected = tts.synthesize(text, name)
    assert len(chunks[0]) < len(expected) / 2
    assert np.abs(np.concatenate(chunks) - expected).max() <= 2
    assert 0.4 < np.abs(expected).max() / 32767 < 1


@pytest.mark.parametrize("name", read_asset("voices.yaml"))
def test_short_stock_lines_are_intelligible_in_each_voice(stt, tts, name):
    # Synthesis is stochastic. A voice that garbles one-word sentences fails every take.
    for line in ("Okay.", "Thank you."):
        assert any(is_recognised(stt, tts, line, name) for _ in range(4)), line


@pytest.mark.parametrize("draft", ["exact", "one wrong word", "unrelated"])
def test_a_draft_does_not_change_the_transcript(stt, data, draft):
    pcm = read_recording(data / "answers" / "lisa_3.flac")[: 5 * INPUT_SAMPLE_RATE]
    expected = stt.transcribe(pcm)
    assert "Virginia" in expected.text
    drafts = {
        "exact": expected.text,
        "one wrong word": expected.text.replace("Virginia", "Oregon"),
        "unrelated": "Bananas ripen quickly <|endoftext|> in paper bags.",
    }
    result = stt.transcribe(pcm, draft=drafts[draft])
    assert normalize_text(result.text) == normalize_text(expected.text)
    assert result.confidence == pytest.approx(expected.confidence, abs=0.05)


@pytest.mark.parametrize("case", ["used", "cancelled", "previous text changed"])
async def test_a_prefetch_never_replaces_the_segments_words(stt, data, case):
    first, second = (
        segment.pcm for segment in find_segments(read_recording(data / "answers" / "lisa_3.flac"))
    )
    stream = await stt.open_stream(())
    previous_text = (await stream.transcribe(first, "")).text
    stream.prefetch(second[: INPUT_SAMPLE_RATE // 2] if case == "cancelled" else second, previous_text)
    if case == "cancelled":
        stream.cancel_prefetch()
    if case == "previous text changed":
        previous_text = ""
    result = await stream.transcribe(second, previous_text)
    assert "college in virginia" in normalize_text(result.text)
    assert ("family" in result.text) == bool(previous_text)
    assert result.replaced_text == previous_text


def test_listen_reads_common_formats_and_replies_once_after_each(tts, tmp_path, capsys):
    pcm = synthesize_input(tts, "I worked with the team for three years and we finished the project on time.")
    formats = [("b.m4a", "aac", 22050), ("c.webm", "libopus", 48000)]
    files = [save_audio(tmp_path / name, pcm, codec, rate) for name, codec, rate in formats]
    files.append(str(tmp_path / "a.mp3"))
    soundfile.write(files[-1], soxr.resample(pcm, INPUT_SAMPLE_RATE, 44100), 44100)
    main(["listen", *files])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["file"] for line in lines] == files
    for line in lines:
        assert "the project on time" in normalize_text(line["transcript"])
        (reply,) = line["replies"]
        assert 0.3 < reply - len(pcm) / INPUT_SAMPLE_RATE < 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "empty"), (b"hello" * 99, "not audio"), ("wav", "no sound")],
)
def test_listen_names_the_file_and_the_cause(tmp_path, content, cause):
    path = tmp_path / "answer.wav"
    if content == "wav":
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, INPUT_SAMPLE_RATE, 0, "NONE", ""))
    elif content is not None:
        path.write_bytes(content)
    with pytest.raises(SystemExit, match=f"answer.wav.*{cause}"):
        main(["listen", str(path)])


def test_silence_and_hiss_give_no_words(stt):
    hiss = np.random.default_rng(0).normal(0, 2000, 5 * INPUT_SAMPLE_RATE).astype(np.int16)
    assert run_on_virtual_time(transcribe_recording(stt, np.pad(hiss, INPUT_SAMPLE_RATE))) == ""
    assert run_on_virtual_time(transcribe_recording(stt, hiss[:0])) == ""


def test_a_soft_voice_is_still_noticed_after_a_minute_of_typing(data):
    typing = np.resize(read_recording(data / "noise" / "typing.wav"), 60 * INPUT_SAMPLE_RATE)
    segments = list(find_segments(np.concatenate([typing, read_recording(data / "answers" / "mfa_1.flac")])))
    assert segments[0].start > 60
    assert sum(segment.voiced_duration for segment in segments) > 10


@pytest.mark.parametrize("delay", [0.15, 1.0])
def test_the_interviewer_does_not_hear_itself(stt, caching_tts, delay):
    result = run_on_virtual_time(
        run_trial(stt, caching_tts, np.zeros(1), create_impulse_response(delay, 0.4))
    )
    assert result.answers == []


def test_the_candidate_is_heard_over_an_echo(stt, caching_tts, data):
    pcm = np.pad(read_recording(data / "answers" / "lisa_3.flac"), (2 * INPUT_SAMPLE_RATE, 0))
    result = run_on_virtual_time(run_trial(stt, caching_tts, pcm, create_impulse_response(0.3, 0.1)))
    assert result.pause_time < 3
    assert "college in virginia" in normalize_text(" ".join(result.answers))
    assert "migration" not in " ".join(result.answers)


def test_a_hum_does_not_even_pause_the_question(stt, caching_tts, data):
    hum = soundfile.read(data / "interruptions" / "ami-es2002a-bc-1049.wav", dtype="int16")[0][:, 0]
    result = run_on_virtual_time(
        run_trial(stt, caching_tts, np.pad(hum[46_000:62_000], (2 * INPUT_SAMPLE_RATE, 0)))
    )
    assert (result.pause_time, result.answers) == (None, [])


def test_a_hint_corrects_a_name_and_unspoken_hints_stay_out(stt, data):
    pcm = read_recording(data / "answers" / "lisa_8.flac")[4 * INPUT_SAMPLE_RATE : 13 * INPUT_SAMPLE_RATE]
    text = stt.transcribe(pcm, terms=["NAVSEA", "Kubernetes", "Shipt", "Militare", "Workday"]).text
    assert "NAVSEA" in text
    assert not {"kubernetes", "shipt", "militare", "workday"} & set(normalize_text(text).split())
