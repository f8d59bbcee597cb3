"""The engine as WebAssembly, in Chromium, against the same engine on this machine."""

import numpy as np
import pytest
from playwright.sync_api import Error

from schotten import rennen, totten
from tests.browser.kernels import probes
from tests.browser.kernels.pyodide import running

BOTS = [
    "champion",
    "mcts",
    "champion",
    "beginner",
    "champion",
    "club",
    "champion",
    "expert",
    "mcts",
]
EFFORT = 40
GAMES = {
    "base": lambda seed: totten.Game(seed=seed, expert=seed % 2 == 1),
    "tactics": lambda seed: totten.Game(
        seed=seed, tactics=True, claims="manual" if seed % 2 else "auto"
    ),
    "rennen": lambda seed: rennen.Game(seed=seed, players=2 + seed % 3, pro=seed % 2 == 1),
}


@pytest.fixture(scope="module")
def pyodide(stock_browser):
    with running(stock_browser) as there:
        # Taken now, before any test has imported more.
        there.first_modules = there(probes.modules_after_a_first_move)
        yield there


def test_a_first_move_imports_nothing_slow_that_it_can_do_without(pyodide):
    assert "schotten.engine.libraries.calling" in pyodide.first_modules
    assert not {"numpy.random", "schotten.engine.compile"} & set(pyodide.first_modules)


@pytest.mark.parametrize("kind", GAMES)
def test_the_bots_make_the_same_moves(pyodide, kind):
    games = []
    while len(list(probes.decisions(games))) < 334:
        games.append(probes.played(GAMES[kind](len(games))))
    here = probes.choices(games, BOTS, EFFORT)
    there = pyodide(probes.choices, games, BOTS, EFFORT)
    assert np.mean(np.array(there) == np.array(here)) >= 0.99


def test_the_odds_of_a_race_for_two_agree(pyodide):
    games = [probes.played(rennen.Game(seed=seed, pro=seed % 2 == 1)) for seed in range(6)]
    here = probes.odds(games)
    assert len(here) > 100
    np.testing.assert_allclose(pyodide(probes.odds, games), here, rtol=0, atol=1e-6)


@pytest.mark.parametrize("kind", GAMES)
def test_hints_and_reviews_agree(pyodide, kind):
    game = probes.played(GAMES[kind](1))
    here, there = probes.hints([game], 9, EFFORT), pyodide(probes.hints, [game], 9, EFFORT)
    assert there == [pytest.approx(hint, abs=1e-4) for hint in here]
    here, there = probes.reviewed(game, 8), pyodide(probes.reviewed, game, 8)
    for term in ("opening", "luck", "errors"):
        assert there[term] == pytest.approx(here[term], abs=1e-3)


def test_three_are_solved_but_the_table_for_four_is_too_big_for_a_browser(pyodide):
    three = pyodide(probes.patient_odds, 3)
    assert three["gain"] < 0.001
    assert three["win"] == pytest.approx(probes.patient_odds(3)["win"], abs=1e-4)
    assert pyodide(probes.patient_odds, 4)["gain"] is None
    assert pyodide.heap_bytes() < 200 << 20


def test_a_record_of_another_kind_is_refused(pyodide):
    with pytest.raises(Error, match="game must be its own kind of record"):
        pyodide(probes.call_with_the_wrong_record)
