"""The review of a round. Each decision is judged from its own player's view alone."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import fmean
from typing import Any, NamedTuple

from schotten.coach.ledger import (
    MISTAKE,
    Contest,
    Decision,
    Fortune,
    Option,
    Review,
    Reviewing,
    Shares,
    Step,
    difference,
    play_line,
)
from schotten.coach.results import Basis, NoAdvice
from schotten.coach.totten import luck
from schotten.coach.totten.advice import missing_hand, ranking
from schotten.coach.totten.reasons import reason
from schotten.coach.totten.why.explaining import explain
from schotten.core.messages import Message
from schotten.core.seats import parse_concession
from schotten.search.budget import Budget
from schotten.totten import Game, Match, Move, View, replay
from schotten.totten.notation.typed import interpret_line

# A round with tactics has more decisions, and its playouts take longer.
BASE_EFFORT, TACTICS_EFFORT = 600, 400
# An explanation plays both moves to the end in so many redeals, which takes about two searches.
# A greater loss shows in fewer, down to a share of them.
EFFORT_A_WORLD, LEAST_SHARE, LEAST_WORLDS = 5, 0.2, 12
# Each thread gets about this many decisions between two reports of progress.
BATCH = 4

BASIS = Basis(
    False,
    Message("coach-review-estimated"),
)


class _Moment(NamedTuple):
    """A line of the record. `draws` are those that the seat decides with for the first time."""

    seat: int
    view: View  # the seat's own, if it is `judged`, and otherwise that of a known seat
    judged: bool
    line: str
    move: Move | None  # None for a concession
    draws: Sequence[luck.Draw] = ()
    is_deal: bool = False


class _Finding(NamedTuple):
    decision: Decision | None
    exact: bool = False
    fortune: Fortune | None = None


def usual_effort(view: View) -> int:
    return TACTICS_EFFORT if view.rules.tactics else BASE_EFFORT


def contests(game: Game | Match) -> list[Contest]:
    rounds = replay.rounds(game)
    for each in rounds:
        for seat in replay.open_hands(each):
            if any(event.seat == seat and event.card for event in each.view(seat).history):
                raise NoAdvice(missing_hand(seat))
    found = [
        Contest(
            Message("coach-round", round=number),
            replay.rewound(each),
            replay.lines_with_hindsight(each),
        )
        for number, each in enumerate(rounds, 1)
        if replay.known_seats(each)
    ]
    if not found:
        raise NoAdvice(Message("coach-review-needs-hand"))
    return found


def weigh(view: View, move: Move, budget: Budget) -> Decision:
    return decide(view, move, dict(ranking(view, budget, move).moves), budget.effort)


def decide(
    view: View,
    move: Move,
    chances: Mapping[Any, float],
    effort: int | None = None,
    least: float = 0,
) -> Decision:
    """From the chance after each move. A worse move is explained if it loses `least` or more."""
    played = Option(move, chances[move], reason(view, move))
    top = max((move, *chances), key=chances.__getitem__)
    best = played if top == move else Option(top, chances[top], reason(view, top))
    decision = Decision(played, best, _shift(view, played.win - best.win))
    if top == move or decision.loss < least:
        return decision
    worlds = redeals(view, decision.loss, effort)
    return decision._replace(explanation=explain(view, move, top, chances, worlds))


def redeals(view: View, loss: float, effort: int | None = None) -> int:
    """How many it takes to explain a loss."""
    most = min(effort or BASE_EFFORT, usual_effort(view)) / EFFORT_A_WORLD
    share = max(LEAST_SHARE, MISTAKE / max(loss, MISTAKE))
    return max(LEAST_WORLDS, round(share * most))


def reviewing(contest: Contest, budget: Budget) -> Reviewing:
    game = contest.start.copy()
    known = replay.known_seats(game) if contest.only is None else (contest.only,)
    moments = list(_play_through(game, contest.lines, known))
    if contest.only is not None:
        moments = [moment._replace(draws=()) for moment in moments]
    findings: list[_Finding] = []
    alone = replace(budget, threads=1)
    with ThreadPoolExecutor(budget.threads) as pool:
        spread = pool.map if budget.threads > 1 else map  # one thread starts no other
        while batch := moments[len(findings) :][: BATCH * budget.threads]:
            yield len(findings) / len(moments)
            findings += spread(lambda moment: _examine(moment, alone), batch)
    final = _shares(0, {0: 1.0, 1: 0.0, None: 0.5}[game.winner])
    opening = _opening(moments, findings) or final
    unknown = tuple(seat for seat in (0, 1) if seat not in known)
    steps = tuple(_grouped(_steps(moments, findings, opening, final, bool(unknown))))
    basis = Basis(False, Message("coach-review-one-sided", seat=known[0])) if unknown else BASIS
    is_blind = any(step.seat in known and not step.judged for step in steps)
    unnamed = replay.unnamed_draw(game) if is_blind else None
    result, end = final if game.is_over else None, game.view(None)
    return Review(contest.title, opening, steps, result, end, basis, unknown, unnamed)


def _play_through(game: Game, lines: Sequence[str], known: Sequence[int]) -> Iterator[_Moment]:
    waiting = [luck.dealt(game, seat) for seat in (0, 1)]
    has_decided = [False, False]
    for line in lines:
        concession = parse_concession(line)
        seat = concession.seat if concession else game.player
        assert seat is not None
        view = game.view(seat if seat in known else known[0])
        moment = _Moment(seat, view, seat in known and view.knows_hand, line, None)
        if concession:
            yield moment
            play_line(game, line)
            continue
        move = interpret_line(line)
        moment = moment._replace(move=Move(*move))
        if view.phase == "claim":
            yield moment
        else:
            yield moment._replace(draws=waiting[seat], is_deal=not has_decided[seat])
            waiting[seat], has_decided[seat] = [], True
        waiting[seat] += luck.drawn(game, move)
        game.play(move)


def _examine(moment: _Moment, budget: Budget) -> _Finding:
    view, move = moment.view, moment.move
    if not (move and moment.judged) or (view.phase == "claim" and len(view.legal_moves()) == 1):
        return _Finding(None)
    fortune = None
    if moment.draws:
        cards = [card for draw in moment.draws for card in draw.cards]
        event = Message("coach-deal") if moment.is_deal else Message("coach-drawing", cards=cards)
        fortune = Fortune(event, _shift(view, luck.luck(view, moment.draws)))
    return _Finding(*_weigh(view, move, budget), fortune)


def _weigh(view: View, move: Move, budget: Budget) -> tuple[Decision, bool]:
    ranked = ranking(view, budget, move)
    return decide(view, move, dict(ranked.moves), budget.effort, MISTAKE), ranked.basis.exact


def _opening(moments: list[_Moment], findings: list[_Finding]) -> Shares | None:
    """The starter's chance with an average hand; or, from a position, with the given one."""
    for moment, finding in zip(moments, findings, strict=True):
        if finding.decision and moment.view.seat is not None:
            if moment.draws:
                return _shares(moment.view.seat, luck.average(moment.view, moment.draws[0]))
            return _shares(moment.view.seat, finding.decision.best.win)
    return (0.5, 0.5) if moments else None


