import hashlib
import itertools
from collections import Counter

import numpy as np
import pytest

from schotten.core.chance import Chance, check_seed


def test_a_seed_gives_the_same_numbers_in_every_release():
    chance = Chance.from_seed(7)
    assert chance.words("deal", 2) == (1230441574087924894, 9004736138707410696)
    assert chance.shuffled("deal", range(10)) == [0, 7, 5, 1, 3, 8, 4, 2, 9, 6]
    assert chance.below("dice", [6, 6, 36]) == [2, 2, 20]
    assert chance.seed_for("bot") == 2635853782039331765


def test_the_numbers_are_shake_256_of_the_seed_and_the_label():
    digest = hashlib.shake_256(b"-3:throw 0").digest(8)
    assert Chance.from_seed(-3).words("throw 0", 1) == (int.from_bytes(digest, "little"),)


def test_every_order_is_equally_likely():
    counts = Counter(tuple(Chance(seed).shuffled("x", "abc")) for seed in range(6000))
    assert set(counts) == set(itertools.permutations("abc"))
    assert all(900 < count < 1100 for count in counts.values())


def test_without_a_seed_each_key_is_new_and_stays_out_of_the_repr():
    first, second = Chance.from_seed(None), Chance.from_seed(None)
    assert first != second
    assert str(first.key) not in repr(first)


def test_numpy_seeds_are_plain_seeds():
    assert Chance.from_seed(np.uint8(7)).words("x", 1) == Chance.from_seed(7).words("x", 1)


@pytest.mark.parametrize(
    ("seed", "error"), [(1.5, TypeError), ("7", TypeError), (10**100, ValueError)]
)
def test_bad_seeds(seed, error):
    with pytest.raises(error, match="A seed"):
        check_seed(seed)
