"""Case-to-FE scores by feature representation projection."""
