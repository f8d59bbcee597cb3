"""Who sits at a table: setting one up, joining, stand-ins and rematches."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace

from schotten.core.errors import IllegalMove, NotationError, quote, suggestion
from schotten.core.protocols import Game
from schotten.games import loads
from schotten.server import playing
from schotten.server.errors import Refused
from schotten.server.forms import NewTable
from schotten.server.keys import digest, new_id
from schotten.server.settings import LONGEST_RECORD
from schotten.server.table import Clock, Seat, Table

KEPT_INVITES = 10


def open_record(text: str | bytes) -> Game:
    try:
        game = loads(text)
    except (NotationError, IllegalMove) as fault:
        raise Refused("invalid", str(fault)) from None
    if len(game.record()) > LONGEST_RECORD:
        raise Refused("too_large", f"A table's record has at most {LONGEST_RECORD:,} characters.")
    return game


def new_table(form: NewTable, bot_names: Sequence[str], now: float) -> Table:
    host, created = new_id(), time.time()
    names = [*form.names, *[None] * len(form.seats)]
    seats = tuple(
        _seat(kind, name, host, bot_names) for kind, name in zip(form.seats, names, strict=False)
    )
    options = form.options
    if options.starter == "random":
        options = options.model_copy(update={"starter": secrets.randbelow(len(seats))})
    elif options.starter not in range(len(seats)):
        raise Refused("invalid", f"The starter is a seat from 0 to {len(seats) - 1}, or 'random'.")
    table = Table(
        new_id(), form.game, options, seats, host, "invite" in form.seats, created, created
    )
    table.clock = Clock(form.clock.seconds, form.clock.timeout) if form.clock else None
    table.pace = form.pace
    game = _trial_deal(table) if form.record is None else _brought_game(table, form.record)
    if not table.separate:
        playing.start(table, now, game)
    return table


def _seat(kind: str, name: str | None, host: str, bot_names: Sequence[str]) -> Seat:
    if kind in bot_names:
        return Seat(bot=kind)
    if kind in ("me", "invite"):
        return Seat(host, name) if kind == "me" else Seat()
    kinds = ["me", "invite", *bot_names]
    raise Refused(
        "invalid",
        f"A seat is one of {', '.join(kinds)}; not {quote(kind)}.{suggestion(kind, kinds)}",
    )


def _trial_deal(table: Table) -> Game:
    """Finds faults in the options now, and not when the last guest sits down."""
    try:
        return table.options.deal(len(table.seats))
    except ValueError as fault:
        raise Refused("invalid", str(fault)) from None


def _brought_game(table: Table, record: str) -> Game:
    if table.separate:
        raise Refused(
            "invalid", "A table with an invitation is dealt afresh: it can't start from a record."
        )
    game = open_record(record)
    name = game.view(None).game
    if (name, game.players) != (table.game_name, len(table.seats)):
        raise Refused("invalid", f"That record is a game of {name} for {game.players} seats.")
    table.options = table.options.following(game)
    return game


def add_invite(table: Table, invite: str) -> None:
    """The first invitation always stays good; of the later ones, the newest do."""
    table.check_status({"waiting"})
    later = (*table.invites[1:], digest(invite))[1 - KEPT_INVITES :]
    table.invites = (*table.invites[:1], *later)


def join(table: Table, now: float, invite: str, holder: str, name: str | None) -> int:
    if digest(invite) not in table.invites:
        raise Refused("forbidden", "That is no invitation to this table.")
    free = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    if not free:
        raise Refused("full", "Every seat is taken. You can still watch.")
    table.change_seat(free[0], holder=holder, name=name)
    table.announce("joined", free[0], "joined the table.")
    if len(free) == 1:
        playing.start(table, now)
    else:
        table.version += 1
    return free[0]


def set_stand_in(table: Table, seat: int, bot: str | None) -> None:
    table.check_status({"playing"})
    if (table.seats[seat].bot is None) == (bot is None):
        return
    table.change_seat(seat, bot=bot)
    if bot:
        table.announce("stand_in", seat, "is away, so a bot plays for them.")
    else:
        table.announce("returned", seat, "is back.")


def offer_rematch(table: Table, now: float, holder: str) -> Table | None:
    """The next table, if this offer is the last one needed. The same tokens hold its seats."""
    table.check_status({"over"})
    if table.rematch:
        return None
    if asking := [seat for seat in table.seats_of(holder) if seat not in table.rematch_offers]:
        table.rematch_offers = tuple(sorted([*table.rematch_offers, *asking]))
        table.announce("rematch", asking[0], "asks for a rematch.")
    seats = tuple(
        replace(seat, bot=None) if number in table.rematch_offers else seat
        for number, seat in enumerate(table.seats)
    )
    if any(not seat.bot and n not in table.rematch_offers for n, seat in enumerate(seats)):
        return None
    starter = (int(table.options.starter) + 1) % len(seats)
    options, created = table.options.model_copy(update={"starter": starter}), time.time()
    following = Table(
        new_id(), table.game_name, options, seats, table.host, table.separate, created, created
    )
    following.clock, following.pace = table.clock, table.pace
    playing.start(following, now)
    table.rematch = following.id
    return following
