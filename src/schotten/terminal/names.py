"""What to call each seat."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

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

    def does(self, seat: int, verb: str, *rest: Text | str) -> Text:
        """A sentence from a bare verb: `You pass`, `B (club) passes`."""
        if seat == self.you:
            return Text.assemble(("You", SEAT_STYLES[seat]), f" {verb}", *rest)
        return Text.assemble(self.name(seat), f" {verb}{'es' if verb[-1] in 'sh' else 's'}", *rest)

    def concedes(self, seat: int, reason: str) -> Text:
        verb, rest = ("run", " out of time.") if reason == "time" else (reason, ".")
        return self.does(seat, verb, rest)
