"""Open seats, challenges and set phrases."""

from typing import Any, Literal

from schotten.bots.ratings import RATINGS
from schotten.club.api import shapes
from schotten.club.api.access import ClubCall
from schotten.club.player_tables import offered_by
from schotten.club.settings import DAY, MOST_WAITING
from schotten.core.messages import Message
from schotten.tables.api import seats
from schotten.tables.api.routing import HEAVY, Handler, Public, Routes
from schotten.tables.errors import Refused, surviving
from schotten.tables.table import Seat, Table

# That a seat may say before the next move, so that they can't push the other events out.
PHRASES_A_MOVE = 3

TablePhrase = Literal["hello", "good-luck", "well-played", "oops", "thanks", "good-game"]
LobbyPhrase = Literal["hello", "anyone", "yes", "soon", "bye"]

routes = Routes()


@routes("GET", "/lobby", public=Public(shapes.Lobby))
async def read_lobby(call: ClubCall) -> dict[str, Any]:
    """The newest tables with an `open` seat, and games to watch. Tables by link are not listed."""
    call.check_inside()
    call.charge(HEAVY // 4)
    return call.club.lobby.tables()


@routes("POST", "/lobby/say")
async def say_in_lobby(call: ClubCall, *, phrase: LobbyPhrase) -> dict[str, Any]:
    call.club.lobby.say(call.player, phrase)
    return {}


async def create_table(call: ClubCall, **fields: Any) -> dict[str, Any]:
    """The tables' own route, within the club's limit."""
    if fields.get("rated"):
        call.signed_in()
    if "open" not in fields["seats"]:
        return await seats.create_table(call, **fields)
    club, player = call.club, call.player.id
    async with club.lobby.one_at_a_time([player]):
        offers = sum(offered_by(table) == player for table in club.player_tables.unfinished(player))
        if offers >= MOST_WAITING:
            raise Refused("too_many", Message("club-too-many-waiting", most=MOST_WAITING), 60)
        return await seats.create_table(call, **fields)


async def join_table(call: ClubCall, table_id: str, **fields: Any) -> dict[str, Any]:
    """The tables' own route. Nobody can play two fast games at once, so one withdraws the rest."""
    club, room = call.club, await call.room(table_id)
    if not (call.member and _is_fast_offer(room.table)):
        return await seats.join_table(call, table_id, **fields)
    async with club.lobby.one_at_a_time(room.table.members | {call.member.id}):
        answer = await seats.join_table(call, table_id, **fields)
        with surviving("Withdrawing open seats"):  # the seat is theirs all the same
            for player in room.table.members if room.table.status == "playing" else ():
                for other in club.player_tables.unfinished(player):
                    if _is_fast_offer(other) and player in other.members:
                        await club.player_tables.withdraw(
                            player, other.id, Message("club-withdrawn")
                        )
    return answer


WRAPPERS: dict[Handler, Handler] = {seats.create_table: create_table, seats.join_table: join_table}


def _is_fast_offer(table: Table) -> bool:
    is_fast = table.clock is not None and table.clock.seconds < DAY
    return is_fast and table.listed and table.status == "waiting"


@routes("POST", "/players/{player_id}/challenge", form=seats.create_table)
async def challenge(call: ClubCall, player_id: str, **fields: Any) -> dict[str, Any]:
    """A new table, whose one `open` seat is kept for that player."""
    player, rival = call.player, call.club.players.get(player_id)
    if rival == player or rival.banned:
        raise Refused("conflict", Message("club-cannot-challenge"))
    if fields["seats"].count("open") != 1:
        raise Refused("invalid", "A challenge has one 'open' seat.")
    call.club.quota.charge_for(call.client, "challenges")
    return await create_table(call, **fields, open_to=rival.id)


@routes("POST", "/tables/{table_id}/decline")
async def decline(call: ClubCall, table_id: str) -> dict[str, Any]:
    await call.club.lobby.decline(table_id, call.player)
    return {}


@routes("POST", "/tables/{table_id}/say")
async def say_at_table(call: ClubCall, table_id: str, *, phrase: TablePhrase) -> str:
    visit = await call.visit(table_id)
    async with visit.changing() as change:
        table = change.table
        seat = table.own_seat(visit.require_token())
        now = ("phrase", seat, table.version)
        if (
            sum((each.kind, each.seat, each.version) == now for each in table.events)
            >= PHRASES_A_MOVE
        ):
            raise Refused("too_many", Message("club-said-enough"), 5)
        table.announce("phrase", seat, "event-said", phrase=phrase)
    return visit.state()


@routes("GET", "/tables/{table_id}/club")
async def read_sitters(call: ClubCall, table_id: str) -> dict[str, Any]:
    """By seat, the rating and what this game did to it; and whom a free seat is kept for."""
    club, table = call.club, (await call.room(table_id)).table

    def sitter(seat: Seat) -> dict[str, Any]:
        if call.is_outsider:
            return {"rating": None}
        if seat.member:
            rating = round(club.leaderboard.rating(seat.member, table.pool).rating)
            return {"rating": rating, "change": club.leaderboard.change_at(seat.member, table)}
        wanted = club.players.find(seat.open_to) if seat.kind == "open" else None
        level = RATINGS[table.pool].get(seat.bot or "")
        return {"rating": level, "kept_for": wanted and wanted.name}

    return {"seats": list(map(sitter, table.seats))}
