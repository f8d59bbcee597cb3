"""What a player or a spectator sees: everything but the dice to come."""

from dataclasses import dataclass, field
from typing import Self

from schotten.core.errors import IllegalMove
from schotten.rennen.history import Event
from schotten.rennen.moves import Move
from schotten.rennen.opening import Opening
from schotten.rennen.race import Consequence, Phase, Race, ShortRoll
from schotten.rennen.track import Track


@dataclass(frozen=True, slots=True)
class Observation:
    """All that a `View` holds. Position 0 is the start, and position n is `track[n - 1]`.

    Of the turn in progress: `passed` counts its cards, `courage` says that passing the next one
    earns a risk marker if there is room for it, `catch_up` that the player began it alone in last
    place, and `pending` is a short roll that waits for `risk` or `fail`. `left` holds the seats
    that have conceded.
    """

    seat: int | None
    player: int | None
    winner: int | None
    phase: Phase
    markers: tuple[int, ...]
    scotsmen: tuple[int, ...]
    risk: tuple[int, ...]
    passed: int
    courage: bool
    catch_up: bool
    pending: ShortRoll | None
    ranking: tuple[int, ...]
    left: tuple[int, ...]
    history: tuple[Event, ...] = field(repr=False)
    _opening: Opening = field(repr=False)
    _moves: tuple[Move, ...] = field(repr=False)

    @classmethod
    def _of(cls, race: Race, history: tuple[Event, ...], seat: int | None) -> Self:
        return cls(
            seat=seat,
            player=None if race.phase == "over" else race.seat,
            winner=race.winner,
            phase=race.phase,
            markers=tuple(race.markers),
            scotsmen=tuple(race.scotsmen),
            risk=tuple(race.risk),
            passed=race.passed,
            courage=race.courage,
            catch_up=race.catch_up,
            pending=race.pending,
            ranking=race.ranking,
            left=race.left,
            history=history,
            _opening=race.opening,
            _moves=tuple(race.legal_moves()) if seat == race.seat else (),
        )

    def _race(self) -> Race:
        race = Race(self._opening)
        race.seat, race.phase, race.pending = self.player or 0, self.phase, self.pending
        race.markers, race.scotsmen = list(self.markers), list(self.scotsmen)
        race.risk, race.moves_made = list(self.risk), self.moves_made
        race.passed, race.courage, race.catch_up = self.passed, self.courage, self.catch_up
        race.ranking, race.left, race.racing = self.ranking, self.left, self.racing
        return race

    @property
    def game(self) -> str:
        return "rennen"

    @property
    def players(self) -> int:
        return len(self.markers)

    @property
    def track(self) -> Track:
        """The 13 cards, the finish last. `str(card)` is a card's text."""
        return self._opening.track

    @property
    def places(self) -> bool:
        """Whether the others play on once someone has finished."""
        return self._opening.places

    @property
    def is_over(self) -> bool:
        return self.player is None

    @property
    def racing(self) -> tuple[int, ...]:
        """The seats that have neither finished nor left."""
        return tuple(seat for seat in range(self.players) if seat not in self.ranking + self.left)

    @property
    def standings(self) -> tuple[int | None, ...]:
        """Each seat's place, from 1; None while it is unknown, and for a seat that left."""
        return self._race().standings

    @property
    def moves_made(self) -> int:
        return len(self.history) - len(self.left)

    def legal_moves(self) -> list[Move]:
        """This seat's moves; empty unless it is to act."""
        return list(self._moves)

    def chance(self, roll: Move, *, with_risk: bool = False) -> float:
        """The chance that a legal roll passes; `with_risk`, spending a marker if one is held."""
        race = self._race()
        _check_roll(race, roll)
        return race.chance(roll, with_risk)

    def consequence(self, roll: Move) -> Consequence:
        """What passing and failing lead to, for a legal roll or for `pending.roll`."""
        race = self._race()
        if not (self.pending and roll == self.pending.roll):
            _check_roll(race, roll)
        return race.consequence(roll)


def _check_roll(race: Race, roll: Move) -> None:
    if roll.action != "roll" or roll not in race.legal_moves():
        raise IllegalMove(f"'{roll}' is not a roll that can be made here.")
