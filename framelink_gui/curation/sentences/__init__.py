"""A project's sentences and their labels."""
