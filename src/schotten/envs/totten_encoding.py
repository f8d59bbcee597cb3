"""Totten's moves and views as numbers. engine/batch/ writes the same ones from its own states."""

from functools import lru_cache
from itertools import compress
from typing import Any, ClassVar

import numpy as np

from schotten import totten
from schotten.engine.batch.totten_layout import MOST_ROUNDS, PHASES, PLACES, STONES, WILDS, Places
from schotten.envs.encoding import Encoding, Vector, check_view, seat_of
from schotten.totten import Move, View
from schotten.totten.cards import DECKS, MODES
from schotten.totten.editions import BATTLE_LINE, SCHOTTEN_TOTTEN, Edition
from schotten.totten.history import as_dealt
from schotten.totten.moves import all_moves
from schotten.totten.stones import STONE_NUMBERS, Stone
from schotten.totten.tactics import may_play_tactic, tactic_moves

_KINDS = ("play", "pass", "claim", "done", "draw", "recruiter", "return", "strategist", "banshee")


def _order(move: Move) -> tuple[object, ...]:
    """The base game's moves come first; then by kind, card and stone."""
    needs_tactics = move.kind not in _KINDS[:4] or bool(move.card and move.card.deck == "tactic")
    card = move.target or move.card
    kind = (*_KINDS, "traitor").index(move.kind)
    return needs_tactics, kind, card.order if card else 0, move.stone or STONES + 1, move.deck


class EditionEncoding(Encoding):
    """A subclass names its edition, and gets that edition's layout and moves."""

    game = "totten"
    edition: ClassVar[Edition]
    implied: ClassVar[dict[str, Any]] = {}  # the options that choose the edition
    moves: ClassVar[tuple[Move, ...]]

    def __init_subclass__(cls) -> None:
        at = PLACES[cls.edition]
        cls.name, cls.layout = cls.edition.name, at.LAYOUT
        cls.lengths = (at.SIZE,) if cls.implied.get("tactics") else (at.BASE_SIZE, at.SIZE)
        cls.moves = tuple(sorted(all_moves(cls.edition), key=_order))
        cls.numbers = {move: number for number, move in enumerate(cls.moves)}

    def deal(self, seed: int | None) -> totten.Game | totten.Match:
        options = self.implied | self.options
        if (rounds := options.pop("rounds", None)) is None:
            return totten.Game(seed=seed, **options)
        return totten.Match(seed=seed, rounds=rounds, **options)

    @classmethod
    def sizes(cls, view: View) -> tuple[int, int]:
        if (edition := view.rules.edition) is not cls.edition:
            raise ValueError(f"For {edition.title}, use {edition.name}_v0 and not {cls.name}_v0.")
        if view.rounds and view.rounds > MOST_ROUNDS:
            raise ValueError(f"An environment's match has at most {MOST_ROUNDS} rounds.")
        at = PLACES[edition]
        return (at.SIZE, at.ACTIONS) if view.rules.tactics else (at.BASE_SIZE, at.BASE_ACTIONS)

    @classmethod
    def observe(cls, view: View) -> Vector:
        seat, at = seat_of(view, cls.game), PLACES[cls.edition]
        row = bytearray(cls.sizes(view)[0])
        _write_cards(row, at, view, seat)
        _write_turn(row, at, view, seat)
        if view.rules.tactics:
            _write_tactics(row, at, view, seat)
            if "recruiter" in view.discard:
                _write_returned(row, at, view, seat)
        if view.rounds:
            row[at.ROUNDS_LEFT] = view.rounds - view.round
            starters = {cls.edition.next_starter(view.opening.turn, winner) for winner in (0, 1)}
            row[at.STARTS_NEXT] = view.round < view.rounds and starters == {seat}
            _write_pair(row, at.SCORES, view.scores, seat)
        return np.frombuffer(row, np.int8)

    @classmethod
    def mask(cls, view: View) -> Vector:
        check_view(view, cls.game)
        seat, at = view.seat, PLACES[cls.edition]
        if seat is None or seat != view.player or view.phase != "play":
            return super().mask(view)
        # Quicker than listing the moves: a clan card may go wherever there is room.
        mask, room = bytearray(cls.sizes(view)[1]), bytes(view.room(seat))
        clan = [card for card in view.hand if card.colour]
        for card in clan:
            start = at.PLAY_CLAN + cls.edition.numbers[card] * STONES
            mask[start : start + STONES] = room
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


