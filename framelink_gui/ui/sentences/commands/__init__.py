"""What the concordance's keys do."""
