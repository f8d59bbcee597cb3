"""Shuffles and dice that a seed fixes on every machine and in every release.

Each draw hashes the seed with a label, so draws don't depend on each other, and seeing some of
them tells a player nothing about the rest.
"""

import hashlib
import operator
import secrets
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

Item = TypeVar("Item")

MOST_SEED_DIGITS = 100


def check_seed(seed: int) -> int:
    """The seed as a plain `int`; NumPy's integers are welcome."""
    try:
        number = operator.index(seed)
    except TypeError:
        raise TypeError(f"A seed is a whole number, not {type(seed).__name__}.") from None
    if abs(number) >= 10**MOST_SEED_DIGITS:
        raise ValueError(f"A seed has at most {MOST_SEED_DIGITS} digits.")
    return int(number)


@dataclass(frozen=True, slots=True)
class Chance:
    key: int = field(repr=False)

    @classmethod
    def from_seed(cls, seed: int | None) -> "Chance":
        """Without a seed, the key comes from the operating system."""
        return cls(secrets.randbits(256) if seed is None else check_seed(seed))

    def words(self, label: str, count: int) -> tuple[int, ...]:
        """`count` 64-bit numbers that depend only on the key and the label."""
        digest = hashlib.shake_256(f"{self.key}:{label}".encode()).digest(8 * count)
        return struct.unpack(f"<{count}Q", digest)

    def below(self, label: str, limits: Sequence[int]) -> list[int]:
        """One number from 0 up to each limit."""
        words = self.words(label, len(limits))
        return [word % limit for word, limit in zip(words, limits, strict=True)]

    def shuffled(self, label: str, items: Iterable[Item]) -> list[Item]:
        pile = list(items)
        order = sorted(range(len(pile)), key=self.words(label, len(pile)).__getitem__)
        return [pile[index] for index in order]

    def seed_for(self, label: str) -> int:
        """A 63-bit seed for something else, such as one game of an arena."""
        return self.words(label, 1)[0] >> 1
