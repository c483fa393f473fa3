"""The connection to SQLite or PostgreSQL, with driver errors translated into `HotseatError`."""

import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import product
from pathlib import Path

import sqlalchemy as sa
from pydantic_core import PydanticSerializationError
from sqlalchemy.dialects import postgresql, sqlite

from interview.domain.errors import BadInput, Unavailable
from interview.settings import get_settings
from interview.storage.identity import check_identity

SCHEMA_VERSION = "0002"  # the newest migration
DATABASE_TIMEOUT_SECONDS = 10  # for a lock or a connection
CHECKPOINT_TIMEOUT_MS = 50  # writers are blocked while a checkpoint waits for readers
_MIGRATION_LOCK_ID = 0x407_5EA7


def get_database_url() -> sa.URL:
    configured_url = get_settings().database_url
    if not configured_url:
        return sa.URL.create("sqlite", database=str(_create_home_directory() / "hotseat.sqlite"))
    with suppress(sa.exc.ArgumentError, ValueError):
        url = sa.make_url(configured_url.get_secret_value())
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
            return url.set(drivername="sqlite")
    raise BadInput("DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///file.")


def _create_home_directory() -> Path:
    home = get_settings().hotseat_home
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Unavailable(
            f"The data folder {home} cannot be made ({error.strerror}). "
            "Set HOTSEAT_HOME to a folder that you can write to."
        ) from error
    return home


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self._connect_args = {"timeout" if self.is_sqlite else "connect_timeout": DATABASE_TIMEOUT_SECONDS}
        self.engine = sa.create_engine(
            url,
            connect_args=self._connect_args,
            pool_pre_ping=not self.is_sqlite,  # a restarted server is picked up by the next request
            pool_timeout=DATABASE_TIMEOUT_SECONDS,
            hide_parameters=True,  # errors are logged, and parameters contain candidates' answers
        )
        # SQLite allows one writer, and its busy handler polls. A lock wakes the next writer immediately.
        self._write_lock = threading.Lock() if self.is_sqlite else nullcontext()
        self._is_checkpoint_pending = self.is_sqlite  # the previous process may have left one
        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", _configure_sqlite)
            # For commands that exit without `close`: SQLite checkpoints when its last connection closes.
            weakref.finalize(self, self.engine.dispose)

    @property
    def display_name(self) -> str:
        """The SQLite path or the PostgreSQL host, without credentials."""
        return str(self.url.database) if self.is_sqlite else f"at {self.url.host or 'DATABASE_URL'}"

    @property
    def jobs_file(self) -> Path | None:
        """A separate SQLite file for DBOS, so that its writes never block a turn. None on PostgreSQL."""
        return Path(self.url.database or "").with_suffix(".jobs.sqlite") if self.is_sqlite else None

    @property
    def jobs_url(self) -> str:
        return f"sqlite:///{self.jobs_file}" if self.jobs_file else self.url.render_as_string(False)

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with self._translate_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """Open a transaction. Its first statement must write, since that is when SQLite takes the lock."""
        with self._translate_errors(), self._write_lock, self.engine.begin() as connection:
            yield connection

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """Return a dialect insert, which has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)

    def checkpoint(self) -> None:
        """Empty SQLite's write-ahead log, which holds copies of deleted rows.

        An open read transaction prevents that. `retry_checkpoint` then completes it later.
        """
        if not self.is_sqlite:
            return
        with self.write() as connection:
            self._is_checkpoint_pending = True
            connection.exec_driver_sql(f"PRAGMA busy_timeout={CHECKPOINT_TIMEOUT_MS}")
            try:
                is_busy = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout={DATABASE_TIMEOUT_SECONDS * 1000}")
            self._is_checkpoint_pending = bool(is_busy)

    def retry_checkpoint(self) -> None:
        if self._is_checkpoint_pending:
            self.checkpoint()

    def close(self) -> None:
        """Move every committed row into the main file, and close the pooled connections."""
        with suppress(DatabaseUnavailable):  # the log is then replayed at the next start
            self.checkpoint()
        self.engine.dispose()

    def verify_identity(self) -> None:
        # A separate engine, because `_configure_sqlite` writes the journal mode into the file.
        engine = sa.create_engine(self.url, connect_args=self._connect_args, poolclass=sa.NullPool)
        with self._translate_errors(), engine.connect() as connection:
            check_identity(connection, self.display_name)

    def migrate(self) -> None:
        with self.write() as connection:
            # The lock serializes servers that start at the same time.
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK_ID)))
            if sa.inspect(connection).has_table("alembic_version"):
                # An UPDATE, so that a read-only database fails at startup and not at the first answer.
                version_check = sa.text("UPDATE alembic_version SET version_num = :v WHERE version_num = :v")
                if connection.execute(version_check, {"v": SCHEMA_VERSION}).rowcount:
                    return
            _upgrade_schema(connection)

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (PydanticSerializationError, UnicodeEncodeError) as error:
            raise BadInput("The text holds a character that is not valid Unicode.") from error
        except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise DatabaseUnavailable(cause) from error


class DatabaseUnavailable(Unavailable):
    """The message is safe to show to a visitor. `cause` may name the database host, so it is not."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        is_disk_full = "disk is full" in cause or "No space left" in cause
        problem = "The server's disk is full" if is_disk_full else "The database cannot be used just now"
        super().__init__(f"{problem}. All that was saved before is safe: try again in a moment.")


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # FULL: an acknowledged turn survives power loss. secure_delete: deleted text is overwritten.
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _upgrade_schema(connection: sa.Connection) -> None:
    from alembic import command, config, util  # slow to import, and seldom needed

    alembic_config = config.Config(attributes={"connection": connection})
    alembic_config.set_main_option("script_location", "interview.storage:migrations")
    try:
        command.upgrade(alembic_config, "head")
    except util.CommandError as error:
        raise Unavailable(f"The database was made by another version of Hotseat: {error}.") from error


def restrict_permissions(path: Path) -> None:
    """Remove the group's and others' access to `path`, ignoring a missing file or a denied chmod."""
    with suppress(OSError):
        path.chmod(path.stat().st_mode & 0o700)


def open_database() -> Database:
    database = Database(get_database_url())
    sqlite_file = Path(database.url.database or "")
    if database.is_sqlite:
        with suppress(OSError):  # connecting reports the cause
            # It holds transcripts and the cookies' secret. SQLite would make it readable by every user.
            sqlite_file.touch(0o600, exist_ok=False)
    try:
        database.verify_identity()
        if database.is_sqlite:
            for file, suffix in product((sqlite_file, database.jobs_file), ("", "-wal", "-shm")):
                restrict_permissions(Path(f"{file}{suffix}"))
        database.migrate()
    except DatabaseUnavailable as error:
        advice = (
            "Check DATABASE_URL."
            if get_settings().database_url
            else "Set HOTSEAT_HOME to a folder that you can write to."
        )
        raise Unavailable(
            f"The database {database.display_name} cannot be opened ({error.cause}). {advice}"
        ) from error
    return database
