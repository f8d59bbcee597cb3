"""Plays a race through the rules and the engine together, comparing all of it after each move."""

from schotten.engine.rennen import rules
from schotten.engine.rennen.playout import step, winner
from schotten.engine.rennen.state import ACTION_OF, MOVES, encode, encode_throw
from tests.rennen.races import steps


def play_in_lockstep(game, seed, concessions=0.002):
    """Returns the history. The engine has no concessions, so after one it starts afresh."""
    state = encode(game.view(None))
    for _ in steps(game, seed, concessions):
        view = game.view(None)
        move = view.history[-1].move
        if move is None:
            state = encode(view)
            continue
        legal = step(state, ACTION_OF[move.without_dice()], encode_throw(move))
        offered = [move for action, move in enumerate(MOVES) if legal >> action & 1]
        assert offered == game.legal_moves(), game.record()
        assert state.tobytes() == encode(view).tobytes(), game.record()
    assert winner(state) == (rules.NOBODY if game.winner is None else game.winner)
    return game.view(None).history
