"""Publishing a project."""
