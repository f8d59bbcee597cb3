"""The standings, with their tie-breaks."""

import csv
import io
from collections import defaultdict
from typing import Any

from schotten.club.results import points_for
from schotten.club.tournaments.tournament import Tournament

ORDER = ("points", "buchholz", "sonneborn_berger", "wins")
COLUMNS = ("rank", "name", *ORDER, "games", "withdrawn")


def standings(tournament: Tournament) -> list[dict[str, Any]]:
    """Best first. Those who are level on every count share a rank."""
    points = tournament.points()
    counts: dict[str, dict[str, float]] = {player: defaultdict(int) for player in points}
    for players, _, places in tournament.pairings:
        if places is None:
            continue
        for seat, player in enumerate(players):
            # A table counts as one opponent of its average strength, and a bye as oneself.
            rivals = [points[other] for other in players if other != player] or [points[player]]
            strength, scored = sum(rivals) / len(rivals), points_for(places, seat)
            counts[player]["points"] += scored
            counts[player]["buchholz"] += strength
            counts[player]["sonneborn_berger"] += scored * strength
            counts[player]["wins"] += len(players) > 1 and scored == 1
            counts[player]["games"] += len(players) > 1
    rows: list[dict[str, Any]] = [
        {"player": each.id, "name": each.name, "bot": each.bot, "guest": each.guest}
        | {count: round(counts[each.id][count], 3) for count in (*ORDER, "games")}
        | {"withdrawn": each.withdrawn}
        for each in tournament.entrants.values()
    ]
    rows.sort(key=_merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    return [row | {"rank": ranks.setdefault(_merit(row), n)} for n, row in enumerate(rows, 1)]


def _merit(row: dict[str, Any]) -> tuple[float, ...]:
    return tuple(row[count] for count in ORDER)


def as_csv(rows: list[dict[str, Any]]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # or Excel misreads every accent
    writer = csv.DictWriter(text, COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in rows:
        writer.writerow(row | {"name": _as_text(row["name"] or ""), "withdrawn": +row["withdrawn"]})
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet takes a cell for a formula or a number by its start, unless that is a '.

    Where cells are parted by semicolons, one starts after each of those too.
    """
    parts = name.split(";")
    return ";".join(part if part[:1].isalpha() or not part else f"'{part}" for part in parts)
