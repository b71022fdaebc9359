"""Users' text in XML."""

import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def fit_for_xml(value: object) -> str:
    """Characters that XML forbids become spaces, so that offsets hold."""
    return _NOT_IN_XML.sub(" ", str(value))
