"""Format 1: case frames, rankings and the decision log."""

from alembic import op

revision = "1"
down_revision = None

_SCHEMA = """
CREATE TABLE property (name TEXT NOT NULL PRIMARY KEY, value TEXT NOT NULL)

CREATE TABLE case_frame (
    "key" INTEGER NOT NULL PRIMARY KEY, id TEXT NOT NULL, predicate TEXT NOT NULL,
    uses FLOAT NOT NULL, body BLOB NOT NULL)

CREATE UNIQUE INDEX case_frame_by_id ON case_frame (id)

CREATE INDEX case_frame_by_predicate ON case_frame (predicate)

CREATE TABLE ranking ("key" INTEGER NOT NULL PRIMARY KEY, body BLOB NOT NULL)

CREATE TABLE review (
    "key" INTEGER NOT NULL PRIMARY KEY, status INTEGER NOT NULL, rarity INTEGER NOT NULL,
    frame TEXT, confidence INTEGER NOT NULL, margin INTEGER NOT NULL, generation INTEGER NOT NULL)

CREATE INDEX review_by_verb ON review (status)

CREATE INDEX review_by_rarity ON review (status, rarity)

CREATE INDEX review_by_doubt ON review (status, confidence)

CREATE INDEX review_by_confidence ON review (status, confidence DESC)

CREATE INDEX review_by_margin ON review (status, margin)

CREATE INDEX review_by_frame ON review (frame, status, rarity)

CREATE TABLE tally (
    status INTEGER NOT NULL PRIMARY KEY, count INTEGER NOT NULL, uses FLOAT NOT NULL)

CREATE TABLE participant (
    "key" INTEGER NOT NULL, annotator TEXT NOT NULL, notes TEXT NOT NULL,
    PRIMARY KEY ("key", annotator)) WITHOUT ROWID

CREATE INDEX participant_by_annotator ON participant (annotator, "key")

CREATE TABLE log (
    position INTEGER NOT NULL PRIMARY KEY, fingerprint BLOB NOT NULL, id TEXT NOT NULL,
    case_frame TEXT NOT NULL, annotator TEXT NOT NULL, time TEXT NOT NULL, batch TEXT NOT NULL,
    kind TEXT NOT NULL, origin TEXT NOT NULL, frame TEXT, roles TEXT NOT NULL, note TEXT NOT NULL,
    method TEXT, score FLOAT, targets TEXT NOT NULL)

CREATE UNIQUE INDEX log_by_fingerprint ON log (fingerprint)

CREATE INDEX log_by_case_frame ON log (case_frame)

CREATE TRIGGER log_is_never_updated BEFORE UPDATE ON log
BEGIN SELECT RAISE(ABORT, 'the decision log is append-only'); END

CREATE TRIGGER log_is_never_deleted BEFORE DELETE ON log
BEGIN SELECT RAISE(ABORT, 'the decision log is append-only'); END

CREATE TABLE step (
    first INTEGER NOT NULL PRIMARY KEY, last INTEGER NOT NULL, annotator TEXT NOT NULL,
    undone BOOLEAN NOT NULL)

CREATE INDEX step_by_annotator ON step (annotator, undone)

CREATE TABLE word_vector (
    space TEXT NOT NULL, word TEXT NOT NULL, vector BLOB NOT NULL, PRIMARY KEY (space, word))

CREATE VIRTUAL TABLE search USING fts5(
    terms, content='', detail=none, columnsize=0, tokenize=ascii)
"""


def upgrade() -> None:
    for statement in _SCHEMA.split("\n\n"):
        op.execute(statement)
