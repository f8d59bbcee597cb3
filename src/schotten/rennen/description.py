"""Schotten Rennen and its options."""

from collections.abc import Iterator, Mapping
from typing import Any

from schotten.core.chance import Chance
from schotten.core.description import Description, Option, Pool
from schotten.core.records import Section
from schotten.rennen import notation
from schotten.rennen.box import FINISH_CARD, RED, REDS_IN_PRO, WHITE, Box
from schotten.rennen.game import Game
from schotten.rennen.moves import Move, parse_move
from schotten.rennen.opening import FEWEST_PLAYERS, MOST_PLAYERS, MOST_RISK
from schotten.rennen.race import Race
from schotten.rennen.track import NUMBERS

ASSUMED_BOX = {"whites": WHITE.split(), "finish": FINISH_CARD, "reds": RED.split()}
PIECES = {"risk": MOST_RISK, "reds": REDS_IN_PRO, "numbers": NUMBERS}


class Rennen(Description):
    name, title, players = "rennen", "Schotten Rennen", range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
    has_secrets, has_dice, takes_back_whole_turns = False, True, False
    pieces, pools = PIECES, {name: Pool(title)}
    options = (
        Option("pro", "flag", False, "Pro race", "Shuffle in four red cards."),
        Option("reds", "cards", None, "Red cards", "Choose the four red cards."),
        Option("track", "cards", None, "Track", "Give all 13 cards."),
        Option(
            "places",
            "flag",
            False,
            "Play on for places",
            "The others race on after the winner is home.",
        ),
        Option("box", "box", None, "My box", "Shuffle the track from your own cards."),
    )

    def deal(self, box: Mapping[str, Any] | None = None, **options: Any) -> Game:
        if box and options.get("track") is None:
            options["track"] = Box.parse(box["whites"], box["finish"], box["reds"]).shuffle(
                Chance.from_seed(options.get("seed")),
                pro=options.get("pro", False),
                reds=options.pop("reds", None),
            )
        return Game(**options)

    def read(self, sections: list[Section]) -> Game:
        return notation.read(sections)

    def options_of(self, game: Game) -> dict[str, Any]:
        view = game.view(None).to_dict()
        return {"reds": None, "box": None} | {key: view[key] for key in ("pro", "places", "track")}

    def replay(self, game: Game) -> Iterator[tuple[Game, Move]]:
        earlier = game.copy()
        earlier._race, earlier._history, earlier._throws = Race(game._race.opening), [], 0
        for event in tuple(game._history):
            if event.move:
                yield earlier.copy(), event.move
                earlier.play(event.move)
            else:
                earlier.concede(event.seat, event.outcome)

    def gives_dice(self, move: str) -> bool:
        return parse_move(move).has_dice

    def places(self, game: Game) -> tuple[int | None, ...] | None:
        return tuple(game.standings) if game.view(None).places else None


def with_box(options: Mapping[str, Any], box: Mapping[str, Any] | None) -> dict[str, Any]:
    """The options for another box, in which a red card that was picked keeps its place."""
    before, after = ((each or ASSUMED_BOX)["reds"] for each in (options["box"], box))
    changed = {old: new for old, new in zip(before, after, strict=False) if old not in after}
    reds = options["reds"] and [changed.get(card, card) for card in options["reds"]]
    return {**options, "box": box, "reds": reds}