class TottenEncoding(EditionEncoding):
    edition = SCHOTTEN_TOTTEN


class BattleLineEncoding(EditionEncoding):
    edition = BATTLE_LINE
    implied = {"battle_line": True, "tactics": True}  # noqa: RUF012


def _write_pair(row: bytearray, start: int, pair: tuple[int, int], seat: int) -> None:
    row[start], row[start + 1] = pair[seat], pair[1 - seat]


def _write_cards(row: bytearray, at: Places, view: View, seat: int) -> None:
    numbers = view.rules.edition.numbers
    for card in view.hand:
        row[(at.HAND if card.colour else at.TACTIC_HAND - at.CLAN) + numbers[card]] += 1
    for card in view.discard:
        row[(at.DISCARD if card.colour else at.TACTIC_DISCARD - at.CLAN) + numbers[card]] += 1
    for index, stone in enumerate(view.stones):
        for entry in _entries_for(stone, index, seat):
            row[entry] = 1


@lru_cache(maxsize=4096)
def _entries_for(stone: Stone, index: int, seat: int) -> list[int]:
    """The entries that a stone sets. A move changes one stone, so the rest are remembered."""
    at, numbers = PLACES[stone.edition], stone.edition.numbers
    entries = [at.STONE_MODES + MODES.index(mode) * STONES + index for mode in stone.modes]
    for place, owner in ((index, seat), (STONES + index, 1 - seat)):
        clan, wild = at.SIDES + place * at.CLAN, at.WILD_SIDES + place * WILDS - at.CLAN
        entries += [(clan if card.colour else wild) + numbers[card] for card in stone.cards[owner]]
        if stone.first == owner:
            entries.append(at.FIRST + place)
        if stone.owner == owner:
            entries.append(at.OWNED + place)
    return entries


def _write_turn(row: bytearray, at: Places, view: View, seat: int) -> None:
    if view.player is not None:
        row[at.TO_ACT + (view.player ^ seat)] = 1
    row[at.PHASE + PHASES.index(view.phase)] = 1
    _write_pair(row, at.HAND_SIZES, view.hand_sizes, seat)
    row[at.DECKS], row[at.DECKS + 1] = view.deck_sizes
    row[at.DRAWS_LEFT], row[at.PASSES] = view.draws_left, view.passes
    row[at.RULES], row[at.RULES + 1] = view.rules.expert, view.rules.claims == "manual"


def _write_tactics(row: bytearray, at: Places, view: View, seat: int) -> None:
    _write_pair(row, at.TACTICS_HELD, view.tactics_held, seat)
    _write_pair(row, at.TACTICS_PLAYED, view.tactics_played, seat)
    _write_pair(row, at.JOKERS_PLAYED, view.jokers_played, seat)
    row[at.RETURNS_LEFT] = view.returns_left


def _write_returned(row: bytearray, at: Places, view: View, seat: int) -> None:
    edition = view.rules.edition
    for card, depth in view.known_in_decks:
        from_bottom = view.deck_sizes[DECKS.index(card.deck)] - 1 - depth
        place = depth if edition.returns_on_top else from_bottom
        row[at.BURIED + place * at.CARDS + edition.numbers[card]] = 1
    for card in view.known_in_other_hand:
        row[at.OPPONENT_HOLDS + edition.numbers[card]] += 1
    if view.known_in_decks:  # there is one Recruiter, and it was this seat's
        return
    theirs = [event.deck for event in view.history if event.kind == "return" and event.seat != seat]
    for index, (deck, size) in enumerate(zip(DECKS, view.deck_sizes, strict=True)):
        if deck in theirs:
            dealt = as_dealt(view.history, deck, len(view._deal.pile(deck)), edition)
            row[at.BURIED_BY_OPPONENT + index] = size - len(dealt)
