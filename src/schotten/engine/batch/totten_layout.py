"""Where everything stands in Totten's observations and masks. docs/environments.md explains it.

Trained networks depend on these numbers, so a change is a new version of the environment. The base
game's observation and mask are the start of the tactic variant's.
"""

import numpy as np

from schotten.engine.batch.layout import Layout
from schotten.engine.totten.rules.cards import COLOURS, ROW_BITS, TACTIC
from schotten.totten.editions import EDITIONS

STONES, WILDS, MODES, TACTICS = 9, 3, 2, 9
MOST_ROUNDS = 25  # whose scores still fit an int8
PHASES = ("play", "claim", "draw", "recruit", "return", "over")


class Places:
    """For an edition with this many strengths."""

    def __init__(self, strengths: int) -> None:
        self.CLAN = clan = COLOURS * strengths
        self.CARDS = cards = clan + TACTICS
        # By the engine's number for a card, its place among cards with no gaps and one Joker.
        self.INDEX = [card // ROW_BITS * strengths + card % ROW_BITS for card in range(TACTIC)]
        self.INDEX += [*range(clan, cards), clan]

        # An axis of 2 is the observer, then the opponent, unless a comment says otherwise.
        self.LAYOUT = parts = Layout()
        self.HAND = parts.add("hand", clan)
        self.SIDES = parts.add("sides", 2, STONES, clan)
        self.DISCARD = parts.add("discard", clan)
        self.FIRST = parts.add("first", 2, STONES)
        self.OWNED = parts.add("owned", 2, STONES)
        self.TO_ACT = parts.add("to_act", 2)
        self.PHASE = parts.add("phase", len(PHASES))
        self.HAND_SIZES = parts.add("hand_sizes", 2, most=9)
        self.DECKS = parts.add("decks", 2, most=clan)  # clan, tactic
        self.DRAWS_LEFT = parts.add("draws_left", 1, most=3)
        self.PASSES = parts.add("passes", 1, most=2)
        self.RULES = parts.add("rules", 2)  # expert, manual claims
        self.ROUNDS_LEFT = parts.add("rounds_left", 1, most=MOST_ROUNDS - 1)
        self.STARTS_NEXT = parts.add("starts_next", 1)
        self.SCORES = parts.add("scores", 2, most=5 * MOST_ROUNDS)
        self.BASE_SIZE = parts.size
        self.TACTIC_HAND = parts.add("tactic_hand", TACTICS, most=2)
        self.WILD_SIDES = parts.add("wild_sides", 2, STONES, WILDS)
        self.STONE_MODES = parts.add("modes", MODES, STONES)  # blind, mud
        self.TACTIC_DISCARD = parts.add("tactic_discard", TACTICS, most=2)
        self.TACTICS_HELD = parts.add("tactics_held", 2, most=9)
        self.TACTICS_PLAYED = parts.add("tactics_played", 2, most=10)
        self.JOKERS_PLAYED = parts.add("jokers_played", 2)
        self.RETURNS_LEFT = parts.add("returns_left", 1, most=2)
        # At the end of its deck at which cards return, and next to that.
        self.BURIED = parts.add("buried", 2, cards)
        self.BURIED_BY_OPPONENT = parts.add("buried_by_opponent", 2, most=2)  # clan, tactic
        self.OPPONENT_HOLDS = parts.add("opponent_holds", cards, most=2)
        self.SIZE = parts.size

        # The first action of each kind. In one, the card counts up, and for each card the stone.
        actions = Layout()
        self.PLAY_CLAN = actions.add("play a clan card", clan, STONES)
        self.PASS = actions.add("pass", 1)
        self.CLAIM = actions.add("claim", STONES)
        self.DONE = actions.add("done", 1)
        self.BASE_ACTIONS = actions.size
        self.PLAY_TACTIC = actions.add("play a wild card or a mode", WILDS + MODES, STONES)
        self.DRAW = actions.add("draw", 2)
        self.RECRUITER = actions.add("recruiter", 1)
        self.RETURN = actions.add("return", cards)
        self.STRATEGIST = actions.add("strategist", clan + WILDS, STONES + 1)
        self.BANSHEE = actions.add("banshee", clan + WILDS)
        self.TRAITOR = actions.add("traitor", clan, STONES)
        self.ACTIONS = actions.size


PLACES = {edition: Places(edition.strongest) for edition in EDITIONS}

# The same numbers for compiled code: a record for each number of strengths from the fewest.
FEWEST_STRENGTHS = 9
_FIELDS = [
    {name: value for name, value in vars(Places(strengths)).items() if name != "LAYOUT"}
    for strengths in range(FEWEST_STRENGTHS, ROW_BITS + 1)
]
RECORDS = np.array(
    [tuple(fields.values()) for fields in _FIELDS],
    np.dtype([(name, "i8", np.shape(value)) for name, value in _FIELDS[0].items()], align=True),
)
