"""The project file: schema, migrations, queries and backups."""
