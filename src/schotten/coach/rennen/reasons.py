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
    stake = _stake(view, seat, view.pending.roll) if view.pending else view.scotsmen[seat] - marker
    ground = counted(stake, "card")
    if move.action == "roll":
        return sentence(_rolling(view, seat, move))
    if view.pending and move.action == "risk":
        rescued = rescue_chance(view.pending.shortfall)
        saved = f"saves {ground} and the roll" if stake else "saves the roll"
        clauses = [
            f"{saved} {rescued:.0%} of the time",
            f"leaves {counted(risk - 1, 'risk marker')}",
        ]
    elif move.action == "fail":
        refills = stake == view.scotsmen[seat] - START and risk < MOST_RISK
        clauses = [
            f"starts again with {MOST_RISK} risk markers"
            if refills
            else f"keeps {counted(risk, 'risk marker')}",
            f"gives up {ground if stake else 'the turn'}",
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
    furthest = FINISH - 1 if marker == START else FINISH
    landing = min(position + (card.jump if roll.yellow else 0), furthest)
    goal = "finishes" if landing == FINISH else "passes the card ahead"
    with_risk = f", or {helped:.0%} with a risk marker" if helped > plain else ""
    clauses = [f"{goal} {plain:.0%} of the time{with_risk}"]
    if position < landing < FINISH:
        clauses.append(f"jumps {counted(landing - position, 'card')} further")
    earned = view.courage + (roll.yellow and card.kind == "refund")
    if landing < FINISH and (reward := min(earned, MOST_RISK - view.risk[seat])):
        regained = "a risk marker" if reward == 1 else counted(reward, "risk marker")
        clauses.append(f"wins {regained} back if it passes")
    if plain < 1:
        stake = _stake(view, seat, roll)
        clauses.append(f"{counted(stake, 'card')} at stake" if stake else "no ground at stake")
    return clauses


def _stake(view: View, seat: int, roll: Move) -> int:
    """How far the Scotsman falls back if the roll fails."""
    scotsman, marker = view.scotsmen[seat], view.markers[seat]
    sets_back = view.track[scotsman].kind == "back" and not roll.yellow
    return scotsman - max(START, marker - SETBACK * sets_back)


def _standing(view: View, seat: int) -> str:
    rivals = [view.markers[rival] for rival in view.racing if rival != seat]
    lead = view.scotsmen[seat] - max(rivals)
    if lead > 0:
        return f"leads by {lead}"
    return f"stays {-lead} behind the leader" if lead else "draws level with the leader"
