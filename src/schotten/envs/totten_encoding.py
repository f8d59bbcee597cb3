"""Totten's moves and views as numbers. engine/batch/ writes the same ones from its own states."""

from functools import lru_cache
from itertools import compress

import numpy as np

from schotten import totten
from schotten.engine.batch import totten_layout
from schotten.envs.encoding import Encoding, Vector, check_view, seat_of
from schotten.totten import Move, View
from schotten.totten.cards import DECKS, MODES
from schotten.totten.editions import SCHOTTEN_TOTTEN
from schotten.totten.moves import ALL_MOVES
from schotten.totten.stones import STONE_NUMBERS, Stone
from schotten.totten.tactics import may_play_tactic, tactic_moves

at = totten_layout.PLACES[SCHOTTEN_TOTTEN]
_KINDS = ("play", "pass", "claim", "done", "draw", "recruiter", "return", "strategist", "banshee")


def _order(move: Move) -> tuple[object, ...]:
    """The base game's moves come first; then by kind, card and stone."""
    needs_tactics = move.kind not in _KINDS[:4] or bool(move.card and move.card.deck == "tactic")
    card = move.target or move.card
    kind = (*_KINDS, "traitor").index(move.kind)
    return (
        needs_tactics,
        kind,
        card.number if card else 0,
        move.stone or totten_layout.STONES + 1,
        move.deck,
    )


MOVES = tuple(sorted(ALL_MOVES, key=_order))


class TottenEncoding(Encoding):
    name = "totten"
    layout = at.LAYOUT
    lengths = (at.BASE_SIZE, at.LAYOUT.size)
    moves = MOVES
    numbers = {move: number for number, move in enumerate(MOVES)}  # noqa: RUF012

    def deal(self, seed: int | None) -> totten.Game | totten.Match:
        options = dict(self.options)
        if (rounds := options.pop("rounds", None)) is None:
            return totten.Game(seed=seed, **options)
        return totten.Match(seed=seed, rounds=rounds, **options)

    @staticmethod
    def sizes(view: View) -> tuple[int, int]:
        if view.rounds and view.rounds > totten_layout.MOST_ROUNDS:
            raise ValueError(
                f"An environment's match has at most {totten_layout.MOST_ROUNDS} rounds."
            )
        if view.rules.tactics:
            return at.LAYOUT.size, at.ACTIONS
        return at.BASE_SIZE, at.BASE_ACTIONS

    @staticmethod
    def observe(view: View) -> Vector:
        seat = seat_of(view, "totten")
        row = bytearray(TottenEncoding.sizes(view)[0])
        _write_cards(row, view, seat)
        _write_turn(row, view, seat)
        if view.rules.tactics:
            _write_tactics(row, view, seat)
        if view.rounds:
            row[at.ROUNDS_LEFT] = view.rounds - view.round
            row[at.STARTS_NEXT] = view.round < view.rounds and view.opening.turn != seat
            _write_pair(row, at.SCORES, view.scores, seat)
        return np.frombuffer(row, np.int8)

    @classmethod
    def mask(cls, view: View) -> Vector:
        check_view(view, cls.name)
        seat = view.seat
        if seat is None or seat != view.player or view.phase != "play":
            return super().mask(view)
        # Quicker than listing the moves: a clan card may go wherever there is room.
        mask, room = bytearray(cls.sizes(view)[1]), bytes(view.room(seat))
        clan = [card for card in view.hand if card.colour]
        for card in clan:
            start = at.PLAY_CLAN + card.number * totten_layout.STONES
            mask[start : start + totten_layout.STONES] = room
        mask[at.PASS] = not (clan and any(room))
        if view.tactics_held[seat] and may_play_tactic(view, seat):
            stones = list(compress(STONE_NUMBERS, room))
            for card in view.hand[len(clan) :]:
                for move in tactic_moves(view, seat, card, stones):
                    mask[cls.numbers[move]] = 1
        return np.frombuffer(mask, np.int8)

    @staticmethod
    def rewards(view: View) -> list[float]:
        return [0.0, 0.0] if view.winner is None else [-1.0, 1.0] if view.winner else [1.0, -1.0]


def _write_pair(row: bytearray, start: int, pair: tuple[int, int], seat: int) -> None:
    row[start], row[start + 1] = pair[seat], pair[1 - seat]


def _write_cards(row: bytearray, view: View, seat: int) -> None:
    for card in view.hand:
        row[(at.HAND if card.colour else at.TACTIC_HAND - at.CLAN) + card.number] += 1
    for card in view.discard:
        row[(at.DISCARD if card.colour else at.TACTIC_DISCARD - at.CLAN) + card.number] += 1
    for index, stone in enumerate(view.stones):
        for entry in _entries_for(stone, index, seat):
            row[entry] = 1


@lru_cache(maxsize=4096)
def _entries_for(stone: Stone, index: int, seat: int) -> list[int]:
    """The entries that a stone sets. A move changes one stone, so the rest are remembered."""
    entries = [
        at.STONE_MODES + MODES.index(mode) * totten_layout.STONES + index for mode in stone.modes
    ]
    for place, owner in ((index, seat), (totten_layout.STONES + index, 1 - seat)):
        clan, wild = (
            at.SIDES + place * at.CLAN,
            at.WILD_SIDES + place * totten_layout.WILDS - at.CLAN,
        )
        entries += [(clan if card.colour else wild) + card.number for card in stone.cards[owner]]
        if stone.first == owner:
            entries.append(at.FIRST + place)
        if stone.owner == owner:
            entries.append(at.OWNED + place)
    return entries


def _write_turn(row: bytearray, view: View, seat: int) -> None:
    if view.player is not None:
        row[at.TO_ACT + (view.player ^ seat)] = 1
    row[at.PHASE + totten_layout.PHASES.index(view.phase)] = 1
    _write_pair(row, at.HAND_SIZES, view.hand_sizes, seat)
    row[at.DECKS], row[at.DECKS + 1] = view.deck_sizes
    row[at.DRAWS_LEFT], row[at.PASSES] = view.draws_left, view.passes
    row[at.RULES], row[at.RULES + 1] = view.rules.expert, view.rules.claims == "manual"


def _write_tactics(row: bytearray, view: View, seat: int) -> None:
    _write_pair(row, at.TACTICS_HELD, view.tactics_held, seat)
    _write_pair(row, at.TACTICS_PLAYED, view.tactics_played, seat)
    _write_pair(row, at.JOKERS_PLAYED, view.jokers_played, seat)
    row[at.RETURNS_LEFT] = view.returns_left
    if "recruiter" not in view.discard:
        return
    for card, depth in view.known_in_decks:
        from_bottom = view.deck_sizes[DECKS.index(card.deck)] - 1 - depth
        row[at.BURIED + from_bottom * at.CARDS + card.number] = 1
    for card in view.known_in_other_hand:
        row[at.OPPONENT_HOLDS + card.number] += 1
    if view.known_in_decks:  # there is one Recruiter, and it was this seat's
        return
    theirs = [event.deck for event in view.history if event.kind == "return" and event.seat != seat]
    for index, deck in enumerate(DECKS):
        row[at.BURIED_BY_OPPONENT + index] = min(theirs.count(deck), view.deck_sizes[index])
