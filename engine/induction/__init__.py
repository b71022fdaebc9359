"""Case frames from a corpus."""
