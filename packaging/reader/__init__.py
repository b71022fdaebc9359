"""The parts of ``train_reader.py``."""
