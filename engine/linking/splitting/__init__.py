"""Finding the senses that a case frame mixes."""
