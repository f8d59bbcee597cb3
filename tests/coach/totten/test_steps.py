"""Nothing comes to light between the steps of a turn, so the chance holds from one to the next."""

from pathlib import Path

import pytest

import schotten
from schotten import totten
from schotten.coach import advice, reviews
from tests.totten.tables import table

# Four cards are left to draw, and the network alone gives A a third after r8@9.
CLAIM_STEP = Path(__file__).with_name("stored") / "claim-step.txt"


def chances(game):
    return {str(move): win for move, win in advice.hint(game.view(game.player), effort=400).moves}


def test_a_claim_is_hinted_as_the_card_before_it_was():
    game = schotten.load(CLAIM_STEP)
    card = chances(game)["r8@9"]
    game.play("r8@9")
    assert card > 0.9
    assert chances(game)["claim 9"] == pytest.approx(card, abs=0.04)


def test_a_claim_is_reviewed_as_the_card_before_it_was():
    game, found = schotten.load(CLAIM_STEP), []
    for move in map(totten.Move.parse, ("r8@9", "claim 9")):
        found.append(reviews.weigh(game.view(0), move).played.win)
        game.play(move)
    assert found[1] == pytest.approx(found[0], abs=0.04)


def test_an_experts_claim_is_worth_the_best_card_after_it():
    game = table("Hand A: y1 b2 b3\nStone 4: r7 r8 r9 | g1", rules="manual expert")
    claim = chances(game)["claim 4"]
    game.play("claim 4")
    done = chances(game)["done"]
    game.play("done")
    assert claim == done == max(chances(game).values())
