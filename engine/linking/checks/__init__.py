"""What an editor would query in a finished lexicon."""
