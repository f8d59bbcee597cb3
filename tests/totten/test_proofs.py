import random
from collections import Counter

import pytest

from schotten.totten.cards import BLIND, CLAN_CARDS, MUD, WILDS, bits
from schotten.totten.proof import can_claim, threat
from schotten.totten.stones import Stone
from tests.totten import brute_force
from tests.totten.tables import table

# By the number of cards missing: as many available cards as brute force can try quickly.
MOST_AVAILABLE = {1: 50, 2: 24, 3: 13, 4: 11}


def close_contest(rng, size, wilds):
    """Two sides and the available cards, from so few colours and strengths that all classes vie."""
    colours, lowest, spread = rng.choice([(2, 1, 9), (3, 4, 6), (6, 1, 4), (6, 6, 4), (6, 1, 9)])
    pool = [card for card in CLAN_CARDS[: 9 * colours] if 0 <= card.strength - lowest < spread]
    rng.shuffle(pool)
    if rng.random() < 0.5:  # a strong side of ours
        pool[:12] = sorted(pool[:12], key=rng.choice([str, lambda card: card.strength]))
    held = pool[: size + rng.randrange(size)]
    for wild in rng.sample(WILDS, rng.randint(1, 2) if wilds else 0):
        held[rng.randrange(len(held))] = wild
    rest = pool[len(held) :]
    count = rng.randint(0, min(len(rest), MOST_AVAILABLE[2 * size - len(held)]))
    return tuple(held[:size]), tuple(held[size:]), rng.sample(rest, count)


@pytest.mark.parametrize("wilds", [False, True], ids=["clan", "wilds"])
@pytest.mark.parametrize("modes", [(), (MUD,), (BLIND,), (MUD, BLIND)], ids="-".join)
def test_proofs_agree_with_brute_force(modes, wilds):
    rng, blind, outcomes = random.Random(1), BLIND in modes, Counter()
    for trial in range(1500):
        ours, theirs, available = close_contest(rng, 4 if MUD in modes else 3, wilds)
        seat = trial % 2
        stone = Stone((theirs, ours) if seat else (ours, theirs), modes, first=seat)
        beaten = brute_force.beats(ours, theirs, available, blind)
        assert can_claim(stone, seat, bits(available)) == (not beaten), (stone, available)
        if beaten:
            completion = threat(stone, seat, bits(available))
            assert len(set(completion) & set(available)) == len(ours) - len(theirs)
            assert brute_force.worth(theirs + completion, blind) > brute_force.worth(ours, blind)
        outcomes[beaten] += 1
    assert min(outcomes[True], outcomes[False]) > 200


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
