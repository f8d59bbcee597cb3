"""Becoming a player, signing in, and what anybody may read of players."""

from typing import Annotated, Any

from annotated_types import MaxLen

from schotten.bots.ratings import RATINGS
from schotten.club import names
from schotten.club.api import shapes
from schotten.club.api.access import ClubCall
from schotten.club.players import Player, add_device
from schotten.club.settings import MOST_DEVICES
from schotten.tables.api.routing import HEAVY, Doc, Name, Public, Routes, Word
from schotten.tables.keys import new_id
from schotten.tables.seating import plain_name

routes = Routes()


@routes("POST", "/players", public=Public(shapes.SignedUp, "NewPlayer", takes_retry_key=True))
async def create_player(
    call: ClubCall,
    device: str = "",
    *,
    name: Name,
    bot: Annotated[bool, Doc("Marks a program.")] = False,
    code: Annotated[Word | None, Doc("If the club asks for one.")] = None,
) -> dict[str, Any]:
    """409 if the name is taken, or looks like a player's or a bot's."""
    async with call.attempt("/api/players", repr([name, bot])) as attempt:
        token, answer = attempt.secret("token"), attempt.earlier
        if answer is None:
            call.club.quota.charge_for(call.client, "players")  # so the code can't be guessed
            call.club.config.check_code(code)
            player = Player(new_id(), names.tidied(name), bot, False)
            answer = {"id": player.id}
            first_device = add_device(player.id, token, plain_name(device) or "")
            await call.club.players.add(player, [first_device, *attempt.receipt(answer)])
    return {**answer, "token": token}


@routes("POST", "/session")
async def sign_up(
    call: ClubCall, *, name: Name, code: Word | None = None, device: Name = ""
) -> dict[str, Any]:
    """A browser's token goes into the cookie, where no script can read it."""
    if call.banned:
        call.signed_in()
    made = await create_player(call, name=name, code=code, device=device)
    call.cookie.set(made.pop("token"))
    return made


@routes("POST", "/session/owner", HEAVY)
async def read_owner(call: ClubCall, *, code: Word) -> dict[str, Any]:
    """Whom a link would sign in. Opening it uses nothing up, so a chat's preview is harmless."""
    return call.club.players.owner_of(code).to_dict()


@routes("POST", "/session/code", HEAVY)
async def sign_in(call: ClubCall, *, code: Word, device: Name = "") -> dict[str, Any]:
    """With a recovery code, or the code in a link."""
    club = call.club
    async with call.attempt("/api/session/code", code) as attempt:
        token = attempt.secret("token")
        if attempt.earlier is None:
            label = plain_name(device) or ""
            player = await club.players.sign_in(code, token, label, attempt.receipt({}))
            unused_longest = club.players.devices(player.id)[MOST_DEVICES:]
            await club.sign_out(player, [each["id"] for each in unused_longest])
    call.cookie.set(token)
    return {}


@routes("POST", "/session/former", HEAVY)
async def read_former_session(
    call: ClubCall, *, device: Word, tokens: Annotated[list[Word], MaxLen(300)]
) -> dict[str, Any]:
    """For a browser whose sign-in is over. One that isn't `known` was lost to a restore."""
    club = call.club
    of_no_guest = {None, *club.players.lent_to(device)}
    drop = [token for token in tokens if club.store.holder(token) in of_no_guest]
    return {"known": club.players.knows_device(device), "drop": drop}


@routes("GET", "/players/{player_id}", public=Public(shapes.Player))
async def read_player(call: ClubCall, player_id: str) -> dict[str, Any]:
    call.check_inside()
    player = call.club.players.get(player_id)
    return {**player.to_dict(), "ratings": call.club.leaderboard.ratings(player.id)}


@routes("GET", "/players/{player_id}/profile", HEAVY)
async def read_profile(call: ClubCall, player_id: str) -> dict[str, Any]:
    leaderboard, reader = call.club.leaderboard, call.member and call.member.id
    return await read_player(call, player_id) | {
        "graphs": {pool: leaderboard.graph(player_id, pool) for pool in RATINGS},
        "rivals": {pool: leaderboard.rivals(player_id, pool, reader) for pool in RATINGS},
    }


@routes("GET", "/ladder", HEAVY)
async def read_ladder(call: ClubCall) -> dict[str, Any]:
    call.check_inside()
    return {
        "players": {pool: call.club.leaderboard.top(pool) for pool in RATINGS},
        "levels": RATINGS,
    }
