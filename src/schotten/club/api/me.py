"""What a player may ask about themselves."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from annotated_types import MaxLen

from schotten.bots.ratings import RATINGS
from schotten.club import player_data
from schotten.club.api import legal, shapes
from schotten.club.api.access import ClubCall
from schotten.club.player_tables import AT_ONCE, challenged, member_to_act
from schotten.club.players import Device, code_hash, lend_token, new_code, set_code
from schotten.club.ports import Subscription
from schotten.club.settings import LINK_SECONDS
from schotten.core.messages import Message
from schotten.tables.api.routing import HEAVY, Download, Public, Routes, Word
from schotten.tables.errors import Refused
from schotten.tables.table import Table

FINISHED_LISTED = 100

StoreName = Literal["tickets", "reviews", "blunders", "puzzles", "training", "box"]

routes = Routes()


@routes("GET", "/me")
async def read_me(call: ClubCall) -> dict[str, Any]:
    """Every page asks this as it starts, and again at each nudge."""
    club = call.club
    about = {
        "name": club.config.get("name"),
        "asks_code": bool(club.config.get("code")),
        "push": club.push.is_offered,
        "here": club.presence.count_here(),
        "legal": [page for page in legal.PAGES if club.config.get(page)],
    }
    if call.device is None:
        return {"club": about, "player": None, "banned": call.banned}
    player = call.player
    with suppress(Refused):  # it can be read while nothing can be saved
        await club.players.note_use(call.device)
    if call.cookie.token:  # browsers keep a cookie for 400 days at most
        call.cookie.set(call.cookie.token)
    tables = club.player_tables.unfinished(player.id)
    return {
        "club": about,
        "player": player.to_dict(),
        "device": call.device.id,
        "turns": [table.id for table in tables if _keeps_waiting(table, player.id)],
        "called": [table.id for table in tables if _is_called(table, player.id)],
        "rounds": club.tournaments.rounds_with_no_table(player.id),
        "offers": [club.lobby.describe(table) for table in tables if _waits_at(table, player.id)],
        "challenges": [
            club.lobby.describe(table) for table in tables if player.id in challenged(table)
        ],
        "declined": club.lobby.declines(player),
    }


def _keeps_waiting(table: Table, player: str) -> bool:
    return member_to_act(table) == player and table.separate


def _waits_at(table: Table, player: str) -> bool:
    return table.listed and table.status == "waiting" and player in table.members


def _is_called(table: Table, player: str) -> bool:
    seats = set(table.seats_of(table.holder_for(player))).difference(table.forfeited)
    return bool(table.arranged_by and table.status == "playing" and seats & set(table.expected))


@routes("DELETE", "/me/declined/{player_id}")
async def forget_decline(call: ClubCall, player_id: str) -> dict[str, Any]:
    """The challenger has been told."""
    await call.club.lobby.forget_decline(call.player, player_id)
    return {}


@routes("GET", "/me/tables", public=Public(shapes.MyTables, token="needed"))
async def list_my_tables(call: ClubCall) -> dict[str, Any]:
    """Every unfinished table and challenge, and then the latest 100 finished tables."""
    player, player_tables = call.player.id, call.club.player_tables
    rows = [
        (table.id, table.status, member_to_act(table) == player, player in challenged(table))
        for table in player_tables.unfinished(player)
    ]
    call.charge(len(rows) // HEAVY)
    rows += [
        (each, "over", False, False) for each in player_tables.finished(player, FINISHED_LISTED)
    ]
    keys = ("id", "status", "my_turn", "challenge")
    return {"tables": [dict(zip(keys, row, strict=True)) for row in rows]}


@routes("DELETE", "/me", HEAVY)
async def delete_me(call: ClubCall) -> dict[str, Any]:
    await call.club.delete(call.player)
    call.cookie.set(None)
    return {}


@routes("GET", "/me/export", 10 * HEAVY)
async def export(call: ClubCall) -> Download:
    club, player = call.club, call.player
    about = player.to_dict() | {
        "ratings": {pool: club.leaderboard.graph(player.id, pool, most=-1) for pool in RATINGS},
        "kept": player_data.kept(club.store, player.id),
    }
    file, games = await call.run(player_data.Export, about), club.player_tables.finished(player.id)
    for start in range(0, len(games), AT_ONCE):
        await call.run(file.add, club.tables.registry.peek(games[start : start + AT_ONCE]))
    return Download("schotten-games.zip", file.finish())


@routes("GET", "/me/devices")
async def list_devices(call: ClubCall) -> dict[str, Any]:
    club, device = call.club, call.signed_in()
    query = "SELECT 1 FROM codes WHERE player = ? AND kind = 'recovery'"
    directed = (
        {"id": each.id, "name": each.plan.name}
        for each in club.tournaments.of_player(device.player.id)
        if each.director == device.player.id
    )
    return {
        "directs": list(directed),
        "devices": club.players.devices(device.player.id),
        "this": device.id,
        "has_recovery": bool(club.store.rows(query, device.player.id)),
    }


@routes("DELETE", "/me/devices/{device_id}")
async def sign_out(call: ClubCall, device_id: str) -> dict[str, Any]:
    club, device = call.club, call.signed_in()
    if device_id not in [each["id"] for each in club.players.devices(device.player.id)]:
        raise Refused("not_found", Message("club-no-such-device"))
    # A link that the device made would let it back in.
    links = "DELETE FROM codes WHERE player = ? AND kind = 'link'", [device.player.id]
    await club.sign_out(device.player, [device_id], [links])
    if device_id == device.id:
        call.cookie.set(None)
    return {}


@routes("POST", "/me/codes")
async def make_code(call: ClubCall, *, kind: Literal["link", "recovery"]) -> dict[str, Any]:
    code, seconds = new_code(), LINK_SECONDS if kind == "link" else None
    await call.club.store.commit([set_code(call.player.id, kind, code_hash(code), seconds)])
    return {"code": code}


@routes("POST", "/me/seats", HEAVY)
async def adopt_seats(
    call: ClubCall, *, tokens: Annotated[list[Word], MaxLen(100)], owner: Word | None = None
) -> dict[str, Any]:
    """For each token, whether all of its seats are now the player's."""
    club, device = call.club, _device_of(call, owner)
    holders = [await club.player_tables.adopt(device.player, token) for token in tokens]
    await club.store.commit([lend_token(device, holder) for holder in holders if holder])
    return {"adopted": list(map(bool, holders))}


