"""The Evaluation and Transfer tabs."""
