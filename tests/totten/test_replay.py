"""The private ways into a game: its past, and draws named by the caller."""

import random

import pytest

import schotten
from schotten import totten
from schotten.totten import Card, replay
from schotten.totten.position import Rules
from tests.totten.tables import cards, hand, snapshot, table


@pytest.mark.parametrize("new_game", [totten.Game, totten.Match])
def test_a_game_is_replayed_step_by_step_and_taken_back(new_game):
    game, rng, past = new_game(seed=3, tactics=True), random.Random(3), []
    while not game.is_over:
        past.append(game.record())
        if len(past) % 90 == 0:
            game.concede(0)
        else:
            game.play(rng.choice(game.legal_moves()))
    steps = list(replay.steps(game))
    assert [before.record() for before, _ in steps] == past
    assert [line for _, line in steps] == replay.move_lines(game)
    for count in range(0, len(past), 23):
        assert replay.rewound(game, count).record() == past[count]


def test_a_take_back_across_rounds_deals_the_same_cards_again():
    match = totten.Match(rounds=2)
    match.concede(0)
    earlier = replay.rewound(match)
    assert earlier.round == 1
    earlier.concede(0)
    assert snapshot(earlier) == snapshot(match)


@pytest.mark.parametrize("seed", range(12))
def test_a_caller_can_name_every_card_of_a_game(seed):
    rng, hands = random.Random(seed), [cards("r1 r2 r3 r4 r5 r6 r7"), cards("b1 b2 b3 b4 b5 b6 b7")]
    game, named = replay.dealt(hands, Rules(tactics=True, expert=True)), []
    while not game.is_over:
        move = rng.choice(game.legal_moves())
        decks = replay.chance_draws(game, move)
        top = [
            card
            for deck in dict.fromkeys(decks)
            for card in rng.sample(replay.possible_draws(game, deck), decks.count(deck))
        ]
        replay.stack(game, *top)
        game.play(move)
        named += top
    history = game._state.history
    for deck in ("clan", "tactic"):
        drawn = [event.card for event in history if (event.kind, event.deck) == ("draw", deck)]
        returned = [event.card for event in history if (event.kind, event.deck) == ("return", deck)]
        expected = [card for card in named if card.deck == deck]
        assert drawn == expected + returned[: len(drawn) - len(expected)]
    assert snapshot(schotten.loads(game.record())) == snapshot(game)


def test_only_a_card_in_the_deck_can_be_drawn():
    game = table("Hand A: r1\nHand B: b1")
    before = snapshot(game)
    with pytest.raises(ValueError, match="can't start with r2 b1"):
        replay.stack(game, Card("r2"), Card("b1"))
    assert snapshot(game) == before
    replay.stack(game, Card("r2"))
    game.play("r1@1")
    assert hand(game, 0) == "r2"


@pytest.mark.parametrize(("text", "seats"), [("", (0, 1)), ("Hand A: r1", (1,)), ("Seed: 1", ())])
def test_a_hand_is_open_if_the_record_gave_neither_it_nor_a_seed(text, seats):
    assert replay.open_hands(table(text)) == seats
