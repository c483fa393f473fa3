"""State shared by all servers on one database: the cookie secret, usage counters and process heartbeats."""

import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from hashlib import sha256

import sqlalchemy as sa

from interview.storage import tables
from interview.storage.database import Database
from interview.storage.tables import processes, usage


class HostState:
    def __init__(self, database: Database) -> None:
        self._database = database

    def ping(self) -> None:
        with self._database.read() as connection:
            connection.execute(sa.select(processes.c.id).limit(1)).all()

    def get_cookie_secret(self) -> str:
        """Return the secret that signs cookies, creating it on first use."""
        insert = self._database.insert(tables.secrets).on_conflict_do_nothing()
        query = sa.select(tables.secrets.c.value).where(tables.secrets.c.name == "cookies")
        with self._database.write() as connection:
            connection.execute(insert, {"name": "cookies", "value": secrets.token_urlsafe(32)})
            return str(connection.scalar(query))

    def increment_usage(self, limits: Mapping[str, int]) -> bool:
        """Increment each of today's counters in `limits`. If any is at its limit, increment none."""
        if not limits:
            return True
        day = _get_utc_date()
        with self._database.write() as connection:
            for counter, limit in limits.items():
                upsert = (
                    self._database.insert(usage)
                    .values(day=day, counter=_hash_counter_name(day, counter), used=1)
                    .on_conflict_do_update(index_elements=["day", "counter"], set_={"used": usage.c.used + 1})
                    .returning(usage.c.used)
                )
                if connection.execute(upsert).scalar_one() > limit:
                    connection.rollback()
                    return False
        return True

    def is_within_limits(self, limits: Mapping[str, int]) -> bool:
        """Return whether `increment_usage(limits)` would succeed."""
        day = _get_utc_date()
        day_query = sa.select(usage.c.used).where(usage.c.day == day)
        with self._database.read() as connection:
            for counter, limit in limits.items():
                query = day_query.where(usage.c.counter == _hash_counter_name(day, counter))
                used_count = connection.scalar(query) or 0
                if used_count >= limit:
                    return False
        return True

    def delete_old_usage(self) -> None:
        with self._database.write() as connection:
            connection.execute(usage.delete().where(usage.c.day < _get_utc_date()))

    def record_heartbeat(self, process_id: str, timeout: float) -> set[str]:
        """Mark `process_id` as alive, and return the ids with a heartbeat in the last `timeout` seconds."""
        # The database's clock, since the servers' clocks may disagree.
        now = sa.extract("epoch", sa.func.now())
        insert = self._database.insert(processes).values(id=process_id, seen=now)
        with self._database.write() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_={"seen": now}))
            connection.execute(processes.delete().where(processes.c.seen < now - timeout))
            return set(connection.scalars(sa.select(processes.c.id)))


def _get_utc_date() -> str:
    return datetime.now(UTC).date().isoformat()


def _hash_counter_name(day: str, counter: str) -> str:
    """Hide the owner in `counter`. Counters survive "Delete my data", which must not reset a quota."""
    return sha256(f"{day} {counter}".encode()).hexdigest()[:32]
