"""A lexicon, and its labelled sentences, in FrameNet's own XML."""
