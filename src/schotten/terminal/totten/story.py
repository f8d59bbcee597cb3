"""A round's events, and its end, as sentences."""

from rich.text import Text

from schotten.core.seats import CONCESSIONS
from schotten.terminal.names import Names
from schotten.terminal.totten.cards import named
from schotten.totten import View
from schotten.totten.history import Event

ENDINGS = {"five": " with five stones", "adjacent": " with three stones in a row"}


def tell(event: Event, names: Names, tactics: bool) -> Text | None:
    """None for what isn't worth a line."""
    seat, card = event.seat, event.card
    if event.kind in CONCESSIONS:
        return names.concedes(seat, event.kind)
    if event.kind == "draw" and (card or tactics):
        return names.does(seat, "draw", " ", _card_or_back(event), ".")
    if event.kind == "return":
        return names.does(seat, "put", " ", _card_or_back(event), " under its deck.")
    if event.kind == "claim":
        stone = Text(f" stone {event.stone}.", "bold")
        return names.does(seat, "claim", stone, Text(f" {event.reason or ''}", "dim"))
    if event.kind == "pass":
        return names.does(seat, "pass", ".")
    return names.does(seat, "play", " ", named(card), _effect(event), ".") if card else None


def _card_or_back(event: Event) -> Text:
    return named(event.card) if event.card else Text(f"a {event.deck} card")


def _effect(event: Event) -> Text:
    if event.target is None:
        return Text(f" at stone {event.stone}" if event.stone else "")
    side = "changes sides" if event.kind == "traitor" else "moves"
    fate = f"{side} to stone {event.stone}" if event.stone else "is discarded"
    return Text.assemble(": ", named(event.target), f" at stone {event.origin} {fate}")


def round_result(view: View, names: Names, what: str) -> Text:
    """`what` is `the game` or a round of a match."""
    result = view.result
    assert result
    how = ENDINGS.get(result.ending, "")
    if result.ending == "passes":
        how = f" after two passes, with {max(result.stones)} stones to {min(result.stones)}"
    if result.winner is None:
        return Text(f"{what.capitalize()} is drawn{how}.", "bold")
    return names.does(result.winner, "win", f" {what}{how}!")


def match_result(view: View, names: Names) -> Text:
    points = f"{max(view.scores)} points to {min(view.scores)}"
    if view.conceded is not None:
        return names.does(1 - view.conceded, "win", " the match, which was given up.")
    if view.winner is None:
        return Text(f"The match is drawn, {points}.", "bold")
    return names.does(view.winner, "win", f" the match, {points}!")
