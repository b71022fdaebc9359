"""Running the engine over a project or a file."""
