"""The files that a project publishes."""
