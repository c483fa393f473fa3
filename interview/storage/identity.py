"""Refuses a database that belongs to another application, without writing to it."""

import sqlalchemy as sa

from interview.domain.errors import BadInput

# The tables of the first migration, which every version has.
_HOTSEAT_TABLES = frozenset(
    (
        "alembic_version",
        "attempts",
        "interviews",
        "processes",
        "secrets",
        "signals",
        "turns",
        "uploads",
        "usage",
    )
)
_SQLITE_RELATIONS = """
    SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*'
"""
# Hosting services preinstall extensions, so their relations do not count. A search_path other than
# `public` selects a schema for Hotseat, and the other schemas are then ignored.
_POSTGRESQL_RELATIONS = """
    SELECT CASE WHEN nspname = current_schema() THEN relname::text ELSE nspname || '.' || relname END
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm', 'f')
        AND nspname !~ '^pg_' AND nspname <> 'information_schema'
        AND current_schema() IN ('public', nspname)
        AND NOT EXISTS (
            SELECT FROM pg_depend
            WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e'
        )
"""


def check_identity(connection: sa.Connection, database_name: str) -> None:
    """Raise `BadInput` unless the database is empty or has Hotseat's tables."""
    query = _SQLITE_RELATIONS if connection.dialect.name == "sqlite" else _POSTGRESQL_RELATIONS
    relation_names = set(connection.exec_driver_sql(query).scalars())
    if relation_names and not _HOTSEAT_TABLES.issubset(relation_names):
        examples = ", ".join(repr(name) for name in sorted(relation_names)[:3])
        raise BadInput(
            f"The database {database_name} is not Hotseat's: it has other tables ({examples}). "
            "Nothing was written to it. Unset DATABASE_URL, or set it to an empty database."
        )
