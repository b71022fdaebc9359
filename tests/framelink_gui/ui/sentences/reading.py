"""Looking at the concordance of a ``Driver``'s window."""


def board(app):
    return app.page.sentences.concordance.board


def texts(app):
    return [line.use.example.text for line in board(app).lines]


def go_to(app, words):
    app.press("Home" + " Down" * [words in text for text in texts(app)].index(True))


def choose(app, key, typed):
    """Open a picker, type, and take the first match."""
    app.press_ahead(key)
    app.type_ahead(typed)
    app.press("Return")
