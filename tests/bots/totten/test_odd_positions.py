"""The engine checks no bounds, so it has to be right for any position that a record can hold."""

import schotten
from schotten import bots
from schotten.engine.totten.bridge import MOVE_NUMBERS, encode
from schotten.engine.totten.rules.playout import step
from tests.bots.totten.odd_positions import odd_position
from tests.engine.totten.lockstep import FACE_UP, LISTED
from tests.totten.tables import steps

POSITIONS = 60


def decisions():
    """Each game, with the view of the seat to act, at every step."""
    for seed in range(POSITIONS):
        for game in steps(schotten.loads(odd_position(seed)), seed):
            if not game.is_over:
                yield game, game.view(game.player)


def test_every_bot_answers_with_a_legal_move():
    players, phases = [bots.load(name, seed=1, effort=6) for name in bots.NAMES], set()
    for _, view in decisions():
        for bot in players:
            assert bot.choose(view) in view.legal_moves()
        phases.add(view.phase)
    assert phases == {"play", "claim", "draw", "recruit", "return"}


def test_the_engine_agrees_with_the_rules():
    for game, view in decisions():
        move, state, after = view.legal_moves()[-1], encode(view), game.copy()
        step(state, MOVE_NUMBERS[move], LISTED)
        after.play(move)
        expected = encode(after.view(view.seat))
        for field in FACE_UP:
            assert state[field].tolist() == expected[field].tolist(), (field, after.record())
