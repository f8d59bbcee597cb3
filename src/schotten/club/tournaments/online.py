"""A tournament's tables, and those who don't come to them."""

import time

from schotten.club.presence import Presence
from schotten.club.tournaments.entries import SET_WITHDRAWN
from schotten.club.tournaments.history import Group
from schotten.club.tournaments.tournament import Tournament
from schotten.tables import playing
from schotten.tables.keys import new_id
from schotten.tables.service import Service
from schotten.tables.table import Clock, Seat, Table


def tables_for(tournament: Tournament, groups: list[Group], now: float) -> dict[Group, Table]:
    if tournament.plan.real_cards:
        return {}
    return {group: _table(tournament, group, now) for group in groups if len(group) > 1}


def _table(tournament: Tournament, group: Group, now: float) -> Table:
    """Nobody has a token for it, the director included: each seat is opened by its player's."""
    plan, created = tournament.plan, time.time()
    seats = tuple(Seat(new_id(), tournament.entrants[each].name, member=each) for each in group)
    options = {**plan.options, "starter": 0}
    table = Table(new_id(), plan.game, options, seats, new_id(), True, created, created)
    table.clock, table.rated, table.arranged_by = Clock(**plan.clock), plan.rated, tournament.id
    table.arrive_by = now + plan.wait
    playing.start(table, now)
    return table


async def call_no_shows(tables: Service, presence: Presence, table_id: str) -> None:
    """They lose, and are withdrawn. A program that only waits for its turn has come, and so has
    someone whose arrival could not be saved."""
    room = await tables.registry.room(table_id)
    async with tables.registry.changing(room) as change:
        table = change.table
        if tables.scheduler.timekeeper.is_behind() or (table.arrive_by or 0) > change.now:
            return  # an interruption gives them longer
        change.also.append(("UPDATE pairings SET show_by = NULL WHERE table_id = ?", [table_id]))
        absent = [
            seat
            for seat in table.expected
            if seat in table.in_play
            and table.seats[seat].holder not in room.last_seen
            and (
                seat == table.player
                or not presence.heard_since(table.seats[seat].member, table.created)
            )
        ]
        table.forfeited = (*table.forfeited, *absent)
        for seat in absent:
            change.also.append((SET_WITHDRAWN, [True, table.arranged_by, table.seats[seat].member]))
            if seat in table.in_play:
                playing.concede(table, change.now, seat, "forfeit", "event-no-show", whole=True)
            else:  # the last one left, to whom the rules give the game
                table.announce("forfeit", seat, "event-no-show")
