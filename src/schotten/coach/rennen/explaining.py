"""What a move cost, against a better one. Each sets what a bet risks against what it gains."""

from collections.abc import Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.rennen.gambles import Gamble, gamble
from schotten.coach.themes import OTHER
from schotten.core.messages import Message, together
from schotten.engine.rennen.tables import Knowledge
from schotten.rennen import Move, View
from schotten.rennen.moves import FAIL, RISK, ROLL, ROLL_YELLOW, STOP
from schotten.rennen.opening import MOST_RISK
from schotten.rennen.track import FINISH, START

# Moves that are closer than this read as the same chance.
AS_GOOD = 0.001
# A gap of this many cards is a reason to be bold, or careful.
GAP = 3
EASY, HARD = 5, 9


def explain(
    view: View, played: Move, best: Move, chances: Mapping[Move, float], known: Knowledge
) -> Explanation:
    """`chances` has the mover's chance after each legal move."""
    assert view.player is not None
    others = [move for move in chances if move not in (played, best)]
    as_good = tuple(move for move in others if chances[move] >= chances[best] - AS_GOOD)
    choice = _Choice(view, view.player, chances, known)
    theme, why = choice.fault(played, best) or (OTHER, Message("race-unclear"))
    return Explanation(theme, why, as_good, focus=tuple(sorted({choice.here + 1, *choice.named})))


def _points(share: float) -> Message:
    count = round(100 * share)
    return Message("race-points", count=count) if count > 0 else Message("race-no-points")


