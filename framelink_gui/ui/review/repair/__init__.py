"""Repairing the sense on screen: split, drop, join, rename, discard, add."""
