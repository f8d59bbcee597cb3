"""The terminal's own sentences, in an edition's words."""

import re

from schotten.core.english import term
from schotten.totten.editions import Edition


def worded(text: str, edition: Edition) -> str:
    """Fills in the catalogue's terms, as in `Take five {stones}.`"""
    return re.sub(r"\{([\w-]+)\}", lambda found: term(found[1], edition.vocabulary), text)
