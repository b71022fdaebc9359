"""The lines that the concordance shows, and how they are loaded, arranged and drawn."""
