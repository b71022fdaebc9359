"""Widgets and wording that several views share."""