def _device_of(call: ClubCall, owner: str | None) -> Device:
    """A page says whose things it sends, since another tab may have signed somebody else in."""
    if owner not in (None, call.player.id):
        raise Refused("conflict", Message("club-sign-in-changed"))
    return call.signed_in()


@routes("GET", "/me/kept", HEAVY)
async def read_kept(call: ClubCall) -> dict[str, Any]:
    return {"stores": player_data.kept(call.club.store, call.player.id)}


@routes("POST", "/me/kept", HEAVY)
async def keep(
    call: ClubCall, *, stores: dict[StoreName, dict[Word, Any]], owner: Word | None = None
) -> dict[str, Any]:
    player = _device_of(call, owner).player
    await player_data.keep(call.club.store, player.id, {str(k): v for k, v in stores.items()})
    return {}


@routes("POST", "/me/push/key")
async def read_push_key(call: ClubCall) -> dict[str, Any]:
    return await call.club.push.describe(call.signed_in())


@routes("POST", "/me/push", HEAVY)
async def subscribe(
    call: ClubCall, *, endpoint: Annotated[str, MaxLen(2000)], p256dh: Word, auth: Word
) -> dict[str, Any]:
    await call.club.push.subscribe(call.signed_in(), Subscription(endpoint, p256dh, auth))
    return {}


@routes("DELETE", "/me/push")
async def unsubscribe(call: ClubCall) -> dict[str, Any]:
    await call.club.push.unsubscribe(call.signed_in())
    return {}
