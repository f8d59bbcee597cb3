"""The analysis board's answers: what may be entered next, and what each move is worth."""

from collections.abc import Sequence
from typing import Any

from schotten import totten
from schotten.coach import advice
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of, says
from schotten.core.protocols import Game, View
from schotten.games import loads
from schotten.tables.errors import Refused
from schotten.tables.seating import open_record
from schotten.totten import replay

# For each look at a position that stays in view. The first is for someone tapping in a game.
SECONDS = (0.06, 0.5, 1.5)


def position(start: str, lines: Sequence[str], at: int) -> dict[str, Any]:
    """A line of moves after `at` of them. A move that doesn't fit ends it, and is named."""
    game, fault = _as_far_as_it_fits(start, lines)
    seats = _movers(game)
    if at < len(seats):
        game = open_record(_record(start, lines[:at]))
    at = min(at, len(seats))
    described = {"at": at, "seats": seats, **says("fault", fault), "known": None, "draws": []}
    view = _view_to_act(game)
    moves = list(map(str, game.legal_moves()))
    described |= {"view": view.to_dict(), "moves": moves, "guessed": False}
    if isinstance(game, totten.Game) and isinstance(view, totten.View):
        described |= _from_one_side(game, view, described["view"])
    return described


def view_to_judge(record: str) -> View:
    return _view_to_act(open_record(record))


def figures(view: View, depth: int) -> dict[str, Any]:
    hint = advice.hint(view, seconds=SECONDS[depth])
    found = {"hint": hint.to_dict(), "final": hint.exact or depth == len(SECONDS) - 1}
    if view.game == "rennen":  # the solver has kept what the hint worked out
        found["odds"] = advice.odds(view, seconds=SECONDS[0]).to_dict()
    return found


def _record(start: str, lines: Sequence[str]) -> str:
    return "\n".join([start, "Moves:", *lines])


def _as_far_as_it_fits(start: str, lines: Sequence[str]) -> tuple[Game, Message | None]:
    game, fault, count = open_record(_record(start, [])), None, len(lines)
    if isinstance(game, totten.Match) or _movers(game):
        raise Refused("invalid", Message("refused-no-study"))
    try:
        game = loads(_record(start, lines))
    except (NotationError, IllegalMove) as error:
        blame = message_of(error)
        if not isinstance(blame, Message) or blame.name != "notation-line":
            raise Refused("invalid", blame) from None
        count = max(0, blame.args["line"] - len(_record(start, []).splitlines()) - 1)
        game, fault = open_record(_record(start, lines[:count])), blame.args["fault"]
    if len(_movers(game)) != count:
        raise Refused("invalid", Message("refused-no-study"))
    return game, fault


def _movers(game: Game) -> list[int]:
    history = game.view(None).to_dict()["history"]
    return [event["seat"] for event in history if not event.get("automatic")]


def _view_to_act(game: Game) -> View:
    """With the decks empty, the cards that the known hand leaves over are the other's."""
    view = game.view(game.player)
    if not (isinstance(game, totten.Game) and isinstance(view, totten.View)) or view.seat is None:
        return view
    is_plain = not any(view.deck_sizes) and game.view(1 - view.seat).knows_hand
    return replay.completed(game).view(view.seat) if is_plain else view


def _from_one_side(game: totten.Game, view: totten.View, shown: dict[str, Any]) -> dict[str, Any]:
    known = replay.known_seats(game)
    found: dict[str, Any] = {"guessed": not view.knows_hand}
    if not view.knows_hand:
        cards = dict.fromkeys(str(move.card) for move in game.legal_moves() if move.card)
        found["view"] = shown | {"hand": list(cards)}
    if len(known) == 1:
        found |= {"known": known[0], "draws": _unnamed_draws(game, known[0])}
    return found


def _unnamed_draws(game: totten.Game, seat: int) -> list[list[str]]:
    """What each card that the seat's last move drew could be, unless all of them are known."""
    history = game.view(seat).history
    last = max((n for n, event in enumerate(history) if not event.automatic), default=0)
    draws = [event for event in history[last:] if event.kind == "draw" and event.seat == seat]
    named = [event.card if event.card and event.card.is_known else None for event in draws]
    if all(named):
        return []
    nameless = replay.nameless(game)
    return [
        [str(card)] if card else [str(each) for each in nameless if each.deck == event.deck]
        for event, card in zip(draws, named, strict=True)
    ]
