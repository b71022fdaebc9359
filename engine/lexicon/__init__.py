"""The things that FrameLink links: case frames, FrameNet frames, and decisions on them."""
