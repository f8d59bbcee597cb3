"""Formations and proofs the slow and obvious way, sharing no code with the rules."""

from functools import lru_cache
from itertools import combinations, product

WILD_STRENGTHS = {
    "totten": {"joker": range(1, 10), "spy": [7], "shield": [1, 2, 3]},
    "battle_line": {"joker": range(1, 11), "spy": [8], "shield": [1, 2, 3]},
}


def faces(card, edition):
    if card in WILD_STRENGTHS[edition]:
        return list(product("ybgopr", WILD_STRENGTHS[edition][card]))
    return [(card[0], int(card[1:]))]


@lru_cache(maxsize=2**18)
def plain_worth(shown, blind):
    strengths = sorted(strength for _, strength in shown)
    colour = len({colour for colour, _ in shown}) == 1
    run = strengths == list(range(strengths[0], strengths[0] + len(shown)))
    classes = [True, run, colour, strengths[0] == strengths[-1], colour and run]
    return 0 if blind else max(rank for rank, fits in enumerate(classes) if fits), sum(strengths)


def worth(side, blind=False, edition="totten"):
    """Class and sum, with every face of every wild card tried."""
    every_face = product(*(faces(card, edition) for card in side))
    return max(plain_worth(shown, blind) for shown in every_face)


def beats(ours, theirs, available, blind, edition):
    """Whether some way of completing `theirs` beats `ours`."""
    target = worth(ours, blind, edition)
    completions = combinations(available, len(ours) - len(theirs))
    return any(worth((*theirs, *extra), blind, edition) > target for extra in completions)
