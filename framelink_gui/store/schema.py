"""The tables of a project file, as the newest migration leaves them.

``log`` is the record of decisions. ``review``, ``tally``, ``participant`` and ``search`` are
derived from it and from the case frames, so that no query of the window has to scan either.
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    column,
    table,
)

APPLICATION_ID = int.from_bytes(b"FrLk")
FORMAT_VERSION = "1"

metadata = MetaData()

properties = Table(
    "property",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", JSON, nullable=False),
)

# Keys ascend verb by verb, most frequent verb first, so ranking and search read in key order.
case_frames = Table(
    "case_frame",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("predicate", Text, nullable=False),
    Column("uses", Float, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("case_frame_by_id", "id", unique=True),
    Index("case_frame_by_predicate", "predicate"),
)

rankings = Table(
    "ranking",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# Confidence and margin are whole percentages, -1 until ranked. With few distinct values, a batch
# of rankings touches few index pages however large the project is.
reviews = Table(
    "review",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("status", Integer, nullable=False),
    Column("rarity", Integer, nullable=False),
    Column("frame", Text),
    Column("confidence", Integer, nullable=False),
    Column("margin", Integer, nullable=False),
    Column("generation", Integer, nullable=False),
    Index("review_by_verb", "status"),
    Index("review_by_rarity", "status", "rarity"),
    Index("review_by_doubt", "status", "confidence"),
    Index("review_by_margin", "status", "margin"),
    Index("review_by_frame", "frame", "status", "rarity"),
)
Index("review_by_confidence", reviews.c.status, reviews.c.confidence.desc())

tallies = Table(
    "tally",
    metadata,
    Column("status", Integer, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("uses", Float, nullable=False),
)

participants = Table(
    "participant",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("annotator", Text, primary_key=True),
    Column("notes", Text, nullable=False),
    Index("participant_by_annotator", "annotator", "key"),
    sqlite_with_rowid=False,
)

log = Table(
    "log",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("fingerprint", LargeBinary, nullable=False),
    Column("id", Text, nullable=False),
    Column("case_frame", Text, nullable=False),
    Column("annotator", Text, nullable=False),
    Column("time", Text, nullable=False),
    Column("batch", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("frame", Text),
    Column("roles", JSON, nullable=False),
    Column("note", Text, nullable=False),
    Column("method", Text),
    Column("score", Float),
    Column("targets", JSON, nullable=False),
    Index("log_by_fingerprint", "fingerprint", unique=True),
    Index("log_by_case_frame", "case_frame"),
)

# The undo stack: each action made in this file, as a run of log positions.
steps = Table(
    "step",
    metadata,
    Column("first", Integer, primary_key=True),
    Column("last", Integer, nullable=False),
    Column("annotator", Text, nullable=False),
    Column("undone", Boolean, nullable=False),
    Index("step_by_annotator", "annotator", "undone"),
)

word_vectors = Table(
    "word_vector",
    metadata,
    Column("space", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("vector", LargeBinary, nullable=False),
)

# A contentless FTS5 table; its rowid is the case frame's key.
search = table("search", column("rowid"), column("terms"), column("search"))
