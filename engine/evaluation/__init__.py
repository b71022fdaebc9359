"""Recall, role accuracy, significance, calibration and agreement."""
