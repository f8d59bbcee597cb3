"""Schotten Rennen in OpenSpiel: chance lays the track card by card, and throws every die."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import pyspiel

from schotten import rennen
from schotten.envs.openspiel.adapter import SpielGame, Table
from schotten.envs.rennen_encoding import RennenEncoding
from schotten.rennen import Move
from schotten.rennen.box import BOX, REDS_IN_PRO
from schotten.rennen.dice import PAIRS, RISK_FACES
from schotten.rennen.moves import WITHDRAW
from schotten.rennen.race import MOST_MOVES
from schotten.rennen.track import FINISH

# Chance's outcomes are the throws of two dice, the risk die's faces, and then the track's cards.
THROWS = tuple(pair for pair in PAIRS if pair[0] <= pair[1])
ANY_THROW = [THROWS.index((min(pair), max(pair))) for pair in PAIRS]
FIRST_FACE = len(THROWS)
FIRST_CARD = FIRST_FACE + len(RISK_FACES)


class RennenTable(Table):
    def __init__(self, encoding: RennenEncoding, may_withdraw: bool) -> None:
        super().__init__(encoding)
        self.may_withdraw = may_withdraw
        options, example = encoding.options, encoding.deal(seed=0)
        *cards, self.finish = example.view(None).track
        spare = BOX.red if options["pro"] and not options["reds"] else ()
        cards = [card for card in cards if not (spare and card.is_red)]
        texts = sorted({str(card) for card in (*cards, *spare)})
        self.outcome_names = (*(f"{a} {b}" for a, b in THROWS), *map(str, RISK_FACES), *texts)
        self.cards = tuple(FIRST_CARD + texts.index(str(card)) for card in cards)
        self.spare_reds = tuple(FIRST_CARD + texts.index(str(card)) for card in spare)
        if options["track"]:
            self.game = example

    @property
    def _reds_drawn(self) -> int:
        """A pro race first draws its red cards, and then shuffles them in."""
        return REDS_IN_PRO if self.spare_reds else 0

    def legal_moves(self) -> list[Move]:
        return [move for move in self.game.legal_moves() if self.may_withdraw or move != WITHDRAW]

    def outcomes(self) -> Iterable[int]:
        if self.game is not None:
            return ANY_THROW if self.pending.action == "roll" else range(FIRST_FACE, FIRST_CARD)
        reds, laid = self.named[: self._reds_drawn], self.named[self._reds_drawn :]
        if len(reds) < self._reds_drawn:
            return [red for red in self.spare_reds if red not in reds]
        left = [*self.cards, *reds]
        for card in laid:
            left.remove(card)
        return left

    def decide(self, move: Move) -> None:
        if move.action in ("roll", "risk"):
            self.pending = move
        else:
            self.game.play(move)

    def name(self, outcome: int) -> None:
        self.named += (outcome,)
        move = self.pending
        if self.game is None:
            if len(self.named) == self._reds_drawn + FINISH - 1:
                self._lay_track()
        elif move.action == "risk":
            self._play(replace(move, face=RISK_FACES[outcome - FIRST_FACE]))
        elif move.opponent is None:
            self._play(replace(move, dice=THROWS[outcome]))
        elif len(self.named) == 2:
            self._play(replace(move, dice=THROWS[outcome], opponent_dice=THROWS[self.named[0]]))

    def _lay_track(self) -> None:
        track = [
            *(self.outcome_names[card] for card in self.named[self._reds_drawn :]),
            self.finish,
        ]
        options: dict[str, Any] = self.encoding.options | {"reds": None, "track": track}
        self.game, self.named = rennen.Game(seed=0, **options), ()

    def _play(self, move: Move) -> None:
        self.game.play(move)
        self.pending, self.named = None, ()

    def describe(self, seat: int | None, with_history: bool) -> str:
        waiting = f"{self.pending or 'deal'}: {self.named}" if self.is_chance else ""
        if self.game is None:
            return waiting
        if with_history:
            return f"{self.game.record()}{waiting}"
        view = self.game.view(seat)
        return f"{' '.join(map(str, view.track))}\n{view}\n{view.moves_made} moves\n{waiting}"


class RennenGame(SpielGame):
    title, encoding = "Schotten Rennen", RennenEncoding
    information = pyspiel.GameType.Information.PERFECT_INFORMATION
    most_players = 4
    defaults = {  # noqa: RUF012
        "players": 2,
        "pro": False,
        "reds": "",
        "track": "",
        "places": False,
        "starter": 0,
        "withdraw": True,
    }

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        params = self.defaults | (params or {})
        options = params | {name: params[name] or None for name in ("reds", "track")}
        may_withdraw = bool(options.pop("withdraw"))
        table = RennenTable(RennenEncoding(**options), may_withdraw)
        super().__init__(params, table, MOST_MOVES, 2 * MOST_MOVES + REDS_IN_PRO + FINISH)
