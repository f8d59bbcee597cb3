"""Reviews for the page, in slices.

A review goes on only while it is asked for: each request does a little more of it. So a hint
never waits long behind one, and to cancel is to stop asking.
"""

import time
from collections import OrderedDict
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, NamedTuple

from schotten.coach import reviews
from schotten.coach.ledger import Account, Contest, Review, Shares, Step
from schotten.coach.level import nearest_level, rating
from schotten.coach.results import NoAdvice
from schotten.coach.scores import Score, score
from schotten.coach.verdict import course, match_verdict, played_like, recurrences, verdict, weights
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


class Answer(NamedTuple):
    json: str
    accounts: list[Account]


# It pauses with the share that is done.
Answering = Generator[float, None, Answer]
# A record and one of its contests, or None for the verdict on a whole match.
Key = tuple[str, int | None]


@dataclass(slots=True)
class Work:
    client: str
    steps: Answering
    last_asked: float = 0


_under_way: dict[Key, Work] = {}
_answers: OrderedDict[Key, Answer] = OrderedDict()


def go_on(client: str, record: str, part: int | None) -> str | None:
    """JSON: `{"done": share}` until the review is there. None while it waits for a place."""
    key = record, part
    if key in _answers:
        _answers.move_to_end(key)
        return _answers[key].json
    if key not in _under_way and not _make_room(client):
        return None
    steps = _of_match(record) if part is None else _of_contest(record, part)
    work = _under_way.pop(key, None) or Work(client, steps)
    deadline = time.monotonic() + SECONDS_A_REQUEST
    try:
        done = next(work.steps)
        while time.monotonic() < deadline:
            done = next(work.steps)
    except StopIteration as finished:
        return _keep(key, finished.value).json
    work.last_asked, _under_way[key] = time.monotonic(), work
    return encode({"done": done})


def _keep(key: Key, answer: Answer) -> Answer:
    _answers[key] = answer
    if len(_answers) > KEPT_ANSWERS:
        _answers.popitem(last=False)
    return answer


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


def _of_contest(record: str, part: int) -> Answering:
    contests = reviews.contests(loads(record))
    if part >= len(contests):
        raise NoAdvice(Message("refused-no-such-part"))
    if len(contests[part].lines) > LONGEST_REVIEW:
        raise NoAdvice(Message("refused-review-too-long", most=LONGEST_REVIEW))
    found = yield from reviews.reviewing(contests[part], threads=THREADS)
    return Answer(_as_json(found, contests, part), found.accounts)


def _of_match(record: str) -> Answering:
    """Reviews the rounds that aren't kept, and keeps them."""
    game = loads(record)
    count, rounds = len(reviews.contests(game)), []
    for part in range(count):
        steps = _of_contest(record, part)
        while (answer := _answers.get((record, part))) is None:
            try:
                yield (part + next(steps)) / count
            except StopIteration as finished:
                _keep((record, part), finished.value)
        rounds.append(answer.accounts)
    if not (found := match_verdict(game, rounds)):
        raise NoAdvice(Message("refused-no-such-part"))
    return Answer(encode({"done": 1, "review": found.to_dict()}), [])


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
