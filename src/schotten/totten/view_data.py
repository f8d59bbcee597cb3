"""A view as JSON data."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from schotten.core.messages import says
from schotten.core.records import section_data
from schotten.totten.cards import Card
from schotten.totten.history import Event
from schotten.totten.legality import refusals
from schotten.totten.moves import TEXTS
from schotten.totten.notation.writing import round_text
from schotten.totten.observation import Observation
from schotten.totten.results import Result
from schotten.totten.stones import Stone
from schotten.totten.tactics import may_play_tactic, side_taken_from


def view_data(view: Observation) -> dict[str, Any]:
    rules, seat, moves = view.rules, view.seat or 0, view.legal_moves()
    refused = refusals(view, seat, moves) if moves else {}
    ruses = dict.fromkeys(move.card for move in moves if move.target)
    data = {
        "game": view.game,
        "players": view.players,
        "seat": view.seat,
        "player": view.player,
        "winner": view.winner,
        "is_over": view.is_over,
        "rules": {
            "tactics": rules.tactics,
            "expert": rules.expert,
            "claims": rules.claims,
            "battle_line": rules.battle_line,
        },
        "phase": view.phase,
        "legal_moves": [TEXTS[move] for move in moves],
        "refusals": {card.text: code for card, code in refused.items()},
        "target_sides": {card.text: side_taken_from(seat, card) for card in ruses if card},
        "hand": _texts(view.hand),
        "hand_sizes": list(view.hand_sizes),
        "decks": {"clan": view.deck_sizes[0], "tactic": view.deck_sizes[1]},
        "discard": _texts(view.discard),
        "stones": _stones(view),
        "tactics_played": list(view.tactics_played),
        "tactics_held": list(view.tactics_held),
        "may_play_tactic": [rules.tactics and may_play_tactic(view, each) for each in (0, 1)],
        "jokers_played": list(view.jokers_played),
        "passes": view.passes,
        "draws_left": view.draws_left,
        "returns_left": view.returns_left,
        "known_in_decks": [
            {"card": card.text, "deck": card.deck, "depth": depth}
            for card, depth in view.known_in_decks
        ],
        "known_in_other_hand": _texts(view.known_in_other_hand),
        "result": _result(view.result) if view.result else None,
        "history": [
            _event(event) | says("reason", event.reason) if event.reason else _event(event).copy()
            for event in view.history
        ],
        "past": [
            section_data(each.headers(round_text(number, view.rounds)), each.lines())
            for number, each in enumerate(view._rounds(), 1)
        ],
    }
    if view.rounds is not None:
        data["round"], data["rounds"], data["scores"] = view.round, view.rounds, list(view.scores)
        data["conceded"] = view.conceded
        data["results"] = [_result(result) for result in view.results]
        data["previous_stones"] = _stones(view.earlier_rounds[-1]) if view.earlier_rounds else None
    return data


def _texts(cards: Iterable[Card]) -> list[str]:
    return [card.text for card in cards]


def _stones(view: Observation) -> list[dict[str, Any]]:
    reasons = {event.stone: event.reason for event in view.history if event.reason}
    return [_stone(stone, reasons.get(number)) for number, stone in enumerate(view.stones, 1)]


def _stone(stone: Stone, reason: str | None) -> dict[str, Any]:
    return {
        "cards": [_texts(stone.cards[0]), _texts(stone.cards[1])],
        "modes": _texts(stone.modes),
        "first": stone.first,
        "owner": stone.owner,
        "size": stone.size,
        "formations": [made and made.copy() for made in _formations(stone)],
        **says("reason", reason),
    }


@lru_cache(maxsize=1024)
def _formations(stone: Stone) -> list[dict[str, Any] | None]:
    sides = stone.formation(0), stone.formation(1)
    return [{"name": made.name, "sum": made.total} if made else None for made in sides]


def _result(result: Result) -> dict[str, Any]:
    return {
        "winner": result.winner,
        "ending": result.ending,
        "stones": list(result.stones),
        "scores": list(result.scores),
    }


@lru_cache(maxsize=4096)
def _event(event: Event) -> dict[str, Any]:
    """Only the fields that apply. The values are immutable, so a shallow copy is the caller's."""
    fields = {**event._asdict(), "whole": event.whole or None, "move": str(event)}
    if event.says != event.kind:  # every state repeats the history, so the usual goes unsaid
        fields["says"] = event.says
    return {
        name: value.text if isinstance(value, Card) else value
        for name, value in fields.items()
        if value is not None
    }
