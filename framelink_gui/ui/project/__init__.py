"""Dialogs and actions for a project as a whole."""
