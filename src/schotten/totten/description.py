"""Schotten Totten and its options."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import Any

from schotten.core.description import Description, Option, Pool
from schotten.core.records import Section
from schotten.core.seats import parse_concession
from schotten.totten import Game, Match, Move, View, replay
from schotten.totten.cards import JOKER, MODES
from schotten.totten.editions import EDITIONS
from schotten.totten.notation.typed import interpret_line
from schotten.totten.position import Rules
from schotten.totten.reading import read
from schotten.totten.replay import GameOrMatch
from schotten.totten.stones import Stone

MOST_ROUNDS = 25
PIECES = {
    "hand": Rules().hand_size,
    "hand_with_tactics": Rules(tactics=True).hand_size,
    "side": Stone().size,
    "side_with": {mode.text: Stone(modes=(mode,)).size for mode in MODES},
    "one_a_side": [JOKER.text],
    "editions": {each.name: {"strongest": each.strongest, "spy": each.spy} for each in EDITIONS},
}


class Totten(Description):
    name, title, players = "totten", "Schotten Totten", range(2, 3)
    has_secrets, has_dice, takes_back_whole_turns = True, False, True
    pieces, pools = PIECES, {each.name: Pool(each.title, each.vocabulary) for each in EDITIONS}
    options = (
        Option(
            "tactics",
            "flag",
            False,
            "Tactic cards",
            "A second deck of ten cards that bend the rules.",
        ),
        Option(
            "expert", "flag", False, "Expert", "Stones are claimed only at the start of your turn."
        ),
        Option(
            "claims",
            "choice",
            "auto",
            "Claims",
            "Spot your own claims, as at a real table.",
            choices=("auto", "manual"),
        ),
        Option(
            "rounds", "number", 1, "Length", "Play a match of N rounds.", least=1, most=MOST_ROUNDS
        ),
        Option(
            "battle_line",
            "flag",
            False,
            "Battle Line",
            "The edition with strengths up to 10, always with tactic cards.",
        ),
    )

    def deal(self, players: int = 2, **options: Any) -> Game | Match:
        return Match(**options) if "rounds" in options else Game(**options)

    def read(self, sections: list[Section]) -> Game | Match:
        return read(sections)

    def options_of(self, game: Game | Match) -> dict[str, Any]:
        return {**asdict(game.view(None).rules), "rounds": game.rounds}

    def pool(self, options: Mapping[str, Any]) -> str:
        return Rules(battle_line=bool(options.get("battle_line"))).edition.name

    def replay(self, game: GameOrMatch) -> Iterator[tuple[GameOrMatch, Move]]:
        for before, line in replay.steps(game):
            if not parse_concession(line):
                yield before, interpret_line(line)

    def completed(self, game: GameOrMatch) -> GameOrMatch:
        return replay.completed(game)

    def earlier_rounds(self, game: Game | Match) -> tuple[View, ...]:
        return game.view(None).earlier_rounds
