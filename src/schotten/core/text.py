"""Turns a file, however it was saved, into text."""

import codecs
import re
import unicodedata
from typing import BinaryIO

from schotten.core.errors import NotationError, quote

MOST_BYTES = 1 << 20
TOO_LARGE = "This is too large for a record: the limit is 1 MB."

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
# Byte-order marks of joined files, zero-width and direction marks, and DOS's end of file.
INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\u00ad\x1a]")


def read_text(file: BinaryIO) -> str:
    """Reads no more than the limit, so an endless stream is refused too."""
    return decode(file.read(MOST_BYTES + 1))


def decode(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise NotationError(TOO_LARGE)
    encoding = _wide_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise NotationError("This is not a text file, or it is cut off.") from None
        return data.decode("cp1252", errors="replace")


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return encoding
    if 4 * data.count(0) <= len(data):  # a stray zero doesn't make a file UTF-16
        return None
    # With no mark, the zero half of each Latin letter shows the byte order.
    return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"


def tidy(text: str) -> str:
    """Typed text in its plain form: lower case, single spaces, nothing invisible."""
    if not text.isascii() or "\x1a" in text:
        text = INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    return " ".join(text.lower().split())


def words(text: str) -> list[str]:
    """The items of a list that is written with spaces, commas or both."""
    return tidy(text).replace(",", " ").split()


def parse_number(text: str, what: str, least: int, most: int) -> int:
    digits = text.strip()
    if re.fullmatch(r"[+-]?[0-9]{1,120}", digits) and least <= int(digits) <= most:
        return int(digits)
    raise NotationError(f"{what} is a whole number from {least} to {most}, not {quote(text)}.")


def printable(text: str) -> str:
    """A user's text with its control characters spelled out, so that a terminal only shows it."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
