"""What the tables are handed, by the server or by the browser edition."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from schotten.core.protocols import View

Result = TypeVar("Result")
Statement = tuple[str, Sequence[object]]
# Returns once all of the statements are stored, or raises `Refused` and applies none.
Commit = Callable[[Sequence[Statement]], Awaitable[None]]
# JSON as it is stored and sent. A server hands in a faster encoder for views.
Encoder = Callable[[Any], str]
encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=vars).encode


class BotTurn(NamedTuple):
    table_id: str
    bot: str
    view: View
    # Whose share of the time it takes; None for a table that nobody sits at or watches.
    client: str | None
    # A rated bot plays at the effort that its rating was measured at.
    rated: bool = False


class Forfeit(Exception):
    """An outside bot failed."""


class Workers(Protocol):
    """Does whatever is slow. A bot or the coach is handed a view or a record, and nothing else."""

    @property
    def bot_names(self) -> Sequence[str]: ...

    @property
    def is_busy(self) -> bool:
        """Whether a bot or the coach is at work."""

    async def move(self, turn: BotTurn) -> str: ...

    def release(self, table_id: str) -> None:
        """That table's bots will not be asked again."""

    async def run(self, client: str, function: Callable[..., Result], *arguments: Any) -> Result:
        """For work that needs only the rules. It shares the caller's memory."""

    async def consult(
        self, client: str, question: Callable[..., Result], *arguments: Any, urgent: bool = False
    ) -> Result:
        """For the coach. All that is not `urgent` runs in one place, and may keep state there."""


class Quota:
    """How much each client may ask. This one allows everything; a stricter one raises `Refused`."""

    def charge(self, client: str, requests: int) -> None:
        pass

    def charge_for_table(self, client: str) -> None:
        pass
