"""Turns a file, however it was saved, into text."""

import re
import unicodedata
from typing import BinaryIO

from schotten.core.errors import NotationError
from schotten.core.messages import Message

MOST_BYTES = 1 << 20
TOO_LARGE = Message("notation-too-large")

# Left to choose among all encodings, the detector misreads short records. Latin-1 takes any byte,
# so a comment in some other code page spoils only itself.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# Byte-order marks of joined files, zero-width and direction marks, and DOS's end of file.
INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\u00ad\x1a]")


def read_text(file: BinaryIO) -> str:
    """Reads no more than the limit, so an endless stream is refused too."""
    return decode(file.read(MOST_BYTES + 1))


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise NotationError(TOO_LARGE)
    # Imported late: most programs never read a record from bytes.
    from charset_normalizer import from_bytes

    # Cards and bars look like noise to the detector, hence the high threshold.
    readings = from_bytes(data, threshold=1, cp_isolation=ENCODINGS, preemptive_behaviour=False)
    # They come best first, but a short name in another script can rank UTF-8 too low.
    text = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    if text is None:
        raise NotationError(Message("notation-not-text"))
    return str(text)


def tidy(text: str) -> str:
    """Typed text in its plain form: lower case, single spaces, nothing invisible."""
    if not text.isascii() or "\x1a" in text:
        text = INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return " ".join(text.lower().split())


def words(text: str) -> list[str]:
    """The items of a list that is written with spaces, commas, semicolons or brackets."""
    return re.sub(r"[,;\[\]]", " ", tidy(text)).split()


def _spellings(name: str) -> set[str]:
    """With and without accents, as a keyboard allows."""
    bare = unicodedata.normalize("NFD", name).encode("ascii", "ignore").decode()
    return {name, bare, name.replace("ä", "ae").replace("ü", "ue"), name.replace("'", "\u2019")}


def meanings(names: dict[str, str]) -> dict[str, str]:
    """What each spelling means, given each meaning's names with commas between them."""
    return {
        spelling: meaning
        for meaning, listed in names.items()
        for name in listed.split(", ")
        for spelling in _spellings(name)
    }


def parse_number(text: str, what: str, least: int, most: int) -> int:
    """`what` is one of the choices of the message `notation-number`."""
    digits = text.strip()
    if re.fullmatch(r"[+-]?[0-9]{1,120}", digits) and least <= int(digits) <= most:
        return int(digits)
    raise NotationError(Message("notation-number", what=what, least=least, most=most, text=text))


def printable(text: str) -> str:
    """A user's text with its control characters spelled out, so that a terminal only shows it."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
