"""Where everything stands in Totten's observations and masks. docs/environments.md explains it.

Trained networks depend on these numbers, so a change is a new version of the environment. The base
game's observation and mask are the start of the tactic variant's.
"""

from schotten.engine.batch.layout import Layout

STONES, CLAN, WILDS, MODES, TACTICS = 9, 54, 3, 2, 9
CARDS = CLAN + TACTICS
MOST_ROUNDS = 25  # whose scores still fit an int8
PHASES = ("play", "claim", "draw", "recruit", "return", "over")

# An axis of 2 is the observer, then the opponent, unless a comment says otherwise.
LAYOUT = Layout()
HAND = LAYOUT.add("hand", CLAN)
SIDES = LAYOUT.add("sides", 2, STONES, CLAN)
DISCARD = LAYOUT.add("discard", CLAN)
FIRST = LAYOUT.add("first", 2, STONES)
OWNED = LAYOUT.add("owned", 2, STONES)
TO_ACT = LAYOUT.add("to_act", 2)
PHASE = LAYOUT.add("phase", len(PHASES))
HAND_SIZES = LAYOUT.add("hand_sizes", 2, most=9)
DECKS = LAYOUT.add("decks", 2, most=CLAN)  # clan, tactic
DRAWS_LEFT = LAYOUT.add("draws_left", 1, most=3)
PASSES = LAYOUT.add("passes", 1, most=2)
RULES = LAYOUT.add("rules", 2)  # expert, manual claims
ROUNDS_LEFT = LAYOUT.add("rounds_left", 1, most=MOST_ROUNDS - 1)
STARTS_NEXT = LAYOUT.add("starts_next", 1)
SCORES = LAYOUT.add("scores", 2, most=5 * MOST_ROUNDS)
BASE_SIZE = LAYOUT.size
TACTIC_HAND = LAYOUT.add("tactic_hand", TACTICS, most=2)
WILD_SIDES = LAYOUT.add("wild_sides", 2, STONES, WILDS)
STONE_MODES = LAYOUT.add("modes", MODES, STONES)  # blind, mud
TACTIC_DISCARD = LAYOUT.add("tactic_discard", TACTICS, most=2)
TACTICS_HELD = LAYOUT.add("tactics_held", 2, most=9)
TACTICS_PLAYED = LAYOUT.add("tactics_played", 2, most=10)
JOKERS_PLAYED = LAYOUT.add("jokers_played", 2)
RETURNS_LEFT = LAYOUT.add("returns_left", 1, most=2)
BURIED = LAYOUT.add("buried", 2, CARDS)  # last in its deck, last but one
BURIED_BY_OPPONENT = LAYOUT.add("buried_by_opponent", 2, most=2)  # clan, tactic
OPPONENT_HOLDS = LAYOUT.add("opponent_holds", CARDS, most=2)

# The first action of each kind. Within one, the card counts up, and for each card the stone.
_ACTIONS = Layout()
PLAY_CLAN = _ACTIONS.add("play a clan card", CLAN, STONES)
PASS = _ACTIONS.add("pass", 1)
CLAIM = _ACTIONS.add("claim", STONES)
DONE = _ACTIONS.add("done", 1)
BASE_ACTIONS = _ACTIONS.size
PLAY_TACTIC = _ACTIONS.add("play a wild card or a mode", WILDS + MODES, STONES)
DRAW = _ACTIONS.add("draw", 2)
RECRUITER = _ACTIONS.add("recruiter", 1)
RETURN = _ACTIONS.add("return", CARDS)
STRATEGIST = _ACTIONS.add("strategist", CLAN + WILDS, STONES + 1)
BANSHEE = _ACTIONS.add("banshee", CLAN + WILDS)
TRAITOR = _ACTIONS.add("traitor", CLAN, STONES)
ACTIONS = _ACTIONS.size
