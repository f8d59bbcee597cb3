"""Positions written as text, and seeded games of every variant."""

import itertools
import random

import pytest

import schotten
from schotten import totten
from schotten.totten.cards import TACTIC_CARDS, parse_cards
from schotten.totten.editions import SCHOTTEN_TOTTEN
from schotten.totten.position import without

VARIANTS = [
    {"tactics": tactics, "expert": expert, "claims": claims}
    for tactics, expert, claims in itertools.product(
        (False, True), (False, True), ("auto", "manual")
    )
]
BATTLE_LINES = [variant | {"battle_line": True} for variant in VARIANTS if variant["tactics"]]
BUSY_POSITION = """Game: totten
Rules: tactics expert manual
Turn: B
Hand A: y1 y2 y3 b4 b6 recruiter spy
Hand B: r8 r1 g1 g3 o1 traitor strategist
Stone 2: g5 r5 b5 | g7 p4 b3 | won A
Stone 3: y9 o2 p1 | o9 g2 b1 | first B
Stone 4: r7 joker | b7 | mud blind
Stone 5: | y7 y8 | won B
Discard: banshee p9
Passes: 1
Deck: o5 r2
Tactic deck: joker"""


def table(text, *moves, rules="", rest_discarded=False):
    """The position after `moves`. With `rest_discarded`, only the cards named are in play."""
    record = f"Game: totten\nRules: {rules}\n{text}\n"
    if rest_discarded:
        rest = without(
            (*SCHOTTEN_TOTTEN.clan_cards, *(TACTIC_CARDS if "tactics" in rules else ())),
            record.split(),
        )
        record += f"Discard: {' '.join(rest)}\n"
    return play(schotten.loads(record), *moves)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def legal(game, start=""):
    return [str(move) for move in game.legal_moves() if str(move).startswith(start)]


def owners(game):
    """The row of stones, as in `A..B.....`."""
    stones = game.view(None).stones
    return "".join("." if stone.owner is None else "AB"[stone.owner] for stone in stones)


def sides(game, number):
    a, b = game.view(None).stones[number - 1].cards
    return " ".join([*a, "|", *b])


def hand(game, seat):
    return " ".join(game.view(seat).hand)


def cards(text):
    return parse_cards(text)


def snapshot(game):
    return game.record(), [game.view(seat) for seat in (None, 0, 1)]


def refuse(game, move, reason):
    before = snapshot(game)
    assert move not in legal(game)
    with pytest.raises(schotten.IllegalMove, match=reason):
        game.play(move)
    assert snapshot(game) == before


def any_game(seed):
    """Seeds cycle through the variants."""
    return totten.Game(seed=seed, starter=seed // len(VARIANTS) % 2, **VARIANTS[seed % 8])


def steps(game, seed):
    """Plays the game out and yields it at every step, the first and the last too.

    Each kind of move is as likely as any other, so that tactic cards come up. In one game in
    three, Recruiter waits until the decks are nearly empty.
    """
    rng = random.Random(seed)
    yield game
    while not game.is_over:
        moves = game.legal_moves()
        if seed % 3 == 0 and sum(game._state.deck_sizes) > 6:
            moves = [move for move in moves if move.kind != "recruiter"]
        kind = rng.choice(sorted({move.kind for move in moves}))
        game.play(rng.choice([move for move in moves if move.kind == kind]))
        yield game
