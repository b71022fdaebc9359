"""The panels that explain a score."""
