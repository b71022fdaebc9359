"""The engine's notes, in the window's language."""
