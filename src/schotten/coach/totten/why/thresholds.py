"""How large a chance or a difference must be to count. All were set by reading real mistakes."""

# The search can't tell a move from the best if it is closer than this.
AS_GOOD = 0.015
# Another place for the played card is sound if it loses less than this, and this share of the loss.
NEARLY, LEFT_OVER = 0.05, 1 / 6
# Shares of a loss.
LITTLE, MUCH = 1 / 3, 2 / 3
# A stone whose chance changes by less than the first is left as it was.
LEVEL, PLAIN, CLEAR = 0.045, 0.07, 0.1
# For want of another cause, a fact is told if its stone's chance falls by this.
SLIGHT = 0.02
# Above the one chance a stone is probably won, and below the other probably lost.
SAFE, SPARE = 0.75, 0.35
# A stone with a lower chance is all but lost.
LOST = 0.2
# A stone is needed if it is held in this share of the rounds that are won.
NEEDED = 0.6
# How much more often a round is won with a given stone than without it.
USUAL_IMPORTANCE = 0.3
# A way to win a stone is named only if it accounts for this share of what is lost there.
LEAST_PART = 0.3
# A plan is followed if its cards go to its stone in this share of the playouts.
FOLLOWED = 0.2
# A card is missed at a stone if it helps to win there in this much less of the playouts.
MISSED = 0.15
# A card goes to a stone anyway in this share of the playouts, and this much more than another.
ANYWAY, FREER = 0.6, 0.25
# What no stone's chance shows is blamed for this share of a loss, and for less than what one does.
UNSEEN_SHARE, MOST_UNSEEN = 0.2, 0.012
# Such findings are ranked among themselves by these factors.
WEAKEST, WEAK, STRONG = 0.85, 0.9, 1.1
# Faint evidence accounts for no greater loss than this, or than this share of what there was.
MODEST, MOST_SHARE = 0.2, 0.7
# A cost is the cause only if it explains this share of the loss, or this much of a large one.
LEAST_SHARE, ENOUGH = 0.08, 0.01
# Several facts may be true of one stone. What is lost there counts this much for each kind of them.
CERTAIN, TELLING, VAGUE = 2.5, 1.15, 0.5
