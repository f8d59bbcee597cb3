"""The bodies of the club's public routes."""

import operator
from functools import reduce
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

from schotten.club.settings import GAME_SECONDS, MOST_ROUNDS, NO_SHOW_SECONDS
from schotten.core.description import Description
from schotten.games import GAMES
from schotten.server.http.forms import Form, Sitter, Status, TurnClock, options_of
from schotten.tables.api.routing import Name, Word

WEEK = 7 * 24 * 3600


class NewPlayer(Form):
    name: Name
    bot: bool = Field(False, description="Marks a program.")
    code: Word | None = Field(None, description="If the club asks for one.")


class _NewTournament(Form):
    name: Name
    format: Literal["swiss", "round-robin"] = "swiss"
    rounds: int | None = Field(None, ge=1, le=MOST_ROUNDS, description="Of a Swiss.")
    clock: TurnClock | None = Field(None, description=f"By default {GAME_SECONDS} s a game.")
    break_seconds: float = Field(0, alias="break", ge=0, le=WEEK, description="Between rounds.")
    wait: float | None = Field(
        None,
        ge=1,
        le=WEEK,
        description=f"For a no-show: {NO_SHOW_SECONDS} s, or a shorter clock's.",
    )
    rated: bool | None = Field(None, description="By default, if its games can be.")
    real_cards: bool = False


def _new_tournament(game: Description) -> type[Form]:
    fewest, most = game.players[0], game.players[-1]
    seats = Field(most, ge=fewest, le=most, description="At each table.")
    fields = {**options_of(game), "seats": (int, seats)}
    return create_model(f"New{game.name.title()}Tournament", __base__=_NewTournament, **fields)


NewTournament: Any = reduce(operator.or_, map(_new_tournament, GAMES.values()))


class Done(BaseModel):
    pass


class Made(BaseModel):
    id: str


class SignedUp(Made):
    token: str = Field(description="Holds every seat that is made or joined with it.")


class Rating(BaseModel):
    rating: int
    deviation: int
    games: int


class Player(Made):
    name: str
    bot: bool
    ratings: dict[str, Rating] = Field(description="By game.")


class MyTable(Made):
    status: Status
    my_turn: bool
    challenge: bool = Field(description="Whether a seat is kept for you. Joining accepts it.")


class MyTables(BaseModel):
    tables: list[MyTable]


class ListedTable(Made):
    game: str
    options: dict[str, Any]
    clock: dict[str, Any] | None
    rated: bool
    seats: int
    players: list[Sitter] = Field(description="Those who are seated.")


class Lobby(BaseModel):
    open: list[ListedTable]
    live: list[ListedTable]


class Pairing(BaseModel):
    table: str | None = Field(description="Null for a bye, and with real cards.")
    players: list[str] = Field(description="By seat. The first one starts.")
    places: list[int] | None = Field(description="By seat, from 1. Null until it is decided.")


class Standing(BaseModel):
    player: str
    name: str | None
    rank: int
    points: float
    withdrawn: bool


class Tournament(Made):
    name: str
    game: str
    status: Status
    rounds: list[list[Pairing]]
    standings: list[Standing] = Field(description="Best first.")
