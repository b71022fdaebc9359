"""Getting a case frame to the screen, and the next one ready."""
