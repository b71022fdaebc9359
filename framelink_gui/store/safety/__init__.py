"""Noticing that a project file is damaged or has been displaced, and saving what can be."""
