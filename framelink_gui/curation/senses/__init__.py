"""Bringing case frames into a project, and repairing them."""
