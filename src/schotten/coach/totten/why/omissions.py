"""Where the best move gains at a stone, and the played one doesn't."""

from collections.abc import Iterator
from itertools import combinations

from schotten.coach.totten.prospects import NAMED_OUTS, lacking, outs_words, threat_at
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind, Line, yes
from schotten.coach.totten.why.routes import finish
from schotten.coach.totten.why.thresholds import FOLLOWED
from schotten.totten import Card
from schotten.totten.cards import bits, by_number
from schotten.totten.formations import COLOUR, SUM
from schotten.totten.proof import available_cards, can_claim
from schotten.totten.stones import with_card


def missed(both: Comparison) -> Iterator[Finding]:
    played, best = both.played, both.best
    if best.move.kind == "claim":
        says = played.say("why-leaves-claim", stone=best.move.stone)
        found = [Finding(says, best.touched, is_settled=True)] if played.move.kind == "done" else []
    else:
        found = [*_unclaimed(both)]
        for number in filter(both.stake, sorted({*best.touched, *both.taken})):
            found += (each._replace(focus=(number,)) for each in _neglected(both, number))
    return (each._replace(kind=Kind.OMISSION, theme="stone_not_taken") for each in found)


def _unclaimed(both: Comparison) -> Iterator[Finding]:
    """The best move proves a stone."""
    played, rival = both.played, 1 - both.seat
    instead = played.proves_beyond(both.best, both.seat)
    # If the win needs both moves, their order saves no turn.
    delayed = () if played.at in finish(both) else both.must_take()
    for number in both.taken:
        stone, said = played.stones[number - 1], []
        made = stone.formation(both.seat)
        if made and lacking(stone, rival) == 1 and (outs := played.beaters(number, made)):
            words = outs_words(outs)
            said.append(played.say("why-risks-outs", stone=number, outs=words, made=made))
        is_urgent = all(both.stake(n, -1) < both.stake(number) / 2 for n in instead)
        if both.fears_tactics and both.stake(number) and is_urgent:
            facts = {"worse": played.odds[number], "instead": yes(instead)}
            said.append(played.say("why-risks", stone=number, **facts))
        elif not instead and (both.fears_tactics or number in delayed):
            tactics = yes(both.fears_tactics)
            said.append(played.say("why-leaves-open", stone=number, tactics=tactics))
        is_shared = any(number not in peer.proved[both.seat] for peer in both.peers)
        yield from (Finding(says, (number,), is_shared=is_shared) for says in said)


def _neglected(both: Comparison, number: int) -> Iterator[Finding]:
    """A stone at which the best move has the better chance."""
    played, best, stone = both.played, both.best, both.view.stones[number - 1]
    rival = 1 - both.seat
    is_due = all(number in (*good.touched, *good.proved[both.seat]) for good in both.good)
    if number in played.touched or not is_due:
        return
    yield from _threat(both, number)
    if number == best.at:
        yield from _tie(both)
    if (theirs := stone.formation(rival)) and theirs.rank > SUM:
        yield played.remark("why-ignores", stone=number, theirs=theirs)
    is_missed = played.laid and best.playouts.use_at(number, played.laid) > FOLLOWED
    if best.at != number == both.worst and lacking(stone, rival) == 1 and not is_missed:
        yield played.remark("why-puts-off", stone=number, **both.fall(number))


def _tie(both: Comparison) -> Iterator[Finding]:
    """With the cards that would equal what the best move completes, or has in hand."""
    best, stone = both.best, both.best.stone
    made = best.made or (best.aim.goal if best.aim and best.is_sure and not both.shared else None)
    missing = lacking(stone, 1 - both.seat)
    # With any other count, the one turn doesn't decide who is complete first.
    if not (made and best.facing and missing == lacking(stone, both.seat) + 1):
        return
    if made.rank == SUM and (missing > 1 or best.beaters(best.at, made)):
        return
    rests = combinations(sorted(best.theirs, key=by_number), missing)
    ties = [rest for rest in rests if stone.worth(best.facing + rest) == made]
    seen = both.played.playouts.rival_ties(best.at, made)
    if seen > both.drop(best.at) / 4 and 0 < len(ties) <= (NAMED_OUTS if missing == 1 else 1):
        cards, which = [card for rest in ties for card in rest], "any" if len(ties) > 1 else "all"
        says = both.played.say("why-tie", stone=best.at, cards=cards, which=which, made=made)
        yield Finding(says, seen=seen)


def _threat(both: Comparison, number: int) -> Iterator[Finding]:
    """Only if it would prove the stone, and the best move forestalls that."""
    played, rival = both.played, 1 - both.seat
    threat = threat_at(both.view.stones[number - 1], rival, played.theirs)
    if not (threat and threat.goal.rank >= COLOUR):
        return

    def proves(line: Line, out: Card) -> bool:
        left = available_cards(line.stones, both.view.discard) & ~bits([out])
        stone = line.stones[number - 1]
        return stone.has_room(rival) and can_claim(with_card(stone, rival, out), rival, left)

    if all(proves(played, out) and not proves(both.best, out) for out in threat.outs):
        says = played.say("why-ignores-threat", stone=number, plan=threat.words)
        yield Finding(says, seen=played.playouts.rival_makes(number, threat.goal.rank))
