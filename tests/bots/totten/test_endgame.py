import itertools
import random

import pytest

import schotten
from schotten import bots
from schotten.engine.totten.bridge import encode
from schotten.engine.totten.network.weights import weights_for
from schotten.search.totten import playouts
from schotten.search.totten.evaluation import evaluate
from schotten.totten.cards import TACTIC_CARDS
from schotten.totten.editions import BATTLE_LINE, SCHOTTEN_TOTTEN
from schotten.totten.position import without
from tests.bots.totten.endgames import after, can_force, endgame, losing_replies, turns_to_win

CHAMPION = bots.load("champion", seed=1, effort=5000)
LAST_FLAGS = """Game: Battle Line
Hand A: {}
Hand B: {}
Stone 1: y5 y6 y7 | | won A
Stone 2: | g2 g3 g4 | won B
Stone 3: | p2 p3 p4 | won B
Stone 4: r8 r7 | o10 p10
Stone 5: o5 o6 o7 | | won A
Stone 6: y10 g10 | b9 b8
Stone 7: | b2 b3 b4 | won B
Stone 8: o1 p1 | y9 g9
Stone 9: p5 p6 p7 | | won A"""


def small_endgames(count, **variant):
    games = (endgame(seed, "random", 7 + seed % 2, **variant) for seed in itertools.count())
    return itertools.islice(filter(None, games), count)


@pytest.mark.parametrize("expert", [False, True])
def test_it_wins_as_quickly_as_possible_and_loses_as_awkwardly(expert):
    slow_wins = pitfalls = 0
    for game in small_endgames(30, expert=expert):
        seat, known = game.player, {}
        move = CHAMPION.choose(game.view(seat))
        if can_force(game, seat, known):
            quickest = turns_to_win(game, seat, known)
            assert can_force(after(game, move), seat, known, quickest - 1), game.record()
            slow_wins += quickest > 1
        else:
            most = max(losing_replies(game, other, known) for other in game.legal_moves())
            assert losing_replies(game, move, known) == most, game.record()
            pitfalls += most > 0
    assert slow_wins
    assert pitfalls


def test_it_keeps_a_won_endgame_of_battle_line():
    """Few games last until both decks are empty, so these start with most cards discarded."""
    wins = 0
    for seed in range(12):
        cards = random.Random(seed).sample(("r10", "r9", "b10", "g8", "y1", "b1", "spy", "mud"), 6)
        record = LAST_FLAGS.format(" ".join(cards[:3]), " ".join(cards[3:]))
        rest = without((*BATTLE_LINE.clan_cards, *TACTIC_CARDS), record.split())
        game = schotten.loads(f"{record}\nDiscard: {' '.join(rest)}\nJokers played: A B")
        if can_force(game, 0, {}):
            wins += 1
            assert can_force(after(game, CHAMPION.choose(game.view(0))), 0, {}), game.record()
    assert 0 < wins < 12


def test_it_keeps_a_won_endgame_with_tactic_cards():
    games = (endgame(seed, "random", 6, tactics=True) for seed in range(400))
    won = [game for game in games if game and can_force(game, game.player, {})]
    assert len(won) >= 3
    for game in won:
        move = CHAMPION.choose(game.view(game.player))
        assert can_force(after(game, move), game.player, {}), game.record()


def test_a_search_that_is_cut_short_still_gives_a_legal_move():
    game = next(filter(None, (endgame(seed, "random") for seed in itertools.count())))
    view = game.view(game.player)
    for budget in ({"effort": 1}, {"seconds": 1e-6}):
        assert bots.load("champion", **budget).choose(view) in view.legal_moves()


# Nobody has the cards left to complete a side, so it ends with two stones each.
DRAWN = """Game: totten
    Hand A: r1 r2
    Hand B: b1 b2
    Stone 1: y7 y8 y9 | | won A
    Stone 2: o7 o8 o9 | | won A
    Stone 3: | g7 g8 g9 | won B
    Stone 4: | p7 p8 p9 | won B
    Discard: DISCARD"""


def test_playouts_score_a_solved_draw_as_a_half():
    rest = [card.text for card in SCHOTTEN_TOTTEN.clan_cards if card.text not in DRAWN]
    game = schotten.loads(DRAWN.replace("DISCARD", " ".join(rest)))
    root = encode(game.view(0))
    first = evaluate(root, weights := weights_for(root))
    move = first.moves[:1]
    with playouts.playing_out(root, weights, 10, 1) as play:
        assert play(move, 0, 2).tolist() == [[0.5], [0.5]]
