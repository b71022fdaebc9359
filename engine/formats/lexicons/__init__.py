"""Earlier lexicons: lemmas with their frames."""
