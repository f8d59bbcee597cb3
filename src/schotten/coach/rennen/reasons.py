"""What a move stands to win and to lose."""

from schotten.coach.rennen.gambles import gamble
from schotten.core.messages import Message
from schotten.engine.rennen.tables import Knowledge
from schotten.rennen import Move, View
from schotten.rennen.dice import rescue_chance
from schotten.rennen.opening import MOST_RISK
from schotten.rennen.race import ShortRoll
from schotten.rennen.track import FINISH, START


def reason(view: View, move: Move, known: Knowledge | None = None) -> Message:
    """For a legal move of the player to act. With a table, it says what a throw can lead to."""
    seat = view.player
    assert seat is not None
    marker = view.markers[seat]
    ground = view.scotsmen[seat] - marker
    if move.action == "roll":
        points = _rolling(view, seat, move)
    elif view.pending:
        points = _short(view, seat, view.pending, move)
    elif move.action == "withdraw":
        regained = MOST_RISK - view.risk[seat]
        points = [Message("coach-withdraws", cards=marker - START, markers=regained)]
    elif move.action == "secure":
        points = [Message("coach-secures", cards=ground)]
    else:
        points = [Message("coach-banks", cards=ground), _standing(view, seat)]
    if known and move.action in ("roll", "risk") and (bet := gamble(view, move, known)).can_miss:
        points.append(Message("coach-either-way", passed=bet.passed, missed=bet.missed))
    return Message("coach-reason", points=points)


def _rolling(view: View, seat: int, roll: Move) -> list[Message]:
    ahead, (landing, reward, fallback, _) = view.scotsmen[seat] + 1, view.consequence(roll)
    plain, helped = view.chance(roll), view.chance(roll, with_risk=True)
    goal = "finish" if landing == FINISH else "card"
    if helped > plain:
        points = [Message("coach-rolls-with-risk", goal=goal, chance=plain, helped=helped)]
    else:
        points = [Message("coach-rolls", goal=goal, chance=plain)]
    if ahead < landing < FINISH:
        points.append(Message("coach-jumps", cards=landing - ahead))
    if landing < FINISH and reward:
        points.append(Message("coach-regains", markers=reward))
    if plain < 1:
        stake = view.scotsmen[seat] - fallback
        points.append(
            Message("coach-at-stake", cards=stake) if stake else Message("coach-nothing-at-stake")
        )
    return points


def _short(view: View, seat: int, short: ShortRoll, move: Move) -> list[Message]:
    ending, risk = view.consequence(short.roll), view.risk[seat]
    stake = view.scotsmen[seat] - ending.fallback
    if move.action == "risk":
        chance = rescue_chance(short.shortfall)
        left = Message("coach-leaves-markers", markers=risk - 1)
        if stake:
            return [Message("coach-saves-cards", cards=stake, chance=chance), left]
        return [Message("coach-saves-roll", chance=chance), left]
    lost = Message("coach-gives-up-cards", cards=stake) if stake else Message("coach-gives-up-turn")
    if ending.refill:
        return [Message("coach-starts-again", markers=risk + ending.refill), lost]
    return [Message("coach-keeps-markers", markers=risk), lost]


def _standing(view: View, seat: int) -> Message:
    rivals = [view.markers[rival] for rival in view.racing if rival != seat]
    lead = view.scotsmen[seat] - max(rivals)
    if lead > 0:
        return Message("coach-leads", cards=lead)
    return Message("coach-trails", cards=-lead) if lead else Message("coach-level")
