"""Two moves side by side: at which stones the difference lies, and what is lost there."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property
from itertools import product
from typing import Any

import numpy as np

from schotten.coach.totten.prospects import Plan, Prospects
from schotten.coach.totten.stones import Figures, guessed
from schotten.coach.totten.why.lines import Branch, Line, given, yes
from schotten.coach.totten.why.playouts import RANKS, Way, corrected, play_out
from schotten.coach.totten.why.thresholds import AS_GOOD, CLEAR, FOLLOWED, LEVEL, SAFE, SPARE
from schotten.engine.totten.bridge import MOVE_NUMBERS, encode_with_automatic_claims
from schotten.totten import Card, Move, View
from schotten.totten.results import victory
from schotten.totten.stones import STONE_NUMBERS, Stone
from schotten.totten.tactics import may_play_tactic

# Another place for the played card is sound if it loses less than this, and this share of the loss.
NEARLY, LEFT_OVER = 0.05, 1 / 6
# A stone is needed if it is held in this share of the rounds that are won.
NEEDED = 0.6
# How much more often a round is won with a given stone than without it.
USUAL_IMPORTANCE = 0.3
# A way to win a stone is named only if it accounts for this share of what is lost there.
LEAST_PART = 0.3
# A card goes to a stone anyway in this share of the playouts, and this much more than another.
ANYWAY, FREER = 0.45, 0.1


class Comparison:
    """The `good` moves are the best and its `peers`. Those `here` go to the played move's stone.

    Only the best move proves the stones `taken`, and only the played one gives up those `conceded`.
    """

    def __init__(
        self, view: View, moves: tuple[Move, Move], chances: Mapping[Move, float], worlds: int
    ) -> None:
        """The played move and the best. `chances` has the round's after each that was searched."""
        root, playouts = encode_with_automatic_claims(view), play_out(view, moves, worlds)
        guesses = [guessed(root, MOVE_NUMBERS[move]) for move in moves]
        odds = corrected(guesses, [each.owners for each in playouts])
        lines = zip(moves, playouts, odds, strict=True)
        self.played, self.best = played, best = [Line(view, *each) for each in lines]
        self.view, self.seat, self.before = view, played.seat, Prospects(view)
        self.win, self.loss = chances[best.move], chances[best.move] - chances[played.move]
        self.gained_time = float(best.playouts.won_soon.mean() - played.playouts.won_soon.mean())
        rival = 1 - self.seat
        self.fears_tactics = bool(view.tactics_held[rival]) and may_play_tactic(view, rival)
        self.chances, self.touched = chances, {*played.touched, *best.touched}
        near = (move for move in chances if chances[move] >= self.win - AS_GOOD)
        self.peers = [Branch(view, move) for move in near if move not in moves]
        self.good = [best, *self.peers]
        self.here = [good for good in self.good if good.at == played.at]
        self.taken = best.proves_beyond(played, self.seat)
        self.conceded = played.proves_beyond(best, rival)
        middle = {n: (played.odds[n] + best.odds[n]) / 2 for n in STONE_NUMBERS}
        self.importance: dict[int, float] = {
            n: _round_chance(middle | {n: 1}) - _round_chance(middle | {n: 0}) for n in middle
        }

    def shown(self) -> tuple[tuple[float, ...], tuple[float, ...]]:
        """Each stone's chance after either move. A win leaves only its own stones to compare."""
        played, best = self.played.odds, self.best.odds
        if self.best.wins:
            claimed = self.played.playouts.claimed.mean(axis=0)
            best = played | dict.fromkeys(self.taken, 1.0)
            played = played | {n: float(claimed[n - 1]) for n in self.taken}
        return tuple(played.values()), tuple(best.values())

    def drop(self, number: int) -> float:
        """What the played move loses of a stone's chance."""
        return float(self.best.odds[number] - self.played.odds[number])

    def stake(self, number: int, sign: int = 1) -> float:
        """What that comes to for the round. The board shows a drop, so it counts by itself too."""
        drop = sign * self.drop(number)
        return drop * (self.importance[number] + USUAL_IMPORTANCE) / 2 if drop >= LEVEL else 0

    @cached_property
    def worst(self) -> int | None:
        """The stone at which most is lost, if that is a clear loss."""
        number = max(STONE_NUMBERS, key=self.stake)
        return number if self.drop(number) > CLEAR else None

    def fall(self, number: int) -> dict[str, Any]:
        """The arguments of a sentence that quotes a stone's chances."""
        return {"better": self.best.odds[number], "worse": self.played.odds[number]}

    def fate(self, number: int) -> str:
        """Whether a stone is probably "won" or "lost" after either move, or "open"."""
        chances = self.best.odds[number], self.played.odds[number]
        return "lost" if max(chances) < SPARE else "won" if min(chances) > SAFE else "open"

    def saved_by(self, moves: Iterable[Move]) -> float:
        """The share of the loss that the best of these would have saved, if it was searched."""
        lost = (self.win - self.chances[move] for move in moves if move in self.chances)
        return max(0, 1 - min(lost, default=1) / self.loss)

    def must_take(self) -> list[int]:
        """The stones that every good move proves, and the played one doesn't."""
        return [n for n in self.taken if all(n in peer.proved[self.seat] for peer in self.peers)]

    def is_good_at(self, number: int, cards: Sequence[Card | None]) -> bool:
        """Whether a good move lays one of those cards at that stone."""
        return any(good.at == number and good.laid in cards for good in self.good)

    def is_fatal(self) -> bool:
        """Whether most of the loss is that the opponent can then win in their next turn."""
        added = self.played.playouts.lost_at_once - self.best.playouts.lost_at_once
        return added > max(2 * CLEAR, self.loss / 2)

    def fatality(self) -> dict[str, object]:
        """The arguments of a sentence that says so. With no cards to draw, none is hidden."""
        chance, hidden = self.played.playouts.lost_at_once, yes(any(self.view.deck_sizes))
        return {"stone": self.last_straw, "chance": chance, "hidden": hidden}

    @cached_property
    def last_straw(self) -> int:
        """The stone by which they do."""
        played, rival = self.played, 1 - self.seat
        stones = played.claimed(rival)
        still = [n for n, each in enumerate(stones, 1) if each.owner is None]
        numbers = played.proved[rival] if victory(stones, rival) or not still else still
        # If they take two, it is the one that the best move would have held.
        return max(numbers, key=lambda n: played.playouts.fatal[n - 1] * (CLEAR + self.drop(n)))

    def need_of(self, number: int) -> float:
        """The share of the best move's wins that have the stone: all, if to lose it is fatal."""
        playouts, rival = self.best.playouts, 1 - self.seat
        if victory(given(self.best.stones, [number], rival), rival):
            return 1
        return float(playouts.claimed[playouts.won, number - 1].sum() / max(1, playouts.won.sum()))

    @cached_property
    def same_start(self) -> bool:
        """Whether both moves open a side with the same card or the same plan, at two stones."""
        played, best = self.played, self.best
        if not (played.opens and best.opens) or played.at == best.at:
            return False
        is_joint = best.aim and best.aim.is_strong and played.laid in best.aim.held
        return played.laid == best.laid or bool(is_joint)

    @cached_property
    def same_plan(self) -> bool:
        """Whether the played move has as good a plan as the best, which is then no argument."""
        played, best, mine, better = self.played, self.best, self.played.aim, self.best.aim
        if not (mine and better and mine.goal >= better.goal and mine.matches(better)):
            return False
        return bool(self.shared) or (played.opens and best.opens)

    @cached_property
    def shared(self) -> list[Card]:
        """The cards of the hand that both moves play, or plan with."""
        return [card for card in self.view.hand if card in self.played.planned & self.best.planned]

    @cached_property
    def is_waiting(self) -> bool:
        """Whether the best move only puts a card at a stone that is probably lost anyway."""
        best, played, number = self.best, self.played, self.best.at
        if best.laid not in self.before.hand or number in played.touched:
            return False
        is_least = all(best.odds[n] > played.odds[number] + LEVEL for n in played.touched)
        is_lost = bool(best.facing) and self.fate(number) == "lost"
        is_spare = not (best.is_strong or self.stake(number) or self.need_of(number) > NEEDED)
        return is_least and is_lost and is_spare

    def spare_place(self, missed: Sequence[int]) -> int | None:
        """Another stone for the played card, where it is a sound move and is not `missed`."""
        played, best = self.played, self.best
        least = self.win - min(NEARLY, LEFT_OVER * self.loss)
        places = (m for m, c in self.chances.items() if m.card == played.move.card and c > least)
        for good in (*self.good, *(Branch(self.view, move) for move in places)):
            if good.laid != played.move.card or good.at in (0, played.at, *missed):
                continue
            is_spare = len(good.facing) > 1 or (not good.opens and played.odds[good.at] < SPARE)
            is_gain = good is best and not good.opens and self.stake(good.at)
            if is_spare and not (good.is_strong or is_gain) and good.laid in self.before.hand:
                return good.at
        return None

    @cached_property
    def is_free(self) -> bool:
        """Whether the best move's card would go to its stone anyway, unlike the played one."""
        played, best = self.played, self.best
        if not (played.laid and best.laid) or {played.laid, best.laid} - {*self.before.hand}:
            return False
        anyway = played.playouts.goes_to(best.laid, best.at)
        return anyway > max(ANYWAY, best.playouts.goes_to(played.laid, played.at) + FREER)

    @cached_property
    def gives_nothing_away(self) -> bool:
        """Whether the best move only carries out a plan that is all in hand, and likely to win."""
        best = self.best
        is_clan = best.laid in self.before.hand
        is_costly = any(self.drop(n) < -CLEAR for n in {*STONE_NUMBERS} - self.touched)
        is_good = is_clan and not is_costly and (best.is_strong or best.odds[best.at] > SAFE)
        return is_good and best.is_sure and (not best.opens or bool(best.aim and best.aim.is_safe))

    def claimed_more(self, number: int) -> float:
        """How much more often a stone is claimed before the round ends."""
        better, worse = (each.playouts.claimed[:, number - 1] for each in (self.best, self.played))
        return float((better - worse).mean())

    def cut(self, number: int, rank: int) -> float:
        """How much less often a stone is won with that class of formation."""
        better, worse = (each.playouts.wins(number, rank) for each in (self.best, self.played))
        return float((better - worse).mean())

    def lost_way(self, number: int) -> Way | None:
        """The way to win a stone that the played move cuts most."""
        cuts = [self.cut(number, rank) for rank in RANKS]
        is_felt = max(cuts) >= LEAST_PART * self.drop(number) > 0
        return self.best.playouts.way(number, cuts.index(max(cuts))) if is_felt else None

    def lost_plan(self, number: int) -> Plan | None:
        """The same as a plan."""
        way = self.lost_way(number)
        plan = way and self.best.playouts.plan_for(way, self.before, number)
        return plan if plan and self.is_left_free(number, plan) else None

    def is_left_free(self, number: int, plan: Plan) -> bool:
        """Whether it needs no card that the best move plans with at another stone."""
        best = self.best
        used = {best.move.card, *(best.aim.held if best.aim else ())}
        if not best.holds_aim:  # or else the played card has a better plan too
            used -= {self.played.move.card}
        return number == best.at or used.isdisjoint(plan.held)

    def ended_plan(self, number: int, card: Card | None = None) -> Plan | None:
        """One that the best move's playouts follow, and that the played move leaves no match for.

        This is weaker evidence than a lost way, which a round that ends early may never show.
        """
        playouts = self.best.playouts
        plans = [
            plan
            for plan in self.before.sensible(number)
            if (card in plan.held if card else not plan.outs)
            and not self.played.has_match(number, plan)
            and self.is_left_free(number, plan)
            and playouts.has_all(number, plan.held).mean() > FOLLOWED
        ]
        return max(plans, key=lambda plan: (not plan.outs, plan.goal.rank), default=None)


def _round_chance(odds: dict[int, float]) -> float:
    """As if the stones fell independently."""
    rows, results = _every_ending()
    mine = np.array(list(odds.values()))
    return float(np.where(rows, mine, 1 - mine).prod(axis=1) @ results)


@cache
def _every_ending() -> tuple[Figures, Figures]:
    """Each way to share the stones, and its worth. Where both seats have won, it is a race."""
    rows = list(product((0, 1), repeat=len(STONE_NUMBERS)))
    tables = [[Stone(owner=owner) for owner in row] for row in rows]
    results = [(1 + bool(victory(each, 1)) - bool(victory(each, 0))) / 2 for each in tables]
    return np.array(rows), np.array(results)
