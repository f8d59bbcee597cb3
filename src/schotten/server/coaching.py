"""The coach's answers to the page, as JSON. Those that need the engine run in a worker process.

A review goes on only while it is asked for: each request does a little more of it. So a hint
never waits long behind one, and to cancel is to stop asking.
"""

import time
from collections import OrderedDict
from typing import Any

from pydantic_core import to_json

from schotten import rennen, totten
from schotten.coach import advice, review
from schotten.coach.ledger import Decision, Review, Step
from schotten.coach.rennen.referee import turn_so_far
from schotten.coach.totten.puzzles import Puzzle
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.machine import cores
from schotten.core.protocols import View
from schotten.games import loads
from schotten.server.errors import Refused
from schotten.server.seating import open_record

HINT_SECONDS = 0.5
SECONDS_A_REQUEST = 0.3
KEPT_REVIEWS = 32
# Each step keeps a view with its history, so time and memory grow with the square of this.
LONGEST_REVIEW = 1500
REVIEW_THREADS = min(cores(), 2)

# By record and contest, the least recently used first: a finished answer, or the work on it.
_REVIEWS: OrderedDict[tuple[str, int], bytes | review.Reviewing] = OrderedDict()


def hint(view: View) -> bytes:
    return to_json(_hint(view, HINT_SECONDS))


def _hint(view: View, seconds: float) -> dict[str, Any]:
    answer = advice.hint(view, seconds=seconds).to_dict()
    return answer | {"moves": answer["moves"][: advice.EXPLAINED]}


def go_on_reviewing(record: str, part: int) -> bytes:
    """`{"done": share}` until the review is there."""
    work = _REVIEWS.pop((record, part), None) or _begin(record, part)
    if isinstance(work, bytes):
        answer = work
    else:
        deadline = time.perf_counter() + SECONDS_A_REQUEST
        try:
            done = next(work)
            while time.perf_counter() < deadline:
                done = next(work)
            answer = to_json({"done": done})
        except StopIteration as finished:
            work = answer = _review_json(finished.value, _contests(record, part), part)
    _REVIEWS[record, part] = work
    while len(_REVIEWS) > KEPT_REVIEWS:
        _REVIEWS.popitem(last=False)
    return answer


def _begin(record: str, part: int) -> review.Reviewing:
    contest = _contests(record, part)[part]
    if len(contest.lines) > LONGEST_REVIEW:
        raise advice.NoAdvice(
            f"The server reviews at most {LONGEST_REVIEW:,} moves. "
            "Download the record, and give it to 'schotten review'."
        )
    return review.reviewing(contest, threads=REVIEW_THREADS)


def _contests(record: str, part: int) -> list[review.Contest]:
    contests = review.contests(loads(record))
    if part >= len(contests):
        raise advice.NoAdvice("This game has no such round.")
    return contests


def _review_json(found: Review, contests: list[review.Contest], part: int) -> bytes:
    data = {
        "parts": [contest.title for contest in contests],
        "start": contests[part].start.record(),
        "steps": [_step(step) for step in found.steps],
        "end": found.end.to_dict(),
        "result": found.result,
        "accounts": [account.to_dict() for account in found.accounts],
        "unexplained": found.unexplained,
        **found.basis.to_dict(),
    }
    return to_json({"done": 1, "review": data})


def _step(step: Step) -> dict[str, Any]:
    """Its view comes without the history, which is the first `events` of the last view's."""
    view = step.view.to_dict()
    return {
        **step.to_dict(),
        "events": len(view.pop("history")),
        "view": view,
        "decision": step.decision and _decision(step.decision),
        "event": step.fortune and step.fortune.event,
    }


def _decision(decision: Decision) -> dict[str, Any]:
    return {
        "played": decision.played.to_dict(),
        "best": decision.best.to_dict(),
        "loss": decision.loss,
        "mark": decision.mark,
    }


def attempt(view: View, move: str) -> bytes:
    """A try at a puzzle. Where it is proved to lose, the answer holds the reply that beats it."""
    chosen = next(legal for legal in view.legal_moves() if str(legal) == move)
    decision = review.weigh(view, chosen)
    reply = None
    if isinstance(view, totten.View) and decision.loss == 1 and not any(view.deck_sizes):
        game = view.sample(0)
        game.play(chosen)
        if game.player == 1 - (view.seat or 0):
            theirs = game.view(game.player)
            reply = review.weigh(theirs, theirs.legal_moves()[0]).best.to_dict()
    return to_json(_decision(decision) | {"reply": reply})


def race_advice(view: View) -> bytes:
    odds = advice.odds(view, seconds=HINT_SECONDS).to_dict()
    return to_json({"odds": odds, "hint": None if view.player is None else _hint(view, 0.01)})


# The rest needs only the rules.


def view_to_judge(record: str) -> View:
    game = open_record(record)
    return game.view(game.player)


def position(record: str) -> dict[str, Any]:
    game = open_record(record)
    described = {"record": game.record(), "view": game.view(game.player).to_dict()}
    if isinstance(game, rennen.Game):
        return described | {"turn": turn_so_far(game)}
    return described


def rulings(record: str) -> dict[str, Any]:
    view = open_record(record).view(None)
    if not isinstance(view, totten.View):
        raise Refused("invalid", "Only Schotten Totten has stones to claim.")
    return {"verdicts": [verdict._asdict() for verdict in view.verdicts()]}


def puzzle(found: Puzzle) -> dict[str, Any]:
    """Both hands are shown: with the deck empty, each player can tell the other's."""
    try:
        game = loads(found.record)
    except (NotationError, IllegalMove) as fault:
        raise Refused("invalid", f"This puzzle is damaged. {fault}") from None
    theirs = game.view(1 - (game.player or 0)).to_dict().get("hand", [])
    return {**position(found.record), **puzzle_heading(found), "theirs": theirs}


def puzzle_heading(found: Puzzle) -> dict[str, Any]:
    return {"id": found.id, "grade": found.grade, "turns": found.turns}
