"""One function a user action, shared by the window and the command line."""
