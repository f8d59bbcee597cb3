"""Rennen's moves and views as numbers. engine/batch/ writes the same ones from its own states."""

from functools import lru_cache

import numpy as np

from schotten import rennen
from schotten.core.errors import IllegalMove
from schotten.engine.batch import rennen_layout as at
from schotten.engine.rennen.state import ACTION_OF, ACTIONS, KINDS, MOVES, PHASES
from schotten.envs.encoding import Encoding, Vector, prizes, seat_of
from schotten.rennen import Move, View
from schotten.rennen.moves import ROLL
from schotten.rennen.track import Track


class RennenEncoding(Encoding):
    game = name = "rennen"
    layout = at.LAYOUT
    lengths = (at.LAYOUT.size,)
    moves = MOVES
    numbers = ACTION_OF

    def deal(self, seed: int | None) -> rennen.Game:
        return rennen.Game(seed=seed, **self.options)

    @classmethod
    def sizes(cls, view: View) -> tuple[int, int]:
        return at.LAYOUT.size, ACTIONS

    @classmethod
    def observe(cls, view: View) -> Vector:
        seat, players = seat_of(view, "rennen"), view.players
        row = bytearray(_with_track(view.track))
        for turn in range(players):
            if (other := (seat + turn) % players) not in view.left:
                row[at.MARKERS + turn * at.POSITIONS + view.markers[other]] = 1
                row[at.RISK + turn] = view.risk[other]
        for place, finisher in enumerate(view.ranking, 1):
            row[at.PLACE + (finisher - seat) % players] = place
        if view.player is not None:
            row[at.TO_ACT + (view.player - seat) % players] = 1
            row[at.SCOTSMAN + view.scotsmen[view.player]] = 1
        row[at.SEAT + seat] = row[at.PHASE + PHASES.index(view.phase)] = 1
        row[at.PASSED], row[at.COURAGE] = view.passed, view.courage
        row[at.CATCH_UP], row[at.PLACES] = view.catch_up, view.places
        if short := view.pending:
            row[at.NEEDED], row[at.SHORTFALL] = short.needed, short.shortfall
            row[at.YELLOW] = short.roll.yellow
        row[at.MOVES_MADE], row[at.MOVES_MADE + 1] = divmod(view.moves_made, 100)
        return np.frombuffer(row, np.int8)

    @staticmethod
    def rewards(view: View) -> list[float]:
        """Those who didn't finish share the places that are left."""
        left, rewards = prizes(view.players, view.places), [0.0] * view.players
        for group in (*((seat,) for seat in view.ranking), view.racing, view.left):
            shared, left = left[: len(group)], left[len(group) :]
            for seat in group:
                rewards[seat] = round(sum(shared) / len(group), 12)
        return rewards

    @staticmethod
    def check_listed(game: rennen.Game, move: Move) -> None:
        if move == ROLL and any(legal.opponent is not None for legal in game.legal_moves()):
            raise IllegalMove("The card ahead is a duel: the action must name an opponent.")


@lru_cache(maxsize=256)
def _with_track(track: Track) -> bytes:
    row = bytearray(at.LAYOUT.size)
    for index, card in enumerate(track):
        row[at.CARD_KINDS + index * len(KINDS) + KINDS.index(card.kind)] = 1
        row[at.CARD_NUMBERS + 2 * index] = card.number
        row[at.CARD_NUMBERS + 2 * index + 1] = card.other
    return bytes(row)
