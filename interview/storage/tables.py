"""The tables. Domain objects are stored as JSON text, with columns for what is filtered or counted.

Times are Unix timestamps. A change here needs a migration, and a test fails without one.
"""

import sqlalchemy as sa

metadata = sa.MetaData()


def _create_interview_id_column(primary_key: bool = False) -> sa.Column[str]:
    foreign_key = sa.ForeignKey("interviews.id", ondelete="CASCADE")
    return sa.Column(
        "interview_id", sa.Text, foreign_key, primary_key=primary_key, nullable=False, index=not primary_key
    )


interviews = sa.Table(
    "interviews",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("touched", sa.Double, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("turn_count", sa.Integer, nullable=False),
    sa.Column("questions", sa.Integer, nullable=False),
    sa.Column("elapsed", sa.Double, nullable=False),
    sa.Column("ended", sa.Boolean, nullable=False),
    sa.Column("share", sa.Text, unique=True),
    # History reads these two small extracts, and so never parses a resume or a report.
    sa.Column("heading", sa.Text, nullable=False),
    sa.Column("outcome", sa.Text, nullable=False),
    sa.Column("brief", sa.Text, nullable=False),  # the immutable fields: set-up, resume and job
    sa.Column("code", sa.Text, nullable=False),
    sa.Column("report", sa.Text),
    sa.Column("retention_seconds", sa.Double),  # it expires this long after `touched`; NULL for never
)

turns = sa.Table(
    "turns",
    metadata,
    _create_interview_id_column(primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("question_id", sa.Text),
    sa.Column("body", sa.Text, nullable=False),
)

attempts = sa.Table(
    "attempts",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _create_interview_id_column(),
    sa.Column("body", sa.Text, nullable=False),
)

signals = sa.Table(
    "signals",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _create_interview_id_column(),
    sa.Column("chunk", sa.LargeBinary, nullable=False),
)

uploads = sa.Table(
    "uploads",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("touched", sa.Double, nullable=False),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("audit", sa.Text),
    sa.Column("data", sa.LargeBinary),  # NULL once the file has been parsed
    sa.Column("expires", sa.Double),
)

usage = sa.Table(
    "usage",
    metadata,
    sa.Column("day", sa.Text, primary_key=True),
    sa.Column("counter", sa.Text, primary_key=True),
    sa.Column("used", sa.Integer, nullable=False),
)

processes = sa.Table(
    "processes",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen", sa.Double, nullable=False),
)

secrets = sa.Table(
    "secrets",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("value", sa.Text, nullable=False),
)
