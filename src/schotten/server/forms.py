"""The bodies of the public routes, which `/openapi.json` describes."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field

from schotten.core.text import MOST_BYTES
from schotten.server.options import Form, RennenOptions, TottenOptions
from schotten.server.settings import LONGEST_NAME

# Control characters, and the marks that would reverse the text around a name.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")


def plain_name(name: str) -> str | None:
    return " ".join(UNPRINTABLE.sub(" ", name).split()) or None


Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(plain_name)]
Pace = Annotated[float, Field(ge=0, le=5, description="The least seconds before a bot's move.")]
Word = Annotated[str, Field(max_length=200)]
SEATS = "Each is `me`, `invite` or a bot's name."


class TurnClock(Form):
    seconds: float = Field(ge=5, le=14 * 24 * 3600, description="For each turn of a person.")
    timeout: Literal["lose", "bot"] = "lose"


class _NewTable(Form):
    names: list[Name | None] = Field([], max_length=4, description="By seat, for `me` seats.")
    clock: TurnClock | None = None
    pace: Pace = 0
    record: str | None = Field(
        None, max_length=MOST_BYTES, description="A game to go on from; not with `invite` seats."
    )


class NewTottenTable(_NewTable):
    game: Literal["totten"]
    seats: list[Word] = Field(min_length=2, max_length=2, description=SEATS)
    options: TottenOptions = TottenOptions()


class NewRennenTable(_NewTable):
    game: Literal["rennen"]
    seats: list[Word] = Field(min_length=2, max_length=4, description=SEATS)
    options: RennenOptions = RennenOptions()


NewTable = NewTottenTable | NewRennenTable


class Joining(Form):
    invite: Word
    name: Name | None = None


class Move(Form):
    version: int = Field(description="The version that this move answers.")
    move: Word


class Created(BaseModel):
    id: str
    token: str = Field(description="Holds every `me` seat.")
    invite: str | None = Field(description="Null if no seat is `invite`.")


class Joined(BaseModel):
    seat: int
    token: str


class Position(BaseModel):
    version: int
    view: dict[str, Any] | None = Field(description="Null until every seat is taken.")


class Error(BaseModel):
    error: str = Field(description="A code, such as `stale` or `illegal_move`.")
    message: str = Field(description="The cause, in a player's words.")
