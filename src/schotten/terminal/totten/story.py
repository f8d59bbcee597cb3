"""A round's events, and its end, as sentences."""

from rich.text import Text

from schotten.core.english import page_wording
from schotten.terminal.names import Names
from schotten.terminal.totten.cards import named
from schotten.totten import View
from schotten.totten.history import Event
from schotten.totten.position import Rules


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
    assert view.result
    how = page_wording(f"ending-{view.result.ending}", view.rules.edition.vocabulary)({})
    return _outcome(view.result.winner, names, what).append(f" {how}")


def match_result(view: View, names: Names) -> Text:
    if view.conceded is not None:
        return names.wins(1 - view.conceded, "the match, which was given up.")
    score = page_wording("match-score")({"high": max(view.scores), "low": min(view.scores)})
    return Text.assemble(score, " ", _outcome(view.winner, names, "it"))


def _outcome(winner: int | None, names: Names, what: str) -> Text:
    if winner is None:
        return Text(f"{what.capitalize()} is drawn.", "bold")
    return names.wins(winner, f"{what}!")
