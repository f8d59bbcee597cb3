"""What a complete side is worth."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from schotten.totten.cards import Card

SUM, RUN, COLOUR, OF_A_KIND, COLOUR_RUN = range(5)


class Formation(NamedTuple):
    """Formations compare as the rules do: by class, then by sum."""

    rank: int
    total: int
    size: int

    @property
    def name(self) -> str:
        of_a_kind = "three of a kind" if self.size == 3 else "four of a kind"
        return ("sum", "run", "colour", of_a_kind, "colour run")[self.rank]

    def __str__(self) -> str:
        if self.rank == SUM:
            return f"a sum of {self.total}"
        return f"{'' if self.rank == OF_A_KIND else 'a '}{self.name} (sum {self.total})"


@lru_cache(maxsize=1024)
def formation(cards: tuple[Card, ...], blind: bool = False) -> Formation:
    """A complete side's formation, with each wild card at its best for its owner."""
    one_colour = len({card.colour for card in cards if card.colour}) <= 1
    return _best(tuple([card.strengths for card in cards]), one_colour, blind)


@cache
def _best(choices: tuple[tuple[int, ...], ...], one_colour: bool, blind: bool) -> Formation:
    return max(
        Formation(SUM if blind else _rank(strengths, one_colour), sum(strengths), len(strengths))
        for strengths in product(*choices)
    )


def _rank(strengths: tuple[int, ...], one_colour: bool) -> int:
    different = len(set(strengths))
    is_run = different == len(strengths) == max(strengths) - min(strengths) + 1
    if is_run and one_colour:
        return COLOUR_RUN
    if different == 1:
        return OF_A_KIND
    if one_colour:
        return COLOUR
    return RUN if is_run else SUM
