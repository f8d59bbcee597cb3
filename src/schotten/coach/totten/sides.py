"""What a clan card costs at the side that it joins."""

from collections.abc import Iterable, Iterator

from schotten.coach.totten.comparing import PLAIN, TELLING, VAGUE, Comparison, Finding
from schotten.coach.totten.prospects import Plan, endings, lacking, outs_words, threat_at
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import WILDS, by_number
from schotten.totten.formations import COLOUR, OF_A_KIND
from schotten.totten.stones import STONE_NUMBERS

# A strong formation that was all in hand outweighs dead outs, and two live ones weigh little.
PLAINLY_LOST, FAINT = 1.4, 0.8
# A stone with a lower chance is as good as given up.
HOPELESS = 0.1
# A fault is told only if its stone's chance falls by this. With no stake it has a trace of weight.
LEVEL, TRACE = 0.015, 1e-4
# These name the plan that is lost, which is another one at another stone.
PARTICULAR = {"why-settles", "why-spoils", "why-gives-up", "why-opens-instead"}


def at_its_side(both: Comparison) -> Iterator[Finding]:
    played, number = both.played, both.played.move.stone
    # A good card raises the stone that it opens, but that is no gain if it could have waited.
    if not number or (both.drop(number) < LEVEL and (both.best.opens or not played.opens)):
        return
    # A fault that a good move has too doesn't tell them apart.
    shared = set()
    for other in (both.swapped(), *both.peers()):
        names = {each.says.name for each in _faults(other)}
        is_here = other.played.move.stone == number and other.played is not both.best
        shared |= names if is_here else names - PARTICULAR
    falling = [n for n in STONE_NUMBERS if both.drop(n) > 0 and n not in both.best.touched]
    for each in _faults(both):
        stones: Iterable[int] = ()
        if each.theme == "dead_outs" and each.weight >= TELLING and both.stake(number):
            stones = falling  # a false hope is the cause too of what the card is missed for
        elif played.opens and both.drop(number) > 0:
            stones = both.others_empty()  # the network spreads an empty side's worth over them all
        is_idle = each.says.name in PARTICULAR and not both.stake(number)
        if each.says.name not in shared and not is_idle:
            weight = each.weight * max(both.stake(number, *stones), TRACE)
            yield each._replace(weight=weight, focus=(number,))


def _faults(both: Comparison) -> Iterator[Finding]:
    """Their weights are those of their kinds."""
    card, number = both.played.move.card, both.played.move.stone
    if card and card.colour and number:
        yield from _opened(both, number, card) if both.played.opens else _spoiled(both, number)
        yield from _dead(both, number)


def _spoiled(both: Comparison, number: int) -> Iterator[Finding]:
    """For a later card. Of equal weights the first is told, so the most exact come first."""
    played, seat, theme = both.played, both.seat, "formation_spoiled"
    stone, lost, left = played.stones[number - 1], both.lost(number), played.top(number)
    loud = PLAINLY_LOST if lost and not lost.outs and lost.goal.rank >= OF_A_KIND else PLAIN
    if made := stone.formation(seat):
        if lost and lost.goal > made:
            yield Finding(loud, theme, played.say("why-settles", made=made, plan=lost.words))
        if lacking(stone, 1 - seat) == 1 and (outs := played.beaters(number, made)):
            kind = "stone_given_away" if played.odds[number] < HOPELESS else theme
            yield Finding(PLAIN, kind, played.say("why-beatable", made=made, outs=outs_words(outs)))
        if (ceiling := both.before.ceiling(number, wild=False)) and ceiling.rank > made.rank:
            yield Finding(PLAIN, theme, played.say("why-closes", made=made, ceiling=ceiling))
        return
    ceiling, given_up = played.ceiling(number), lost and _giving_up(both, number, lost)
    if lost and ceiling and ceiling.rank < lost.goal.rank:
        yield Finding(loud, theme, played.say("why-spoils", plan=lost.words, ceiling=ceiling))
    elif ceiling and ceiling.rank < COLOUR:
        cards = stone.cards[seat][:-1]
        yield Finding(PLAIN, theme, played.say("why-clashes", cards=cards, ceiling=ceiling))
    elif lost and given_up and (not left or lost.outdoes(left)):
        yield Finding(loud, theme, given_up)
    elif ceiling and ceiling.rank == COLOUR and played.draws:
        yield Finding(PLAIN, theme, played.say("why-caps", ceiling=ceiling))
    elif lost and given_up and left and lost.goal.rank != left.goal.rank:
        yield Finding(PLAIN, theme, given_up)


