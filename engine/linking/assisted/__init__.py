"""Method ``assisted``: named signals with fitted weights."""
