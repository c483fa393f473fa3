import queue
import re
import shutil
import socket
import sqlite3
import webbrowser
from contextlib import closing

import httpx
import pytest

from interview.cli.main import main
from interview.web.launcher import announce_address
from tests.browser.harness import launch_server
from tests.hosting import post_interview
from tests.loopback import serve_responses


def test_a_busy_port_exits_with_one_line():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        with pytest.raises(SystemExit, match=f"^hotseat: Port {port} is in use.* --port.$"):
            main(["--port", str(port)])


def test_an_unwritable_home_exits_with_one_line(tmp_path, configure):
    (tmp_path / "file").touch()
    configure(HOTSEAT_HOME=tmp_path / "file")
    with pytest.raises(SystemExit, match="Set HOTSEAT_HOME to a folder that you can write to"):
        main(["--port", "0"])


def test_sigterm_with_a_page_open_is_quiet_and_checkpoints(home):
    with (
        launch_server(home, until="/healthz") as server,
        httpx.Client(base_url=server.url, timeout=90) as client,
    ):
        room_path = post_interview(client).replace("/api/interviews", "/hotseat/rooms")
        with client.stream("GET", f"{room_path}/events"):
            server.process.terminate()
            server.process.wait(60)
    assert not re.search("Traceback|ERROR", server.log.read_text())
    backup = shutil.copy(home / "hotseat.sqlite", home / "backup.sqlite")
    with closing(sqlite3.connect(backup)) as database:
        assert database.execute("SELECT count(*) FROM interviews").fetchone() == (1,)


@pytest.mark.parametrize(
    ("variables", "prints_token", "opens_browser"),
    [({}, True, True), ({"HOTSEAT_SHARED": 1}, True, False), ({"SPACE_ID": "a/b"}, False, False)],
)
def test_the_start_address_carries_the_token(
    variables, prints_token, opens_browser, configure, monkeypatch, capsys
):
    opened_urls = queue.SimpleQueue()
    monkeypatch.setattr(webbrowser, "open", opened_urls.put)
    configure(DISPLAY=":0", **variables)
    announce_address("0.0.0.0", 7860, "secret", open_browser=True)
    expected_url = "http://localhost:7860/?token=secret"
    assert (expected_url in capsys.readouterr().err) == prints_token
    assert opened_urls.get(timeout=30) == expected_url if opens_browser else opened_urls.empty()


def test_a_zerogpu_space_reports_its_startup_and_prints_key_hints(home):
    space = {
        "SPACE_ID": "someone/hotseat",
        "SPACES_ZERO_GPU": "true",
        "ZEROGPU_OFFLOAD_DIR": str(home / "gpu"),
    }
    with (
        serve_responses((200, b"")) as (url, requests),
        launch_server(
            home, until="/healthz", SPACES_ZERO_DEVICE_API_URL=url, GROQ_API_KEY="k3y", **space
        ) as server,
        httpx.Client(base_url=server.url, timeout=90, trust_env=False) as client,
    ):
        assert client.get("/").is_success and client.get(post_interview(client)).is_success
    assert [request[0] for request in requests] == ["/startup-report"]
    log = server.log.read_text()
    assert "GROQ_API_KEY is set but not used. To use Groq, set HOTSEAT_PROVIDER=groq." in log
    assert "k3y" not in log and server.token not in log
