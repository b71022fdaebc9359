"""The tables of a project file, as the newest migration leaves them.

``log`` is the record of decisions and ``arrival`` that of imports; ``case_frame`` holds the live
senses that follow from the two. A verb that was imported once and never edited has no arrivals:
its rows in ``case_frame`` are its first edition. Tables without a checksum are derived, so that no
query of the window has to scan the others.
"""

from sqlalchemy import (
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
FORMAT_VERSION = "2"

metadata = MetaData()


def _primary(name: str, *parts: Column | Index) -> Table:
    """A table that cannot be rebuilt from the others."""
    checksum = Column("checksum", Integer, nullable=False)
    return Table(name, metadata, *parts, checksum, info={"primary": True})


properties = _primary(
    "property",
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Keys ascend verb by verb, most frequent verb first, so ranking and search read in key order.
case_frames = _primary(
    "case_frame",
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False),
    Column("predicate", Text, nullable=False),
    Column("base", Text),  # the verb, where the predicate is another
    Column("senses", Text, nullable=False),  # its keys, the permanent one first
    Column("revision", Text, nullable=False),
    Column("uses", Float, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("case_frame_by_id", "id", unique=True),
    Index("case_frame_by_predicate", "predicate"),
)
Index("case_frame_by_base", case_frames.c.base, sqlite_where=case_frames.c.base.is_not(None))

# A sense's sentences, where there are more than its body holds.
samples = _primary(
    "sample",
    Column("key", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

arrivals = _primary(
    "arrival",
    Column("number", Integer, primary_key=True),
    Column("verb", Text, nullable=False),
    Column("id", Text, nullable=False),
    Column("home", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("arrival_by_verb", "verb", "id", unique=True),
)

# The content that verdicts were made on.
revisions = _primary(
    "revision",
    Column("revision", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

# Verbs whose senses are derived together: two spellings, or two that an edit connects.
kin = Table(
    "kin",
    metadata,
    Column("verb", Text, primary_key=True),
    Column("other", Text, primary_key=True),
    sqlite_with_rowid=False,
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
    Column("match", Text),
    Column("since", Text),  # when it was first decided
    Column("drifted", Text),  # the judged revisions that it is no longer like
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

# What puts a sense in a queue. The weight is a whole percentage.
flags = Table(
    "flag",
    metadata,
    Column("key", Integer, primary_key=True),
    Column("flag", Text, primary_key=True),
    Column("weight", Integer, nullable=False),
    Index("flag_by_name", "flag"),
    sqlite_with_rowid=False,
)

# What has been worked out from a sense's content and sentences, such as the reader's view of it.
derived = Table(
    "derived",
    metadata,
    Column("key", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Index("derived_by_key", "key", "name", unique=True),
)

log = _primary(
    "log",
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
    Column("roles", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("method", Text),
    Column("score", Float),
    Column("targets", Text, nullable=False),
    Column("verb", Text, nullable=False),
    Column("sense", Text, nullable=False),
    Column("revision", Text, nullable=False),
    Column("supersedes", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("data", Text, nullable=False),
    Index("log_by_fingerprint", "fingerprint", unique=True),
    Index("log_by_verb", "verb"),
    Index("log_by_sense", "sense"),
    Index("log_by_topic", "topic", "subject"),
)

# The undo stack: each action made in this file, as a run of log positions.
steps = _primary(
    "step",
    Column("first", Integer, primary_key=True),
    Column("last", Integer, nullable=False),
    Column("annotator", Text, nullable=False),
    Column("undone", Integer, nullable=False),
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
