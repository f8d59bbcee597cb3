"""The rules of a race. Every die arrives here already thrown, as part of its move."""

import copy
from typing import Literal, NamedTuple

from schotten.rennen import dice
from schotten.rennen.history import Event
from schotten.rennen.moves import DUELS, FAIL, RISK, ROLL, ROLL_YELLOW, SECURE, STOP, WITHDRAW, Move
from schotten.rennen.opening import MOST_RISK, Opening
from schotten.rennen.track import FINISH, FIRST_PLACE_NEEDS, RISK_CARD_NEEDS, SETBACK, START, Card

MOST_MOVES = 5000
CATCH_UP_CARDS = (5, 10)

# start: roll or withdraw. passed: roll, stop or secure. secured: roll. short: risk or fail.
Phase = Literal["start", "passed", "secured", "short", "over"]


class ShortRoll(NamedTuple):
    """A roll, with its dice, that waits for `risk` or `fail`."""

    roll: Move
    total: int
    needed: int

    @property
    def shortfall(self) -> int:
        return self.needed - self.total


class Consequence(NamedTuple):
    """Where a roll leaves the Scotsman, and how many risk markers it brings back."""

    landing: int  # if it passes
    reward: int  # if it passes; for a short roll, after the marker spent on it
    fallback: int  # if it fails
    refill: int  # if it fails with no marker spent


