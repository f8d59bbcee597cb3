"""Who sits at a table: setting one up, joining, leaving and stand-ins."""

import re
import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from schotten.bots.ratings import RATINGS
from schotten.core.errors import IllegalMove, NotationError, quote, suggestion
from schotten.core.messages import Message, message_of
from schotten.core.protocols import Game
from schotten.games import GAMES, completed, loads
from schotten.tables import clocks, options, playing
from schotten.tables.errors import Refused
from schotten.tables.keys import digest, new_id
from schotten.tables.settings import LONGEST_NAME, LONGEST_RECORD
from schotten.tables.table import ANYBODY, Clock, Member, Seat, Table

KEPT_INVITES = 10
# Control characters, and the marks that would reverse the text around a name.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
# At a rated table, or whoever is losing would need only to stay away.
LONGEST_TURN = Clock(3 * 24 * 3600, "lose")
STACKED = ("track", "reds", "box", "real_dice")


@dataclass(frozen=True)
class Plan:
    """A table as a client asks for it. docs/http.md describes each field."""

    game: str
    seats: Sequence[str]
    names: Sequence[str | None] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    clock: Mapping[str, Any] | None = None
    pace: float = 0
    record: str | None = None
    rated: bool = False
    # Who makes it, and who may take its `open` seats.
    maker: Member | None = None
    open_to: str = ANYBODY


def plain_name(name: str | None) -> str | None:
    return " ".join(UNPRINTABLE.sub(" ", (name or "")[:LONGEST_NAME]).split()) or None


def open_record(text: str | bytes) -> Game:
    try:
        game = loads(text)
    except (NotationError, IllegalMove) as fault:
        raise Refused("invalid", message_of(fault)) from None
    if len(game.record()) > LONGEST_RECORD:
        raise Refused("too_large", Message("refused-record-too-long", most=LONGEST_RECORD))
    return game


def new_table(plan: Plan, bot_names: Sequence[str], now: float) -> Table:
    host, created = new_id(), time.time()
    names = [*plan.names, *[None] * len(plan.seats)]
    seats = tuple(
        _seat(plan, kind, name, host, bot_names)
        for kind, name in zip(plan.seats, names, strict=False)
    )
    vacant = any(seat.kind == "open" for seat in seats)
    chosen = options.completed(GAMES[plan.game], plan.options)
    if chosen["starter"] == "random":
        chosen["starter"] = secrets.randbelow(len(seats))
    elif chosen["starter"] not in range(len(seats)):
        raise Refused("invalid", f"The starter is a seat from 0 to {len(seats) - 1}, or 'random'.")
    table = Table(new_id(), plan.game, chosen, seats, host, vacant or plan.rated, created, created)
    table.clock, table.pace = Clock(**plan.clock) if plan.clock else None, plan.pace
    table.maker = plan.maker.id if plan.maker and table.listed else None
    if plan.rated:
        _make_rated(table, plan.record)
    if plan.maker and (held := table.seats_of(host)):
        table.change_seat(held[0], name=_name_of(plan.maker, seats[held[0]].name, table))
    if plan.record is None:
        # With an invitation too, to find faults in the options before the last guest sits down.
        game = options.deal(table.description, chosen, len(seats))
    else:
        game = _brought_game(table, plan.record)
    if not vacant:
        playing.start(table, now, game)
    return table


def _seat(plan: Plan, kind: str, name: str | None, host: str, bot_names: Sequence[str]) -> Seat:
    if kind in bot_names:
        return Seat(bot=kind)
    if kind == "me":
        return Seat(host, plain_name(name), **_membership(plan.maker))
    if kind in ("invite", "open"):
        return Seat(open_to=plan.open_to if kind == "open" else None)
    kinds = ["me", "invite", "open", *bot_names]
    raise Refused(
        "invalid",
        f"A seat is one of {', '.join(kinds)}; not {quote(kind)}.{suggestion(kind, kinds)}",
    )


def _membership(member: Member | None) -> dict[str, Any]:
    return {"member": member and member.id, "is_program": bool(member and member.is_program)}


def _name_of(member: Member, wanted: str | None, table: Table) -> str:
    return member.name if has_fixed_names(table) else plain_name(wanted) or member.name


