"""Fixtures for the two databases and a running server, and factories of interviews."""

import json
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from uuid import uuid4

import httpx
import pytest
import sqlalchemy as sa

from interview.domain.interview import Interview
from interview.domain.question import Question
from interview.domain.setup import Setup
from interview.domain.turn import Move, Turn
from interview.settings import ASSETS, get_settings
from interview.storage.store import open_store
from tests.browser.harness import find_free_port, launch_server
from tests.postgres import Postgres, find_postgres_directory

PROXY_HEADERS = {"X-Forwarded-For": "192.0.2.1"}
RESUME = (ASSETS / "sample_resume.md").read_text(encoding="utf-8")
ANSWER = "Last spring our ward was short of nurses, so I rebuilt the rota myself, and overtime fell by 30%."


@pytest.fixture
def configure(monkeypatch):
    """Set environment variables, for this process and for those that it starts."""

    def set_variables(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, str(value))
        get_settings.cache_clear()

    return set_variables


@pytest.fixture(scope="session")
def postgres():
    if not find_postgres_directory():
        pytest.skip("PostgreSQL is not installed: scripts/test installs it")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def store(request, home, configure):
    """An empty store, once on each database."""
    if request.param == "postgresql":
        configure(DATABASE_URL=request.getfixturevalue("postgres").create_database())
    database_store = open_store()
    yield database_store
    database_store.database.engine.dispose()


def build_question_turn(question_id="q1", move=Move.NEW_TOPIC):
    question = Question(id=question_id, text="What went wrong?", kind="experience")
    return Turn(speaker="interviewer", text=question.text, move=move, question=question)


def build_answer_turn(text):
    return Turn(speaker="candidate", text=text)


def build_interview(**fields):
    defaults = {"id": uuid4().hex, "created": datetime.now(UTC), "setup": Setup(role="Nurse")}
    return Interview(**defaults | {"turns": (build_question_turn(move=Move.OPEN),)} | fields)


def dump_database(store):
    """Return all the bytes of the database and the job records, to search for leaked data."""
    if store.database.is_sqlite:
        return b"".join(file.read_bytes() for file in get_settings().hotseat_home.glob("*.sqlite*"))
    with store.database.read() as connection:
        inspector = sa.inspect(connection)
        tables = [
            f"{schema}.{name}" for schema in ("public", "dbos") for name in inspector.get_table_names(schema)
        ]
        rows = [connection.execute(sa.text(f"SELECT * FROM {table}")).all() for table in tables]
        return repr(rows).encode()


def get_job_statuses(store):
    """Return each job's status, by its id."""
    table = "workflow_status" if store.database.is_sqlite else "dbos.workflow_status"
    with sa.create_engine(store.database.jobs_url, poolclass=sa.NullPool).connect() as connection:
        return dict(connection.execute(sa.text(f"SELECT workflow_uuid, status FROM {table}")).all())


def poll_until(predicate, timeout=90, description="the predicate"):
    """Poll `predicate` for up to `timeout` seconds, and return its first truthy result."""
    deadline = time.monotonic() + timeout
    while not (result := predicate()):
        assert time.monotonic() < deadline, f"Timed out after {timeout} s waiting for {description}."
        time.sleep(0.05)
    return result


@pytest.fixture(scope="session")
def provider_port():
    return find_free_port()


@pytest.fixture(scope="session")
def http_server(tmp_path_factory, provider_port):
    """The real server, on loopback."""
    directory = tmp_path_factory.mktemp("host")
    with launch_server(
        directory,
        until="/healthz",
        GRADIO_TEMP_DIR=str(directory / "uploads"),
        OPENID_PROVIDER_URL=f"http://localhost:{provider_port}",
        OAUTH_CLIENT_ID="hotseat",
        OAUTH_CLIENT_SECRET="secret",
    ) as server:
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def create_client(http_server):
    """Return a function that creates an HTTP client of the server, with its own cookies."""
    with ExitStack() as clients:

        def create(headers=PROXY_HEADERS):
            client = httpx.Client(base_url=http_server.url, headers=headers, trust_env=False, timeout=90)
            return clients.enter_context(client)

        yield create


@pytest.fixture
def local_client(http_server, create_client):
    """The local user, authenticated by the bearer token."""
    return create_client(headers={"Authorization": f"Bearer {http_server.token}"})


def post_interview(client, **setup):
    """Start an interview with `setup`, and return its API path."""
    export = client.post("/api/interviews", json=setup).raise_for_status().json()
    return f"/api/interviews/{export['id']}"


def build_model_response(request):
    """Respond for `ModelServer`: a question to a streaming request, and otherwise a valid score of 0."""
    if request.get("stream"):
        return "What did you try first?"
    criteria = json.loads(request["messages"][1]["content"])["judge"]
    findings = [{"id": criterion["id"], "status": "missing", "quote": ""} for criterion in criteria]
    return json.dumps({"findings": findings, "score": 0})
