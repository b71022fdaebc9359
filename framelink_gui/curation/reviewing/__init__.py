"""Reading the list, giving verdicts and undoing them."""
