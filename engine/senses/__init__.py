"""A verb's live senses, derived from the case frames that arrived and the edits in the log."""
