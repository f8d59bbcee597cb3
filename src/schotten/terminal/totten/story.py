"""A round's events, and its end, as sentences."""

from rich.text import Text

from schotten.terminal.names import Names
from schotten.terminal.totten.cards import named
from schotten.terminal.totten.words import worded
from schotten.totten import View
from schotten.totten.history import Event
from schotten.totten.position import Rules

ENDINGS = {"five": " with five {stones}", "adjacent": " with three {stones} in a row"}


def tell(event: Event, names: Names, rules: Rules) -> Text | None:
    """None for what isn't worth a line."""
    if not event.says or (event.kind == "draw" and not (event.card or rules.tactics)):
        return None
    edition = rules.edition
    unseen = edition.words.written(f"a {event.deck} card")
    card = named(event.card, edition) if event.card else unseen
    target = event.target and named(event.target, edition)
    args = event._asdict() | {"card": card, "target": target}
    line = names.deed(event.says, args, edition.vocabulary)
    if event.reason:
        line.stylize("bold")
        line.append(f" {event.reason}", "dim")
    return line


def round_result(view: View, names: Names, what: str) -> Text:
    """`what` is `the game` or a round of a match."""
    result = view.result
    assert result
    how = ENDINGS.get(result.ending, "")
    if result.ending == "passes":
        how = f" after two passes, with {max(result.stones)} {{stones}} to {min(result.stones)}"
    how = worded(how, view.rules.edition)
    if result.winner is None:
        return Text(f"{what.capitalize()} is drawn{how}.", "bold")
    return names.wins(result.winner, f"{what}{how}!")


def match_result(view: View, names: Names) -> Text:
    points = f"{max(view.scores)} points to {min(view.scores)}"
    if view.conceded is not None:
        return names.wins(1 - view.conceded, "the match, which was given up.")
    if view.winner is None:
        return Text(f"The match is drawn, {points}.", "bold")
    return names.wins(view.winner, f"the match, {points}!")
