"""Ratings as they are kept: written with each result, read for the leaderboard and profiles.

The column `game` holds a pool: a game, or an edition with a rating of its own.
"""

from typing import Any

from schotten.bots.ratings import RATINGS
from schotten.club.players import Players
from schotten.club.rating import Rating, after_game
from schotten.club.results import have_a_result, places_at
from schotten.club.settings import DAY
from schotten.tables.ports import Statement
from schotten.tables.registry import Change, Listener
from schotten.tables.store import Store
from schotten.tables.table import Table

# The leaderboard's index in the database has this number too.
SETTLED_GAMES = 5
MOST_LISTED, GRAPH_GAMES, RIVALS = 100, 200, 20
# In a day, before one can cost a loss.
FREE_ABORTS = 2
COUNT_RESULT = """
    INSERT INTO head_to_head VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
    SET wins = wins + excluded.wins, draws = draws + excluded.draws,
        losses = losses + excluded.losses
"""


class Leaderboard(Listener):
    def __init__(self, store: Store, players: Players) -> None:
        self._store, self._players = store, players

    def writes(self, change: Change) -> list[Statement]:
        """The registry lets such games end one at a time, so the ratings read here are current."""
        table = change.table
        if not (table.rated and change.ends_game):
            return []
        before = {
            number: self.rating(seat.member, table.pool)
            if seat.member
            else Rating(RATINGS[table.pool][seat.bot or ""], 0)
            for number, seat in enumerate(table.seats)
            if seat.member or seat.bot
        }
        gone = {*table.aborted_by, *table.forfeited}
        aborts = [each for seat in gone for each in self._abort(table, seat, before)]
        if table.aborted:
            return aborts
        return aborts + _result(table, {n: each for n, each in before.items() if n not in gone})

    def _abort(self, table: Table, seat: int, before: dict[int, Rating]) -> list[Statement]:
        """Nobody gains by it. But whoever keeps dodging deals loses as if to all the others."""
        if not (player := table.seats[seat].member):
            return []
        query = "SELECT count(*) FROM aborts WHERE player = ? AND ended > ?"
        earlier = self._store.rows(query, player, table.updated - DAY)[0][0]
        noted = "INSERT INTO aborts VALUES (?, ?, ?)", [player, table.id, table.updated]
        if earlier < FREE_ABORTS or seat in table.expected:
            return [noted]
        old, others = before[seat], [each for n, each in before.items() if n != seat]
        lost, *_ = after_game([old, *others], [2, *[1] * len(others)])
        # No game was played, so the rating is no surer for it.
        return [noted, *_rated(table, player, old, lost._replace(deviation=old.deviation))]

    def rating(self, player: str, pool: str) -> Rating:
        query = "SELECT rating, deviation, games FROM ratings WHERE player = ? AND game = ?"
        rows = self._store.rows(query, player, pool)
        return Rating(*rows[0]) if rows else Rating()

    def ratings(self, player: str) -> dict[str, dict[str, int]]:
        return {pool: self.rating(player, pool).to_dict() for pool in RATINGS}

    def change_at(self, player: str, table: Table) -> tuple[int, int] | None:
        """The rating before and after that game."""
        query = "SELECT before, rating FROM results WHERE table_id = ? AND player = ?"
        rows = self._store.rows(query, table.id, player)
        return (round(rows[0][0]), round(rows[0][1])) if rows else None

    def top(self, pool: str) -> list[dict[str, Any]]:
        """Those with too few games to tell come after the others."""
        rows = self._store.rows(
            "SELECT id, name, bot, rating, deviation, games FROM ratings"
            " JOIN players ON id = player WHERE game = ? AND NOT banned"
            f" ORDER BY games < {SETTLED_GAMES}, rating DESC LIMIT {MOST_LISTED}",
            pool,
        )
        return [
            {"id": player, "name": name, "bot": bool(bot), **Rating(*rating).to_dict()}
            | {"settled": rating[2] >= SETTLED_GAMES}
            for player, name, bot, *rating in rows
        ]

    def graph(self, player: str, pool: str, most: int = GRAPH_GAMES) -> list[dict[str, Any]]:
        """The rating after each of the latest games, oldest first."""
        rows = self._store.rows(
            "SELECT results.ended, aborts.ended, rating, deviation, number FROM results"
            " LEFT JOIN aborts USING (player, table_id) WHERE player = ? AND game = ?"
            " ORDER BY number DESC LIMIT ?",
            *(player, pool, most),
        )
        return [
            {"ended": ended, "aborted": bool(aborted), **Rating(*rating).to_dict()}
            for ended, aborted, *rating in reversed(rows)
        ]

    def rivals(self, player: str, pool: str, reader: str | None) -> list[dict[str, Any]]:
        """Results against the most frequent opponents, and first against the `reader`."""
        rows = self._store.rows(
            "SELECT rival, wins, draws, losses FROM head_to_head WHERE player = ? AND game = ?"
            f" ORDER BY rival = ? DESC, wins + draws + losses DESC LIMIT {RIVALS}",
            *(player, pool, reader),
        )
        return [
            {**who, "wins": wins, "draws": draws, "losses": losses}
            for rival, wins, draws, losses in rows
            if (who := self._rival(rival, pool))
        ]

    def _rival(self, rival: str, pool: str) -> dict[str, Any] | None:
        if rival in RATINGS[pool]:
            return {"id": None, "name": rival, "bot": True}
        player = self._players.find(rival)
        return player.to_dict() if player else None


def _result(table: Table, before: dict[int, Rating]) -> list[Statement]:
    if len(before) < 2:
        return []
    places, statements = places_at(table), list[Statement]()
    after = after_game(list(before.values()), [places[seat] for seat in before])
    for (seat, old), new in zip(before.items(), after, strict=True):
        if player := table.seats[seat].member:
            statements += _rated(table, player, old, new)
            statements += [
                _count(table, places, seat, rival)
                for rival in before
                if rival != seat and have_a_result(places[seat], places[rival])
            ]
    return statements


def _rated(table: Table, player: str, old: Rating, new: Rating) -> list[Statement]:
    result = [player, table.pool, new.games, table.id, table.updated, old.rating, *new[:2]]
    return [
        ("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?)", [player, table.pool, *new]),
        ("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", result),
    ]


def _count(table: Table, places: tuple[int, ...], seat: int, other: int) -> Statement:
    ours, theirs, rival = places[seat], places[other], table.seats[other]
    key = [table.seats[seat].member, table.pool, rival.member or rival.bot]
    return COUNT_RESULT, [*key, ours < theirs, ours == theirs, ours > theirs]
