"""Case-frame files: JSON Lines, tables and KCF XML."""
