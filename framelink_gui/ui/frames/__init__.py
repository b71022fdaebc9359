"""Defining and changing the project's own frames."""
