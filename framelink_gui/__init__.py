"""The FrameLink application: project store, user actions, command line and window."""
