"""For the analysis board and the referee: what may be played or claimed, and what it is worth."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any

from schotten import rennen, totten
from schotten.coach import advice
from schotten.coach.rennen.referee import turn_so_far
from schotten.coach.totten.referee import with_first
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of, says
from schotten.core.protocols import Game, View
from schotten.core.seats import parse_concession
from schotten.core.text import tidy
from schotten.rennen.notation import RENNEN
from schotten.tables.errors import Refused
from schotten.tables.seating import open_record
from schotten.totten import replay
from schotten.totten.referee import verdicts
from schotten.totten.rewriting import rewritten
from schotten.totten.transcript import Transcript, late_moves

# For each look at a position that stays in view. The first is for someone tapping in a game.
SECONDS = (0.06, 0.5, 1.5)
# What a race says to the questions that only cards raise.
PLAIN: dict[str, Any] = {"late": [], "claims": [], "may_go_on": False, "guessed": False}
PLAIN |= {"known": None, "unnamed": None, "draw": None}


def position(start: str, lines: Sequence[str], at: int) -> dict[str, Any]:
    """A line of moves after `at` of them. A move that doesn't fit ends it, and is named."""
    game = _opening(start)
    if isinstance(game, totten.Game):
        return _round(game, start, lines, at)
    assert isinstance(game, rennen.Game)
    return _race(game, start, lines, at)


def with_rules(
    start: str, lines: Sequence[Sequence[str]], new_start: str, late: bool, move: str = ""
) -> dict[str, Any]:
    """A study's lines under other rules, and for each move the index of the one it comes from."""
    old, new = _opening(start), _opening(new_start)
    if not (isinstance(old, totten.Game) and isinstance(new, totten.Game)):
        raise Refused("invalid", Message("refused-no-stones"))
    found = [rewritten(old, line, new, late, move) for line in lines]
    return {
        "lines": [list(map(str, line)) for line in found],
        "origins": [[entry.origin for entry in line] for line in found],
    }


def rulings(record: str, taps: Sequence[str]) -> dict[str, Any]:
    """Who may claim each stone. Where a stone has `taps`, they say which side was first."""
    view = open_record(record).view(None)
    if not isinstance(view, totten.View):
        raise Refused("invalid", Message("refused-no-stones"))
    stones = list(map(with_first, view.stones, chain(taps, repeat(""))))
    found = [
        {**verdict._asdict(), **says("reason", verdict.reason), "first": stone.first}
        for stone, verdict in zip(stones, verdicts(stones, view.discard), strict=True)
    ]
    return {"verdicts": found}


def view_to_judge(record: str) -> View:
    return _view_to_act(open_record(record))


def figures(view: View, depth: int) -> dict[str, Any]:
    hint = advice.hint(view, seconds=SECONDS[depth])
    found = {"hint": hint.to_dict(), "final": hint.exact or depth == len(SECONDS) - 1}
    if view.game == "rennen":  # the solver has kept what the hint worked out
        found["odds"] = advice.odds(view, seconds=SECONDS[0]).to_dict()
    return found


def _record(start: str, lines: Sequence[str]) -> str:
    return "\n".join([start, "Moves:", *lines, ""])


def _opening(start: str) -> Game:
    game = open_record(_record(start, []))
    history = game.view(None).to_dict()["history"]
    if isinstance(game, totten.Match) or not all(event.get("automatic") for event in history):
        raise Refused("invalid", Message("refused-no-study"))
    return game


def _race(game: rennen.Game, start: str, lines: Sequence[str], at: int) -> dict[str, Any]:
    opening, shown = turn_so_far(game), game.copy()
    seats: list[int] = []
    fault = None
    for line in lines:
        try:
            seats.append(_enter(game, tidy(line)))
        except (NotationError, IllegalMove) as error:
            fault = message_of(error)
            break
        if len(seats) == at:
            shown = game.copy()
    if at > len(seats):
        shown, at = game, len(seats)
    return {
        **PLAIN,
        "at": at,
        "seats": seats,
        **says("fault", fault),
        "record": _record(start, lines[:at]),
        "whole": _record(start, lines),
        "origins": list(range(len(seats))),
        "view": shown.view(shown.player).to_dict(),
        "moves": list(map(str, shown.legal_moves())),
        "opening": opening,
        "turn": turn_so_far(shown),
    }


