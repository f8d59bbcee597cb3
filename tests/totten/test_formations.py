import random
from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from schotten.totten.cards import WILDS
from schotten.totten.editions import EDITIONS, SCHOTTEN_TOTTEN
from schotten.totten.formations import formation
from tests.totten import brute_force
from tests.totten.tables import cards


def test_the_24804_formations_split_into_their_classes():
    assert Counter(
        formation(side).name for side in combinations(SCHOTTEN_TOTTEN.clan_cards, 3)
    ) == {
        "colour run": 42,
        "three of a kind": 180,
        "colour": 462,
        "run": 1470,
        "sum": 22650,
    }


def test_the_weakest_of_a_class_beats_the_strongest_of_the_next():
    ladder = [
        *("r7 r8 r9", "r1 r2 r3"),
        *("r9 b9 g9", "r1 b1 g1"),
        *("r9 r8 r6", "r1 r2 r4"),
        *("r7 b8 g9", "r1 b2 g3"),
        *("r9 b9 g8", "r1 b1 g2"),
    ]
    for stronger, weaker in pairwise(ladder):
        assert formation(cards(stronger)) > formation(cards(weaker))


@pytest.mark.parametrize(
    ("side", "made"),
    [
        ("r8 r9 r1", "a colour (sum 18)"),  # runs don't wrap
        ("r9 b1 g2", "a sum of 12"),
        ("r4 b2 g3", "a run (sum 9)"),
        ("r7 r8 joker", "a colour run (sum 24)"),
        ("r8 r9 joker", "a colour run (sum 24)"),
        ("r4 b4 joker", "three of a kind (sum 12)"),
        ("r9 r2 joker", "a colour (sum 20)"),  # a second red 9
        ("r7 b7 spy", "three of a kind (sum 21)"),
        ("g5 g6 spy", "a colour run (sum 18)"),
        ("g1 b2 spy", "a sum of 10"),
        ("g2 g3 shield", "a colour run (sum 6)"),  # as a 1, though a 3 has the higher sum
        ("g9 b8 shield", "a sum of 20"),
        ("joker spy shield", "a colour (sum 19)"),
        ("r1 r2 r3 r4", "a colour run (sum 10)"),
        ("r5 b5 g5 y5", "four of a kind (sum 20)"),
        ("r5 b5 g5 y6", "a sum of 21"),
        ("r1 r2 r3 r5", "a colour (sum 11)"),
        ("r4 b5 g6 shield", "a run (sum 18)"),
    ],
)
def test_a_side_makes_the_same_formation_in_any_order(side, made):
    assert {str(formation(order)) for order in permutations(cards(side))} == {made}


def test_under_blind_mans_bluff_a_wild_card_is_its_highest():
    assert str(formation(cards("g2 g3 shield"), blind=True)) == "a sum of 8"


@pytest.mark.parametrize("size", [3, 4])
@pytest.mark.parametrize(("wilds", "trials"), [(0, 1000), (1, 600), (2, 90), (3, 4)])
@pytest.mark.parametrize("edition", EDITIONS, ids=repr)
def test_formations_agree_with_brute_force(edition, size, wilds, trials):
    rng = random.Random(wilds)
    for _ in range(trials):
        pool = edition.clan_cards[: edition.strongest * rng.choice([1, 2, 6])]
        side = (*rng.sample(WILDS, wilds), *rng.sample(pool, size - wilds))
        blind = rng.random() < 0.2
        assert formation(side, blind, edition)[:2] == brute_force.worth(side, blind, edition.name)
