"""What the played move may have cost. Each finding is a fact, weighed by the stones' chances."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import NAMED_OUTS, endings, lacking, outs_words, threat_at
from schotten.coach.totten.why.comparing import CERTAIN, CLEAR, PLAIN, SLIGHT, VAGUE, Comparison
from schotten.coach.totten.why.lines import Finding, Line
from schotten.coach.totten.why.needs import needed_elsewhere
from schotten.coach.totten.why.sides import at_its_side
from schotten.coach.totten.why.tactics import tactic_costs
from schotten.coach.totten.why.timing import out_of_turn
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import bits
from schotten.totten.formations import COLOUR, SUM
from schotten.totten.proof import available_cards, can_claim
from schotten.totten.results import victory
from schotten.totten.stones import with_card
from schotten.totten.tactics import may_play_tactic

# With no more cards to draw than this, the round is a race.
ENDING = 12


def costs(both: Comparison) -> Iterator[Finding]:
    """Of equal weights, the more telling comes first."""
    for finder in (_decided, needed_elsewhere, at_its_side, _missed, out_of_turn, tactic_costs):
        yield from finder(both)


def _decided(both: Comparison) -> Iterator[Finding]:
    """What the rules settle at once."""
    played, best, rival = both.played, both.best, 1 - both.seat
    lost = [n for n in played.proved[rival] if n not in best.proved[rival]]
    if best.wins and not lost:
        yield Finding(CERTAIN, "stone_not_taken", played.say("why-misses-win"))
    for number in lost:
        theirs = played.stones[number - 1].formation(rival)
        if number == played.at and played.made:
            says = played.say("why-falls-short", made=played.made, theirs=theirs)
        elif number == played.at:
            says = played.say("why-last-way", theirs=theirs)
        elif played.move.card in both.before.hand:
            says = played.say("why-reveals", stone=number, theirs=theirs)
        else:
            says = played.say("why-lets-claim", stone=number)
        stake = both.loss if best.wins else max(both.stake(number), both.loss / 6)
        is_moot = best.odds[number] < SLIGHT and not best.wins  # it only falls sooner
        weight = both.unseen if is_moot else CERTAIN * stake
        yield Finding(weight, "stone_given_away", says, (number,))
    if lost and (result := victory(played.claimed(rival), rival)):
        theme = "three_side_by_side" if result.ending == "adjacent" else "stone_given_away"
        numbers = played.proved[rival]
        says = played.say("why-loses-round", stones=numbers, count=len(numbers))
        yield Finding(CERTAIN * both.loss, theme, says, tuple(numbers))


def _missed(both: Comparison) -> Iterator[Finding]:
    """The best move gains at a stone, and the played one doesn't."""
    played, best, theme = both.played, both.best, "stone_not_taken"
    if best.move.kind == "claim":
        if played.move.kind == "done":
            says = played.say("why-leaves-claim", stone=best.move.stone)
            yield Finding(both.loss, theme, says, best.touched)
        return
    for number in filter(both.stake, sorted({*best.touched, *both.taken})):
        stake = both.stake(number)
        if number in played.touched:
            says = played.say("why-weaker", stone=number, **both.fall(number))
            yield Finding(VAGUE**2 * stake, theme, says, (number,))
        elif number == best.at and best.laid != played.laid and (ties := _ties(both)):
            says = played.say("why-tie", stone=number, cards=ties, count=len(ties), made=best.made)
            yield Finding(CERTAIN * stake, theme, says, (number,))
        elif number in both.taken:
            if risking := _risking(both, number):
                yield Finding(stake, theme, risking, (number,))
        elif both.drop(number) > PLAIN and (passing := _passing_up(both, number)):
            yield Finding(VAGUE * stake, theme, passing, (number,))


def _ties(both: Comparison) -> list[Card]:
    """The card with which the opponent would equal the side that the best move completes."""
    best = both.best
    if not best.made or lacking(best.stone, 1 - both.seat) != 1:
        return []
    ties = [
        card for made, card in endings(best.stone, best.facing, best.theirs) if made == best.made
    ]
    return ties if len(ties) <= NAMED_OUTS and best.made.rank > SUM else []


def _risking(both: Comparison, number: int) -> Message | None:
    """How a stone that could be taken now may yet be lost."""
    played, rival = both.played, 1 - both.seat
    stone = played.stones[number - 1]
    made = stone.formation(both.seat)
    if made and lacking(stone, rival) == 1 and (outs := played.beaters(number, made)):
        return played.say("why-risks-outs", stone=number, outs=outs_words(outs), made=made)
    if both.view.tactics_held[rival] and may_play_tactic(both.view, rival):
        return played.say("why-risks", stone=number, worse=played.odds[number])
    return _threat(both, number)


def _passing_up(both: Comparison, number: int) -> Message | None:
    """With what the opponent has there, or is about to have."""
    played, stone, rival = both.played, both.view.stones[number - 1], 1 - both.seat
    if not all(number in peer.touched for peer in both.peers):
        return None
    if theirs := stone.formation(rival):
        return played.say("why-ignores", stone=number, theirs=theirs)
    if threat := _threat(both, number):
        return threat
    # With no card in common, only the lost turn can account for it.
    is_loss = both.drop(number) > CLEAR and both.stake(number) > both.stake(played.at or number, -1)
    is_race = len(stone.cards[rival]) > 1 or both.view.deck_sizes[0] <= ENDING
    if is_loss and is_race and not both.shared:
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
