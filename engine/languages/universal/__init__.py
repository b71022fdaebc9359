"""Reading Universal Dependencies trees: what holds unless a language says otherwise."""
