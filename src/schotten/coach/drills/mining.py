"""Finds exercises in games of the weaker levels against each other.

Each sieve is dearer than the last: a glance by the network alone, the review's own search, and a
deep search on other redeals. A race is judged exactly at a glance.
"""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from schotten import bots, rennen, totten
from schotten.coach import advice, reviews, themes
from schotten.coach.drills.exercises import STAGES, Exercise, judged, packed, right_moves, unpacked
from schotten.coach.ledger import Decision
from schotten.coach.rennen.referee import turn_so_far
from schotten.coach.totten.advice import ranking
from schotten.coach.totten.puzzles import UNPROVED, Puzzle
from schotten.core.chance import Chance
from schotten.core.protocols import AnyMove, Game, View
from schotten.core.records import write_section
from schotten.games import GAMES
from schotten.rennen.opening import Opening
from schotten.search.budget import Budget
from schotten.totten.stones import cards_at

VARIANTS: dict[str, tuple[str, dict[str, bool]]] = {
    "base": ("totten", {}),
    "tactics": ("totten", {"tactics": True}),
    "battle_line": ("totten", {"battle_line": True}),
    "rennen": ("rennen", {}),
    "rennen-pro": ("rennen", {"pro": True}),
}
PAIRINGS = (("beginner", "club"), ("club", "novice"), ("club", "beginner"), ("expert", "beginner"))
GLANCE = Budget(0, 0, 1)
# A search's redeals are numbered from its seed, so this shares none with a review's.
DEEP = Budget(1 << 32, 0, 3000)
# A little more than a mistake, so that the search's own error doesn't decide.
LEAST_LOSS = 0.05
# Among many moves, the network must see this much loss for a search to be likely to agree.
SURE_LOSS = 0.09
# A game that is all but decided makes no exercise.
LEAST_CHANCE, MOST_CHANCE = 0.15, 0.95
# A guess must seldom do: at most this share of the moves is right, or else so few of them.
MOST_RIGHT, FEW_RIGHT = 0.25, 3
# A move that loses more would tempt nobody.
MOST_TEMPTING = 0.2
# Where the later stages begin: by the cards at the stones, or by the card that the leader is on.
STAGES_FROM = {"totten": (16, 30), "rennen": (5, 9)}


class Slip(NamedTuple):
    """A move that looks like a mistake at a glance."""

    variant: str
    stage: str
    record: str
    view: Any
    played: AnyMove
    theme: str


def games(
    variant: str, seed: int | None, pairings: Sequence[tuple[str, str]] = PAIRINGS
) -> Iterator[Game]:
    name, options = VARIANTS[variant]
    chance = Chance.from_seed(seed)
    for number, levels in enumerate(itertools.cycle(pairings)):
        own_seed = chance.seed_for(f"{variant} {number}")
        game = GAMES[name].deal(seed=own_seed, **options)
        players = [bots.load(level, seed=own_seed, effort=1) for level in levels]
        while (seat := game.player) is not None:
            game.play(players[seat].choose(game.view(seat)))
        yield game


def slips(variant: str, game: Game, *, imagined: bool = False) -> Iterator[Slip]:
    """At most one for each position. A clan card is the one that was played, unless `imagined`."""
    for before, move in GAMES[VARIANTS[variant][0]].replay(game):
        view = before.view(before.player)
        if len(view.legal_moves()) < 2:
            continue
        chances = _glance(view, move)
        tried = [move] if _plays_clan_card(move) and not imagined else []
        tried += _tempting(chances, imagined)[:1]
        if played := next((each for each in tried if _is_clear(chances, each)), None):
            wins = packed(chances) if isinstance(view, totten.View) else ()
            theme = _theme(judged(view, played, wins, GLANCE.effort))
            yield Slip(variant, stage_of(view), _record(before), view, played, theme)


def confirmed(slip: Slip) -> Exercise | None:
    """If a review and the deep search both find the mistake, and give it the same theme."""
    variant, stage, record, view, played, theme = slip
    reviewed = reviews.weigh(view, played)
    if not reviewed.mark or _theme(reviewed) != theme:
        return None
    if isinstance(view, rennen.View):
        return Exercise(variant, stage, record, str(played))
    wins = packed(dict(ranking(view, DEEP).moves))
    chances = unpacked(view, wins)
    is_borne_out = _is_clear(chances, played) and reviewed.best.move in right_moves(chances)
    if is_borne_out and _theme(judged(view, played, wins)) == theme:
        return Exercise(variant, stage, record, str(played), wins)
    return None


def puzzles(seed: int | None, stage: str) -> Iterator[Puzzle | None]:
    """Plays base games of Totten, and yields for each a puzzle of that stage, or None."""
    for game in games("base", seed):
        found = (confirmed(slip) for slip in slips("base", game) if slip.stage == stage)
        yield next(map(_puzzle, filter(None, found)), None)


def _puzzle(exercise: Exercise) -> Puzzle:
    best, *_ = unpacked(exercise.view(), exercise.wins)
    return Puzzle(exercise.record, str(best), UNPROVED)


def stage_of(view: View) -> str:
    if isinstance(view, totten.View):
        reached = len(cards_at(view.stones))
    else:
        assert isinstance(view, rennen.View)
        reached = max(view.scotsmen)
    return STAGES[sum(reached >= start for start in STAGES_FROM[view.game])]


def _glance(view: View, played: AnyMove) -> dict[AnyMove, float]:
    """Best first."""
    if isinstance(view, totten.View) and isinstance(played, totten.Move):
        return dict(ranking(view, GLANCE, played).moves)
    return dict(advice.hint(view).moves)


def _plays_clan_card(move: AnyMove) -> bool:
    return isinstance(move, totten.Move) and bool(move.stone and move.card and move.card.colour)


def _tempting(chances: Mapping[AnyMove, float], clan_cards: bool) -> list[AnyMove]:
    """The wrong plays of clan cards, or else the other wrong moves, the best first.

    The levels make too few kinds of mistake with draws, with tactic cards and in races.
    """
    best, least = max(chances.values()), SURE_LOSS if clan_cards else LEAST_LOSS
    wrong = (move for move, win in chances.items() if least <= best - win <= MOST_TEMPTING)
    return [move for move in wrong if _plays_clan_card(move) == clan_cards]


def _is_clear(chances: Mapping[AnyMove, float], played: AnyMove) -> bool:
    best = max(chances.values())
    most_right = max(MOST_RIGHT * len(chances), FEW_RIGHT)
    return (
        LEAST_CHANCE <= best <= MOST_CHANCE
        and round(best - chances[played], 6) >= LEAST_LOSS
        and len(right_moves(chances)) <= most_right
    )


def _theme(decision: Decision) -> str:
    return decision.explanation.theme if decision.explanation else themes.OTHER


def _record(game: Game) -> str:
    """A round as its player saw it, since earlier moves hint at cards. A race from this turn on."""
    if isinstance(game, totten.Game):
        return game.record(seat=game.player)
    assert isinstance(game, rennen.Game)
    turn = turn_so_far(game)
    opening = Opening(game.view(None).track, False, turn["markers"], turn["risk"], turn["turn"])
    return write_section("rennen", opening.headers(None), {}, turn["moves"])
