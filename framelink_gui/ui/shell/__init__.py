"""The frame around every view: window, actions, jobs and theme."""
