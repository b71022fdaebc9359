"""Packets, merging, agreement and conflicts."""
