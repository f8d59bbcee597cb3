"""Writes a round's record: its opening with every card's place, then its moves."""

from collections.abc import Mapping

from schotten.core.records import write_section
from schotten.core.seats import seat_letter
from schotten.totten.history import move_lines
from schotten.totten.position import Position
from schotten.totten.series import Series
from schotten.totten.state import State
from schotten.totten.stones import Stone


def write_series(series: Series) -> str:
    """In format 1, which every release reads, unless the record needs more."""
    version, sections = 2 if series.is_conceded else 1, []
    for number, state in enumerate(series.states, 1):
        text = f"{number} of {series.rounds}" if series.rounds else None
        sections.append(write_round(state, series.tags.get(number, {}), series.seed, text, version))
    return "\n".join(sections)


def write_round(
    state: State,
    tags: Mapping[str, str],
    seed: int | None,
    round_text: str | None = None,
    version: int = 1,
) -> str:
    opening, deal, rules = state.opening, state.deal, state.rules
    chosen = {"tactics": rules.tactics, "expert": rules.expert, "manual": rules.claims == "manual"}
    headers = {
        "Round": round_text,
        "Rules": " ".join(name for name, is_on in chosen.items() if is_on) or None,
        "Seed": seed,
        "Turn": seat_letter(opening.turn),
        "Hand A": " ".join(deal.hands[0]),
        "Hand B": " ".join(deal.hands[1]),
        **_table(opening),
        "Deck": " ".join(deal.clan) or None,
        "Tactic deck": " ".join(deal.tactic) or None,
    }
    return write_section("totten", headers, tags, move_lines(state.history), version)


def _table(position: Position) -> dict[str, object]:
    stones, (a, b) = enumerate(position.stones, 1), position.tactics_played
    jokers = [seat_letter(seat) for seat in (0, 1) if position.jokers_played[seat]]
    return {
        **{f"Stone {number}": _stone(stone) for number, stone in stones if stone != Stone()},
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
