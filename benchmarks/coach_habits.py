"""Gives the champion one bad habit at a time in Totten: is that the top leak of eight games?

A habit is defined by the rules alone, as the moves that it favours. Whenever it can,
the champion plays one of those. The eights are drawn from one pool of games for each habit.
"""

import argparse
import random
import time
from collections import Counter
from itertools import combinations

from schotten import bots, totten
from schotten.coach import reports, reviews, scores
from schotten.coach.totten.advice import ranking
from schotten.search.budget import Budget
from schotten.totten.cards import count_tactics
from schotten.totten.formations import OF_A_KIND
from schotten.totten.stones import cards_at

EIGHT, DRAWS = 8, 1000
# With fewer cards left to draw, nobody plays for outs.
FEW_DRAWS = 6


def sides(view, move):
    """The mover's and the opponent's, at the stone where a clan card is played. Else None."""
    if move.kind != "play" or not move.card.colour:
        return None, None
    cards = view.stones[move.stone - 1].cards
    return cards[view.seat], cards[1 - view.seat]


def outs(stone, side):
    """The cards, wherever they are, that make two cards a colour run or three of a kind."""
    cards = [card for card in stone.edition.clan_cards if card not in side]
    return [card for card in cards if stone.worth((*side, card)).rank >= OF_A_KIND]


def fits(stone, side, card):
    """Whether a card makes a side a colour run or three of a kind, or the start of one."""
    if len(side) == 2:
        return card in outs(stone, side)
    return len(side) == 1 and bool(outs(stone, (*side, card)))


def clashes(view, move):
    mine, _ = sides(view, move)
    return (
        bool(mine)
        and len({card.colour for card in (*mine, move.card)}) > 1
        and not fits_here(view, move)
    )


def fits_here(view, move):
    mine, _ = sides(view, move)
    return bool(mine) and fits(view.stones[move.stone - 1], mine, move.card)


def concedes(view, move):
    """lets the opponent prove the stone that it plays at"""
    return bool(move.stone) and move.stone in view.consequence(move).claimable[1 - view.seat]


def dawdles(view, move):
    """plays another clan card rather than prove a stone"""
    return not (view.consequence(move).claimable[view.seat] or concedes(view, move))


def spoils(view, move):
    """adds a card of another colour and strength to a side that had a good start"""
    if not clashes(view, move) or concedes(view, move):
        return False
    mine, _ = sides(view, move)
    return len(mine) == 1 or bool(outs(view.stones[move.stone - 1], mine))


def hopes(view, move):
    """builds towards cards of which most are face up"""
    mine, _ = sides(view, move)
    if not mine or len(mine) != 1 or view.deck_sizes[0] < FEW_DRAWS:
        return False
    wanted = outs(view.stones[move.stone - 1], (*mine, move.card))
    return 2 * len({*wanted} & {*cards_at(view.stones)}) > len(wanted)


def strays(view, move):
    """plays a card where it doesn't fit, though it fits at another stone"""
    if sides(view, move)[0] is None or fits_here(view, move):
        return False
    stones = [stone for stone in view.stones if stone.has_room(view.seat)]
    return any(fits(stone, stone.cards[view.seat], move.card) for stone in stones)


def never_waits(view, move):
    """never puts an odd card where its side is spoiled, or the opponent's is well ahead"""
    mine, theirs = sides(view, move)
    if mine is None or fits_here(view, move) or view.consequence(move).claimable[view.seat]:
        return True
    stone = view.stones[move.stone - 1]
    others = [card for card in view.hand if card.colour and card != move.card]
    if mine and all(card.colour == move.card.colour for card in mine):
        return True
    if not mine and any(
        fits(stone, (move.card, one), other) for one, other in combinations(others, 2)
    ):
        return True
    is_spoiled = len(mine) == 2 and not outs(stone, mine)
    return not (is_spoiled or (len(theirs) > 1 and outs(stone, theirs[:2])))


def ignores_rows(view, move):
    """plays a card that doesn't fit at the last open stone of three side by side"""
    if sides(view, move)[0] is None or fits_here(view, move) or concedes(view, move):
        return False
    if any(view.consequence(each).claimable[view.seat] for each in view.legal_moves()):
        return False  # that would be the habit of dawdling too

    def holds(stone, seat):
        made = stone.formation(seat)
        return stone.owner == seat or (stone.owner is None and made and made.rank >= OF_A_KIND)

    rows = [{n, n + 1, n + 2} for n in range(1, 8) if n <= move.stone <= n + 2]
    others = [[view.stones[n - 1] for n in row - {move.stone}] for row in rows]
    return any(all(holds(stone, seat) for stone in two) for two in others for seat in (0, 1))


def opens(view, move):
    """opens a new stone"""
    return sides(view, move) == ((), ())


