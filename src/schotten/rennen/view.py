"""What a player or a spectator sees: everything but the dice to come."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from schotten.core.chance import Chance
from schotten.core.errors import IllegalMove
from schotten.rennen import dice
from schotten.rennen.history import Event
from schotten.rennen.moves import Move
from schotten.rennen.opening import Opening
from schotten.rennen.race import MOST_MOVES, Phase, Race, ShortRoll
from schotten.rennen.track import Track

if TYPE_CHECKING:
    from schotten.rennen.game import Game


@dataclass(frozen=True, slots=True)
class View:
    """A frozen snapshot of a race. Position 0 is the start, and position n is `track[n - 1]`.

    Of the turn in progress: `passed` counts its cards, `courage` says that passing the next one
    wins a risk marker back, `catch_up` that the player began it alone in last place, and `pending`
    is a short roll that waits for `risk` or `fail`. `left` holds the seats that have conceded.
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
    def _of(cls, race: Race, history: tuple[Event, ...], seat: int | None) -> "View":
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

    def _repr_svg_(self) -> str:
        from schotten.rennen.picture import draw  # which imports this module

        return draw(self)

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
    def moves_made(self) -> int:
        return len(self.history) - len(self.left)

    def legal_moves(self) -> list[Move]:
        """This seat's moves; empty unless it is to act."""
        return list(self._moves)

    def chance(self, roll: Move, *, with_risk: bool = False) -> float:
        """The chance that a legal roll passes; `with_risk`, spending a marker if one is held."""
        race = self._race()
        if roll.action != "roll" or roll not in race.legal_moves():
            raise IllegalMove(f"'{roll}' is not a roll that can be made here.")
        may_risk = with_risk and race.risk[race.seat] > 0
        return dice.pass_chance(race.needed(roll), race.card_ahead().is_hard, may_risk)

    def sample(self, seed: int | None = None) -> "Game":
        """The same race with fresh dice."""
        from schotten.rennen.game import Game  # which imports this module

        # A seed of its own, or sampling with the race's seed would show its real dice.
        own = None if seed is None else Chance.from_seed(seed).seed_for("sampled dice")
        return Game._resume(self._race(), self.history, own)

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON data. docs/rennen.md explains each key."""
        return {
            "game": self.game,
            "seat": self.seat,
            "player": self.player,
            "winner": self.winner,
            "is_over": self.is_over,
            "legal_moves": [str(move) for move in self._moves],
            "players": self.players,
            "pro": self._opening.pro,
            "places": self.places,
            "track": [str(card) for card in self.track],
            "explanations": [card.explain() for card in self.track],
            "markers": list(self.markers),
            "scotsmen": list(self.scotsmen),
            "risk": list(self.risk),
            "phase": self.phase,
            "rolls": self._rolls(),
            "pending": _describe_short_roll(self.pending) if self.pending else None,
            "passed": self.passed,
            "courage": self.courage,
            "catch_up": self.catch_up,
            "ranking": list(self.ranking),
            "left": list(self.left),
            "moves_left": MOST_MOVES - self.moves_made,
            "history": [event.to_dict() for event in self.history],
        }

    def _rolls(self) -> list[dict[str, Any]]:
        """Each roll open to the player to act, whoever is looking."""
        race = self._race()
        return [
            {
                "move": str(roll),
                "card": race.scotsmen[race.seat] + 1,
                "yellow": roll.yellow,
                "opponent": roll.opponent,
                "needed": race.needed(roll),
                "doublets": race.card_ahead().is_hard,
                "chance": self.chance(roll),
                "chance_with_risk": self.chance(roll, with_risk=True),
            }
            for roll in race.legal_moves()
            if roll.action == "roll"
        ]


def _describe_short_roll(short: ShortRoll) -> dict[str, Any]:
    roll = short.roll
    return {
        "move": str(roll),
        "yellow": roll.yellow,
        "opponent": roll.opponent,
        "dice": list(roll.dice or ()),
        "opponent_dice": list(roll.opponent_dice) if roll.opponent_dice else None,
        "total": short.total,
        "needed": short.needed,
        "chance": dice.rescue_chance(short.shortfall),
    }
