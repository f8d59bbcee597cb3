"""A table as it is saved: who sits where, and the game as a record.

A change is made to a `draft()`, which replaces the table only once it is on disk. So every field
holds an immutable value, and the game is copied before a move is made in it.
"""

import json
from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from schotten.core.description import Description
from schotten.core.messages import Message
from schotten.core.protocols import Game, View
from schotten.core.tags import tag_player
from schotten.games import GAMES, loads
from schotten.tables.errors import Refused
from schotten.tables.events import Event
from schotten.tables.options import Options, completed
from schotten.tables.ports import encode

DICE_TAG, REAL_DICE = "Dice", "real"
KEPT_EVENTS = 50
ANYBODY = "*"
# The keys that some fields have in tables that were saved by version 2 of the database.
FORMER_KEYS = {
    "tournament": "arranged_by",
    "awaited": "expected",
    "show_by": "arrive_by",
    "no_shows": "forfeited",
}


class Member(NamedTuple):
    """Someone who is signed in. The tables know no more of them than this."""

    id: str
    name: str
    is_program: bool = False


@dataclass(frozen=True)
class Seat:
    """Open, a person's, a bot's, or a person's with a bot standing in."""

    holder: str | None = None
    name: str | None = None
    bot: str | None = None
    member: str | None = None
    # Who may take it with no invitation: one member, or `ANYBODY` of them.
    open_to: str | None = None
    is_program: bool = False

    @property
    def kind(self) -> str:
        return "person" if self.holder else "bot" if self.bot else "open"


@dataclass(frozen=True)
class Clock:
    seconds: float
    timeout: Literal["lose", "bot"] = "lose"
    per: Literal["turn", "game"] = "turn"
    # Added to a whole game's time after each turn.
    increment: float = 0


