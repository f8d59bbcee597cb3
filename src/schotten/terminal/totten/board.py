"""The nine stones, with the viewer's side below them. Cards are stacked outwards from a stone."""

from rich.text import Text

from schotten.core.seats import seat_letter
from schotten.terminal.names import Names
from schotten.terminal.screen import SEAT_STYLES, centred, grid, plural
from schotten.terminal.totten import cards
from schotten.totten import View
from schotten.totten.history import Event
from schotten.totten.stones import Stone

COLUMN = 8
SHORT_NAMES = {"colour run": "col.run", "three of a kind": "3 alike", "four of a kind": "4 alike"}


def draw(view: View, names: Names, width: int) -> list[Text]:
    near = view.seat or 0
    far_player, near_player = (_player(view, seat, names) for seat in (1 - near, near))
    return [far_player, *stones(view, width), near_player, *_piles(view)]


def stones(view: View, width: int) -> list[Text]:
    near = view.seat or 0
    depth = max(stone.size for stone in view.stones)
    last = next((e for e in reversed(view.history) if e.stone and e.kind != "claim"), None)
    columns = [
        [centred(cell, COLUMN) for cell in _column(number, stone, near, depth, last)]
        for number, stone in enumerate(view.stones, 1)
    ]
    return grid([Text()] * len(columns[0]), columns, width)


def _column(number: int, stone: Stone, near: int, depth: int, last: Event | None) -> list[Text]:
    far_side, near_side = (
        _side(stone, seat, depth, last if last and last.stone == number else None)
        for seat in (1 - near, near)
    )
    modes = [Text(mode, "bold italic") for mode in stone.modes]
    above, below = [*modes, Text(), Text()][1::-1]
    return [*reversed(far_side), above, _stone(number, stone, near), below, *near_side]


def _side(stone: Stone, seat: int, depth: int, last: Event | None) -> list[Text]:
    """From the stone outwards: the cards, the free places and the formation."""
    newest = (last.target or last.card) if last and last.seat == seat else None
    if stone.owner == 1 - seat:
        cells = [Text(card, "dim") for card in stone.cards[seat]]
    else:
        cells = [cards.face(card, card == newest) for card in stone.cards[seat]]
    if stone.owner is None:
        cells += [Text("·", "dim")] * (stone.size - len(cells))
    cells += [Text()] * (depth - len(cells))
    made = stone.formation(seat)
    if made is None:
        return [*cells, Text()]
    name = f"sum {made.total}" if made.name == "sum" else SHORT_NAMES.get(made.name, made.name)
    return [*cells, Text(name, "dim")]


def _stone(number: int, stone: Stone, near: int) -> Text:
    if stone.owner is None:
        return Text(f"( {number} )", "bold")
    arrow = "▼" if stone.owner == near else "▲"
    return Text(
        f"{arrow}{number} {seat_letter(stone.owner)}{arrow}", f"{SEAT_STYLES[stone.owner]} reverse"
    )


def _player(view: View, seat: int, names: Names) -> Text:
    facts = [plural(sum(stone.owner == seat for stone in view.stones), "stone")]
    if view.rounds:
        facts.append(plural(view.scores[seat], "point"))
    if seat != view.seat:
        held = view.tactics_held[seat]
        facts.append(plural(view.hand_sizes[seat], "card") + (f" ({held} tactic)" if held else ""))
    if view.rules.tactics:
        facts.append(f"{plural(view.tactics_played[seat], 'tactic')} played")
    return Text.assemble(names.label(seat), "  ", (", ".join(facts), "dim"))


def _piles(view: View) -> list[Text]:
    clan, tactic = view.deck_sizes
    decks = f"Decks: {clan} clan, {tactic} tactic" if view.rules.tactics else f"Deck: {clan}"
    line = Text(f"Round {view.round} of {view.rounds}. {decks}" if view.rounds else decks)
    if view.discard:
        line.append_text(Text.assemble(". Discard: ", cards.row(view.discard)))
    lines = [Text(), line]
    if view.known_in_other_hand:
        lines.append(Text.assemble("They hold: ", cards.row(view.known_in_other_hand)))
    if view.hand:
        lines.append(Text.assemble(("Hand: ", "bold"), cards.row(view.hand)))
    return lines
