"""A FrameNet release, and the digest made of it."""
