"""Writes a round's record: its opening with each card's place, if that is known, then its moves."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from schotten.core.records import write_section
from schotten.core.seats import seat_letter
from schotten.totten.cards import DECKS, UNKNOWN
from schotten.totten.history import Event, move_lines
from schotten.totten.position import Deal, Pile, Position
from schotten.totten.stones import Stone


class Round(NamedTuple):
    """All of a round, or as much as one seat saw of it."""

    opening: Position
    deal: Deal
    history: Sequence[Event]

    def headers(self, round_text: str | None = None, seed: int | None = None) -> dict[str, object]:
        """None for those that would say nothing."""
        opening, deal, rules = self.opening, self.deal, self.opening.rules
        manual = rules.claims == "manual"
        variant = "battle line" if rules.battle_line else "tactics"
        chosen = {variant: rules.tactics, "expert": rules.expert, "manual": manual}
        tops = [" ".join(_known_top(pile)) or None for pile in (deal.clan, deal.tactic)]
        if deal.has_unknown and all(card.is_known for hand in deal.hands for card in hand):
            tops = [" ".join(pile) or None for pile in (deal.clan, deal.tactic)]
        return {
            "Round": round_text,
            "Rules": " ".join(name for name, is_on in chosen.items() if is_on) or None,
            "Seed": seed,
            "Turn": seat_letter(opening.turn),
            "Hand A": _hand(deal.hands[0], rules.hand_size),
            "Hand B": _hand(deal.hands[1], rules.hand_size),
            **_table(opening),
            "Deck": tops[0],
            "Tactic deck": tops[1],
        }

    def lines(self) -> list[str]:
        """Where a line draws a card that the deal leaves unknown, it names what it drew."""
        lines = move_lines(self.history)
        if not self.deal.has_unknown:
            return lines
        decks = {deck: list(self.deal.pile(deck)) for deck in DECKS}
        drawn: list[list[str]] = []
        telling = set()
        for event in self.history:
            if not event.automatic:
                drawn.append([])
            if event.deck:
                card = event.card or UNKNOWN[event.deck]
                if event.kind == "return":
                    self.opening.rules.edition.put_back(decks[event.deck], card)
                    continue
                drawn[-1].append(card)
                if decks[event.deck].pop(0) != card and card.is_known:
                    telling.add(len(drawn) - 1)
        for number in telling:
            lines[number] += f" = {' '.join(drawn[number])}"
        return lines


def round_text(number: int, rounds: int | None) -> str | None:
    return f"{number} of {rounds}" if rounds else None


def write_rounds(
    played: Sequence[Round],
    rounds: int | None = None,
    seed: int | None = None,
    tags: Mapping[int, Mapping[str, str]] | None = None,
) -> str:
    """In format 1, which every release reads, unless the record needs more."""
    is_conceded = any(event.whole for event in played[-1].history[-1:])
    version = 2 if is_conceded or any(each.deal.has_unknown for each in played) else 1
    return "\n".join(
        write_section(
            "totten",
            each.headers(round_text(number, rounds), seed),
            (tags or {}).get(number, {}),
            each.lines(),
            version,
        )
        for number, each in enumerate(played, 1)
    )


def _hand(cards: Pile, full: int) -> str:
    """`?` alone is a full hand, so one unknown card alone is spelled out."""
    unknown = UNKNOWN["clan"]
    return {(unknown,) * full: "?", (unknown,): "?clan"}.get(cards) or " ".join(cards)


def _known_top(pile: Pile) -> Pile:
    depth = len(pile)
    while depth and not pile[depth - 1].is_known:
        depth -= 1
    return pile[:depth]


def _table(position: Position) -> dict[str, object]:
    stones, (a, b) = enumerate(position.stones, 1), position.tactics_played
    empty = Stone(edition=position.rules.edition)
    jokers = [seat_letter(seat) for seat in (0, 1) if position.jokers_played[seat]]
    return {
        **{f"Stone {number}": _stone(stone) for number, stone in stones if stone != empty},
        "Discard": " ".join(position.discard) or None,
        "Tactics played": f"{a} {b}" if a or b else None,
        "Jokers played": " ".join(jokers) or None,
        "Passes": position.passes or None,
    }


def _stone(stone: Stone) -> str:
    notes: list[str] = [*stone.modes]
    if stone.first is not None and stone.is_complete(1 - stone.first):
        notes += ["first", seat_letter(stone.first)]
    if stone.owner is not None:
        notes += ["won", seat_letter(stone.owner)]
    return " ".join([*stone.cards[0], "|", *stone.cards[1], *(["|", *notes] if notes else [])])
