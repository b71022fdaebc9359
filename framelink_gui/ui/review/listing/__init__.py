"""The list of case frames, its filters, and the history."""
