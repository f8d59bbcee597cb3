"""Reviews for the page, in slices.

A review goes on only while it is asked for: each request does a little more of it. So a hint
never waits long behind one, and to cancel is to stop asking.
"""

import time
from collections import OrderedDict
from dataclasses import dataclass
from typing import Any

from schotten.coach import reviews
from schotten.coach.ledger import Contest, Review, Reviewing, Shares, Step
from schotten.coach.level import nearest_level, rating
from schotten.coach.results import NoAdvice
from schotten.coach.scores import Score, score
from schotten.coach.verdict import course, played_like, recurrences, verdict, weights
from schotten.core.machine import cores
from schotten.core.messages import Message, says
from schotten.games import loads
from schotten.tables.coaching import judgement
from schotten.tables.ports import encode

SECONDS_A_REQUEST = 0.3
KEPT_ANSWERS = 32
# Past these a new review waits, since one that pushed another out could keep both from ending.
AT_ONCE, AT_ONCE_A_CLIENT = 32, 8
ABANDONED_SECONDS = 30
# Each step keeps a view with its history, so time and memory grow with the square of this.
LONGEST_REVIEW = 1500
THREADS = min(cores(), 2)


@dataclass(slots=True)
class Work:
    client: str
    steps: Reviewing
    last_asked: float = 0


# Each by record and contest.
_under_way: dict[tuple[str, int], Work] = {}
_answers: OrderedDict[tuple[str, int], str] = OrderedDict()


def go_on(client: str, record: str, part: int) -> str | None:
    """JSON: `{"done": share}` until the review is there. None while it waits for a place."""
    key = record, part
    if key in _answers:
        _answers.move_to_end(key)
        return _answers[key]
    if key not in _under_way and not _make_room(client):
        return None
    work = _under_way.pop(key, None) or Work(client, _begin(record, part))
    deadline = time.monotonic() + SECONDS_A_REQUEST
    try:
        done = next(work.steps)
        while time.monotonic() < deadline:
            done = next(work.steps)
    except StopIteration as finished:
        _answers[key] = _as_json(finished.value, _contests(record, part), part)
        if len(_answers) > KEPT_ANSWERS:
            _answers.popitem(last=False)
        return _answers[key]
    work.last_asked, _under_way[key] = time.monotonic(), work
    return encode({"done": done})


def _make_room(client: str) -> bool:
    """Drops a review that nobody asks for any more, if it stands in this client's way."""
    own = [key for key, work in _under_way.items() if work.client == client]
    if len(own) < AT_ONCE_A_CLIENT and len(_under_way) < AT_ONCE:
        return True
    oldest = own[0] if len(own) >= AT_ONCE_A_CLIENT else next(iter(_under_way))
    if time.monotonic() - _under_way[oldest].last_asked < ABANDONED_SECONDS:
        return False
    del _under_way[oldest]
    return True


def _begin(record: str, part: int) -> Reviewing:
    contest = _contests(record, part)[part]
    if len(contest.lines) > LONGEST_REVIEW:
        raise NoAdvice(Message("refused-review-too-long", most=LONGEST_REVIEW))
    return reviews.reviewing(contest, threads=THREADS)


def _contests(record: str, part: int) -> list[Contest]:
    contests = reviews.contests(loads(record))
    if part >= len(contests):
        raise NoAdvice(Message("refused-no-such-part"))
    return contests


def _as_json(found: Review, contests: list[Contest], part: int) -> str:
    scores = [score(found, seat) for seat in range(len(found.opening))]
    data = {
        "parts": [contest.title for contest in contests],
        "parts_says": [contest.title.to_dict() for contest in contests],
        "start": contests[part].start.record(),
        "steps": list(map(_step, found.steps, course(found), recurrences(found))),
        "end": found.end.to_dict(),
        "result": found.result,
        "unknown": found.unknown,
        "unnamed": found.unnamed,
        "accounts": [account.to_dict() for account in found.accounts],
        "verdict": verdict(found).to_dict(),
        "weights": weights(found),
        "scores": [each and each.to_dict() for each in scores],
        "ratings": [each and _rating(seat, each) for seat, each in enumerate(scores)],
        **found.basis.to_dict(),
    }
    return encode({"done": 1, "review": data})


def _rating(seat: int, scored: Score) -> dict[str, Any] | None:
    found, text = rating([scored]), played_like(seat, [scored])
    if found is None or text is None:
        return None
    level = nearest_level(scored.pool, found.estimate)
    return {**found.to_dict(), "level": level, **says("text", text)}


def _step(step: Step, chances: Shares | None, repeats: int | None) -> dict[str, Any]:
    """Its view comes without the history, which is the first `events` of the last view's."""
    view = step.view.to_dict()
    del view["past"]
    return {
        **step.to_dict(),
        "win": chances,
        "repeats": repeats,
        "line": step.line,
        "events": len(view.pop("history")),
        "view": view,
        "decision": step.decision and judgement(step.view, step.decision),
        **says("event", step.fortune.event if step.fortune else None),
    }
