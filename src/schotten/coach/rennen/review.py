"""The review of a race: one contest for the win, and one for each place that is played out."""

from dataclasses import replace

from schotten.coach.ledger import (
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
from schotten.coach.rennen.advice import basis_of, left_open
from schotten.coach.rennen.explaining import explain
from schotten.coach.rennen.gambles import distinct_throws
from schotten.coach.rennen.reasons import reason
from schotten.coach.results import Basis, NoAdvice
from schotten.core.messages import Message
from schotten.core.seats import parse_concession
from schotten.engine.rennen.state import encode
from schotten.engine.rennen.tables import Knowledge, Puzzle
from schotten.engine.rennen.values import move_chances
from schotten.games import loads
from schotten.rennen import Game, Move, View, notation
from schotten.rennen.moves import parse_move
from schotten.search.budget import Budget
from schotten.search.rennen import EFFORT_TO_SOLVE, knowledge_for_effort

TITLES = [Message("coach-place", place=place) for place in ("first", "second", "third")]


def usual_effort(view: View) -> int:
    return EFFORT_TO_SOLVE[3]


def contests(game: Game) -> list[Contest]:
    if missing := left_open(game):
        raise NoAdvice(missing)
    race = loads(notation.opening_record(game))
    assert isinstance(race, Game)
    found: list[Contest] = []
    start, lines = race.copy(), []
    for line in notation.move_lines(game):
        lines.append(line)
        play_line(race, line)
        if race.ranking != start.ranking and not race.is_over:
            found.append(Contest(TITLES[len(start.ranking)], start, lines))
            start, lines = race.copy(), []
    return [*found, Contest(TITLES[min(len(start.ranking), len(TITLES) - 1)], start, lines)]


def weigh(view: View, move: Move, budget: Budget) -> Decision:
    return _Judge(budget, len(view.ranking)).decision(view, move, in_full=True)


def reviewing(contest: Contest, budget: Budget) -> Reviewing:
    game: Game = contest.start.copy()
    judge = _Judge(budget, len(game.ranking))
    yield 0
    opening, steps = judge.chances(game.view(None)), []
    for number, line in enumerate(contest.lines, 1):
        steps.append(_step(game, line, judge, contest.only))
        yield number / len(contest.lines)
    end = game.view(None)
    is_decided = end.is_over or end.ranking != contest.start.view(None).ranking
    result = judge.result(end) if is_decided else None
    return Review(contest.title, opening, tuple(steps), result, end, judge.basis)


def _step(game: Game, line: str, judge: "_Judge", only: int | None) -> Step:
    """Plays the line too."""
    concession = parse_concession(line)
    view = game.view(concession.seat if concession else game.player)
    assert view.seat is not None
    step = Step(view.seat, line, view, judge.chances(view))
    if concession:
        play_line(game, line)
        return replace(step, conceded=difference(judge.chances(game.view(None)), step.chances))
    move = parse_move(line)
    if only not in (None, view.seat):
        step = replace(step, judged=False)
    elif len(view.legal_moves()) > 1:
        step = replace(step, decision=judge.decision(view, move.without_dice()))
    has_luck = move.has_dice and only is None
    expected = judge.average(game, move.without_dice()) if has_luck else None
    game.play(move)
    if expected is None:
        return step
    shift = difference(judge.chances(game.view(None)), expected)
    return replace(step, fortune=Fortune(_thrown(move), shift))


def _thrown(move: Move) -> Message:
    if move.dice is None:
        return Message("coach-risk-die", face=str(move.face))
    if move.opponent_dice:
        return Message(
            "coach-rolling-against", total=sum(move.dice), against=sum(move.opponent_dice)
        )
    return Message("coach-rolling", total=sum(move.dice))


class _Judge:
    """Each seat's chance of being the next to finish, after `finishers` others."""

    def __init__(self, budget: Budget, finishers: int) -> None:
        self._budget, self._finishers = budget, finishers
        self._known: dict[Puzzle, Knowledge] = {}
        self._chances: dict[bytes, dict[Move, Shares]] = {}

    @property
    def basis(self) -> Basis:
        bases = map(basis_of, self._known.values())
        return min(
            bases, key=lambda basis: basis.exact, default=Basis(True, Message("coach-game-over"))
        )

    def chances(self, view: View) -> Shares:
        mover = view.player
        if mover is None or len(view.ranking) > self._finishers:
            return self.result(view)
        return max(self._moves(view).values(), key=lambda shares: shares[mover])

    def result(self, view: View) -> Shares:
        """With no finisher, those still racing share the win: the last one left, or a draw."""
        winners = view.ranking[self._finishers :][:1] or view.racing or view.ranking[:1]
        return tuple((seat in winners) / len(winners) for seat in range(view.players))

    def decision(self, view: View, move: Move, *, in_full: bool = False) -> Decision:
        """Unless it is wanted `in_full`, the slow part of the words is kept for mistakes."""
        mover, moves = view.player, self._moves(view)
        assert mover is not None
        best = max((move, *moves), key=lambda each: moves[each][mover])
        known = self._knowledge(view)
        made, better = (
            Option(each, moves[each][mover], reason(view, each, known if in_full else None))
            for each in (move, best)
        )
        decision = Decision(made, better, difference(moves[move], moves[best]))
        if best == move or not (in_full or decision.mark):
            return decision
        own = {each: shares[mover] for each, shares in moves.items()}
        return decision._replace(explanation=explain(view, move, best, own, known))

    def average(self, game: Game, move: Move) -> Shares:
        """Over every way in which the dice could fall."""
        mean = [0.0] * game.players
        for thrown, share in distinct_throws(move):
            trial = game.copy()
            trial.play(thrown)
            for seat, chance in enumerate(self.chances(trial.view(None))):
                mean[seat] += share * chance
        return tuple(mean)

    def _moves(self, view: View) -> dict[Move, Shares]:
        # Most throws lead to the same few positions.
        key = encode(view).tobytes()
        if key not in self._chances:
            self._chances[key] = move_chances(view, self._knowledge(view))
        return self._chances[key]

    def _knowledge(self, view: View) -> Knowledge:
        puzzle, budget = Puzzle.of(view), self._budget
        if puzzle not in self._known:
            self._known[puzzle] = knowledge_for_effort(puzzle, budget.effort or 1, budget.threads)
        return self._known[puzzle]