class Race:
    """A position, in the middle of a turn or not, and how each legal move changes it."""

    # The turn in progress. `View` says what each means.
    seat: int
    phase: Phase
    pending: ShortRoll | None
    passed: int
    courage: bool
    catch_up: bool

    def __init__(self, opening: Opening) -> None:
        self.opening = opening
        self.markers = list(opening.markers)
        self.scotsmen = list(opening.markers)
        self.risk = list(opening.risk)
        self.ranking = opening.finished
        self.left: tuple[int, ...] = ()
        self.racing = tuple(seat for seat in range(len(self.markers)) if seat not in self.ranking)
        self.moves_made = 0
        self._begin_turn(opening.turn)

    def copy(self) -> "Race":
        twin = copy.copy(self)
        twin.markers, twin.scotsmen, twin.risk = self.markers[:], self.scotsmen[:], self.risk[:]
        return twin

    @property
    def winner(self) -> int | None:
        if self.phase != "over":
            return None
        if self.ranking:
            return self.ranking[0]
        return self.racing[0] if len(self.racing) == 1 else None

    @property
    def standings(self) -> tuple[int | None, ...]:
        placed = self.ranking
        if len(self.racing) == 1 and (self.opening.places or not placed):
            placed += self.racing
        seats = range(len(self.markers))
        return tuple(placed.index(seat) + 1 if seat in placed else None for seat in seats)

    def card_ahead(self) -> Card:
        # Position 1 is the track's card 0.
        return self.opening.track[self.scotsmen[self.seat]]

    def next_seat(self) -> int:
        for seat in self.racing:
            if seat > self.seat:
                return seat
        return self.racing[0]

    def legal_moves(self) -> list[Move]:
        if self.phase == "short":
            return [RISK, FAIL]
        if self.phase == "over":
            return []
        moves = self._rolls()
        if self.phase == "passed":
            moves.append(STOP)
            if self.catch_up and self.passed in CATCH_UP_CARDS:
                moves.append(SECURE)
        elif self.phase == "start" and self.markers[self.seat] != START:
            moves.append(WITHDRAW)
        return moves

    def _rolls(self) -> list[Move]:
        if self.scotsmen[self.seat] == FINISH - 1 and self.markers[self.seat] == START:
            return []
        card = self.card_ahead()
        if card.kind == "duel":
            return [DUELS[seat] for seat in self.racing if seat != self.seat]
        return [ROLL, ROLL_YELLOW] if card.has_choice else [ROLL]

    def needed(self, roll: Move) -> int | None:
        """What the dice must show for the card ahead; None until a duel's opponent has rolled."""
        card = self.card_ahead()
        match card.kind:
            case "plain":
                return card.number
            case "duel":
                return sum(roll.opponent_dice) + 1 if roll.opponent_dice else None
            case "place":
                own = self.markers[self.seat]
                return FIRST_PLACE_NEEDS - sum(marker > own for marker in self._other_markers())
            case "risk":
                return RISK_CARD_NEEDS + self.risk[self.seat]
            case "busy":
                taken = self.scotsmen[self.seat] + 1 in self._other_markers()
                return card.other if taken else card.number
        return card.other if roll.yellow else card.number

    def chance(self, roll: Move, with_risk: bool) -> float:
        may_risk = with_risk and self.risk[self.seat] > 0
        return dice.pass_chance(self.needed(roll), self.card_ahead().is_hard, may_risk)

    def consequence(self, roll: Move) -> Consequence:
        room = MOST_RISK - self.risk[self.seat]
        reward = min(self._earned(roll), room + (self.pending is not None))
        fallback = self._fallback(roll)
        return Consequence(self._landing(roll), reward, fallback, room if fallback == START else 0)

    def _landing(self, roll: Move) -> int:
        furthest = FINISH - 1 if self.markers[self.seat] == START else FINISH
        jump = self.card_ahead().jump if roll.yellow else 0
        return min(self.scotsmen[self.seat] + 1 + jump, furthest)

    def _fallback(self, roll: Move) -> int:
        setback = SETBACK if self.card_ahead().kind == "back" and not roll.yellow else 0
        return max(START, self.markers[self.seat] - setback)

    def _earned(self, roll: Move) -> int:
        return self.courage + (roll.yellow and self.card_ahead().kind == "refund")

    def _other_markers(self) -> list[int]:
        """A player who has left the race has taken their marker with them."""
        return [self.markers[seat] for seat in self.racing + self.ranking if seat != self.seat]

    def apply(self, move: Move) -> Event:
        """Makes a legal move whose dice are given."""
        seat = self.seat
        card = needed = None
        reward = 0
        if move.action in ("roll", "risk", "fail"):
            card = self.scotsmen[seat] + 1
            needed, outcome, reward = self._try_card(move)
        elif move.action == "stop":
            self._end_turn(self.scotsmen[seat])
            outcome = "stopped"
        elif move.action == "secure":
            self.markers[seat] = self.scotsmen[seat]
            self.phase, self.courage = "secured", False
            outcome = "secured"
        else:
            self._end_turn(START)
            outcome = "withdrew"
        self.moves_made += 1
        if self.moves_made == MOST_MOVES:
            self._end_race()
        scotsman, marker, risk = self.scotsmen[seat], self.markers[seat], self.risk[seat]
        return Event(seat, move, outcome, card, needed, reward, scotsman, marker, risk)

    def _try_card(self, move: Move) -> tuple[int, str, int]:
        """The requirement, the outcome and the risk markers won back."""
        card = self.card_ahead()
        if self.pending is None:
            roll, needed = move, self.needed(move)
            assert roll.dice and needed
            made = dice.passes(roll.dice, needed, card.is_hard)
            if not made and self.risk[self.seat]:
                self.phase, self.pending = "short", ShortRoll(roll, sum(roll.dice), needed)
                return needed, "short", 0
        else:
            roll, needed, made = self.pending.roll, self.pending.needed, False
            if move.face is not None:
                self.risk[self.seat] -= 1
                made = dice.rescues(move.face, self.pending.shortfall)
            self.pending = None
        if not made:
            self._end_turn(self._fallback(roll))
            return needed, "failed", 0
        reward = min(self._earned(roll), MOST_RISK - self.risk[self.seat])
        self.risk[self.seat] += reward
        return needed, self._advance(self._landing(roll)), reward

    def _advance(self, position: int) -> str:
        seat = self.seat
        self.scotsmen[seat] = position
        if position == FINISH:
            self.ranking += (seat,)
            self._retire(seat)
            self._end_turn(FINISH)
            return "finished"
        self.phase = "passed"
        self.passed += 1
        self.courage = self.opening.track[position - 1].is_hard
        return "passed"

    def leave(self, seat: int, reason: str) -> Event:
        """Takes a player who is still racing out of the race."""
        self.left += (seat,)
        self._retire(seat)
        marker = self.scotsmen[seat] = self.markers[seat]
        if seat == self.seat:
            self._begin_turn(self.next_seat())
        elif len(self.racing) == 1:
            self._end_race()
        return Event(seat, None, reason, None, None, 0, marker, marker, self.risk[seat])

    def _retire(self, seat: int) -> None:
        self.racing = tuple(other for other in self.racing if other != seat)

    def _end_turn(self, position: int) -> None:
        self.markers[self.seat] = self.scotsmen[self.seat] = position
        if position == START:
            self.risk[self.seat] = MOST_RISK
        self._begin_turn(self.next_seat())

    def _begin_turn(self, seat: int) -> None:
        self.seat = seat
        self.phase, self.pending, self.passed = "start", None, 0
        self.courage = self.catch_up = False
        if len(self.racing) < 2 or (self.ranking and not self.opening.places):
            self._end_race()
        else:
            self.catch_up = self.markers[seat] < min(self._other_markers())

    def _end_race(self) -> None:
        self.phase, self.pending, self.passed = "over", None, 0
        self.courage = self.catch_up = False
