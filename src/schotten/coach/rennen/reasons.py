"""What a move stands to win and to lose, in a player's words."""

from schotten.coach.words import counted, percent, sentence
from schotten.rennen import Move, View
from schotten.rennen.dice import rescue_chance
from schotten.rennen.opening import MOST_RISK
from schotten.rennen.race import ShortRoll
from schotten.rennen.track import FINISH, START


def reason(view: View, move: Move) -> str:
    """For a legal move of the player to act."""
    seat = view.player
    assert seat is not None
    marker = view.markers[seat]
    ground = counted(view.scotsmen[seat] - marker, "card")
    if move.action == "roll":
        clauses = _rolling(view, seat, move)
    elif view.pending:
        clauses = _short(view, seat, view.pending, move)
    elif move.action == "withdraw":
        regained = counted(MOST_RISK - view.risk[seat], "risk marker")
        clauses = [f"gives up {counted(marker - START, 'card')} and the turn for {regained}"]
    elif move.action == "secure":
        clauses = [f"banks {ground} and rolls on"]
    else:
        clauses = [f"banks {ground}", _standing(view, seat)]
    return sentence(clauses)


def _rolling(view: View, seat: int, roll: Move) -> list[str]:
    ahead, (landing, reward, fallback, _) = view.scotsmen[seat] + 1, view.consequence(roll)
    plain, helped = view.chance(roll), view.chance(roll, with_risk=True)
    goal = "finishes" if landing == FINISH else "passes the card ahead"
    with_risk = f", or {percent(helped)} with a risk marker" if helped > plain else ""
    clauses = [f"{goal} {percent(plain)} of the time{with_risk}"]
    if ahead < landing < FINISH:
        clauses.append(f"jumps {counted(landing - ahead, 'card')} further")
    if landing < FINISH and reward:
        regained = "a risk marker" if reward == 1 else counted(reward, "risk marker")
        clauses.append(f"wins {regained} back if it passes")
    if plain < 1:
        stake = view.scotsmen[seat] - fallback
        clauses.append(f"{counted(stake, 'card')} at stake" if stake else "no ground at stake")
    return clauses


def _short(view: View, seat: int, short: ShortRoll, move: Move) -> list[str]:
    ending, risk = view.consequence(short.roll), view.risk[seat]
    stake = view.scotsmen[seat] - ending.fallback
    if move.action == "risk":
        saved = f"saves {counted(stake, 'card')} and the roll" if stake else "saves the roll"
        return [
            f"{saved} {percent(rescue_chance(short.shortfall))} of the time",
            f"leaves {counted(risk - 1, 'risk marker')}",
        ]
    verb = "starts again with" if ending.refill else "keeps"
    return [
        f"{verb} {counted(risk + ending.refill, 'risk marker')}",
        f"gives up {counted(stake, 'card') if stake else 'the turn'}",
    ]


def _standing(view: View, seat: int) -> str:
    rivals = [view.markers[rival] for rival in view.racing if rival != seat]
    lead = view.scotsmen[seat] - max(rivals)
    if lead > 0:
        return f"leads by {lead}"
    return f"stays {-lead} behind the leader" if lead else "draws level with the leader"
