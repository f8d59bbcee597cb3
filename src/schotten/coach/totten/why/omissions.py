"""Where the best move gains at a stone, and the played one doesn't."""

from collections.abc import Iterator
from itertools import combinations

from schotten.coach.totten.prospects import NAMED_OUTS, lacking, outs_words, threat_at
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Line
from schotten.coach.totten.why.thresholds import CERTAIN, MUCH, PLAIN, SAFE, VAGUE, WEAK
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import bits, by_number
from schotten.totten.formations import COLOUR, SUM
from schotten.totten.proof import available_cards, can_claim
from schotten.totten.stones import STONE_NUMBERS, with_card

THEME = "stone_not_taken"


def missed(both: Comparison) -> Iterator[Finding]:
    played, best = both.played, both.best
    if best.move.kind == "claim":
        if played.move.kind == "done":
            says = played.say("why-leaves-claim", stone=best.move.stone)
            yield Finding(both.loss, THEME, says, best.touched)
        return
    for number in filter(both.stake, sorted({*best.touched, *both.taken})):
        stake, here = both.stake(number), (number,)
        if number in played.touched:
            says = played.say("why-weaker", stone=number, **both.fall(number))
            yield Finding(VAGUE**2 * stake, THEME, says, here)
            continue
        if best.at and (both.own_share or 0) > MUCH:  # other moves do well without that stone
            continue
        if number == best.at and best.laid != played.laid and (tie := _tie(both)):
            yield Finding((CERTAIN if best.made else 1) * stake, THEME, tie, here)
        elif number in both.taken:
            if risking := _risking(both, number):
                yield Finding(stake, THEME, risking, here)
        elif both.drop(number) > PLAIN and (passing := _passing_up(both, number)):
            yield Finding(VAGUE * stake, THEME, passing, here)
        if putting_off := _putting_off(both, number):
            yield Finding(WEAK * VAGUE * stake, THEME, putting_off, here)


def _tie(both: Comparison) -> Message | None:
    """With the cards that would equal what the best move completes, or has in hand."""
    best, stone = both.best, both.best.stone
    made = best.made or (best.aim.goal if best.aim and best.is_sure and not both.shared else None)
    missing = lacking(stone, 1 - both.seat)
    # With any other count, the one turn doesn't decide who is complete first.
    if not (made and best.facing and missing == lacking(stone, both.seat) + 1):
        return None
    if made.rank == SUM and (missing > 1 or best.beaters(best.at, made)):
        return None
    rests = combinations(sorted(best.theirs, key=by_number), missing)
    ties = [rest for rest in rests if stone.worth(best.facing + rest) == made]
    is_real = both.played.playouts.rival_ties(best.at, made) > both.drop(best.at) / 4
    if not (is_real and 0 < len(ties) <= (NAMED_OUTS if missing == 1 else 1)):
        return None
    cards, which = [card for rest in ties for card in rest], "any" if len(ties) > 1 else "all"
    return both.played.say("why-tie", stone=best.at, cards=cards, which=which, made=made)


def _risking(both: Comparison, number: int) -> Message | None:
    """How a stone that could be taken now may yet be lost."""
    played, rival = both.played, 1 - both.seat
    stone = played.stones[number - 1]
    made = stone.formation(both.seat)
    if made and lacking(stone, rival) == 1 and (outs := played.beaters(number, made)):
        return played.say("why-risks-outs", stone=number, outs=outs_words(outs), made=made)
    if threat := _threat(both, number):
        return threat
    if both.fears_tactics and played.move.card in both.before.hand and not both.diverted(number):
        instead = "yes" if played.proved[both.seat] else "no"
        return played.say("why-risks", stone=number, worse=played.odds[number], instead=instead)
    return None


def _passing_up(both: Comparison, number: int) -> Message | None:
    """With what the opponent has there, or is about to have."""
    if theirs := both.view.stones[number - 1].formation(1 - both.seat):
        return both.played.say("why-ignores", stone=number, theirs=theirs)
    return _threat(both, number)


def _putting_off(both: Comparison, number: int) -> Message | None:
    """Only if the opponent's next turn can account for the drop, as no card is missed there."""
    played, best, stone = both.played, both.best, both.view.stones[number - 1]
    gain = max(both.stake(n, -1) for n in STONE_NUMBERS)
    if both.drop(number) <= PLAIN or both.stake(number) <= gain:
        return None
    if both.diverted(number) or (best.aim and played.laid in best.aim.held):
        return None
    is_near = best.is_sure and (best.made or best.facing) and best.odds[number] > SAFE
    if number == best.at and both.fears_tactics and is_near:
        return played.say("why-exposes", stone=number, **both.fall(number))
    if number != best.at and lacking(stone, 1 - both.seat) == 1:
        return played.say("why-puts-off", stone=number, **both.fall(number))
    return None


def _threat(both: Comparison, number: int) -> Message | None:
    """Only if it would prove the stone, and the best move forestalls that."""
    played, rival = both.played, 1 - both.seat
    threat = threat_at(both.view.stones[number - 1], rival, played.theirs)
    if not (threat and threat.goal.rank == played.playouts.rivals_class(number) >= COLOUR):
        return None

    def proves(line: Line, out: Card) -> bool:
        left = available_cards(line.stones, both.view.discard) & ~bits([out])
        stone = line.stones[number - 1]
        return stone.has_room(rival) and can_claim(with_card(stone, rival, out), rival, left)

    if all(proves(played, out) and not proves(both.best, out) for out in threat.outs):
        return played.say("why-ignores-threat", stone=number, plan=threat.words)
    return None
