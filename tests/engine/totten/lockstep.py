"""Plays a game through the rules and the engine together, comparing them after each move."""

import random

from schotten import totten
from schotten.engine.primitives.records import new_record
from schotten.engine.totten.bridge import CARD_NUMBERS, MOVE_NUMBERS, blank_for, encode
from schotten.engine.totten.rules import cards, moves
from schotten.engine.totten.rules.playout import step
from schotten.engine.totten.rules.state import NOBODY, OVER

FACE_UP = [
    *("sides", "complete", "first", "owned", "mud", "blind", "deck_sizes"),
    *("tactics_played", "jokers_played", "phase", "winner"),
]
WHILE_PLAYING = ["player", "passes", "returns_left", "turn", "touched"]
LISTED = new_record(moves.MOVE_LIST)


def stacked_like(game):
    """A blank engine state, dealt from the very same decks."""
    state, deal = blank_for(game._state.rules), game._state.deal
    clan = [CARD_NUMBERS[card] for card in (*deal.hands[0], *deal.hands[1], *deal.clan)]
    tactic = [CARD_NUMBERS[card] - cards.TACTIC for card in deal.tactic]
    if tactic:
        tactic[tactic.index(0)] = cards.SECOND_JOKER - cards.TACTIC
    state["decks"][0, : len(clan)], state["decks"][1, : len(tactic)] = clan, tactic
    for seat, hand in enumerate(deal.hands):
        state["hands"][seat, 0] = sum(1 << CARD_NUMBERS[card] for card in hand)
        state["top"][0] += len(hand)
        state["deck_sizes"][0] -= len(hand)
    return state


def named(clan, tactic):
    """The cards of two sets, with both Jokers under one number."""
    members = int(clan) | int(tactic) << cards.TACTIC
    numbers = [number for number in range(70) if members >> number & 1]
    return sorted(cards.JOKER if number == cards.SECOND_JOKER else number for number in numbers)


def play_in_lockstep(seed, **variant):
    """Returns the kinds of move that were made."""
    game, chooser = totten.Game(seed=seed, **variant), random.Random(seed)
    state, kinds, legal = stacked_like(game), set(), game.legal_moves()
    while legal:
        if chooser.random() < 0.05:
            compare_with_view(state, game)
        # Choosing the kind first makes passes, claims and rare tactics as common as plays.
        kind = chooser.choice(sorted({move.kind for move in legal}))
        move = chooser.choice([move for move in legal if move.kind == kind])
        kinds.add(kind)
        game.play(move)
        step(state, MOVE_NUMBERS[move], LISTED)
        offered, legal = LISTED["moves"][: LISTED["length"]].tolist(), game.legal_moves()
        assert sorted(offered) == sorted(map(MOVE_NUMBERS.get, legal)), game.record()
        assert game.player in (None, state["player"]), game.record()
        owners = [stone.owner for stone in game._state.stones]
        for seat, owned in enumerate(state["owned"].tolist()):
            assert owned == sum(1 << n for n, owner in enumerate(owners) if owner == seat)
    compare_with_view(state, game)
    assert state["phase"] == OVER
    assert state["winner"] == (NOBODY if game.winner is None else game.winner)
    return kinds


def compare_with_view(state, game):
    seen = encode(game.view(game.player or 0))
    for field in FACE_UP + WHILE_PLAYING * (not game.is_over):
        assert seen[field].tolist() == state[field].tolist(), (field, game.record())
    assert named(*seen["unplayed"]) == named(*state["unplayed"])
    if not game.is_over and state["deck_sizes"].any():
        assert seen["draws_left"] == state["draws_left"]
    for seat, hand in enumerate(game._state.hands):
        assert named(*state["hands"][seat]) == [CARD_NUMBERS[card] for card in hand]
