"""Corpora: CoNLL-U, KNP output, raw text and PropBank roles."""
