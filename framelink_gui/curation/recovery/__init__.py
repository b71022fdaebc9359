"""Keeping the work in a project whose file is damaged, or displaced while it is open."""
