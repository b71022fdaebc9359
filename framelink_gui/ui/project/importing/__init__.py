"""Making a project, and adding to one."""
