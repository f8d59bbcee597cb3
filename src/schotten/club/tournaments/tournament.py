"""A tournament as it is stored: its plan, its entrants, and each round's tables."""

import json
import math
import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from schotten.club.results import points_for
from schotten.club.settings import MOST_ROUNDS
from schotten.club.tournaments import pairs, races
from schotten.club.tournaments.history import Group, History
from schotten.core.messages import Message
from schotten.tables.errors import Refused
from schotten.tables.store import Store


@dataclass(frozen=True)
class Plan:
    """docs/http.md describes each field."""

    name: str
    game: str
    format: Literal["swiss", "round-robin"]
    rounds: int | None
    options: Mapping[str, Any]
    clock: Mapping[str, Any]
    break_seconds: float
    wait: float
    seats: int
    rated: bool
    real_cards: bool


class Entrant(NamedTuple):
    id: str
    name: str | None  # None for a player who has deleted themselves
    bot: bool
    # Entered by the director, and no player of the club.
    guest: bool
    withdrawn: bool


class Pairing(NamedTuple):
    players: Group
    table: str | None
    places: tuple[int, ...] | None  # None until it is decided


@dataclass
class Tournament:
    id: str
    director: str
    status: Literal["waiting", "playing", "over"]
    # When the next round starts, during a break.
    due: float | None
    plan: Plan
    entrants: dict[str, Entrant]
    rounds: list[list[Pairing]]

    @classmethod
    def load(cls, store: Store, tournament_id: str) -> "Tournament":
        found = store.rows(
            "SELECT director, status, due, plan FROM tournaments WHERE id = ?", tournament_id
        )
        if not found:
            raise Refused("not_found", Message("club-no-such-tournament"))
        director, status, due, plan = found[0]
        entrants = {
            player: Entrant(player, guest or name, bool(bot), bool(guest), bool(withdrawn))
            for player, guest, name, bot, withdrawn in store.rows(
                "SELECT player, guest, name, bot, withdrawn FROM entrants"
                " LEFT JOIN players ON id = player WHERE tournament = ? ORDER BY entrants.rowid",
                tournament_id,
            )
        }
        rounds: dict[int, list[Pairing]] = {}
        for number, players, table, places in store.rows(
            "SELECT round, players, table_id, places FROM pairings WHERE tournament = ?"
            " ORDER BY round, number",
            tournament_id,
        ):
            result = tuple(map(int, places.split())) if places else None
            rounds.setdefault(number, []).append(Pairing(tuple(players.split()), table, result))
        plan = Plan(**json.loads(plan))
        return cls(tournament_id, director, status, due, plan, entrants, list(rounds.values()))

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for tables in self.rounds for pairing in tables]

    @property
    def undecided(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.places is None]

    @property
    def active(self) -> list[str]:
        return [entrant.id for entrant in self.entrants.values() if not entrant.withdrawn]

    @property
    def planned_rounds(self) -> int | None:
        """By default enough to leave one starter unbeaten. A round robin takes what it takes."""
        if self.plan.format == "round-robin":
            return None
        field = sum(len(each.players) for each in self.rounds[0]) if self.rounds else 0
        return self.plan.rounds or math.ceil(math.log2(max(field or len(self.entrants), 2)))

    def history(self) -> History:
        return History(pairing.players for pairing in self.pairings)

    def is_in_last_round(self) -> bool:
        if len(self.rounds) >= (self.planned_rounds or MOST_ROUNDS):
            return True
        return self.plan.format == "round-robin" and self.history().have_all_met(self.active)

    def points(self) -> dict[str, float]:
        points = dict.fromkeys(self.entrants, 0.0)
        for players, _, places in self.pairings:
            for seat, player in enumerate(players):
                points[player] += points_for(places, seat) if places else 0
        return points

    def next_round(self, rng: random.Random) -> list[Group]:
        """The leaders' table first, and any byes last."""
        history, active, scored, seats = self.history(), self.active, self.points(), self.plan.seats
        if planned := self.planned_rounds:
            points, later = {each: scored[each] for each in active}, planned - len(self.rounds) - 1
            if seats == 2:
                groups = pairs.swiss(points, history, later, rng)
            else:
                groups = races.seat(points, seats, history, rng)
        else:
            if seats == 2:
                groups = pairs.round_robin(list(self.entrants), active, history, len(self.rounds))
            else:
                groups = races.seat(dict.fromkeys(active, 0), seats, history, rng)
            # Whoever sits out again gets no second point for it.
            groups = [group for group in groups if len(group) > 1]
            idle = set(active).difference(*groups)
            groups += [(each,) for each in active if each in idle and not history.byes[each]]
        return sorted(groups, key=lambda group: (len(group) == 1, -max(scored[p] for p in group)))
