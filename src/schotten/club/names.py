"""Players' names, which are unique to the eye."""

import re
import unicodedata

from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.seating import plain_name

# What takes no ink, though Unicode doesn't class it as formatting: fillers and variation selectors.
BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)


def key_of(name: str) -> str:
    """The same for names that differ only in case, Unicode form, spacing or invisible marks."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = (char for char in BLANK.sub("", folded) if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).split())


def tidied(name: str) -> str:
    tidy = unicodedata.normalize("NFC", plain_name(name) or "")
    if not key_of(tidy):
        raise Refused("invalid", Message("club-name-empty"))
    return tidy
