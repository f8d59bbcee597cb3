"""Measures the lessons' rules of thumb, in games of the coach against itself.

A principle picks the positions that it speaks of, and there the moves that follow it and those that
go against it. `share` is how often the best that follows beats the best against, `guess` how often
it would if the moves were ranked at random, and `gain` its mean lead. Totten is judged by the
network with no search, and Rennen for two exactly. Half of Schotten Totten's games have
tactic cards, and half of the races are pro races. With `--write` the page gets the figures. It
takes about a minute for each pool.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from schotten import rennen, totten
from schotten.coach import advice
from schotten.coach.totten.advice import ranking
from schotten.core.protocols import Game
from schotten.search.budget import Budget
from schotten.totten.formations import OF_A_KIND

MEASURED = Path(__file__).parents[1] / "src/schotten/web/features/training/principles.json"
GAMES = {"totten": 300, "battle_line": 150, "rennen": 1000}
RACES_A_TRACK = 10

# True for a move that follows the principle, False for one against it, and None for any other.
Principle = Callable[[Any, Any], bool | None]


def either(follows: object, against: object) -> bool | None:
    return True if follows else False if against else None


def sides(view: totten.View, move: totten.Move) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """The mover's cards at the move's stone, and the opponent's."""
    assert move.stone and view.seat is not None
    cards = view.stones[move.stone - 1].cards
    return cards[view.seat], cards[1 - view.seat]


def gap(a: Any, b: Any) -> int:
    return int(abs(a.strength - b.strength))


def fit(a: Any, b: Any) -> bool:
    """Whether two cards can grow into a colour run or three of a kind."""
    return gap(a, b) == 0 or (a.colour == b.colour and gap(a, b) <= 2)


def answer(view: totten.View, move: totten.Move) -> bool | None:
    mine, theirs = sides(view, move)
    return None if mine else bool(theirs)


def higher(view: totten.View, move: totten.Move) -> bool | None:
    mine, theirs = sides(view, move)
    if mine or len(theirs) != 1 or not move.card:
        return None
    lead = move.card.strength - theirs[0].strength
    return either(lead in (1, 2), lead in (-1, -2))


def neighbours(view: totten.View, move: totten.Move) -> bool | None:
    mine = sides(view, move)[0]
    if len(mine) != 1 or not move.card:
        return None
    step = gap(mine[0], move.card) == 1
    return either(step and mine[0].colour == move.card.colour, gap(mine[0], move.card) == 0)


def no_run(view: totten.View, move: totten.Move) -> bool | None:
    mine = sides(view, move)[0]
    if len(mine) != 1 or not move.card or fit(mine[0], move.card):
        return None
    return either(mine[0].colour == move.card.colour, gap(mine[0], move.card) == 1)


def keep(view: totten.View, move: totten.Move) -> bool | None:
    mine = sides(view, move)[0]
    return either(not mine, len(mine) == 2 and fit(*mine) and not is_strong(view, move))


def is_strong(view: totten.View, move: totten.Move) -> bool:
    assert move.stone and view.seat is not None
    made = view.consequence(move).stones[move.stone - 1].formation(view.seat)
    return bool(made and made.rank >= OF_A_KIND)


def complete(view: totten.View, move: totten.Move) -> bool | None:
    mine = sides(view, move)[0]
    return either(len(mine) == 2 and fit(*mine) and is_strong(view, move), not mine)


def fight(view: totten.View, move: totten.Move) -> bool | None:
    """Where a card that fits nothing goes: to a bare stone, or opposite a strong formation."""
    assert move.stone and view.seat is not None
    if any(fit(card, move.card) for card in view.hand if card.colour and card != move.card):
        return None
    made = view.stones[move.stone - 1].formation(1 - view.seat)
    return either(not any(sides(view, move)), made and made.rank >= OF_A_KIND)


def alive(view: totten.View, move: totten.Move) -> bool | None:
    """A second card that fits the first, by whether a third for the two is still to be had."""
    mine = sides(view, move)[0]
    if len(mine) != 1 or not fit(mine[0], move.card):
        return None
    thirds = [card for card in (*view.unseen(), *view.hand) if card.colour and card != move.card]
    return any(is_made(mine[0], move.card, card) for card in thirds)


def is_made(*cards: Any) -> bool:
    """Whether three cards are a colour run or three of a kind."""
    low, _, high = sorted(card.strength for card in cards)
    return bool(low == high or (high - low == 2 and len({card.colour for card in cards}) == 1))


