"""The solver, checked against the Python rules rather than against itself."""

import functools
import random
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from schotten import rennen
from schotten.engine.primitives.chances import CERTAIN
from schotten.engine.rennen.library import LIBRARY, estimate
from schotten.engine.rennen.solver import TARGET_GAIN, Pass, Solver, _sweep_rings, solve_pair
from schotten.engine.rennen.sweep import SOLVE
from schotten.engine.rennen.tables import Puzzle, Solution
from schotten.engine.rennen.turn import spot_of
from schotten.engine.rennen.values import move_chances, order_of_play
from schotten.rennen.moves import outcomes
from schotten.rennen.track import parse_track
from tests.rennen.races import BASIC, OTHER_REDS, PRO, custom_track, position, views_along

LONG_TURNS = "2 jump1:2:3 3 2 10 jump3:4:5 back:3:5 2 refund:2:4 11 place jump2:3:4 7"
# Whoever gets ahead gives the other catch-up, so both would rather withdraw.
STAND_OFF = "back:5:3 3 3 4 back:7:9 8 jump3:3:5 11 busy:12:5 3 jump2:9:3 risk 2"


def puzzle(track, players):
    return Puzzle(parse_track(track), players)


def best(view, known):
    return max(move_chances(view, known).values(), key=lambda chances: chances[view.player])


def after(view, thrown, known):
    """Everyone's chance of finishing next once the Python rules have made the move."""
    game = view.sample(0)
    game.play(thrown)
    following = game.view(game.player)
    if following.ranking != view.ranking:
        return np.eye(view.players)[view.player]
    if following.phase != "start":
        return np.array(best(following, known))
    # The next turn's value is read off the table, as the solver would.
    order = order_of_play(following)
    *first, last = (spot_of(following.markers[seat], following.risk[seat]) for seat in order)
    chances = np.zeros(view.players)
    chances[[order[-1], *order[:-1]]] = known.ends(first)[last, : len(order)] / CERTAIN
    return chances


def check_against_the_rules(view, known):
    for move, chances in move_chances(view, known).items():
        alike = {}
        for thrown in outcomes(move):  # in a duel only the two totals count
            key = (sum(thrown.dice), sum(thrown.opponent_dice)) if thrown.opponent_dice else thrown
            alike.setdefault(key, []).append(thrown)
        total = sum(len(same) * after(view, same[0], known) for same in alike.values())
        expected = total / len(outcomes(move))
        assert chances == pytest.approx(expected, abs=1e-7), f"{move} in\n{view.sample(0).record()}"


def varied(views):
    """One view of each kind: by the card ahead, the moves on offer, courage and catch-up."""
    kinds = {}
    for view in views:
        card = view.track[view.scotsmen[view.player]].kind
        moves = frozenset(move.action for move in view.legal_moves())
        kinds[card, moves, view.courage, view.catch_up, len(view.ranking)] = view
    return list(kinds.values())


