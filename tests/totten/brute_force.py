"""Formations and proofs the slow and obvious way, sharing no code with the rules."""

from functools import cache
from itertools import combinations, product

WILD_STRENGTHS = {"joker": range(1, 10), "spy": [7], "shield": [1, 2, 3]}


def faces(card):
    if card in WILD_STRENGTHS:
        return list(product("ybgopr", WILD_STRENGTHS[card]))
    return [(card[0], int(card[1]))]


@cache
def plain_worth(shown, blind):
    strengths = sorted(strength for _, strength in shown)
    colour = len({colour for colour, _ in shown}) == 1
    run = strengths == list(range(strengths[0], strengths[0] + len(shown)))
    classes = [True, run, colour, strengths[0] == strengths[-1], colour and run]
    return 0 if blind else max(rank for rank, fits in enumerate(classes) if fits), sum(strengths)


def worth(side, blind=False):
    """Class and sum, with every face of every wild card tried."""
    return max(plain_worth(shown, blind) for shown in product(*map(faces, side)))


def beats(ours, theirs, available, blind):
    """Whether some way of completing `theirs` beats `ours`."""
    target = worth(ours, blind)
    completions = combinations(available, len(ours) - len(theirs))
    return any(worth((*theirs, *extra), blind) > target for extra in completions)
