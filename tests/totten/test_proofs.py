import random
from collections import Counter

import pytest

from schotten.totten.editions import EDITIONS
from tests.totten.rulings import MODES, check_a_ruling
from tests.totten.tables import table


@pytest.mark.parametrize("edition", EDITIONS, ids=repr)
@pytest.mark.parametrize("wilds", [False, True], ids=["clan", "wilds"])
@pytest.mark.parametrize("modes", MODES, ids="-".join)
def test_proofs_agree_with_brute_force(modes, wilds, edition):
    rng = random.Random(1)
    outcomes = Counter(check_a_ruling(rng, edition, modes, wilds) for _ in range(600))
    assert min(outcomes[True], outcomes[False]) > 80


def verdict(text, **options):
    return table(text, rules="tactics manual", **options).view(None).verdicts()[0]


@pytest.mark.parametrize(
    ("text", "claimant", "reason"),
    [
        ("Stone 1: r8 r9 | b1", None, "Neither side has its 3 cards"),
        ("Stone 1: r1 b1 g1 | y9 y8 y6", 0, "three of a kind (sum 3), which beats B's colour"),
        ("Stone 1: r1 b2 g4 | y1 o2 p5", 1, "a sum of 8, which beats A's sum of 7"),
        ("Stone 1: r1 b2 g3 | y1 o2 p3 | first B", 1, "B completed it first"),
        ("Stone 1: r7 r8 r9 |", 0, "B can't beat it"),  # a tie is the claimant's
        ("Stone 1: r5 b5 g5 | y8 y9", None, "beat it with y7, making a colour run"),
        ("Stone 1: r5 b5 g5 | y8 y9\nHand A: y7", None, "beat it with y7"),
        ("Stone 1: r5 b5 g5 | y8 y9\nStone 2: y7 |", 0, "B can't beat it"),
        ("Stone 1: r5 b5 g5 | y8 y9\nStone 2: | y7 o1 o2 | won B", 0, "B can't beat it"),
        ("Stone 1: r5 b5 g5 | y8 y9\nDiscard: y7\nHand B: joker spy", 0, "B can't beat it"),
        ("Stone 1: r5 b5 g5 | y9 spy", None, "beat it with y8, making a colour run"),
        ("Stone 1: r5 r6 joker | y5 y6\nDiscard: r4 r7", 0, "a colour run (sum 18)"),
        ("Stone 1: r1 r2 r3 | y4 | blind", None, "only sums count here"),
        ("Stone 1: r9 b9 g8 | y7 y8 | blind", 0, "only sums count here"),
        ("Stone 1: r7 r8 r9 | | mud", None, "Neither side has its 4 cards"),
        ("Stone 1: r1 b1 g1 y1 | o2 p2 r2 | mud", None, "making four of a kind"),
    ],
)
def test_the_verdict_on_a_stone(text, claimant, reason):
    found = verdict(text)
    assert found.claimant == claimant
    assert reason in found.reason
    assert bool(found.completion) == ("could still beat it" in found.reason)


def test_a_proof_holds_if_too_few_cards_are_left():
    found = verdict("Stone 1: r1 b1 g2 | y9\nHand B: y8", rest_discarded=True)
    assert found.claimant == 0
    assert "too few clan cards are left" in found.reason