def answers_low(view, move):
    """answers a single card with a lower one"""
    mine, theirs = sides(view, move)
    return mine == () and len(theirs) == 1 and move.card.strength < theirs[0].strength


def hoards(view, move):
    """draws a tactic card"""
    return move.deck == "tactic"


def is_tactic(move):
    return move.kind != "return" and bool(move.card) and not move.card.colour


def squanders(view, move):
    """plays a tactic card at a stone where the opponent has no more than one card"""
    return (
        is_tactic(move)
        and move.kind == "play"
        and len(view.stones[move.stone - 1].cards[1 - view.seat]) < 2
        and not view.stones[move.stone - 1].cards[view.seat]
    )


def strikes_first(view, move):
    """fights with a tactic card that bars its others, or frees the opponent's"""
    is_level = view.tactics_played[0] == view.tactics_played[1]
    stuck = count_tactics(view.hand) - 1 if is_level else view.tactics_held[1 - view.seat]
    if not (is_tactic(move) and stuck > 0 and move.stone):
        return False
    return len(view.stones[move.stone - 1].cards[1 - view.seat]) > 1


def best(favoured, wanted, chance):
    return favoured[0]


def any_good_card(favoured, wanted, chance):
    """For a habit that does no harm if the card is well chosen: one of the three best."""
    cards = list(dict.fromkeys(move.card for move in favoured))
    card = chance.choice(cards[:3])
    return next(move for move in favoured if move.card == card)


def a_clan_card(favoured, wanted, chance):
    return next((move for move in favoured if not is_tactic(move)), wanted)


def for_a_clan_card(favoured, wanted, chance):
    """Where the champion wanted a tactic card anyway, the habit changes nothing."""
    return wanted if is_tactic(wanted) else favoured[0]


def anywhere(favoured, wanted, chance):
    """The card that the champion wanted to wait with, at one of the worse half of its places."""
    places = [move for move in favoured if move.card == wanted.card] or favoured[:1]
    return chance.choice(places[len(places) // 2 :])


# Each theme's habit, which of the moves that it favours is played, and whether it needs tactics.
HABITS = {
    "stone_given_away": (concedes, best, False),
    "stone_not_taken": (dawdles, a_clan_card, True),
    "formation_spoiled": (spoils, best, False),
    "dead_outs": (hopes, any_good_card, False),
    "card_needed_elsewhere": (strays, best, False),
    "spare_place": (never_waits, anywhere, False),
    "three_side_by_side": (ignores_rows, best, False),
    "opened_too_soon": (opens, any_good_card, False),
    "answered_too_low": (answers_low, any_good_card, False),
    "wrong_deck": (hoards, best, True),
    "tactic_wasted": (squanders, best, True),
    "right_to_answer": (strikes_first, for_a_clan_card, True),
}


def play(theme, seed, effort):
    """A game against `expert`, and the seat that has the habit."""
    habit, pick, tactics = HABITS[theme]
    game, seat = totten.Game(seed=seed, tactics=tactics), seed % 2
    champion, rival = (bots.load(name, seed=seed, effort=effort) for name in ("champion", "expert"))
    chance = random.Random(seed)
    while not game.is_over:
        view = game.view(game.player)
        move = (champion if view.seat == seat else rival).choose(view)
        if view.seat == seat and not habit(view, move):
            ranked = ranking(view, Budget(seed, 0, 1)).moves
            if favoured := [each for each, _ in ranked if habit(view, each)]:
                move = pick(favoured, move, chance)
        game.play(move)
    return game, seat


def reviewed(game, seat):
    (contest,) = reviews.contests(game)
    work = reviews.reviewing(contest._replace(only=seat))
    try:
        while True:
            next(work)
    except StopIteration as finished:
        return finished.value


def found(theme, pool):
    """How often each theme is the top leak of eight of the pool's scores."""
    chance = random.Random(0)
    summaries = (
        reports.summary([each] for each in chance.sample(pool, EIGHT)) for _ in range(DRAWS)
    )
    tops = Counter(each.leaks[0].theme if each.leaks else "none" for each in summaries)
    leaks = reports.summary([each] for each in pool).leaks[:3]
    dearest = ", ".join(f"{leak.theme} {100 * leak.loss_a_game:.0f}" for leak in leaks)
    return f"{theme:22} {tops[theme] / DRAWS:4.0%}   points a game: {dearest}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=24, help="in each habit's pool")
    parser.add_argument("--seed", type=int, default=930_000, help="of the first game")
    parser.add_argument("--effort", type=int, default=400, help="of the champion")
    parser.add_argument("--only", choices=HABITS, nargs="+")
    options = parser.parse_args()
    for theme in options.only or HABITS:
        games = (
            play(theme, options.seed + number, options.effort) for number in range(options.games)
        )
        pool = [scores.score(reviewed(game, seat), seat) for game, seat in games]
        print(found(theme, pool), flush=True)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
