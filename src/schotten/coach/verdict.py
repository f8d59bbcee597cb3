"""A review in plain words: who played better, whether luck agreed, and what decided it."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, Literal, NamedTuple

from schotten import rennen
from schotten.coach.ledger import MISTAKE, Account, Review, Shares, summed
from schotten.coach.level import is_below_levels, nearest_level, rating
from schotten.coach.scores import Score
from schotten.core.messages import Message, says
from schotten.core.protocols import Game

# To have played better takes a mistake's worth of lead, and this ratio of losses per decision.
CLEARLY_WORSE = 1.25
# Less luck than this, on balance, favours nobody.
LUCKY = 0.1
MOST_MOMENTS = 3
# Any player can make fewer decisions than this without a fault.
FEWEST_FOR_LEVEL = 10


class Moment(NamedTuple):
    """A step's move, or its draw or roll, and what that did to each seat's chance."""

    step: int
    kind: Literal["move", "luck"]
    shift: Shares


class Verdict(NamedTuple):
    """`luck` is None where nothing is known of it. The moments are in the order of play."""

    result: Message
    play: Message
    luck: Message | None
    moments: tuple[Moment, ...]

    def to_dict(self) -> dict[str, Any]:
        return {
            **says("result", self.result),
            **says("play", self.play),
            **says("luck", self.luck),
            "moments": [moment._asdict() for moment in self.moments],
        }


def verdict(review: Review) -> Verdict:
    accounts = review.accounts
    winner = review.result.index(1) if review.result and 1 in review.result else None
    judged = [seat for seat, account in enumerate(accounts) if account.errors is not None]
    if len(judged) == len(accounts):
        better, play = _play(accounts)
        lucks = [_all_luck(account, review.end.game) for account in accounts]
        luck = _luck(accounts, lucks, better, winner)
    elif judged:
        play, luck = _one_side(review, judged[0])
    else:
        play, luck = Message("verdict-unjudged"), None
    result = _result(review.title.args.get("place", "round"), bool(review.result), winner)
    return Verdict(result, play, luck, _moments(review, winner))


def match_verdict(game: Game, rounds: Sequence[Sequence[Account]]) -> Verdict | None:
    """From the accounts of each round. None unless it is a match, with more rounds than one."""
    if game.view(None).game != "totten" or len(rounds) < 2:
        return None
    accounts, result = summed(rounds), _result("match", game.is_over, game.winner)
    if any(account.errors is None for account in accounts):
        return Verdict(result, Message("verdict-unjudged"), None, ())
    better, play = _play(accounts)
    lucks = [
        fmean(_all_luck(each, "totten") for each in seat) for seat in zip(*rounds, strict=True)
    ]
    # A match goes by points, so the chances of its rounds can't show that luck decided it.
    return Verdict(result, play, _luck(accounts, lucks, better, None), ())


def played_like(seat: int, scores: Sequence[Score]) -> Message | None:
    """The seat's level, in tens of points. None if the scores don't show one."""
    found = rating(scores)
    if found is None or sum(each.decisions for each in scores) < FEWEST_FOR_LEVEL:
        return None
    level = Message("verdict-level-name", level=nearest_level(scores[0].pool, found.estimate))
    if is_below_levels(scores[0].pool, found.estimate):
        return Message("verdict-below-level", seat=seat, level=level)
    return Message("verdict-level", seat=seat, level=level, **found.roughly())


def course(review: Review) -> list[Shares | None]:
    """Each step's chances as each seat could know them, so that they agree with its decisions.

    Only in Totten do the seats know different things. None is where an unnamed draw hides them.
    """
    if review.end.game != "totten":
        return review.course
    latest, found = list(review.opening), []
    for step, shared in zip(review.steps, review.course, strict=True):
        if step.decision:
            latest[step.seat] = step.decision.best.win
        for seat in review.unknown:
            latest[seat] = 1 - latest[1 - seat]
        found.append(shared and tuple(latest))
        if step.decision:
            latest[step.seat] = step.decision.played.win
    return found


def recurrences(review: Review) -> list[int | None]:
    """For each step, the index of the earlier mistake that it is listed with.

    In a race that is the same choice at the same card. It costs anew, so it is no `Step.repeats`.
    """
    found = [step.repeats for step in review.steps]
    firsts: dict[tuple[object, ...], int] = {}
    for index, step in enumerate(review.steps):
        if isinstance(step.view, rennen.View) and step.decision and step.mark:
            choice = step.seat, step.view.scotsmen[step.seat], step.decision.played.move, step.best
            if firsts.setdefault(choice, index) != index:
                found[index] = firsts[choice]
    return found


def weights(review: Review) -> list[dict[str, int | None]]:
    """By seat and term: its share in all that moved the chance, as a signed whole percentage.

    The terms themselves are sums of swings to and fro, and can come to more than a whole win.
    """
    columns = [_terms(review, account) for account in review.accounts]
    totals = [sum(abs(term or 0) for term in column.values()) or 1 for column in columns]
    return [
        {name: None if term is None else int(100 * term / total) for name, term in column.items()}
        for column, total in zip(columns, totals, strict=True)
    ]


def _terms(review: Review, account: Account) -> dict[str, float | None]:
    """Totten's remainder is how the hidden cards turned out, which to a player is luck."""
    hidden = {"hidden": account.remainder} if review.end.game == "totten" else {}
    conceded = any(step.conceded for step in review.steps)
    return {
        "errors": account.errors and -account.errors,
        "rivals-errors": account.rivals_errors,
        "luck": account.luck,
        "rivals-luck": account.rivals_luck,
        **hidden,
        **({"conceded": account.conceded} if conceded else {}),
    }


