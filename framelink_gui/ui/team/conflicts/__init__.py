"""The Conflicts view, for verdicts, edits, sentence labels and definitions."""
