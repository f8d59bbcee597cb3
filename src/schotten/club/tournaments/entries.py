"""Joining and withdrawing, and results that people enter. Each gives what to commit."""

from schotten.club import names
from schotten.club.players import Player
from schotten.club.settings import MOST_ENTRANTS, MOST_IN_A_ROUND_ROBIN
from schotten.club.tournaments.tournament import Entrant, Pairing, Tournament
from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.keys import new_id
from schotten.tables.ports import Statement

SET_WITHDRAWN = "UPDATE entrants SET withdrawn = ? WHERE tournament = ? AND player = ?"


def check_not_over(tournament: Tournament) -> None:
    if tournament.status == "over":
        raise Refused("conflict", Message("club-tournament-over"))


def check_director(tournament: Tournament, player: str) -> None:
    if player != tournament.director:
        raise Refused("forbidden", Message("club-for-director"))


def join(tournament: Tournament, player: str, guest: str | None = None) -> list[Statement]:
    """Someone who comes late, or comes back, plays from the next round on."""
    check_not_over(tournament)
    if player in tournament.entrants:
        return [(SET_WITHDRAWN, [False, tournament.id, player])]
    if len(tournament.rounds) == tournament.planned_rounds:
        raise Refused("conflict", Message("club-last-round"))
    most = MOST_ENTRANTS if tournament.plan.format == "swiss" else MOST_IN_A_ROUND_ROBIN
    if len(tournament.entrants) >= most:
        raise Refused("full", Message("club-tournament-full", most=most))
    return [("INSERT INTO entrants VALUES (?, ?, ?, 0)", [tournament.id, player, guest])]


def add_member(tournament: Tournament, player: Player) -> list[Statement]:
    """Two entrants of one name could not tell whose table is whose."""
    for each in tournament.entrants.values():
        if each.guest and not each.withdrawn and _is_called(each, player.name):
            raise Refused("conflict", Message("club-entered-as-guest", name=player.name))
    return join(tournament, player.id)


def _is_called(entrant: Entrant, name: str) -> bool:
    return names.key_of(entrant.name or "") == names.key_of(name)


def add_guest(tournament: Tournament, name: str) -> list[Statement]:
    """The name of a guest who has withdrawn brings them back."""
    _check_real_cards(tournament)
    name = names.tidied(name)
    for each in tournament.entrants.values():
        if _is_called(each, name):
            if each.guest and each.withdrawn:
                return join(tournament, each.id)
            raise Refused("conflict", Message("club-name-taken", name=name))
    return join(tournament, new_id(), name)


def withdraw(tournament: Tournament, player: str) -> list[Statement]:
    """A game that is under way goes on. Before the start, no trace is left."""
    if tournament.status == "waiting":
        query = "DELETE FROM entrants WHERE tournament = ? AND player = ?"
        return [(query, [tournament.id, player])]
    return [(SET_WITHDRAWN, [True, tournament.id, player])]


def pairing_at(tournament: Tournament, round: int, table: int) -> Pairing:
    """Both count from 0."""
    tables = tournament.rounds[round] if round < len(tournament.rounds) else []
    if table >= len(tables) or len(tables[table].players) == 1:
        raise Refused("not_found", Message("club-no-such-pairing"))
    return tables[table]


def enter_result(
    tournament: Tournament, player: str, round: int, table: int, places: list[int]
) -> list[Statement]:
    """One of its players may enter it, and only the director may change it."""
    _check_real_cards(tournament)
    pairing = pairing_at(tournament, round, table)
    if player != tournament.director:
        if player not in pairing.players:
            raise Refused("forbidden", Message("club-not-your-table"))
        if pairing.places not in (None, tuple(places)):
            raise Refused("conflict", Message("club-result-entered"))
    seats = len(pairing.players)
    if len(places) != seats or not all(1 <= place <= seats for place in places):
        raise Refused("invalid", f"'places' has a place from 1 to {seats} for each player.")
    query = "UPDATE pairings SET places = ? WHERE tournament = ? AND round = ? AND number = ?"
    return [(query, [" ".join(map(str, places)), tournament.id, round, table])]


def _check_real_cards(tournament: Tournament) -> None:
    if not tournament.plan.real_cards:
        raise Refused("conflict", Message("club-for-real-cards"))
