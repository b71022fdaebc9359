"""The project as a whole: by frame, by missing frame and over time."""