def _giving_up(both: Comparison, number: int, lost: Plan) -> Message | None:
    """Without the outs that still make as much of the side."""
    stone = both.played.stones[number - 1]
    is_short = lacking(stone, both.seat) == 1
    found = endings(stone, stone.cards[both.seat], lost.outs) if is_short else []
    gone = tuple(card for made, card in found if made.rank < lost.goal.rank)
    if found and not gone:
        return None
    return both.played.say("why-gives-up", plan=lost._replace(outs=gone or lost.outs).words)


def _opened(both: Comparison, number: int, card: Card) -> Iterator[Finding]:
    """For the first card."""
    played, best = both.played, both.best
    when = "anyway" if best.opens or number in best.touched else "soon"
    theme = "stone_not_taken" if number == both.best.move.stone else "opened_too_soon"
    stone, plan = played.stones[number - 1], played.top(number)
    theirs, to_come = stone.cards[1 - both.seat], lacking(stone, 1 - both.seat)
    if theirs and to_come and played.answers_lower:
        alike = [each for each in played.theirs if each.strength == theirs[0].strength]
        goal = stone.worth((*theirs, *alike[:to_come]))
        if goal.rank == OF_A_KIND and goal.size == stone.size:
            says = played.say("why-too-low", theirs=theirs, goal=goal)
            yield Finding(TELLING, "answered_too_low", says)
    lost = both.lost(number)  # but any other empty side would do for it
    is_taken = lost and lost.goal.rank >= OF_A_KIND and both.empty == [number]
    is_worse = lost and (not plan or lost.outdoes(plan))
    if lost and theirs and is_taken and is_worse and number != both.best.move.stone:
        yield Finding(PLAIN, theme, played.say("why-opens-instead", plan=lost.words))
    is_strong = any(each.goal.rank >= OF_A_KIND for each in played.plans(number))
    if (rival := stone.formation(1 - both.seat)) and not any(played.plans(number)):
        yield Finding(PLAIN, theme, played.say("why-opens-behind", theirs=rival))
    elif not (is_strong or stone.modes or rival):
        yield Finding(PLAIN, theme, played.say("why-opens-alone", when=when))
    threat = threat_at(stone, 1 - both.seat, played.theirs)
    if threat and threat.goal.rank >= OF_A_KIND:
        yield Finding(PLAIN, theme, played.say("why-opens-against", plan=threat.words))
    is_sure = played.hope and not played.hope.outs
    if not (theirs or is_sure) and 2 * (card.strength or 0) < stone.edition.strongest:
        yield Finding(PLAIN, theme, played.say("why-opens-low"))
    is_outdone = best.opens and best.hope and plan and best.hope.outdoes(plan)
    if plan and is_outdone and plan.goal.rank >= OF_A_KIND and plan.outs and not played.has_wild:
        yield Finding(PLAIN, theme, played.say("why-opens-weaker", plan=plan.words))
    if _is_cut_off(both, number, card):
        yield Finding(PLAIN, "dead_outs", played.say("why-opens-dead"))
    if not theirs:
        yield Finding(PLAIN, theme, played.say("why-opens-bare"))
    yield Finding(VAGUE, theme, played.say("why-opens"))


def _is_cut_off(both: Comparison, number: int, card: Card) -> bool:
    """Whether the cards that are face up leave a first card no colour run, nor a set."""
    stone, played = both.played.stones[number - 1], both.played
    if stone.modes or played.has_wild or not played.draws:
        return False
    cards = [*played.hand, *played.theirs]
    found = (endings(stone, (card, one), [c for c in cards if c != one]) for one in cards)
    return all(each[0][0].rank < OF_A_KIND for each in found if each)


def _dead(both: Comparison, number: int) -> Iterator[Finding]:
    """The side looks like a colour run or a set, but half of its outs or more are face up."""
    played = both.played
    stone = played.stones[number - 1]
    side = stone.cards[both.seat]
    if lacking(stone, both.seat) != 1 or not played.draws:
        return
    found = endings(stone, side, [card for card in stone.edition.clan_cards if card not in side])
    goal = found[0][0]
    outs = [card for made, card in found if made.rank == goal.rank]
    held = [card for card in both.view.hand if card != played.laid]
    if goal.rank < OF_A_KIND or any(card in outs or card in WILDS for card in held):
        return
    live = tuple(card for card in outs if card in played.draws)
    dead = sorted((card for card in outs if card not in played.theirs), key=by_number)
    facts = {"goal": goal, "dead": dead, "count": len(dead)}
    if len(dead) == len(outs):
        yield Finding(TELLING, "dead_outs", played.say("why-no-outs", **facts))
    elif live and len(dead) >= len(live):
        says = played.say("why-few-outs", **facts, outs=outs_words(live))
        yield Finding(TELLING if len(live) == 1 else FAINT, "dead_outs", says)
