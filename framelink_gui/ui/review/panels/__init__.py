"""The panels that show the case frame, its candidates, the matrix and the frame."""