def _steps(
    moments: list[_Moment],
    findings: list[_Finding],
    opening: Shares,
    result: Shares,
    is_one_sided: bool,
) -> Iterator[Step]:
    """The two players know different things, so a step shows the mean of their latest beliefs."""
    beliefs = [opening[0], opening[0]]  # in A's chance
    for moment, (decision, exact, fortune) in zip(moments, findings, strict=True):
        view, seat = moment.view, moment.seat
        if decision:
            beliefs[seat] = _shares(seat, decision.best.win)[0]
            if is_one_sided or exact or decision.best.win == 1:
                beliefs[1 - seat] = beliefs[seat]
        chances = _shares(0, min(max(fmean(beliefs), 0), 1))
        conceded = None if moment.move else difference(result, chances)
        choice = decision if len(view.legal_moves()) > 1 else None
        yield Step(seat, moment.line, view, chances, choice, fortune, conceded, moment.judged)
        if decision:
            beliefs = [belief + decision.shift[0] for belief in beliefs]


def _grouped(steps: Iterable[Step]) -> Iterator[Step]:
    """Points each mistake to the first that missed the same card's move. Draws are all distinct."""
    firsts: dict[tuple[int, object], int] = {}
    for index, step in enumerate(steps):
        missed = step.decision.best.move if step.decision and step.mark else None
        is_card = isinstance(missed, Move) and missed.card
        first = firsts.setdefault((step.seat, missed), index) if is_card else index
        yield step if first == index else replace(step, repeats=first)


def _shares(seat: int, chance: float) -> Shares:
    return (1 - chance, chance) if seat else (chance, 1 - chance)


def _shift(view: View, gain: float) -> Shares:
    return (-gain, gain) if view.seat else (gain, -gain)
