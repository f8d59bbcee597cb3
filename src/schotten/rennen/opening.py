"""Where a race begins: its track, its options and the position."""

from dataclasses import dataclass

from schotten.core.seats import seat_letter
from schotten.rennen.track import START, Track, write_cards

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
MOST_RISK = 3


@dataclass(frozen=True, slots=True)
class Opening:
    """A position at the start of `turn`'s turn. `finished` holds seats, in order."""

    track: Track
    places: bool
    markers: tuple[int, ...]
    risk: tuple[int, ...]
    turn: int
    finished: tuple[int, ...] = ()

    @classmethod
    def at_start(cls, track: Track, players: int, places: bool = False, turn: int = 0) -> "Opening":
        return cls(track, places, (START,) * players, (MOST_RISK,) * players, turn)

    @property
    def pro(self) -> bool:
        return any(card.is_red for card in self.track)

    def headers(self, seed: int | None) -> dict[str, object]:
        """A record's headers; None for those that would say nothing."""
        rules = [name for name, on in (("pro", self.pro), ("places", self.places)) if on]
        under_way = any(self.markers)
        return {
            "Players": len(self.markers),
            "Rules": " ".join(rules) or None,
            "Seed": seed,
            "Track": write_cards(self.track),
            "Markers": " ".join(map(str, self.markers)) if under_way else None,
            "Risk": " ".join(map(str, self.risk)) if under_way else None,
            "Finished": " ".join(map(seat_letter, self.finished)) or None,
            "Turn": seat_letter(self.turn),
        }
