import math
import random
import runpy
from collections import Counter
from pathlib import Path

import pytest

from schotten.lab.arenas import elo
from schotten.lab.arenas.intervals import win_rate
from schotten.lab.arenas.sprt import Sprt
from schotten.lab.arenas.timing import Timing


def pairs(lost, split, won):
    return Counter({(0, 2): lost, (1, 2): split, (2, 2): won})


def test_independent_games_get_wilsons_interval():
    assert win_rate(pairs(25, 50, 25)) == pytest.approx((0.5, 0.4314, 0.5686), abs=1e-4)
    assert win_rate(pairs(0, 0, 10)) == pytest.approx((1, 0.8389, 1), abs=1e-4)


def test_pairing_narrows_or_widens_the_interval_but_never_to_nothing():
    lows = [win_rate(deals)[1] for deals in (pairs(50, 0, 50), pairs(25, 50, 25), pairs(0, 100, 0))]
    assert lows[0] < lows[1] < lows[2] < 0.49


@pytest.mark.parametrize("chances", [(0.05, 0.8, 0.15), (0.3, 0.1, 0.6), (0.01, 0.08, 0.91)])
def test_the_interval_covers_the_truth_95_times_in_100(chances):
    rng, truth, covered = random.Random(1), chances[1] / 2 + chances[2], 0
    for _ in range(2000):
        _, low, high = win_rate(Counter(rng.choices([(0, 2), (1, 2), (2, 2)], chances, k=50)))
        covered += low <= truth <= high
    assert 0.93 < covered / 2000 < 0.99


def rated(entrants, deals):
    return elo.ratings(Counter(deals), entrants, {entrants - 1: 0})


def test_three_wins_in_four_are_191_elo():
    found = rated(2, {((0, 1), (1, 0)): 75_000, ((0, 1), (0, 1)): 25_000})[0]
    reach = 1.96 * 400 / math.log(10) / math.sqrt(100_000 * 0.75 * 0.25)
    assert found == pytest.approx((190.85, 190.85 - reach, 190.85 + reach), abs=0.01)


def test_ratings_and_their_variances_add_up_along_a_ladder():
    games = [((1, 0), 100_000), ((0, 1), 10_000)]
    found = rated(3, {(table, won): count for table in [(0, 1), (1, 2)] for won, count in games})
    assert [found[entrant].elo for entrant in range(3)] == pytest.approx([800, 400, 0], abs=0.1)
    assert found[0].high - found[0].low == pytest.approx(
        2**0.5 * (found[1].high - found[1].low), rel=1e-3
    )


def test_a_table_of_three_is_rated_by_its_shares():
    wins = {(1, 0, 0): 100_000, (0, 1, 0): 10_000, (0, 0, 1): 10_000}
    found = rated(3, {((0, 1, 2), won): count for won, count in wins.items()})
    assert [found[entrant].elo for entrant in range(3)] == pytest.approx([400, 0, 0], abs=0.1)


def test_a_clean_sweep_has_a_finite_rating_and_no_upper_bound():
    rating, low, high = rated(2, {((0, 1), (2, 0)): 5})[0]
    assert (rating, high) == (pytest.approx(400 * math.log10(21)), math.inf)
    assert 0 < low < rating


def test_only_those_linked_to_the_last_bot_are_rated():
    assert rated(4, {((0, 1), (1, 1)): 1, ((2, 3), (0, 2)): 1}).keys() == {2, 3}
    assert rated(3, {((0, 1), (1, 1)): 1}) == rated(2, {}) == {}


@pytest.mark.parametrize(
    ("bots", "spread", "seats"), [(2, 0, 2), (3, 0, 2), (8, 0, 2), (16, 400, 2), (4, 200, 3)]
)
def test_elo_intervals_cover_the_truth_95_times_in_100(bots, spread, seats):
    cover = runpy.run_path(Path(__file__).parents[2] / "benchmarks/elo_intervals.py")["cover"]
    assert 0.93 < cover(bots, spread, seats, arenas=max(200, 1600 // bots)) < 0.97


def test_the_likelihood_ratio_matches_the_normal_one_for_small_differences():
    games, mean, variance = 10_000, 0.51, 0.25 * 0.52 - 0.01**2
    s0, s1 = elo.expected_score(0), elo.expected_score(5)
    normal = games * (s1 - s0) * (2 * mean - s0 - s1) / (2 * variance)
    assert Sprt(0, 5).llr(pairs(2500, 4800, 2700)) == pytest.approx(normal, rel=0.01)


def test_a_few_lucky_deals_decide_nothing():
    assert Sprt(0, 20).verdict(pairs(0, 0, 10)) is None
    assert Sprt(0, 20).verdict(pairs(0, 0, 60)) == "H1"


@pytest.mark.parametrize(("true_elo", "right"), [(0, "H0"), (100, "H1")])
def test_the_test_errs_about_one_time_in_twenty(true_elo, right):
    rng, sprt, chance = random.Random(1), Sprt(0, 100), elo.expected_score(true_elo)
    verdicts = Counter()
    for _ in range(100):
        deals = Counter()
        while (verdict := sprt.verdict(deals)) is None:
            deals[(rng.random() < chance) + (rng.random() < chance), 2] += 1
        verdicts[verdict] += 1
    assert verdicts[right] >= 90


def test_times():
    timing = Timing()
    timing.add(number / 1000 for number in range(1, 1001))
    assert timing.mean() == pytest.approx(0.5005)
    assert 0.990 <= timing.percentile(99) <= 0.995