def needed(view: totten.View, move: totten.Move) -> bool | None:
    """Which card starts a side: one that completes a strong formation elsewhere, or another."""
    if sides(view, move)[0]:
        return None
    pairs = [stone.cards[view.seat or 0] for stone in view.stones if stone.owner is None]
    plain = [pair for pair in pairs if len(pair) == 2 and all(card.colour for card in pair)]
    return not any(is_made(*pair, move.card) for pair in plain)


def guard(view: totten.View, move: totten.Move) -> bool | None:
    """Where a card spoils a side: at a stone that would give the opponent three, or elsewhere."""
    if all(fit(card, move.card) for card in sides(view, move)[0]):
        return None
    theirs = {n for n, stone in enumerate(view.stones, 1) if stone.owner == 1 - (view.seat or 0)}
    rows = [{n, n + 1, n + 2} for n in range(1, len(view.stones) - 1)]
    return not any(row - theirs == {move.stone} for row in rows)


def spare(view: totten.View, move: totten.Move) -> bool | None:
    """Where a card that fits nothing goes: to a side that is spoiled already, or one that isn't."""
    mine = sides(view, move)[0]
    if not mine or all(fit(card, move.card) for card in mine):
        return None
    return len(mine) == 2 and not fit(*mine) and mine[0].colour != mine[1].colour


def of_clan_cards(principle: Principle) -> Principle:
    """It speaks only of a clan card, played at a stone with no tactic card."""

    def verdict(view: totten.View, move: totten.Move) -> bool | None:
        if move.kind != "play" or not move.stone:
            return None
        stone = view.stones[move.stone - 1]
        cards: list[Any] = [move.card, *stone.cards[0], *stone.cards[1], *stone.modes]
        return principle(view, move) if all(card.colour for card in cards) else None

    return verdict


def early(view: totten.View, move: totten.Move) -> bool | None:
    return move.deck == "clan" if view.phase == "draw" and view.deck_sizes[0] >= 20 else None


def ahead(view: totten.View, move: totten.Move) -> bool | None:
    is_ahead = view.tactics_played[view.seat or 0] > min(view.tactics_played)
    return move.deck == "clan" if view.phase == "draw" and is_ahead else None


def hold(view: totten.View, move: totten.Move) -> bool | None:
    is_early = view.phase == "play" and view.deck_sizes[0] >= 10
    return bool(move.card.colour) if is_early and move.card else None


def even(view: totten.View, move: totten.Move) -> bool | None:
    """With level counts and a tactic card in the other hand: a clan card, or a tactic card."""
    seat, (a, b) = view.seat or 0, view.tactics_played
    if view.phase != "play" or not move.card or a != b or not view.tactics_held[1 - seat]:
        return None
    return either(move.card.colour, not view.consequence(move).claimable[seat])


class Turn(NamedTuple):
    """A race as the player to act sees it. A red card's number is 0."""

    marker: int
    rival: int
    at_stake: int
    risk: int
    number: int
    courage: bool
    short: int

    @classmethod
    def of(cls, view: rennen.View) -> "Turn":
        seat = view.seat or 0
        marker, scotsman = view.markers[seat], view.scotsmen[seat]
        card = str(view.track[scotsman])
        number = int(card) if card.isdigit() else 0
        rival = view.markers[1 - seat]
        short = view.pending.shortfall if view.pending else 0
        return cls(marker, rival, scotsman - marker, view.risk[seat], number, view.courage, short)


def prefer(move: str, to: str, when: Callable[[Turn], object]) -> Principle:
    return lambda view, made: (
        either(str(made) == move, str(made) == to) if when(Turn.of(view)) else None
    )


