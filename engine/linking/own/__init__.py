"""Ranking and aligning a project's own frames, as a layer over the release's ranking."""
