"""Ranking FrameNet frames for case frames, and aligning cases to frame elements."""
