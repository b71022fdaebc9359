"""Frames and FEs for a sentence in any language, from heads trained on English FrameNet."""
