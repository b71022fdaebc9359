"""Computation and file formats. No Qt and no project storage."""
