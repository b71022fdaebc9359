"""Earlier work: a lexicon's lemmas and frames, as hints."""
