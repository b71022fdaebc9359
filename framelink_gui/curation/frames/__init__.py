"""The project's own frames and FEs: defining them, and proposing them."""
