"""Questions about a frame, an FE, a whole verb, or many case frames at once."""