def has_fixed_names(table: Table) -> bool:
    """Where strangers meet, nobody goes by another's name."""
    return table.rated or table.listed


def _brought_game(table: Table, record: str) -> Game:
    if table.separate:
        raise Refused("invalid", Message("refused-invitation-with-record"))
    game = completed(open_record(record))
    name = game.view(None).game
    if (name, game.players) != (table.game_name, len(table.seats)):
        raise Refused(
            "invalid", Message("refused-record-of-other-game", game=name, players=game.players)
        )
    table.options = {**table.options, **options.of_loaded_game(table.description, game)}
    return game


def add_invite(table: Table, invite: str) -> None:
    """The first invitation always stays good; of the later ones, the newest do."""
    table.check_status({"waiting"})
    later = (*table.invites[1:], digest(invite))[1 - KEPT_INVITES :]
    table.invites = (*table.invites[:1], *later)


def join(
    table: Table,
    now: float,
    invite: str | None,
    holder: str,
    name: str | None,
    member: Member | None = None,
) -> int:
    allowed = _seats_for(table, invite, member)
    free = [number for number, seat in enumerate(table.seats) if seat.kind == "open"]
    if (seat := next((each for each in allowed if each in free), None)) is None:
        raise Refused("full", Message("refused-full"))
    if member and member.id in table.members:
        raise Refused("conflict", Message("refused-seated-already"))
    name = _name_of(member, name, table) if member else plain_name(name)
    table.change_seat(seat, holder=holder, name=name, **_membership(member))
    table.announce("joined", seat, "event-joined")
    if len(free) == 1:
        playing.start(table, now)
    else:
        table.version += 1
    return seat


def _seats_for(table: Table, invite: str | None, member: Member | None) -> list[int]:
    """Those that an invitation is good for, or without one those open to the member."""
    if invite is not None and digest(invite) not in table.invites:
        raise Refused("forbidden", Message("refused-no-invitation"))
    if member is None and (table.rated or (invite is None and table.listed)):
        raise Refused("unauthorized", Message("club-needs-player"))
    kinds = (None,) if invite is not None else (ANYBODY, member.id) if member else ()
    if seats := [number for number, seat in enumerate(table.seats) if seat.open_to in kinds]:
        return seats
    raise Refused("forbidden", Message("refused-no-invitation"))


def leave(table: Table, holder: str) -> None:
    table.check_status({"waiting"})
    if holder == table.host:
        raise Refused("forbidden", Message("refused-host-cannot-leave"))
    seat = table.own_seat(holder)
    table.announce("left", seat, "event-left")
    table.change_seat(seat, holder=None, name=None, **_membership(None))
    table.version += 1


def can_be_cancelled(table: Table) -> bool:
    """Before the deal, or while only bots play."""
    return table.status == "waiting" or (table.status == "playing" and not table.people)


def set_stand_in(table: Table, now: float, seat: int, bot: str | None) -> None:
    table.check_status({"playing"})
    if (table.seats[seat].bot is None) == (bot is None):
        return
    table.change_seat(seat, bot=bot)
    if bot is None and seat == table.player:
        clocks.come_back(table, now)
    if bot:
        table.announce("stand_in", seat, "event-away")
    else:
        table.announce("returned", seat, "event-returned")


def is_fresh_deal(chosen: options.Options) -> bool:
    return not any(chosen.get(name) for name in STACKED)


def _make_rated(table: Table, record: str | None) -> None:
    """A rated table has a fresh deal, no help, and an opponent of known strength."""
    if record is not None or not is_fresh_deal(table.options):
        raise Refused("invalid", Message("refused-rated-deal"))
    if len(table.people) > 1 or (not table.members and all(seat.bot for seat in table.seats)):
        raise Refused("invalid", Message("refused-rated-seats"))
    if any(seat.bot and seat.bot not in RATINGS[table.pool] for seat in table.seats):
        raise Refused("invalid", Message("refused-rated-seats"))
    if table.clock and table.clock.timeout == "bot":
        raise Refused("invalid", Message("refused-rated-no-stand-in"))
    table.rated, table.clock = True, table.clock or LONGEST_TURN
