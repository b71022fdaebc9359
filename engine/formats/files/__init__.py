"""Text, tables and records as users save them, and atomic output."""