# By the theme whose lesson gives them.
TOTTEN: dict[str, dict[str, Principle]] = {
    "opened_too_soon": {"answer": of_clan_cards(answer)},
    "answered_too_low": {"higher": of_clan_cards(higher)},
    "formation_spoiled": {
        "neighbours": of_clan_cards(neighbours),
        "no-run": of_clan_cards(no_run),
        "keep": of_clan_cards(keep),
    },
    "stone_not_taken": {"complete": of_clan_cards(complete)},
    "spare_place": {"spare": of_clan_cards(spare)},
    "stone_given_away": {"fight": of_clan_cards(fight)},
    "dead_outs": {"alive": of_clan_cards(alive)},
    "card_needed_elsewhere": {"needed": of_clan_cards(needed)},
    "three_side_by_side": {"guard": of_clan_cards(guard)},
    "wrong_deck": {"early": early, "ahead": ahead},
    "tactic_wasted": {"hold": hold},
    "right_to_answer": {"even": even},
}
RENNEN: dict[str, dict[str, Principle]] = {
    "stopped_too_early": {
        "start": prefer("roll", "stop", lambda now: not now.marker and now.at_stake <= 3),
        "hard": prefer(
            "roll",
            "stop",
            lambda now: not now.marker and now.number >= 9 and 3 <= now.at_stake <= 5,
        ),
        "courage": prefer("roll", "stop", lambda now: now.courage and now.risk < 3),
        "chase": prefer("roll", "stop", lambda now: now.rival >= 11),
    },
    "rolled_too_long": {
        "bank": prefer(
            "stop",
            "roll",
            lambda now: now.marker and now.number >= 9 and now.at_stake >= 3 and now.rival <= 5,
        ),
    },
    "risk_hoarded": {
        "free": prefer("risk", "fail", lambda now: not now.marker),
        "rescue": prefer("risk", "fail", lambda now: now.marker and now.at_stake >= 2),
    },
    "risk_wasted": {
        "last": prefer(
            "fail", "risk", lambda now: now.marker and not now.at_stake and now.short >= 4
        ),
    },
    "wrong_colour": {
        "red": prefer("roll", "roll yellow", lambda now: now.at_stake >= 2),
    },
    "withdrawal": {
        "stay": prefer("roll", "withdraw", lambda now: now.marker >= 4 and not now.risk),
    },
}


class Case(NamedTuple):
    lead: float
    guess: float


def deal(pool: str, seed: int) -> Game:
    if pool != "rennen":
        return totten.Game(seed=seed, tactics=seed % 2 == 1, battle_line=pool == "battle_line")
    number = seed // RACES_A_TRACK
    track = rennen.Game(seed=number, pro=number % 2 == 1).view(None).track
    return rennen.Game(seed=seed, track=[str(card) for card in track])


def positions(pool: str, games: int) -> Iterator[tuple[Any, dict[Any, float]]]:
    """Each with its moves' chances, best first."""
    for seed in range(games):
        game = deal(pool, seed)
        while not game.is_over:
            view = game.view(game.player)
            if not isinstance(view, totten.View):
                rated = advice.hint(view).moves
            elif view.deck_sizes[0]:
                rated = ranking(view, Budget(0, 0, 1), view.legal_moves()[0]).moves
            else:
                break  # from here on it is calculation
            yield view, dict(rated)
            game.play(rated[0].move)


def case(principle: Principle, view: Any, rated: dict[Any, float]) -> Case | None:
    verdicts = {move: principle(view, move) for move in rated if str(move) != "pass"}
    follows, against = ([m for m, v in verdicts.items() if v is side] for side in (True, False))
    if not (follows and against):
        return None
    return Case(rated[follows[0]] - rated[against[0]], len(follows) / len(follows + against))


def measure(pool: str, games: int) -> dict[str, Any]:
    themes = RENNEN if pool == "rennen" else TOTTEN
    found = defaultdict(list)
    for view, rated in positions(pool, games):
        for theme, principles in themes.items():
            for name, principle in principles.items():
                if each := case(principle, view, rated):
                    found[theme, name].append(each)
    figures = {}
    for (theme, name), cases in sorted(found.items()):
        leads = [each.lead for each in cases]
        share, gain = fmean(lead > 0 for lead in leads), fmean(leads)
        print(
            f"{pool} {name:<11}{len(cases):>7} positions  share {share:4.0%}"
            f"  guess {fmean(each.guess for each in cases):4.0%}"
            f"  gain {100 * gain:+5.1f} points, spread {100 * pstdev(leads):4.1f}"
        )
        rounded = {"share": round(share, 3), "gain": round(gain, 4)}
        figures[name] = {"theme": theme, "cases": len(cases), **rounded}
    return {"games": games, "principles": figures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pools", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--write", action="store_true", help=f"update {MEASURED.name}")
    asked = parser.parse_args()
    measured = {pool: measure(pool, int(GAMES[pool] * asked.scale)) for pool in asked.pools}
    if asked.write:
        updated = json.loads(MEASURED.read_bytes()) | measured
        MEASURED.write_text(json.dumps(updated, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
