"""Endgames from real play, and a plain exhaustive search of them on the Python rules."""

from schotten import bots, totten


def endgame(seed, name="club", most_cards=12, **variant):
    """The game once its decks are empty and few enough cards are left; None if it ends first."""
    game, bot = totten.Game(seed=seed, **variant), bots.load(name, seed=seed, effort=1)
    while not game.is_over:
        view = game.view(game.player)
        if not any(view.deck_sizes) and sum(view.hand_sizes) <= most_cards:
            return game
        game.play(bot.choose(view))
    return None


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def can_force(game, seat, known, turns=99):
    """Whether the seat can force a win in so many turns. `known` remembers answers."""
    if game.is_over or not turns:
        return game.winner == seat
    state = game._state
    table = tuple((s.owner, s.first, s.modes, *map(frozenset, s.cards)) for s in state.stones)
    key = (table, *map(tuple, state.hands), state.turn, state.passes, seat, min(turns, 40))
    if key not in known:
        options = (can_force(after(game, m), seat, known, turns - 1) for m in game.legal_moves())
        known[key] = any(options) if game.player == seat else all(options)
    return known[key]


def turns_to_win(game, seat, known):
    return next(turns for turns in range(40) if can_force(game, seat, known, turns))


def losing_replies(game, move, known):
    reply_to = after(game, move)
    return sum(can_force(after(reply_to, r), game.player, known) for r in reply_to.legal_moves())