@dataclass
class Table:
    """A holder is whoever has one token. The token changes with the device; the holder stays."""

    id: str
    game_name: str
    options: Options
    seats: tuple[Seat, ...]
    host: str
    separate: bool
    created: float
    updated: float
    clock: Clock | None = None
    pace: float = 0
    invites: tuple[str, ...] = ()
    version: int = 0
    revision: int = 0
    record: str | None = None
    # Copied from the game, so that a list of tables replays none of them.
    status: Literal["waiting", "playing", "over"] = "waiting"
    player: int | None = None
    winner: int | None = None
    places: tuple[int | None, ...] | None = None
    moves: int = 0
    # The values of `moves` that a take-back can return to, and who is in the middle of a turn.
    take_backs: tuple[int, ...] = ()
    last_mover: int | None = None
    # The uptime from which the clock runs. During a hold it lies ahead, or is None for no limit.
    turn_started: float | None = 0
    # The seconds that this turn took before its last hold.
    turn_used: float = 0
    # The seats that have yet to see a turn of theirs, in this round or since an interruption.
    unseen: tuple[int, ...] = ()
    # The version at which someone was last given a fresh clock on coming back.
    returned_at: int | None = None
    events: tuple[Event, ...] = ()
    rematch_offers: tuple[int, ...] = ()
    rematch: str | None = None
    # By seat, the seconds of earlier turns, where the clock is for the whole game.
    spent: tuple[float, ...] = ()
    # With an increment: the mover's `spent` at each of `take_backs`.
    spent_before: tuple[float, ...] = ()
    rated: bool = False
    # The member who offered its `open` seats, and who need not sit at it.
    maker: str | None = None
    # The id of whatever seated the players and takes the result, if they didn't meet by themselves.
    arranged_by: str | None = None
    # At a table that `counts`: the seats whose players have yet to come and see their cards.
    expected: tuple[int, ...] = ()
    # At an arranged table: the uptime until which their first turn waits.
    arrive_by: float | None = None
    # The seats that were given up, or never taken up, before their first move.
    forfeited: tuple[int, ...] = ()
    # Any of "hint", "tutor" and "takeback".
    helped: tuple[str, ...] = ()
    # Between separate people, the game can be aborted until these seats have moved.
    yet_to_move: tuple[int, ...] = ()
    aborted_by: tuple[int, ...] = ()

    @classmethod
    def from_json(cls, text: str) -> "Table":
        saved = json.loads(text)
        table = cls(**{FORMER_KEYS.get(key, key): _frozen(each) for key, each in saved.items()})
        table.options = completed(table.description, table.options)
        table.seats = tuple(Seat(**seat) for seat in saved["seats"])
        table.events = tuple(Event(**event) for event in saved["events"])
        table.clock = saved["clock"] and Clock(**saved["clock"])
        if "places" not in saved and table.status == "over" and table.options.get("places"):
            table.places = table.description.places(table.game)
        if "helped" not in saved and any(event.kind == "takeback" for event in table.events):
            table.note_help("takeback")
        return table

    def to_json(self) -> str:
        return encode({name: getattr(self, name) for name in _SAVED})

    def draft(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    @property
    def description(self) -> Description:
        return GAMES[self.game_name]

    @property
    def pool(self) -> str:
        """Which rating it counts for."""
        return self.description.pool(self.options)

    @cached_property
    def game(self) -> Game:
        if self.record is None:
            raise Refused("not_started", Message("refused-not-started"))
        return loads(self.record)

    def set_game(self, game: Game) -> None:
        self.game, self.record = game, game.record()
        self.player, self.winner = game.player, game.winner
        self.status = "over" if game.is_over else "playing"
        self.places = self.description.places(game) if game.is_over else None
        self.version += 1

    @property
    def holders(self) -> set[str]:
        return {self.host, *(seat.holder for seat in self.seats if seat.holder)}

    @property
    def members(self) -> set[str]:
        return {seat.member for seat in self.seats if seat.member}

    @property
    def listed(self) -> bool:
        """Whether it can be found without its link."""
        return bool(self.arranged_by) or any(seat.open_to for seat in self.seats)

    @property
    def counts(self) -> bool:
        """Whether something beyond the table depends on its result."""
        return self.rated or bool(self.arranged_by)

    def holder_for(self, member: str | None) -> str | None:
        """A member has one holder at a table, at most."""
        return next((seat.holder for seat in self.seats if member and seat.member == member), None)

    def seats_of(self, holder: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def seat_for(self, holder: str | None, wanted: int | None = None) -> int | None:
        """The seat that a holder speaks for: `wanted`, or the one to act, or their first."""
        held = self.seats_of(holder)
        if wanted is None:
            return self.player if self.player in held else next(iter(held), None)
        if wanted not in held:
            raise Refused("forbidden", Message("refused-not-your-seat"))
        return wanted

    def own_seat(self, holder: str, wanted: int | None = None) -> int:
        if (seat := self.seat_for(holder, wanted)) is None:
            raise Refused("forbidden", Message("refused-no-seat"))
        return seat

    @property
    def people(self) -> list[int]:
        """The seats of people, whether or not a bot stands in."""
        return [number for number, seat in enumerate(self.seats) if seat.holder]

    @property
    def in_play(self) -> list[int]:
        return list(self.game.in_play) if self.status == "playing" else []

    def change_seat(self, seat: int, **changes: Any) -> None:
        self.seats = (
            *self.seats[:seat],
            replace(self.seats[seat], **changes),
            *self.seats[seat + 1 :],
        )

    def sitter_name(self, seat: int) -> str:
        """Empty for a person who gave none."""
        sitter = self.seats[seat]
        return sitter.name or (not sitter.holder and sitter.bot) or ""

    def announce(self, kind: str, seat: int, message: str, **args: str) -> None:
        """`message` names one that takes the `seat`, its sitter's `name`, and any `args`."""
        number = self.events[-1].n + 1 if self.events else 1
        args["name"] = self.sitter_name(seat)
        event = Event(number, kind, seat, self.version, None, *self.place_in_log(), message, args)
        self.events = (*self.events, event)[-KEPT_EVENTS:]

    def place_in_log(self) -> tuple[int, int]:
        if self.record is None:
            return 1, 0
        return self.game.round, len(self.game.view(None).to_dict()["history"])

    @property
    def bot_to_act(self) -> str | None:
        return None if self.player is None else self.seats[self.player].bot

    @property
    def aborted(self) -> bool:
        """Whether it is over with no result."""
        return bool(self.aborted_by)

    @property
    def on_the_clock(self) -> int | None:
        """The seat whose clock runs or is held."""
        return None if self.clock is None or self.bot_to_act else self.player

    @property
    def deadline(self) -> float | None:
        """The uptime at which the person to act runs out of time."""
        if (seat := self.on_the_clock) is None or self.turn_started is None:
            return None
        return self.turn_started + self.seconds_for(seat) - self.turn_used

    def seconds_for(self, seat: int) -> float:
        """What the seat's clock shows at the start of its turn."""
        assert self.clock is not None
        return self.clock.seconds - self.spent_by(seat)

    def spent_by(self, seat: int) -> float:
        return self.spent[seat] if self.spent else 0

    def check_status(self, allowed: Collection[str]) -> None:
        if self.status in allowed:
            return
        if self.status == "waiting":
            raise Refused("not_started", Message("refused-not-started"))
        if self.status == "over":
            why = "refused-aborted" if self.aborted else "refused-game-over"
            raise Refused("conflict", Message(why))
        raise Refused("conflict", Message("refused-under-way"))

    def coaching_view(self, holder: str) -> View:
        """The view to base a hint on."""
        if self.separate:
            raise Refused("forbidden", Message("refused-no-hints"))
        self.check_status({"playing"})
        if self.own_seat(holder) != self.player:
            raise Refused("not_your_turn", Message("refused-not-your-turn"))
        return self.game.view(self.player)

    def note_help(self, way: str) -> None:
        if way not in self.helped:
            self.helped += (way,)

    def finished_record(self) -> str:
        """The record, which shows every card, with the players' names as its tags."""
        if self.status != "over":
            raise Refused("forbidden", Message("refused-record-waits"))
        if self.aborted:
            raise Refused("forbidden", Message("refused-aborted"))
        game = self.game.copy()
        for number, seat in enumerate(self.seats):
            tag_player(game.tags, number, self.sitter_name(number), person=seat.kind != "bot")
        if self.options.get("real_dice"):
            game.tags[DICE_TAG] = REAL_DICE
        return game.record()


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


_SAVED = [field.name for field in fields(Table)]
