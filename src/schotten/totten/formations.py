"""What a complete side is worth."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from schotten.totten.cards import COLOURS, Card
from schotten.totten.editions import SCHOTTEN_TOTTEN, Edition

SUM, RUN, COLOUR, OF_A_KIND, COLOUR_RUN = range(5)

Choices = tuple[tuple[int, ...], ...]  # for each card, the strengths that it can count as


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
        return _in_words(self)


@cache
def _in_words(made: Formation) -> str:
    if made.rank == SUM:
        return f"a sum of {made.total}"
    return f"{'' if made.rank == OF_A_KIND else 'a '}{made.name} (sum {made.total})"


@lru_cache(maxsize=1024)
def formation(
    cards: tuple[Card, ...], blind: bool = False, edition: Edition = SCHOTTEN_TOTTEN
) -> Formation:
    """A complete side's formation, with each wild card at its best for its owner."""
    choices, colours = outline(cards, edition)
    return _best(choices, len(colours) > 0, blind)


def outline(cards: tuple[Card, ...], edition: Edition) -> tuple[Choices, tuple[str, ...]]:
    """All that matters about a side: each card's strengths, and the colours that all can share."""
    choices, colours, counts_as = [], COLOURS, edition.counts_as
    for card in cards:
        choices.append(counts_as[card])
        if card.colour:
            colours = (card.colour,) if card.colour in colours else ()
    return tuple(choices), colours


@cache
def _best(choices: Choices, one_colour: bool, blind: bool) -> Formation:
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
