"""Bringing a project file to the current format. Imported on demand: Alembic loads slowly."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from framelink_gui.store.database import Database
from framelink_gui.store.failures import DamagedProject, surprises_as_damage
from framelink_gui.store.safety import agreement, layout
from framelink_gui.store.schema import APPLICATION_ID

SCRIPTS = Path(__file__).with_name("migrations")


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    return config


def known_versions() -> set[str]:
    return {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}


def upgrade(database: Database) -> None:
    """Run every pending migration in one transaction.

    Foreign keys stay off, as on every connection: with them on, rebuilding a table would delete
    the rows that refer to it.
    """
    with surprises_as_damage(database.path), database.writing() as connection:
        _run(connection, "head")
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise DamagedProject(database.path)
        agreement.restore(connection)
        layout.record(connection)


def to_format(database: Database, version: str) -> None:
    """Give an empty database the tables of an earlier format."""
    with database.writing() as connection:
        _run(connection, version)


def _run(connection: Connection, version: str) -> None:
    config = _config()
    config.attributes["connection"] = connection
    connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
    command.upgrade(config, version)
