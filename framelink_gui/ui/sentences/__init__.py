"""Reading and labelling a sense's sentences."""
