"""What a move costs by losing a turn, though no stone's chance need show it."""

from collections.abc import Iterator, Sequence

from schotten.coach.totten.prospects import lacking
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Branch, Finding, Kind
from schotten.coach.totten.why.playouts import SOON
from schotten.coach.totten.why.routes import ROWS, WON, blocked_by, finish, near_row, row_ahead
from schotten.coach.totten.why.thresholds import CLEAR, SAFE, STRONG, VAGUE, WEAK, WEAKEST
from schotten.core.messages import Message
from schotten.totten.stones import STONE_NUMBERS

# A turn lost in a race weighs no more than this, so that grave harm to a stone is told first.
RACE = 0.06
# The best move wins sooner if it wins soon in this much more of the playouts.
SOONER = 0.25


def too_slow(both: Comparison) -> Iterator[Finding]:
    played, stones = both.played, finish(both)
    is_delay = stones and all(played.odds[n] > SAFE for n in stones)  # and no more than that
    if is_delay and _is_urgent(both, stones) and not _works_on(played, stones):
        says = played.say("why-delays-win", stones=stones)
        theme = "three_side_by_side" if stones in ROWS and not both.taken else "stone_not_taken"
        # Where one of them suffers, whatever harms it is told first.
        is_harmed = any(map(both.stake, stones))
        weight = WEAKEST * both.unseen if is_harmed else min(VAGUE * both.loss, RACE)
        yield Finding(weight, theme, says, stones, Kind.ENDING)
    if both.is_fatal():
        says, focus = played.say("why-allows-win", **both.fatality()), (both.last_straw,)
        yield Finding(WEAK * both.unseen, "stone_given_away", says, focus, Kind.ENDING)
    else:
        yield from _slower(both)
    if not played.proved[both.seat] and all(peer.proved[both.seat] for peer in both.peers):
        for number in both.taken:
            yield Finding(both.unseen, "stone_not_taken", _leaving_open(both, number), (number,))
    yield from _hidden_proof(both)


def _works_on(branch: Branch, stones: Sequence[int]) -> bool:
    return bool({*branch.touched, *branch.proved[branch.seat], *blocked_by(branch)} & {*stones})


def _is_urgent(both: Comparison, stones: Sequence[int]) -> bool:
    """If most good moves do nothing for them either, there is time."""
    return 2 * sum(_works_on(peer, stones) for peer in both.peers) >= len(both.peers)


def _slower(both: Comparison) -> Iterator[Finding]:
    """The best move works on a win that is in sight."""
    played, best = both.played, both.best
    better, worse = (float(each.playouts.won_soon.mean()) for each in (best, played))
    facts = {"turns": SOON, "better": better, "worse": worse}
    theme = "stone_not_taken" if both.taken else "three_side_by_side"
    row = near_row(both) if both.gained_time > CLEAR else ()
    if row and (best.at in row or both.gained_time > SOONER):
        if _is_urgent(both, row):
            says = played.say("why-slower", by="row", stones=row, **facts)
            yield Finding(both.unseen, theme, says, row, Kind.RACE)
    elif (row := row_ahead(both)) and _is_urgent(both, row) and played.at not in row:
        says = played.say("why-detour", stones=row)
        yield Finding(STRONG * both.faint, theme, says, row, Kind.RACE)
    elif both.gained_time > SOONER and best.at not in (0, played.at) and best.odds[best.at] > SAFE:
        says = played.say("why-slower", by="count", stones=(), **facts)
        yield Finding(both.unseen, "stone_not_taken", says, (), Kind.RACE)


def _hidden_proof(both: Comparison) -> Iterator[Finding]:
    """The best move shows a card that stands between the mover and a claim."""
    played, best = both.played, both.best
    near = (*finish(both), *near_row(both)) if both.gained_time > SOONER else ()
    is_swap = played.at == best.at and not any(map(both.stake, STONE_NUMBERS))
    for number in sorted({*blocked_by(best)} - {*blocked_by(played), *both.taken}):
        sooner = best.playouts.claimed[:, number - 1] - played.playouts.claimed[:, number - 1]
        is_won = best.odds[number] > WON and (number != best.at or number == played.at)
        is_won = is_won and lacking(played.stones[number - 1], both.seat) <= 1
        if number in near or (is_won and (is_swap or sooner.mean() > CLEAR)):
            says = played.say("why-hides", card=best.move.card, stone=number)
            weight = max(
                (STRONG if number in near else WEAK) * both.unseen, VAGUE * both.stake(number)
            )
            yield Finding(weight, "stone_not_taken", says, (number,))


def _leaving_open(both: Comparison, number: int) -> Message:
    played = both.played
    has_room = played.stones[number - 1].has_room(1 - both.seat)
    if has_room and both.faint and not (both.stake(number) or both.fears_tactics):
        return played.say("why-leaves-room", stone=number)
    tactics = "yes" if both.fears_tactics else "no"
    return played.say("why-leaves-open", stone=number, tactics=tactics)
