import itertools
import statistics

import pytest

import schotten
from schotten import totten
from schotten.coach import advice
from schotten.coach.totten import judging
from schotten.coach.totten.reasons import reason
from schotten.engine.totten.bridge import MOVES, encode
from schotten.engine.totten.network.weights import in_use
from schotten.search.totten.endgame import Endgame
from schotten.search.totten.evaluation import evaluate
from tests.coach.games import LAST_SHOWDOWN, SHOWDOWN
from tests.totten.tables import any_game, steps, table


def hint_for(game, effort=12):
    return advice.hint(game.view(game.player), effort=effort)


def test_a_winning_move_is_certain_and_no_estimate_is():
    hint = hint_for(schotten.loads(SHOWDOWN))
    (best, win), *others = hint.moves
    assert (str(best), win, hint.basis.exact) == ("r9@3", 1, False)
    assert hint.reasons[best].endswith("wins the round.")
    assert all(0 < other.win < 1 for other in others)


def test_an_empty_deck_makes_every_figure_exact():
    hint = hint_for(schotten.loads(LAST_SHOWDOWN), effort=1000)
    assert hint.basis.exact
    assert {str(move): win for move, win in hint.moves if win} == {"r9@3": 1}


@pytest.mark.parametrize("tactics", [False, True])
def test_the_two_players_chances_add_up_to_one(tactics):
    """If new weights fail this, their calibration is wrong."""
    sums = []
    for seed in range(80):
        game, chances = totten.Game(seed=seed, tactics=tactics), []
        while len(chances) < 16 and not game.is_over:
            view = game.view(game.player)
            if view.phase == "play":
                chances.append(judging.static_chance(encode(view)))
            game.play(MOVES[evaluate(encode(view), in_use(tactics=tactics)).moves[0]])
        sums += map(sum, itertools.pairwise(chances))
    assert statistics.fmean(sums) == pytest.approx(1, abs=0.04)


def test_an_unfinished_proof_is_not_called_exact(monkeypatch):
    monkeypatch.setattr(Endgame, "_is_spent", lambda self: True)
    hint = hint_for(schotten.loads(LAST_SHOWDOWN))
    assert (str(hint.moves[0].move), hint.basis.exact) == ("r9@3", False)


@pytest.mark.parametrize("seed", range(8))
def test_hidden_cards_change_no_hint_in_any_variant(seed):
    phases = set()
    for number, game in enumerate(steps(any_game(seed), seed)):
        view = game.view(game.player)
        if game.is_over or (view.phase in phases and number % 19):
            continue
        phases.add(view.phase)
        hint = hint_for(game)
        assert hint == hint_for(view.sample(number))
        assert sorted(map(str, dict(hint.moves))) == sorted(map(str, view.legal_moves()))
        assert all(1 >= a.win >= b.win >= 0 for a, b in itertools.pairwise(hint.moves))
    assert "play" in phases


@pytest.mark.parametrize("rules", ["manual", "manual expert"])
def test_a_due_claim_is_the_hint(rules):
    game = table("Hand A: y1 b2\nStone 4: r7 r8 r9 | g1", rules=rules)
    if rules == "manual":
        game.play("y1@1")
    assert [str(rated.move) for rated in hint_for(game).moves] == ["claim 4", "done"]


@pytest.mark.parametrize("seed", range(16))
def test_every_kind_of_move_gets_a_sentence(seed):
    for game in steps(any_game(seed), seed):
        view = game.view(game.player)
        for move in view.legal_moves()[seed::23] + view.legal_moves()[-1:]:
            text = reason(view, move)
            assert text[0].isupper() and text.endswith(".") and "None" not in text


