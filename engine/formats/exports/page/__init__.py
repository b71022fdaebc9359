"""The lexicon as a web page: its template, style and script, and what fills them."""
