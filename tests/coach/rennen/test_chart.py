"""The strategy chart and `schotten solve`."""

import functools
from xml.etree import ElementTree

import pytest

from schotten import rennen
from schotten.coach.rennen.chart import draw_up
from schotten.coach.rennen.sheet import write_up
from schotten.engine.rennen.library import LIBRARY
from schotten.engine.rennen.tables import Puzzle
from schotten.engine.rennen.values import move_chances
from tests.rennen.races import BASIC, PRO, position


@functools.cache
def chart_for(track, players=2):
    return draw_up(LIBRARY.solve(Puzzle.of(rennen.Game(track=track, players=players).view(0))))


@pytest.mark.parametrize("players", [2, 3])
def test_playing_by_the_chart_gives_up_little(players):
    chart, races, given_up = chart_for(PRO, players), 30, 0
    for seed in range(races):
        game = rennen.Game(track=PRO, players=players, seed=seed)
        while not game.is_over:
            view = game.view(game.player)
            own = {m: c[view.player] for m, c in move_chances(view, chart.solution).items()}
            given_up += max(own.values()) - own[chart.choose(view)]
            game.play(chart.choose(view))
    assert 0 < given_up / races / players < 0.03


def test_the_cells_say_what_the_chart_plays():
    chart = chart_for(PRO)
    stopping, spending, colours = write_up(chart).topics
    assert colours.cards == [3, 10]
    for rival, stage, cell, choice in ((0, 0, "stop", "stop"), (12, 2, "·", "roll")):
        assert stopping.grids[stage].rows[7][stopping.cards.index(11)].text == cell
        game = position(PRO, *["roll = 6 6"] * 4, markers=f"7 {rival}")
        assert str(chart.choose(game.view(0))) == choice
    # Failing from the start card refills the markers, so spending one there is free.
    assert {cell.text for cell in spending.grids[0].rows[0] if cell} == {"any"}
    assert spending.grids[0].rows[12][-1].text == "455"
    for risk, choice in ((1, "fail"), (2, "risk")):
        game = position(PRO, "roll = 1 1", markers="12 0", risk=f"{risk} 3")
        assert str(chart.choose(game.view(0))) == choice


def test_solve_prints_a_chart_that_fits_the_terminal(cli):
    run = cli("solve", "--track", BASIC)
    assert (run.status, run.err) == (0, "")
    assert "A 52.0%, B 48.0%. Exact" in run.out
    assert run.out.count("Leading rival on") == 6
    assert max(map(len, run.out.splitlines())) <= 80


def test_solve_takes_the_track_and_the_players_from_a_record(cli):
    answer = cli("solve", "-", "--json", stdin=position(PRO, markers="1 2 3").record()).json
    assert (answer["track"], len(answer["win"]), answer["exact"]) == (PRO.split(), 3, False)
    assert answer["gain"] < 0.001


def test_solve_saves_a_picture_but_never_over_a_file_unasked(cli, tmp_path):
    path = tmp_path / "chart.svg"
    path.write_text("mine")
    assert "exists already" in cli("solve", "--track", PRO, "--svg", path).refusal
    assert path.read_text() == "mine"
    assert cli("solve", "--track", PRO, "--svg", path, "--overwrite").status == 0
    words = set(ElementTree.parse(path).getroot().itertext())
    assert {"Where to stop", "When to try for yellow", "jump2", "stop"} <= words


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ([], "", "which track"),
        (["--pro"], "", "which track"),
        (["--track", "7 7"], "", "13 cards"),
        (["--seed", 1, "--players", 5], "", "2 to 4"),
        (["--seed", 1, "--svg", "no/such/folder.svg"], "", "no folder"),
        (["-", "--seed", 1], "Game: rennen", "leave out --seed"),
        (["-"], "Game: totten", "Only Schotten Rennen"),
    ],
)
def test_solve_refuses(cli, arguments, stdin, cause):
    assert cause in cli("solve", *arguments, stdin=stdin).refusal
