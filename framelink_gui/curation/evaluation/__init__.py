"""Measuring the ranker, and the role-transfer experiment."""
