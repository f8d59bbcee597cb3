"""Finished games to review, and positions whose best move is plain from the rules."""

from schotten import bots, loads
from schotten.totten.editions import SCHOTTEN_TOTTEN

# A wins at once with r9@3. After anything else, B wins with b9@9.
SHOWDOWN = """Game: totten
Hand A: r9 y1 g2 o4 p1 y5
Hand B: b9 g1 o2 p3 y3 g5
Stone 1: y7 y8 y9 | | won A
Stone 2: g7 g8 g9 | | won A
Stone 3: r7 r8 | r1
Stone 7: | o7 o8 o9 | won B
Stone 8: | p7 p8 p9 | won B
Stone 9: b1 | b7 b8
"""
# The same, with nothing left to draw.
LAST_SHOWDOWN = (
    SHOWDOWN + f"Discard: {' '.join(c for c in SCHOTTEN_TOTTEN.clan_cards if c not in SHOWDOWN)}\n"
)
THROWN_AWAY = LAST_SHOWDOWN + "Moves:\ny1@4\nb9@9\n"

# A runs at the 12 with no risk marker, where withdrawing would have fetched three.
RECKLESS_RACE = (
    """Game: rennen
Track: 2 2 2 2 2 2 2 2 2 2 12 2 2
Markers: 5 10
Risk: 0 3
Moves:
"""
    + "roll = 3 3\n" * 5
    + "roll = 1 2\nroll = 6 6\nroll = 1 1\nroll = 1 1\n"
)


def finish(game, *names, seed=0):
    players = [bots.load(name, seed=seed + seat, effort=8) for seat, name in enumerate(names)]
    while not game.is_over:
        game.play(players[game.player].choose(game.view(game.player)))
    return game


def thrown_away_match():
    """Its record. A throws the first round away, and resigns the second."""
    match = loads(THROWN_AWAY.replace("Hand A", "Round: 1 of 2\nHand A"))
    match.concede(0)
    return match.record()
