"""How one server is set up, and the limits that it keeps."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from schotten import bots
from schotten.core.protocols import Bot
from schotten.core.text import MOST_BYTES

USUAL_PORT = 7268
LONGEST_NAME = 40
MOST_ROUNDS = 25
# The rules end every game within 5,000 moves; only take-backs could go on for ever.
MOST_CHANGES = 10_000
# A table's record is saved at every move, so what a user brings is kept well under a file's limit.
LONGEST_RECORD = 200_000


@dataclass(frozen=True, slots=True)
class Limits:
    """A client is an address, which a whole club may share. docs/hosting.md lists these."""

    head_bytes: int = 32 * 1024
    body_bytes: int = 64 * 1024
    record_body_bytes: int = MOST_BYTES + 64 * 1024
    message_bytes: int = 1024
    request_seconds: float = 30
    greeting_seconds: float = 10
    requests_at_once: int = 2000
    requests_a_second: float = 200
    tables_an_hour: int = 600
    sockets_a_client: int = 500
    sockets: int = 10_000
    connections_a_client: int = 1000
    connections: int = 15_000
    sockets_a_seat: int = 20
    spectators_a_table: int = 200
    bots_waiting: int = 200
    analyses_waiting: int = 16
    # Of solved Rennen tracks, in each helper process. None leaves it to the engine.
    solved_bytes: int | None = 32 << 20
    tables_in_memory: int = 2000
    idle_seconds: float = 300
    away_seconds: float = 60
    locked_seconds: float = 2


@dataclass(frozen=True, slots=True)
class Settings:
    data: Path
    # Where other devices reach this server, if that isn't simply where the page was loaded from.
    address: str | None = None
    shared: bool = False
    think_seconds: float = 1.0
    compile_at_start: bool = False
    stand_in: str = "expert"
    # Bots from outside the package. Only the command line fills this; a request picks a name.
    guests: Mapping[str, Callable[[], Bot]] = field(default_factory=dict)
    limits: Limits = Limits()

    @property
    def bot_names(self) -> tuple[str, ...]:
        return (*bots.NAMES, *self.guests)
