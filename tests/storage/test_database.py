import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command, config
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from interview.domain.errors import BadInput, Unavailable
from interview.storage.database import DATABASE_TIMEOUT_SECONDS, SCHEMA_VERSION, Database, get_database_url
from interview.storage.rows import build_interview_row
from interview.storage.store import open_store
from interview.storage.tables import interviews, metadata
from tests.hosting import build_answer_turn, build_interview, build_question_turn, dump_database


def test_migrations_match_table_metadata(store):
    with store.database.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
        assert context.get_current_revision() == SCHEMA_VERSION


@pytest.mark.parametrize("backend", ["sqlite", "postgresql"])
def test_concurrent_servers_create_one_cookie_secret(backend, request, configure):
    if backend == "postgresql":
        configure(DATABASE_URL=request.getfixturevalue("postgres").create_database())
    code = "from interview.storage.store import open_store; print(open_store().host.get_cookie_secret())"
    servers = [subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) for _ in range(3)]
    assert len({server.communicate()[0] for server in servers}) == 1
    assert [server.returncode for server in servers] == [0, 0, 0]


def test_unusable_home_directory_is_reported(tmp_path, configure):
    (tmp_path / "file").touch()
    configure(HOTSEAT_HOME=tmp_path / "file" / "home")
    with pytest.raises(Unavailable, match=r"file/home cannot be made .* Set HOTSEAT_HOME"):
        open_store()
    (tmp_path / "hotseat.sqlite").mkdir()
    configure(HOTSEAT_HOME=tmp_path)
    with pytest.raises(Unavailable, match=r"hotseat.sqlite cannot be opened .* Set HOTSEAT_HOME"):
        open_store()


def test_invalid_url_error_omits_password(tmp_path, configure):
    configure(DATABASE_URL="mysql://ann:hunter2@db/hotseat")
    with pytest.raises(BadInput, match="must look like postgresql://"):
        open_store()
    configure(DATABASE_URL=f"postgres://ann:hunter2@/hotseat?host={tmp_path}")
    with pytest.raises(Unavailable, match="Check DATABASE_URL") as raised:
        open_store()
    assert "hunter2" not in str(raised.value)


def test_full_disk_raises_and_rolls_back():
    store, interview = open_store(), build_interview()
    store.create(interview, "ann")

    def limit_page_count(connection, *_):
        connection.execute("PRAGMA max_page_count=1")

    sa.event.listen(store.database.engine, "checkout", limit_page_count)
    turns = [build_answer_turn("word " * 4000), build_question_turn()]
    with pytest.raises(Unavailable, match="disk is full"):
        store.append_turns(interview.id, 1, turns, 1)
    assert store.load(interview.id, "ann") == interview
    sa.event.remove(store.database.engine, "checkout", limit_page_count)
    store.database.engine.dispose()
    store.append_turns(interview.id, 1, turns, 1)
    assert store.get_revision(interview.id) == 1


def test_store_reconnects_after_database_restart(postgres, configure):
    configure(DATABASE_URL=postgres.create_database())
    store, interview = open_store(), build_interview()
    store.create(interview, "ann")
    postgres.stop()
    try:
        with pytest.raises(Unavailable, match="cannot be used just now") as raised:
            store.load(interview.id, "ann")
    finally:
        postgres.start()
    assert str(postgres.directory) not in str(raised.value)
    assert store.load(interview.id, "ann") == interview


@pytest.mark.skipif(sys.platform == "win32", reason="has no such permissions")
def test_database_files_are_private_in_existing_directory(home):
    home.mkdir(0o755)
    store = open_store()
    store.host.get_cookie_secret()
    assert {file.stat().st_mode & 0o077 for file in home.iterdir()} == {0}
    store.database.jobs_file.touch()
    for file in home.iterdir():
        file.chmod(0o644)
    open_store()
    assert [file.stat().st_mode & 0o777 for file in home.iterdir()] == [0o600] * 4


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_engine(request, tmp_path, configure):
    """A plain engine on the empty database that DATABASE_URL names."""
    is_sqlite = request.param == "sqlite"
    url = (
        f"sqlite:///{tmp_path}/app.db" if is_sqlite else request.getfixturevalue("postgres").create_database()
    )
    configure(DATABASE_URL=url)
    return sa.create_engine(get_database_url(), poolclass=sa.NullPool)


@pytest.mark.parametrize("table_name", ["orders", "interviews", "alembic_version"])
def test_another_applications_database_is_refused_unchanged(empty_engine, table_name, tmp_path):
    def take_snapshot():
        files = {file: (file.read_bytes(), file.stat().st_mode) for file in tmp_path.glob("app.*")}
        return sa.inspect(empty_engine).get_table_names(), files

    with empty_engine.begin() as connection:
        connection.exec_driver_sql(f"CREATE TABLE {table_name} (version_num TEXT)")
        connection.exec_driver_sql(f"INSERT INTO {table_name} VALUES ('{SCHEMA_VERSION}')")
    expected = take_snapshot()
    with pytest.raises(BadInput, match=f"not Hotseat's.*'{table_name}'.*DATABASE_URL"):
        open_store()
    assert take_snapshot() == expected


def test_a_database_with_foreign_schemas_needs_a_schema_for_hotseat(postgres, configure):
    configure(DATABASE_URL=postgres.create_database())
    with Database(get_database_url()).write() as connection:
        connection.exec_driver_sql(
            "CREATE SCHEMA shop; CREATE TABLE shop.orders (id INT); CREATE SCHEMA practice"
        )
    with pytest.raises(BadInput, match=r"shop\.orders"):
        open_store()
    url = get_database_url().update_query_dict({"options": "-csearch_path=practice"})
    configure(DATABASE_URL=url.render_as_string(hide_password=False))
    assert open_store().host.get_cookie_secret() == open_store().host.get_cookie_secret()


def test_migration_does_not_shorten_retention(empty_engine, configure, caplog):
    interview = build_interview(turns=())
    with empty_engine.begin() as connection:
        alembic = config.Config(attributes={"connection": connection})
        alembic.set_main_option("script_location", "interview.storage:migrations")
        command.upgrade(alembic, "0001")
        connection.execute(interviews.insert(), build_interview_row(interview, "visitor-1") | {"touched": 1})
        connection.exec_driver_sql(
            "INSERT INTO uploads (id, owner, touched, state) VALUES ('a', 'visitor-1', 1, '{}')"
        )
    configure(HOTSEAT_KEEP_HOURS=1e-9)
    store = open_store()
    assert store.delete_expired(10) == []
    assert store.load(interview.id, "visitor-1") == interview
    assert "1 anonymous interview(s)" in caplog.text


def test_delete_defers_checkpoint_while_reader_is_open(home):
    store, interview = open_store(), build_interview(turns=(build_answer_turn("Quillfeather"),))
    store.create(interview, "ann")
    with closing(sqlite3.connect(home / "hotseat.sqlite")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM turns").fetchall()
        start_time = time.monotonic()
        store.delete(interview.id, "ann")
        store.database.retry_checkpoint()
        assert time.monotonic() - start_time < DATABASE_TIMEOUT_SECONDS
        assert b"Quillfeather" in (home / "hotseat.sqlite-wal").read_bytes()
        reader.rollback()
        store.database.retry_checkpoint()
        assert b"Quillfeather" not in dump_database(store)
