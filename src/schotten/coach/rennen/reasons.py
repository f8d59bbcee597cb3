"""What a move stands to win and to lose, in a player's words."""

from schotten.coach.words import counted, sentence
from schotten.rennen import Move, View
from schotten.rennen.dice import rescue_chance
from schotten.rennen.opening import MOST_RISK
from schotten.rennen.track import FINISH, SETBACK, START


def reason(view: View, move: Move) -> str:
    """For a legal move of the player to act."""
    seat = view.player
    assert seat is not None
    marker, risk = view.markers[seat], view.risk[seat]
    gained = view.scotsmen[seat] - marker
    ground = counted(gained, "card")
    if move.action == "roll":
        return sentence(_rolling(view, seat, move))
    if view.pending and move.action == "risk":
        rescued = rescue_chance(view.pending.shortfall)
        saved = f"saves {ground} and the roll" if gained else "saves the roll"
        clauses = [
            f"{saved} {rescued:.0%} of the time",
            f"leaves {counted(risk - 1, 'risk marker')}",
        ]
    elif move.action == "fail":
        clauses = [
            f"keeps {counted(risk, 'risk marker')}",
            f"gives up {ground if gained else 'the turn'}",
        ]
    elif move.action == "withdraw":
        regained = counted(MOST_RISK - risk, "risk marker")
        clauses = [f"gives up {counted(marker - START, 'card')} and the turn for {regained}"]
    elif move.action == "secure":
        clauses = [f"banks {ground} and rolls on"]
    else:
        clauses = [f"banks {ground}", _standing(view, seat)]
    return sentence(clauses)


def _rolling(view: View, seat: int, roll: Move) -> list[str]:
    position = view.scotsmen[seat] + 1
    card, marker = view.track[position - 1], view.markers[seat]
    plain, helped = view.chance(roll), view.chance(roll, with_risk=True)
    goal = "finishes" if position == FINISH else "passes the card ahead"
    with_risk = f", or {helped:.0%} with a risk marker" if helped > plain else ""
    clauses = [f"{goal} {plain:.0%} of the time{with_risk}"]
    if roll.yellow and card.jump:
        clauses.append(f"jumps {counted(card.jump, 'card')} further")
    if view.risk[seat] < MOST_RISK and (view.courage or (roll.yellow and card.kind == "refund")):
        clauses.append("wins a risk marker back if it passes")
    setback = min(SETBACK, marker) if card.kind == "back" and not roll.yellow else 0
    if plain < 1:
        stake = position - 1 - marker + setback
        clauses.append(f"{counted(stake, 'card')} at stake" if stake else "no ground at stake")
    return clauses


def _standing(view: View, seat: int) -> str:
    rivals = [view.markers[rival] for rival in view.racing if rival != seat]
    lead = view.scotsmen[seat] - max(rivals)
    if lead > 0:
        return f"leads by {lead}"
    return f"stays {-lead} behind the leader" if lead else "draws level with the leader"