class _Choice:
    def __init__(
        self, view: View, seat: int, chances: Mapping[Move, float], known: Knowledge
    ) -> None:
        self.view, self.chances, self.known = view, chances, known
        self.here, self.marker, self.risk = view.scotsmen[seat], view.markers[seat], view.risk[seat]
        self.rival = max(view.markers[other] for other in view.racing if other != seat)
        self.named: list[int] = []  # the positions of the cards that a sentence names

    def fault(self, played: Move, best: Move) -> tuple[str, Message] | None:
        """The theme and the sentences."""
        ground = self.here - self.marker
        trade = {"cards": _cards(self.marker - START), "markers": MOST_RISK - self.risk}
        match played.action, best.action:
            case "stop", "roll" if self.view.chance(best) == 1:
                gain = _points(self.chances[best] - self.chances[played])
                return "stopped_too_early", Message("race-sure-roll", gain=gain)
            case "stop", "roll":
                bet = self._good_roll(best)
                return "stopped_too_early", _both(bet, self._spur(best))
            case "roll", "stop" if self.view.chance(played) < 1:
                roll = gamble(self.view, played, self.known)
                bet = Message("race-bad-roll", **self._rolling(played, roll, 1 - roll.chance))
                return "rolled_too_long", _both(bet, self._warning(played))
            case "stop", "secure":
                return "stopped_too_early", Message("race-secure-not-stop", cards=_cards(ground))
            case "roll", "secure":
                return "rolled_too_long", Message("race-secure-not-roll", cards=_cards(ground))
            case "secure", "roll" if self.view.courage and self.risk < MOST_RISK:
                return "risk_wasted", Message("race-secure-loses-marker")
            case "secure", "roll" if self.marker == START:
                return "risk_wasted", Message("race-secure-leaves-start")
            case "fail", "risk":
                bet = Message("race-good-risk", **self._risking())
                return "risk_hoarded", _both(bet, self._spur(self._short_roll))
            case "risk", "fail":
                bet = Message("race-bad-risk", **self._risking())
                return "risk_wasted", _both(bet, self._need(self.here + 2))
            case "withdraw", "roll" if self.risk == MOST_RISK:
                return "withdrawal", Message("race-idle-withdrawal", cards=trade["cards"])
            case "withdraw", "roll":
                return "withdrawal", Message("race-bad-withdrawal", **trade)
            case "roll", "withdraw" if self.risk < MOST_RISK:
                bet = Message("race-good-withdrawal", **trade)
                return "withdrawal", _both(bet, self._need(self.here + 1))
            case "roll", "roll" if why := self._colours(best):
                return "wrong_colour", why
        return None

    @property
    def _short_roll(self) -> Move:
        assert self.view.pending
        return self.view.pending.roll

    def _stake(self, roll: Move) -> int:
        return self.here - self.view.consequence(roll).fallback

    def _good_roll(self, roll: Move) -> Message:
        bet = gamble(self.view, roll, self.known)
        said = self._rolling(roll, bet, bet.chance)
        if bet.missed - self.chances[STOP] > AS_GOOD:
            return Message(
                "race-free-roll", roll=said["roll"], often=said["often"], gain=said["gain"]
            )
        return Message("race-good-roll", **said)

    def _rolling(self, roll: Move, bet: Gamble, chance: float) -> dict[str, Message]:
        """The roll against stopping. The `chance` is that of the end which the sentence names."""
        stopped = self.chances[STOP]
        colour = "yellow" if roll.yellow else "red" if ROLL_YELLOW in self.chances else "plain"
        is_duel = self.view.track[self.here].kind == "duel"
        return {
            "roll": Message("race-duel") if is_duel else Message("race-roll", colour=colour),
            "often": Message("race-often", chance=chance, die=_die(bet)),
            "gain": _points(bet.passed - stopped),
            "cards": _cards(self._stake(roll)),
            "cost": _points(stopped - bet.missed),
        }

    def _risking(self) -> dict[str, Message | float]:
        """The risk die against giving the roll up."""
        bet, failed = gamble(self.view, RISK, self.known), self.chances[FAIL]
        stake = self._stake(self._short_roll)
        return {
            "saved": Message("race-turn-and", cards=_cards(stake))
            if stake
            else Message("race-turn"),
            "chance": bet.chance,
            "gain": _points(bet.passed - failed),
            "cost": _points(failed - bet.missed),
        }

    def _colours(self, best: Move) -> Message | None:
        if ROLL_YELLOW not in self.chances:  # a duel, in which the opponent makes no difference
            return None
        red, yellow = (gamble(self.view, roll, self.known) for roll in (ROLL, ROLL_YELLOW))
        odds = Message(
            "race-colour-odds", yellow=yellow.chance, red=red.chance, die=_die(red, yellow)
        )
        prize, worth = self._prize(red, yellow)
        is_harder = yellow.chance < red.chance
        if not best.yellow:
            if is_harder and prize:
                return Message("race-bad-yellow", odds=odds, prize=prize)
            return Message("race-idle-yellow", odds=odds) if is_harder else None
        if prize and worth > 0:
            return Message("race-good-yellow", odds=odds, prize=prize)
        return Message("race-easy-yellow", odds=odds) if yellow.chance > red.chance else None

    def _prize(self, red: Gamble, yellow: Gamble) -> tuple[Message | None, float]:
        """What yellow offers that red doesn't, and its worth."""
        plain, bold = self.view.consequence(ROLL), self.view.consequence(ROLL_YELLOW)
        more, less = yellow.passed - red.passed, yellow.missed - red.missed
        if plain.landing < bold.landing == FINISH:
            return Message("race-prize-finish", gain=_points(more)), more
        if jump := bold.landing - plain.landing:
            return Message("race-prize-jump", cards=_cards(jump), gain=_points(more)), more
        if (setback := bold.fallback - plain.fallback) and red.can_miss and yellow.can_miss:
            return Message("race-prize-safety", cards=_cards(setback), gain=_points(less)), less
        if bold.reward > plain.reward:
            return Message("race-prize-marker", gain=_points(more)), more
        return None, 0

    def _spur(self, roll: Move) -> Message | None:
        """Something that speaks for this bet."""
        landing, reward, fallback, _ = self.view.consequence(roll)
        if landing == FINISH:
            return Message("race-finishes")
        if fallback == START:
            return Message("race-refilled")
        if self.view.pending and (number := self._hardest(fallback + 1, self.here)):
            return Message("race-hard-again", number=number)
        if FINISH - self.rival <= GAP:
            return Message("race-rival-near", cards=_cards(FINISH - self.rival))
        if jump := landing - self.here - 1:
            return Message("race-jumps", cards=_cards(jump))
        if reward:
            return Message("race-regains")
        after = self.view.track[landing]
        if not after.is_red and after.number <= EASY:
            self.named.append(landing + 1)
            return Message("race-easy-next", number=after.number)
        if not self.view.pending and self.rival - self.here >= GAP:
            return Message("race-trails", cards=_cards(self.rival - self.here))
        return None

    def _warning(self, roll: Move) -> Message:
        """Something that speaks for stopping."""
        if setback := self.marker - self.view.consequence(roll).fallback:
            return Message("race-setback", cards=_cards(setback))
        if number := self._hardest(self.marker + 1, self.here):
            return Message("race-hard-again", number=number)
        if not self.risk:
            return Message("race-no-markers")
        if self.here - self.rival >= GAP:
            return Message("race-leads", cards=_cards(self.here - self.rival))
        return Message("race-try-later")

    def _need(self, first: int) -> Message | None:
        """What risk markers are worth having for, from that card on."""
        if number := self._hardest(first, FINISH):
            return Message("race-hard-ahead", number=number)
        return Message("race-last-marker") if self.view.pending and self.risk == 1 else None

    def _hardest(self, first: int, last: int) -> int | None:
        """The highest plain number on a stretch of the track, if it is a hard one."""
        cards = enumerate(self.view.track[first - 1 : last], first)
        hard = [(card.number, at) for at, card in cards if not card.is_red and card.number >= HARD]
        if not hard:
            return None
        number, position = max(hard)
        self.named.append(position)
        return number


def _die(*bets: Gamble) -> str:
    return "with" if any(bet.uses_risk for bet in bets) else "without"


def _cards(count: int) -> Message:
    return Message("race-cards", count=count)


def _both(first: Message, second: Message | None) -> Message:
    return together(first, second) if second else first
