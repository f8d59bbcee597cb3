"""When a turn's clock starts. Nobody loses time on a position that they could not see.

Such a turn begins with a pause, which ends when the player looks, or by itself: the others must
not be kept waiting for ever.
"""

from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.table import Table

# A host may be away, sending the link.
FIRST_TURN_PAUSE = 300
# To read a round's result, or to pass the device.
PAUSE = 60


def start_round(table: Table, now: float) -> None:
    table.unseen = tuple(table.people)
    start_turn(table, now)


def start_turn(table: Table, now: float) -> None:
    table.turn_started = now + _pause(table, now)


def end_turn(table: Table, now: float) -> None:
    if table.clock and table.clock.per == "game" and table.deadline is not None:
        spent = list(table.spent or [0] * len(table.seats))
        spent[table.player or 0] += round(max(now - table.turn_started, 0), 3)
        table.spent = tuple(spent)


def _pause(table: Table, now: float) -> float:
    if table.clock is None or table.player is None:
        return 0
    if table.player in table.unseen and table.show_by and table.game.round == 1:
        return max(table.show_by - now, 0)  # a tournament waits for nobody longer than it says
    if table.player in table.unseen:
        return FIRST_TURN_PAUSE if table.game.round == 1 else PAUSE
    shares_a_screen = len(table.seats_of(table.seats[table.player].holder)) > 1
    return PAUSE if shares_a_screen and table.description.has_secrets else 0


def waits_for(table: Table, now: float, holder: str | None) -> bool:
    paused = table.deadline is not None and table.turn_started > now
    return paused and table.player in table.seats_of(holder)


def mark_seen(table: Table, now: float) -> None:
    """The player to act has the position before them."""
    table.unseen = tuple(seat for seat in table.unseen if seat != table.player)
    table.turn_started = min(table.turn_started, now)


def come_back(table: Table, now: float) -> None:
    """The player to act takes over from a stand-in. Once a move, or they need never make it."""
    if table.clock is None:
        return
    if table.returned_at == table.version:
        raise Refused("conflict", Message("refused-time-ran-out-again"))
    table.turn_started, table.returned_at = now, table.version