@pytest.mark.parametrize("track", [PRO, OTHER_REDS, LONG_TURNS])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_move_is_worth_the_average_of_where_the_rules_take_it(track, players):
    games = (rennen.Game(players=players, track=track, seed=n, places=True) for n in range(6))
    views = varied(view for n, game in enumerate(games) for view in views_along(game, n))
    assert len(views) > 20
    for view in random.Random(0).sample(views, min(len(views), 90 // players)):
        check_against_the_rules(view, quickly_known(Puzzle.of(view)))


@functools.cache
def quickly_known(race):
    """A turn is valued in the same way whatever the table, so an estimate will do."""
    if race.players == 2:
        return solve_pair(race)
    rows = functools.cache(estimate(race).ends)
    return SimpleNamespace(ends=lambda others: rows(tuple(others)))


@pytest.mark.parametrize("jumps", [(), (2,), (2, 6)])
def test_securing_after_jumps_is_valued_as_the_rules_have_it(jumps):
    game = position(LONG_TURNS, markers="0 9")
    known = solve_pair(Puzzle.of(game.view(0)))
    offers = 0
    while game.view(0).scotsmen[0] < 12:
        check_against_the_rules(game.view(0), known)
        offers += rennen.Move("secure") in game.legal_moves()
        yellow = game.view(0).scotsmen[0] + 1 in jumps
        game.play("roll yellow = 6 6" if yellow else "roll = 6 6")
    assert offers >= 1


@pytest.mark.parametrize(("players", "tolerance"), [(2, 1e-7), (3, 1e-3)])
@pytest.mark.parametrize("track", [PRO, OTHER_REDS])
def test_the_table_holds_the_value_of_each_turn(track, players, tolerance):
    solution = LIBRARY.solve(puzzle(track, players))
    games = (rennen.Game(players=players, track=track, seed=n) for n in range(15))
    views = [view for game in games for view in views_along(game, 0) if view.phase == "start"]
    views = [view for view in views if not view.left]
    assert len(views) > 30
    for view in views:
        spots = [spot_of(view.markers[seat], view.risk[seat]) for seat in order_of_play(view)]
        stored = solution.ends(spots[:-1])[spots[-1], 1] / CERTAIN
        assert best(view, solution)[view.player] == pytest.approx(stored, abs=tolerance)


def test_a_last_card_by_hand():
    """Each needs a 7 and has no risk marker: p + (1 - p)^2 p + ... is 1 / (2 - p)."""
    view = position(BASIC, markers="12 12", risk="0 0").view(0)
    assert best(view, solve_pair(Puzzle.of(view)))[0] == pytest.approx(1 / (2 - 21 / 36), abs=1e-8)


@pytest.mark.parametrize("track", ["12 " * 13, "2 " * 13, "duel " * 12 + "12"])
def test_extreme_tracks_are_exact_for_two(track):
    assert solve_pair(puzzle(track, 2)).exact


def test_the_chances_on_any_track_add_up_to_one():
    for seed in range(12):
        table = solve_pair(puzzle(custom_track(random.Random(seed)), 2)).table
        assert table.min() >= 0
        assert abs(table.sum(axis=1) / CERTAIN - 1).max() < 1e-6


def test_a_stand_off_is_not_called_exact():
    solution = solve_pair(puzzle(STAND_OFF, 2))
    assert not solution.exact
    assert solution.opening == pytest.approx([0.5, 0.5], abs=1e-4)


def test_three_players_leave_little_to_gain_and_are_never_exact():
    solution = LIBRARY.solve(puzzle(PRO, 3))
    assert 0 < solution.gain < TARGET_GAIN
    assert not solution.exact
    assert solution.opening == pytest.approx([0.3577, 0.3321, 0.3102], abs=2e-4)


def test_the_best_response_check_tells_a_worse_table_from_the_solution():
    solution, start = LIBRARY.solve(puzzle(PRO, 3)), estimate(puzzle(PRO, 3))
    solver, rough = Solver(start), start.rows([])
    assert sum(solver.openings_if_alone(rough, None)) - 1 > 5 * TARGET_GAIN
    losses = np.subtract(solution.opening, solver.openings_if_alone(solution.table, rough))
    assert (losses > TARGET_GAIN).all()
    assert (losses < 0.01).all()


def test_threads_and_pauses_do_not_change_the_table():
    solver, stages = Solver(estimate(puzzle(PRO, 3))), []
    assert solver.work(0) is None
    while not (solution := solver.work(0.02, 3, lambda *progress: stages.append(progress))):
        pass
    assert np.array_equal(solution.table, LIBRARY.solve(puzzle(PRO, 3)).table)
    assert all(0 <= done <= 1 for _, done in stages)


def test_races_through_the_rules_end_as_often_as_the_odds_say():
    races, wins = 500, Counter()
    start = position(PRO, markers="8 6 11", risk="2 3 0").view(0)
    solution = LIBRARY.solve(Puzzle.of(start))
    for seed in range(races):
        game = start.sample(seed)
        while not game.is_over:
            chances = move_chances(game.view(game.player), solution)
            game.play(max(chances, key=lambda move: chances[move][game.player]))
        wins[game.winner] += 1
    for seat, chance in enumerate(best(start, solution)):
        assert abs(wins[seat] / races - chance) < 3 * (chance * (1 - chance) / races) ** 0.5


def test_a_sweep_for_four_values_a_turn_as_a_hint_does():
    """A whole solve is too slow for a test: benchmarks/rennen_solver.py runs it."""
    race = puzzle(OTHER_REDS, 4)
    table = np.zeros((race.rows, 4), np.int32)
    rng = np.random.default_rng(0)
    markers, risk = [3, 9, 6, 5], [1, 0, 3, 2]
    spots = list(map(spot_of, markers, risk))
    known = Solution(race, table, 1.0)
    known.ends(spots[1:])[:] = rng.dirichlet([1] * 4, 49) * CERTAIN
    ring = np.array([markers[1:] + markers[:1]], np.int8)  # the last of a ring is updated first
    view = position(OTHER_REDS, markers="3 9 6 5", risk="1 0 3 2").view(0)
    expected = best(view, known)
    _sweep_rings(race.course(), Pass(SOLVE, 1.0, 1, 0.0), table, table, ring)
    stored = known.ends(spots[:3])[spots[3]] / CERTAIN
    assert np.roll(stored, -1) == pytest.approx(expected, abs=1e-8)
