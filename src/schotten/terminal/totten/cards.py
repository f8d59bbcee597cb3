"""How cards look, and what the tactic cards do. A card's letter tells its colour without any."""

from collections.abc import Iterable

from rich.text import Text

from schotten.totten import Card

STYLES = {
    "yellow": "color(16) on color(226)",
    "blue": "color(231) on color(26)",
    "green": "color(231) on color(28)",
    "orange": "color(16) on color(208)",
    "purple": "color(231) on color(91)",
    "red": "color(231) on color(160)",
    None: "color(16) on color(252)",
}
# For each tactic card: how it is typed, and what that does.
TACTICS = {
    "joker": ("joker 3", "any colour and strength; one Joker a round for each player"),
    "spy": ("spy 3", "a 7 of any colour"),
    "shield": ("shield 3", "a 1, 2 or 3 of any colour"),
    "blind": ("blind 3", "only sums count at that stone"),
    "mud": ("mud 3", "a side needs four cards at that stone"),
    "recruiter": ("recruiter", "draw three cards, then put any two back"),
    "strategist": ("strategist r7 3", "move your card; with no stone, discard it"),
    "banshee": ("banshee r7", "discard a card from the other side"),
    "traitor": ("traitor r7 3", "bring a clan card over from the other side"),
}


def face(card: Card, marked: bool = False) -> Text:
    """With a margin, which holds brackets if the card is marked."""
    return Text(f"[{card}]" if marked else f" {card} ", f"bold {STYLES[card.colour]}")


def named(card: Card) -> Text:
    """Within a sentence."""
    return Text(card.text if card.colour else card.name, f"bold {STYLES[card.colour]}")


def row(cards: Iterable[Card]) -> Text:
    return Text(" ").join(map(face, cards))
