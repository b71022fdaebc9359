"""Downloads and installed resources."""
