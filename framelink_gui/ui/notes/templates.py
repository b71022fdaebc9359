"""Written by ``packaging/collect_notes.py``."""

TEMPLATES: tuple[object, ...] = ()
