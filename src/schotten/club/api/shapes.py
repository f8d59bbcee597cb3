"""The answers of the club's public routes, as `/openapi.json` describes them."""

from dataclasses import dataclass
from typing import Annotated, Any

from schotten.tables.api.routing import Doc
from schotten.tables.api.shapes import Sitter, Status


@dataclass
class Done:
    pass


@dataclass
class Made:
    id: str


@dataclass
class SignedUp(Made):
    token: Annotated[str, Doc("Holds every seat that is made or joined with it.")]


@dataclass
class Rating:
    rating: int
    deviation: int
    games: int


@dataclass
class Player(Made):
    name: str
    bot: bool
    ratings: Annotated[dict[str, Rating], Doc("For `totten`, `battle_line` and `rennen`.")]


@dataclass
class MyTable(Made):
    status: Status
    my_turn: bool
    challenge: Annotated[bool, Doc("Whether a seat is kept for you. Joining accepts it.")]


@dataclass
class MyTables:
    tables: list[MyTable]


@dataclass
class ListedTable(Made):
    game: str
    options: dict[str, Any]
    clock: dict[str, Any] | None
    rated: bool
    seats: int
    players: Annotated[list[Sitter], Doc("Those who are seated.")]


@dataclass
class Lobby:
    open: list[ListedTable]
    live: list[ListedTable]


@dataclass
class Pairing:
    table: Annotated[str | None, Doc("Null for a bye, and with real cards.")]
    players: Annotated[list[str], Doc("By seat. The first one starts.")]
    places: Annotated[list[int] | None, Doc("By seat, from 1. Null until it is decided.")]


@dataclass
class Standing:
    player: str
    name: str | None
    rank: int
    points: float
    withdrawn: bool


@dataclass
class Tournament(Made):
    name: str
    game: str
    status: Status
    rounds: list[list[Pairing]]
    standings: Annotated[list[Standing], Doc("Best first.")]
