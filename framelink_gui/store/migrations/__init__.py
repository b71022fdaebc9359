"""Alembic migrations, one a format version. A released one never changes."""
