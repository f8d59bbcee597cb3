"""What to call each seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from schotten.core.english import page_wording
from schotten.core.seats import seat_letter
from schotten.lab.entrants import Entrant
from schotten.terminal.screen import SEAT_STYLES

# A bot for each seat, or None where a person sits.
Seats = Sequence[Entrant | None]


@dataclass(frozen=True, slots=True)
class Names:
    seats: Seats

    @property
    def you(self) -> int | None:
        """The seat of the only person, if there is just one."""
        people = [seat for seat, bot in enumerate(self.seats) if bot is None]
        return people[0] if len(people) == 1 else None

    def label(self, seat: int) -> Text:
        """Beside a board: `A you`, `B club`, `C`."""
        bot = self.seats[seat]
        who = bot.name if bot else "you" if seat == self.you else ""
        return Text(f"{seat_letter(seat)} {who}".rstrip(), SEAT_STYLES[seat])

    def name(self, seat: int) -> Text:
        """In a sentence: `B (club)`, `C`."""
        bot = self.seats[seat]
        return Text(seat_letter(seat) + (f" ({bot.name})" if bot else ""), SEAT_STYLES[seat])

    def subject(self, seat: int) -> Text:
        return Text("You", SEAT_STYLES[seat]) if seat == self.you else self.name(seat)

    def wins(self, seat: int, what: str) -> Text:
        return Text.assemble(self.subject(seat), " win " if seat == self.you else " wins ", what)

    def deed(self, name: str, args: Mapping[str, Any], vocabulary: str = "") -> Text:
        """One of an event's sentences. An argument that is a `Text` keeps its style."""
        args = {**args, "who": self.subject(args["seat"])}
        slots = {key: f"\0{key}\0" for key, value in args.items() if isinstance(value, Text)}
        parts = page_wording(f"deed-{name}", vocabulary)(args | slots).split("\0")
        return Text.assemble(*(args[part] if odd % 2 else part for odd, part in enumerate(parts)))
