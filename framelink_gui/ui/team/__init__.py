"""Working as a team: packets, merging, agreement and adjudication."""
