"""How a game ended, as a place for each seat."""

from schotten.tables.table import Table


def places_at(table: Table) -> tuple[int, ...]:
    """From 1. Whoever has no place, or never came, is last; in a draw everybody is first."""
    seats, last = range(len(table.seats)), len(table.seats)
    places = table.places or [1 if table.winner in (seat, None) else last for seat in seats]
    return tuple(last if seat in table.no_shows else places[seat] or last for seat in seats)


def points_for(places: tuple[int, ...], seat: int) -> float:
    """1 for a win or a bye, 0 for the last place, even steps between, and a half for a draw."""
    if len(places) == 1:
        return 1
    if places[seat] == 1 and places.count(1) > 1:
        return 0.5
    return (len(places) - places[seat]) / (len(places) - 1)