def _result(prize: str, is_over: bool, winner: int | None) -> Message:
    if winner is not None:
        return Message("verdict-won", seat=winner, prize=prize)
    return Message("verdict-drawn") if is_over else Message("verdict-unfinished", prize=prize)


def _play(accounts: Sequence[Account]) -> tuple[int | None, Message]:
    """By the loss per decision, as the estimate of a player's level goes."""
    rates = sorted(
        (account.error_rate or 0, seat, account.decisions)
        for seat, account in enumerate(accounts)
        if account.decisions
    )
    if len(rates) < 2:
        return None, Message("verdict-too-short")
    (least, seat, decisions), (second, _, others) = rates[:2]
    among = "two" if len(accounts) == 2 else "more"
    if (second - least) * (decisions + others) / 2 < MISTAKE or second < CLEARLY_WORSE * least:
        return None, Message("verdict-level-play", among=among)
    return seat, Message("verdict-played-better", seat=seat, among=among)


def _all_luck(account: Account, game: str) -> float:
    hidden = account.remainder if game == "totten" else None
    return sum(term or 0 for term in (account.luck, account.rivals_luck, hidden))


def _luck(
    accounts: Sequence[Account], lucks: Sequence[float], better: int | None, winner: int | None
) -> Message | None:
    if not any(account.decisions for account in accounts):
        return None
    most = max(lucks)
    lucky = lucks.index(most)
    if most < LUCKY:
        return Message("verdict-luck-even")
    if lucky == better:
        return Message("verdict-luck-agreed", seat=lucky)
    if winner is None or abs(accounts[lucky].conceded) > most:
        return Message("verdict-luck-favoured", seat=lucky)
    return Message("verdict-luck-decided" if lucky == winner else "verdict-luck-failed", seat=lucky)


def _one_side(review: Review, seat: int) -> tuple[Message, Message]:
    count = sum(bool(step.mark) and step.repeats is None for step in review.steps)
    luck = review.accounts[seat].luck or 0
    cards = "average" if abs(luck) < LUCKY else "better" if luck > 0 else "worse"
    return (
        Message("verdict-one-side", seat=seat, count=count),
        Message("verdict-own-cards", cards=cards),
    )


def _moments(review: Review, winner: int | None) -> tuple[Moment, ...]:
    """What helped the winner most; with none, the greatest swings.

    The greatest move and the greatest luck come first, or a race's rolls would crowd out its play.
    """

    def weight(moment: Moment) -> float:
        return max(moment.shift) if winner is None else moment.shift[winner]

    ranked = sorted(_swings(review), key=weight, reverse=True)
    told: dict[tuple[str, int], Moment] = {}
    firsts = recurrences(review)
    for moment in ranked:
        first = firsts[moment.step] if moment.kind == "move" else None
        if weight(moment) >= MISTAKE:
            told.setdefault((moment.kind, moment.step if first is None else first), moment)
    greatest = {moment.kind: moment for moment in reversed(told.values())}
    chosen = list(dict.fromkeys([*greatest.values(), *told.values()]))[:MOST_MOMENTS]
    return tuple(sorted(chosen))


def _swings(review: Review) -> Iterator[Moment]:
    for index, step in enumerate(review.steps):
        if step.decision and step.mark:
            yield Moment(index, "move", step.decision.shift)
        if step.conceded:
            yield Moment(index, "move", step.conceded)
        if step.fortune:
            yield Moment(index, "luck", step.fortune.shift)