def _enter(game: rennen.Game, line: str) -> int:
    """Plays a move or a concession, and returns whose it was."""
    if concession := parse_concession(line, game.players):
        game.concede(*concession)
        return concession.seat
    seat = game.player or 0
    game.play(RENNEN.interpret(line, game))
    return seat


def _round(opening: totten.Game, start: str, lines: Sequence[str], at: int) -> dict[str, Any]:
    whole = Transcript(opening, lines)
    at = min(at, len(whole.seats))
    so_far = whole if at == len(whole.seats) else Transcript(opening, lines, at)
    game, known = so_far.game, replay.known_seats(opening)
    view = _view_to_act(game)
    assert isinstance(view, totten.View)
    # Only a game with real cards can have gone another way than the rules' claims would have it.
    may_be_late = len(known) == 1 and view.rules.claims == "auto"
    late = late_moves(game) if may_be_late else []
    moves = [*game.legal_moves(), *late]
    shown = view.to_dict()
    if not view.knows_hand:
        shown["hand"] = list(dict.fromkeys(str(move.card) for move in moves if move.card))
    if len(known) == 1 and view.seat != known[0]:  # the board stays that of the known side
        own = game.view(known[0]).to_dict()
        shown |= {key: own[key] for key in ("known_in_decks", "known_in_other_hand")}
    unnamed = replay.unnamed_draw(game)
    entered = [*(each.line for each in whole.written), *lines[len(whole.seats) :]]
    return {
        "at": at,
        "seats": whole.seats,
        **says("fault", whole.fault),
        "record": _record(start, [each.line for each in so_far.written]),
        "whole": _record(start, entered),
        "origins": [each.entry for each in whole.written],
        "view": shown,
        "moves": list(map(str, moves)),
        "late": list(map(str, late)),
        "claims": list(map(str, so_far.claims)),
        "may_go_on": may_be_late and view.is_over and bool(at and so_far.claimed[-1]),
        "known": known[0] if len(known) == 1 else None,
        "guessed": not view.knows_hand,
        "unnamed": None if unnamed is None else so_far.written[unnamed].entry,
        "draw": _last_draw(so_far, known),
    }


def _view_to_act(game: Game) -> View:
    """With the decks empty, the cards that the known hand leaves over are the other's."""
    view = game.view(game.player)
    if not (isinstance(game, totten.Game) and isinstance(view, totten.View)) or view.seat is None:
        return view
    is_plain = not any(view.deck_sizes) and game.view(1 - view.seat).knows_hand
    return replay.completed(game).view(view.seat) if is_plain else view


def _last_draw(transcript: Transcript, known: Sequence[int]) -> dict[str, Any] | None:
    """If the last move drew into a known hand without naming all: what each card could be."""
    game, written = transcript.game, transcript.written
    entry = max((each.entry for each in written if not each.line.startswith("claim")), default=0)
    if not transcript.seats or (seat := transcript.seats[entry]) not in known:
        return None
    line, draws = -1, []
    for event in game.view(seat).history:
        line += not event.automatic
        if event.kind == "draw" and written[line].entry == entry:
            draws.append(event)
    named = [event.card if event.card and event.card.is_known else None for event in draws]
    if all(named):
        return None
    nameless = replay.nameless(game)
    cards = [
        [str(card)] if card else [str(each) for each in nameless if each.deck == event.deck]
        for event, card in zip(draws, named, strict=True)
    ]
    return {"by": entry, "cards": cards}
