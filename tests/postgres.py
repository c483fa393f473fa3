"""A real PostgreSQL in a temporary directory, reached only through a socket file there."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg


def find_postgres_directory():
    """Return the directory that holds `initdb`, or None. Debian keeps it off the PATH."""
    initdb_path = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(initdb_path).resolve().parent if initdb_path else None


class Postgres:
    def __init__(self, durable=False):
        self.directory = Path(tempfile.mkdtemp(prefix="hotseat-pg-", dir="/tmp"))  # socket paths are limited
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._options = f"-k {self.directory} -h '' -c fsync={'on' if durable else 'off'}"

    def __enter__(self):
        if self._user:
            shutil.chown(self.directory, self._user)
        self._run_program(
            "initdb", "--username=hotseat", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self.directory / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.directory)

    def start(self):
        self._run_program("pg_ctl", "start", "--wait", "--log", self.directory / "log", "-o", self._options)

    def stop(self):
        """Stop without a checkpoint, as in a crash."""
        self._run_program("pg_ctl", "stop", "--wait", "--mode=immediate")

    def create_database(self):
        name = f"d{uuid4().hex}"
        with psycopg.connect(self._build_url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._build_url(name)

    def _build_url(self, name):
        return f"postgresql://hotseat@/{name}?host={self.directory}"

    def _run_program(self, program, *arguments):
        command = [find_postgres_directory() / program, "-D", self.directory / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.directory, check=True, stdout=subprocess.DEVNULL)
