"""How cards look, and what the tactic cards do. A card's letter tells its colour without any."""

from collections.abc import Iterable

from rich.text import Text

from schotten.core.english import card_name
from schotten.terminal.totten.words import worded
from schotten.totten import Card
from schotten.totten.editions import Edition

STYLES = {
    "yellow": "color(16) on color(226)",
    "blue": "color(231) on color(26)",
    "green": "color(231) on color(28)",
    "orange": "color(16) on color(208)",
    "purple": "color(231) on color(91)",
    "red": "color(231) on color(160)",
    None: "color(16) on color(252)",
}


def tactics(edition: Edition) -> dict[str, tuple[str, str]]:
    """For each tactic card: how it is typed, and what that does."""
    article = "an" if edition.spy == 8 else "a"
    where = "on top" if edition.returns_on_top else "underneath"
    effects = {
        "joker 3": "any colour and strength; one {joker} a round for each player",
        "spy 3": f"{article} {edition.spy} of any colour",
        "shield 3": "a 1, 2 or 3 of any colour",
        "blind 3": "only sums count at that {stone}",
        "mud 3": "a side needs four cards at that {stone}",
        "recruiter": f"draw three cards, then put any two back, {where}",
        "strategist r7 3": "move your card; with no {stone}, discard it",
        "banshee r7": "discard a card from the other side",
        "traitor r7 3": "bring a {clan} card over from the other side",
    }
    return {
        typed.split()[0]: (edition.words.written(typed), worded(effect, edition))
        for typed, effect in effects.items()
    }


def face(card: Card, text: str, marked: bool = False) -> Text:
    """With a margin, which holds brackets if the card is marked."""
    return Text(f"[{text}]" if marked else f" {text} ", f"bold {STYLES[card.colour]}")


def named(card: Card, edition: Edition) -> Text:
    """Within a sentence."""
    name = card.text if card.colour else card_name(card, edition.vocabulary)
    return Text(name, f"bold {STYLES[card.colour]}")


def row(cards: Iterable[Card], edition: Edition) -> Text:
    return Text(" ").join(face(card, edition.words.written(card)) for card in cards)