@pytest.mark.parametrize(
    ("position", "move", "said"),
    [
        ("Hand A: r5 y1\nStone 4: r4 |", "r5@4", "keeps 2 outs (red 3 and red 6) for a colour run"),
        ("Hand A: r5\nStone 4: r4 |\nStone 1: | r6", "r5@4", "keeps 1 out (red 3) for a colour"),
        ("Hand A: r5 r6\nStone 4: r4 |", "r5@4", "keeps a colour run (sum 15) with red 6 from"),
        ("Hand A: r5 b5 g5", "r5@2", "three of a kind (sum 15) with blue 5 and green 5"),
        ("Hand A: r5 r6", "r5@2", "Opens stone 2, and keeps 2 outs (red 4 and red 7) for a"),
        ("Hand A: y1\nStone 3: b9 g4 | r5 r6 r7", "y1@3", "Gives up stone 3, where a sum of 14"),
        ("Hand A: y1 y2 y3\nStone 3: | r5 r6 r7", "y1@3", "Gives up stone 3."),
        ("Hand A: y1 r8 r9\nStone 5: r7 |", "y1@3", "saves red 8 and red 9 for a colour run"),
        ("Hand A: b9\nStone 3: y5 g5 o5 | b7 b8\nStone 1: | b6", "b9@6", "proves stone 3"),
        ("Hand A: b9\nStone 3: b7 b8 | y5 g5 o5\nStone 1: | b6", "b9@6", "opponent prove stone 3"),
        ("Hand A: banshee\nStone 3: | r5 r6 r7", "banshee r6", "the opponent's colour run"),
        ("Hand A: mud\nStone 3: | r5 b5 g5", "mud@3", "undoes the opponent's three of a kind"),
        ("Hand A: blind\nStone 3: y9 b8 | r1 r2", "blind@3", "17 against 3"),
        ("Hand A: traitor\nStone 3: r7 r8 | r9", "traitor r9@3", "wins stone 3"),
    ],
)
def test_reasons_state_facts_of_the_position(position, move, said):
    view = table(position, rules="tactics").view(0)
    assert said in reason(view, totten.Move.parse(move))


def test_a_reason_cites_no_plan_for_a_card_that_has_a_better_one():
    """Red 9 would make a pair of 9s, but it completes the colour run."""
    view = table("Hand A: b9 r9\nStone 5: r7 r8 |").view(0)
    said = reason(view, totten.Move.parse("b9@2"))
    assert said == "Opens stone 2, and saves red 9 for a colour run elsewhere."


def test_an_experts_stone_is_not_won_until_the_next_turn():
    view = table("Hand A: r9\nStone 3: r7 r8 |", rules="tactics expert").view(0)
    assert reason(view, totten.Move.parse("r9@3")).endswith("proves stone 3, to claim next turn.")


def test_a_win_by_a_claim_that_was_due_names_the_stone():
    view = schotten.loads(SHOWDOWN.replace("r9 y1", "y1").replace("r7 r8", "r7 r8 r9")).view(0)
    assert "claims stone 3, proved already; wins" in reason(view, totten.Move.parse("y1@4"))


def test_no_outs_are_counted_once_the_deck_is_empty():
    game = table("Hand A: r5 y1\nHand B: r6 r3\nStone 4: r4 |", rest_discarded=True)
    assert "out" not in reason(game.view(0), totten.Move.parse("r5@4"))


def test_hint_and_odds_on_the_command_line(cli):
    hint = cli("hint", "-", "--json", stdin=LAST_SHOWDOWN).json
    assert (hint["moves"][0]["move"], hint["exact"]) == ("r9@3", True)
    odds = cli("odds", "-", "--json", "--effort", 9, stdin=SHOWDOWN + "Turn: B").json
    assert (odds["win"], odds["exact"]) == ([0, 1], True)
    assert "wins the round" in cli("hint", "-", "--effort", 9, stdin=SHOWDOWN).out


@pytest.mark.parametrize("command", ["hint", "odds"])
def test_a_hand_that_is_left_open_is_refused(cli, command):
    assert "'Hand B:'" in cli(command, "-", stdin="Game: totten\nHand A: r7\nTurn: B").refusal
    assert not cli(command, "-", "--json", "--effort", 9, stdin="Game: totten\nSeed: 1").json[
        "exact"
    ]
