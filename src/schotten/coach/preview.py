"""The board after a move that may never have been made, worked out by the plain rules."""

from typing import Any

from schotten import rennen, totten
from schotten.core.protocols import AnyMove, View
from schotten.rennen.dice import PAIRS
from schotten.rennen.moves import outcomes


def preview(view: View, move: AnyMove) -> dict[str, Any]:
    """The keys of `view.to_dict()` that show the move, and the `events` that its history gains.

    A roll is shown with the best dice, and is then `lucky`. No card is drawn.
    """
    if isinstance(view, totten.View):
        assert isinstance(move, totten.Move)
        return _round(view, move)
    assert isinstance(view, rennen.View) and isinstance(move, rennen.Move)
    return _race(view, move)


def _round(view: totten.View, move: totten.Move) -> dict[str, Any]:
    game = view.sample(0)
    game.play(move)
    now = game.view(view.seat)
    data = (now.earlier_rounds[-1] if now.round > view.round else now).to_dict()
    hand = list(view.hand)
    if move.card:
        hand.remove(move.card)
    shown = {key: data[key] for key in ("stones", "discard", "decks", "tactics_played")}
    events = [event for event in data["history"][len(view.history) :] if event["kind"] != "draw"]
    return {"view": shown | {"hand": list(map(str, hand))}, "events": events, "lucky": False}


def _race(view: rennen.View, move: rennen.Move) -> dict[str, Any]:
    def after(throw: rennen.Move) -> rennen.View:
        game = view.sample(0)
        game.play(throw)
        return game.view(view.seat)

    throws = outcomes(move)[: len(PAIRS)]  # a duel's first ones are against the lowest throw
    data = max(map(after, throws), key=lambda end: end.scotsmen[view.player or 0]).to_dict()
    shown = {key: data[key] for key in ("scotsmen", "markers", "risk", "standings")}
    return {"view": shown, "events": [], "lucky": len(throws) > 1}
