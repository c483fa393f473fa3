import io
import json
import os
import signal
import subprocess
import sys

import pytest

from interview.analysis import analyzer
from interview.cli.main import main
from interview.providers import downloads
from interview.providers.conversion import cache
from interview.providers.embedding import load_embedder
from interview.settings import ASSETS


def test_chat_reads_one_answer_a_line_and_prints_the_export(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("We made it faster.\n\nI rewrote the cache myself.\n"))
    main(["chat", "--resume", str(ASSETS / "sample_resume.md"), "--kind", "Behavioral", "--json"])
    export = json.loads(capsys.readouterr().out)
    answers = [turn["text"] for turn in export["turns"] if turn["speaker"] == "candidate"]
    assert answers == ["We made it faster.", "I rewrote the cache myself."]
    assert export["turns"][0]["source"] in (ASSETS / "sample_resume.md").read_text()
    assert export["report"]["scored_by"]


def test_chat_with_no_input_ends_unscored(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    main(["chat", "--json"])
    assert json.loads(capsys.readouterr().out)["report"]["verdict"] is None


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--level", "wizard"], "level must be one of"),
        (["--questions", "0"], "number of questions"),
        (["--resume", "gone.pdf"], "gone.pdf"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    with pytest.raises(SystemExit, match=cause) as raised:
        main(["chat", *arguments])
    assert "\n" not in raised.value.code


@pytest.mark.parametrize("command", ["chat", "doctor"])
def test_invalid_setting_error_omits_value(monkeypatch, command):
    monkeypatch.setenv("HOTSEAT_MAX_CALLS", "private")
    with pytest.raises(SystemExit, match="HOTSEAT_MAX_CALLS") as raised:
        main([command])
    assert "private" not in raised.value.code


def test_doctor_says_how_to_get_a_missing_model_and_fetches_nothing(tmp_path, monkeypatch, capsys, caplog):
    monkeypatch.setenv("HOTSEAT_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("HOTSEAT_MODELS", raising=False)  # otherwise it would spend a minute converting them
    monkeypatch.setattr(downloads, "is_download_allowed", True)  # so that it is restored after the test
    monkeypatch.setattr(cache, "verify_checksums", False)
    monkeypatch.setattr("interview.assessment.assessor.load_analyzer", analyzer.load_decoder_analyzer)
    load_embedder.cache_clear()
    main(["doctor"])
    lines = {line.split("  ")[0]: line for line in capsys.readouterr().out.splitlines()}
    assert "ready" in lines["database"]
    assert "doctor --fetch" in lines["speech recogniser"]
    assert "doctor --fetch" in lines["answer analyzer"]
    assert not caplog.records


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_chat_prints_utf8_and_exits_on_first_sigint():
    program = "import signal; signal.signal(2, signal.default_int_handler);"
    program += "from interview.cli.main import main; main()"
    with subprocess.Popen(
        [sys.executable, "-c", program, "chat", "--kind", "hr", "--company", "Żabka"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    ) as chat:
        assert "Żabka" in chat.stdout.readline().decode()
        chat.stdin.write(b"I like the work.\n")
        chat.stdin.flush()
        assert chat.stdout.readline()
        chat.send_signal(signal.SIGINT)
        assert chat.wait(30) == 130


@pytest.mark.parametrize("port", ["-1", "70000", "http"])
def test_invalid_port_is_reported(port, capsys):
    with pytest.raises(SystemExit):
        main(["--port", port])
    assert "--port" in capsys.readouterr().err


def test_main_module_does_not_import_pydantic_or_numpy():
    program = "import sys, interview.cli.main; sys.exit('pydantic' in sys.modules or 'numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
