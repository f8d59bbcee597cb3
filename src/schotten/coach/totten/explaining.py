"""What a move cost, against a better one."""

from collections.abc import Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.advice import stones_after
from schotten.core.messages import Message
from schotten.core.protocols import AnyMove
from schotten.totten import Move, View

# The search can't tell a move from the best if it is closer than this.
AS_GOOD = 0.015


def explain(view: View, played: Move, best: Move, chances: Mapping[AnyMove, float]) -> Explanation:
    """`chances` has the mover's chance after each move that was searched, these two among them."""
    others = [move for move in chances if move not in (played, best)]
    as_good = tuple(move for move in others if chances[move] >= chances[best] - AS_GOOD)
    stones = tuple(stones_after(view, move, chances[move])[0] for move in (played, best))
    lost, kept = (view.consequence(move).claimable[1 - view.seat] for move in (played, best))
    if played.card and played.stone in set(lost) - set(kept):
        why = Message("why-loses-stone", card=played.card, stone=played.stone)
        return Explanation("stone_given_away", why, as_good, stones, (played.stone,))
    return Explanation(OTHER, Message("why-unclear"), as_good, stones)
