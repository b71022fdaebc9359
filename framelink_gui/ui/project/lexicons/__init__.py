"""Earlier lexicons: adding one, and what it knows that the project lacks."""
