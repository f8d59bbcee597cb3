"""Where everything stands in Rennen's observations. docs/environments.md explains it.

Trained networks depend on these numbers, so a change is a new version of the environment.
"""

from schotten.engine.batch.layout import Layout
from schotten.engine.rennen.state import FINISH, KINDS, MOST_MOVES, MOST_PLAYERS, MOST_RISK, PHASES

POSITIONS = FINISH + 1

# An axis of MOST_PLAYERS starts with the observer and goes round the table, except in `seat`.
LAYOUT = Layout()
CARD_KINDS = LAYOUT.add("kinds", FINISH, len(KINDS))
CARD_NUMBERS = LAYOUT.add("numbers", FINISH, 2, most=12)
MARKERS = LAYOUT.add("markers", MOST_PLAYERS, POSITIONS)
SCOTSMAN = LAYOUT.add("scotsman", POSITIONS)
RISK = LAYOUT.add("risk", MOST_PLAYERS, most=MOST_RISK)
PLACE = LAYOUT.add("place", MOST_PLAYERS, most=MOST_PLAYERS - 1)
TO_ACT = LAYOUT.add("to_act", MOST_PLAYERS)
SEAT = LAYOUT.add("seat", MOST_PLAYERS)
PHASE = LAYOUT.add("phase", len(PHASES))
PASSED = LAYOUT.add("passed", 1, most=FINISH)
COURAGE = LAYOUT.add("courage", 1)
CATCH_UP = LAYOUT.add("catch_up", 1)
NEEDED = LAYOUT.add("needed", 1, most=13)
SHORTFALL = LAYOUT.add("shortfall", 1, most=11)
YELLOW = LAYOUT.add("yellow", 1)
PLACES = LAYOUT.add("places", 1)
MOVES_MADE = LAYOUT.add("moves_made", 2, most=max(99, MOST_MOVES // 100))  # hundreds, the rest
