"""Files of labelled sentences."""
