"""Cross-lingual word vectors: the encoder, word-vector files and their cache."""
