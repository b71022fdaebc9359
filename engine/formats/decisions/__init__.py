"""What people have decided, as files: verdicts, edits and gold links."""
