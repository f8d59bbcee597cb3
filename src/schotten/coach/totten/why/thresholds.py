"""How large a chance or a difference must be for a sentence to speak of it."""

# The search can't tell a move from the best if it is closer than this.
AS_GOOD = 0.015
# A stone whose chance changes by less than the first is left as it was.
LEVEL, CLEAR = 0.045, 0.1
# Above the one chance a stone is probably won, and below the other probably lost.
SAFE, SPARE = 0.75, 0.35
# Beyond these it is as good as won, or lost.
WON, LOST = 0.93, 0.2
# A plan is followed if its cards go to its stone in this share of the playouts.
FOLLOWED = 0.2
