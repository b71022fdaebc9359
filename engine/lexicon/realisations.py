"""The ways in which English expresses an FE: the keys of ``valences``."""

PREPOSITIONS = (
    *("to", "in", "with", "of", "on", "for", "from", "at"),
    *("into", "by", "about", "as", "over", "through", "against"),
)

VERB_REALISATIONS = (
    *("subject", "object", "passive subject", "passive by"),
    *PREPOSITIONS,
    *("other preposition", "clause", "infinitive", "gerund", "adverbial clause"),
    *("adverb", "adjective", "noun phrase", "possessive", "other", "omitted"),
)
"""The subject is that of an active verb; a noun phrase is a second object or a bare adjunct."""


def realisation_key(realisation: str, pos: str) -> str:
    """A verb's dependants go by their plain name, those of other LUs as ``n:of``, ``a:subject``."""
    return realisation if pos == "v" else f"{pos}:{realisation}"
