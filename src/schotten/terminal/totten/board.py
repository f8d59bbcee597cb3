"""The nine stones, with the viewer's side below them. Cards are stacked outwards from a stone."""

from rich.text import Text

from schotten.core.english import term
from schotten.core.seats import seat_letter
from schotten.terminal.names import Names
from schotten.terminal.screen import SEAT_STYLES, centred, grid, plural
from schotten.terminal.totten import cards
from schotten.totten import View
from schotten.totten.formations import SUM
from schotten.totten.history import Event
from schotten.totten.stones import Stone

COLUMN = 8
# What fits a column.
SHORT_NAMES = {"colour run": "col.run", "three of a kind": "3 alike", "four of a kind": "4 alike"}
SHORT_NAMES |= {"battalion order": "battal.", "skirmish line": "skirm.", "cavalry": "caval."}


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
    modes = [Text(_short(mode, stone), "bold italic") for mode in stone.modes]
    above, below = [*modes, Text(), Text()][1::-1]
    return [*reversed(far_side), above, _stone(number, stone, near), below, *near_side]


def _side(stone: Stone, seat: int, depth: int, last: Event | None) -> list[Text]:
    """From the stone outwards: the cards, the free places and the formation."""
    newest = (last.target or last.card) if last and last.seat == seat else None
    if stone.owner == 1 - seat:
        cells = [Text(_short(card, stone), "dim") for card in stone.cards[seat]]
    else:
        cells = [
            cards.face(card, _short(card, stone), card == newest) for card in stone.cards[seat]
        ]
    if stone.owner is None:
        cells += [Text("·", "dim")] * (stone.size - len(cells))
    cells += [Text()] * (depth - len(cells))
    made = stone.formation(seat)
    if made is None:
        return [*cells, Text()]
    name = term(made.name.replace(" ", "-"), stone.edition.vocabulary)
    name = f"{name} {made.total}" if made.rank == SUM else SHORT_NAMES.get(name, name)
    return [*cells, Text(name, "dim")]


def _short(card: str, stone: Stone) -> str:
    text = stone.edition.words.written(card)
    return SHORT_NAMES.get(text, text)


def _stone(number: int, stone: Stone, near: int) -> Text:
    if stone.owner is None:
        return Text(f"( {number} )", "bold")
    arrow = "▼" if stone.owner == near else "▲"
    return Text(
        f"{arrow}{number} {seat_letter(stone.owner)}{arrow}", f"{SEAT_STYLES[stone.owner]} reverse"
    )


def _player(view: View, seat: int, names: Names) -> Text:
    owned = sum(stone.owner == seat for stone in view.stones)
    facts = [plural(owned, term("stone", view.rules.edition.vocabulary))]
    if view.rounds:
        facts.append(plural(view.scores[seat], "point"))
    if seat != view.seat:
        held = view.tactics_held[seat]
        facts.append(plural(view.hand_sizes[seat], "card") + (f" ({held} tactic)" if held else ""))
    if view.rules.tactics:
        facts.append(f"{plural(view.tactics_played[seat], 'tactic')} played")
    return Text.assemble(names.label(seat), "  ", (", ".join(facts), "dim"))


def _piles(view: View) -> list[Text]:
    (clan, tactic), edition = view.deck_sizes, view.rules.edition
    both = f"Decks: {clan} {term('clan', edition.vocabulary)}, {tactic} tactic"
    decks = both if view.rules.tactics else f"Deck: {clan}"
    line = Text(f"Round {view.round} of {view.rounds}. {decks}" if view.rounds else decks)
    if view.discard:
        line.append_text(Text.assemble(". Discard: ", cards.row(view.discard, edition)))
    lines = [Text(), line]
    if edition.returns_on_top and view.known_in_decks:  # elsewhere they hardly ever matter
        returned = [card for card, _ in view.known_in_decks]
        lines.append(Text.assemble("On top of the decks: ", cards.row(returned, edition)))
    if view.known_in_other_hand:
        lines.append(Text.assemble("They hold: ", cards.row(view.known_in_other_hand, edition)))
    if view.hand:
        lines.append(Text.assemble(("Hand: ", "bold"), cards.row(view.hand, edition)))
    return lines
