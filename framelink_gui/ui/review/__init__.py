"""The Review tab: its state, keys and panels."""
