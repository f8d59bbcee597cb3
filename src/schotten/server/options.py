"""Each game's options, and the game that they deal: all the server knows of either game."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from schotten import rennen, totten
from schotten.core.chance import Chance
from schotten.core.protocols import Game
from schotten.rennen import box
from schotten.rennen.moves import parse_move
from schotten.server.errors import Refused
from schotten.server.settings import MOST_ROUNDS

Card = Annotated[str, Field(max_length=40)] | Annotated[int, Field(ge=0, le=99)]
Cards = Annotated[list[Card], Field(max_length=20)]


class Form(BaseModel):
    """Data from a client: a misspelt key or a value of the wrong type is refused, not guessed."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class TottenOptions(Form):
    # A turn's later steps (the draw, the claims) are no choice worth returning to.
    takes_back_whole_turns: ClassVar[bool] = True

    starter: int | Literal["random"] = 0
    tactics: bool = False
    expert: bool = False
    claims: Literal["auto", "manual"] = "auto"
    rounds: int = Field(default=1, ge=1, le=MOST_ROUNDS, description="More than one makes a match.")

    def deal(self, players: int) -> Game:
        rules = self.model_dump(exclude={"rounds"})
        return (
            totten.Match(rounds=self.rounds, **rules) if self.rounds > 1 else totten.Game(**rules)
        )

    def following(self, game: Game) -> Self:
        """The options that a loaded game is played by."""
        rounds = getattr(game, "rounds", 1)
        if rounds > MOST_ROUNDS:
            raise Refused("too_large", f"A match here has at most {MOST_ROUNDS} rounds.")
        rules = game.view(None).to_dict()["rules"]
        return self.model_copy(update={**rules, "rounds": rounds})

    def check_move(self, move: str) -> None:
        """A table allows every move that the rules do."""


class Box(Form):
    """The cards in an owner's own box."""

    whites: Cards
    finish: Card
    reds: Cards


ASSUMED_BOX = {"whites": box.WHITE.split(), "finish": box.FINISH_CARD, "reds": box.RED.split()}


class RennenOptions(Form):
    takes_back_whole_turns: ClassVar[bool] = False

    starter: int | Literal["random"] = 0
    pro: bool = False
    places: bool = False
    reds: Cards | None = None
    track: Cards | Annotated[str, Field(max_length=400)] | None = None
    box: Box | None = None
    real_dice: bool = Field(default=False, description="Whether moves may give their dice.")

    def deal(self, players: int) -> Game:
        rules = self.model_dump(exclude={"real_dice", "box"})
        if self.box and self.track is None:
            own = box.Box.parse(self.box.whites, str(self.box.finish), self.box.reds)
            rules["track"] = own.shuffle(
                Chance.from_seed(None), pro=self.pro, reds=rules.pop("reds")
            )
        return rennen.Game(players=players, **rules)

    def following(self, game: Game) -> Self:
        """The options that a loaded game is played by."""
        view = game.view(None).to_dict()
        rules = {key: view[key] for key in ("pro", "places", "track")}
        return self.model_copy(update={**rules, "reds": None, "box": None})

    def check_move(self, move: str) -> None:
        if not self.real_dice and parse_move(move).has_dice:
            raise Refused("illegal_move", "The server rolls the dice at this table.")


Options = TottenOptions | RennenOptions
OPTIONS: dict[str, type[Options]] = {"totten": TottenOptions, "rennen": RennenOptions}
