"""What the played move may have cost. Each finding is a fact, weighed by the stones' chances."""

from collections.abc import Iterator

from schotten.coach.totten.comparing import (
    CERTAIN,
    PLAIN,
    SAFE,
    TELLING,
    VAGUE,
    Comparison,
    Finding,
)
from schotten.coach.totten.prospects import Plan
from schotten.coach.totten.sides import at_its_side
from schotten.totten import Card
from schotten.totten.cards import count_tactics
from schotten.totten.formations import OF_A_KIND, SUM
from schotten.totten.results import victory
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import may_play_tactic

# A tactic card that adds less than this to its stones' chances is spent on too little. In a
# fight that is under way, the right to answer is the greater loss unless it adds next to nothing.
WORTHWHILE, SOMETHING = 0.2, 0.03


def costs(both: Comparison) -> Iterator[Finding]:
    for finder in (_decided, at_its_side, _needed, _missed, _tactic, _deck):
        yield from finder(both)


def _decided(both: Comparison) -> Iterator[Finding]:
    """What the rules settle at once."""
    played, best, rival = both.played, both.best, 1 - both.seat
    if best.wins:
        yield Finding(CERTAIN, "stone_not_taken", played.say("why-misses-win"))
    lost = [n for n in played.proved[rival] if n not in best.proved[rival]]
    for number in lost:
        stone = played.stones[number - 1]
        made, theirs = stone.formation(both.seat), stone.formation(rival)
        if not (played.laid and number == played.move.stone):
            says = played.say("why-lets-claim", stone=number)
        elif made:
            says = played.say("why-falls-short", made=made, theirs=theirs)
        else:
            says = played.say("why-last-way", theirs=theirs)
        yield Finding(CERTAIN * both.stake(number), "stone_given_away", says, (number,))
    if lost and (result := victory(played.claimed(rival), rival)):
        theme = "three_side_by_side" if result.ending == "adjacent" else "stone_given_away"
        numbers = played.proved[rival]
        says = played.say("why-loses-round", stones=numbers, count=len(numbers))
        yield Finding(CERTAIN * both.loss, theme, says, tuple(numbers))


def _needed(both: Comparison) -> Iterator[Finding]:
    """The card is part of a plan at another stone, whose chance falls without it."""
    played, best, card = both.played, both.best, both.played.move.card
    if card is None or card.colour is None:
        return
    theme, here = "card_needed_elsewhere", played.move.stone
    for number in STONE_NUMBERS:
        if number == here or both.drop(number) <= 0:
            continue
        partners = both.view.stones[number - 1].cards[both.seat]
        if (best.move.card, best.move.stone) == (card, number):
            is_made = best.made and best.made.rank > SUM and both.stake(number)
            if partners and (best.hope or is_made):
                weight = TELLING * max(both.stake(number), both.stake(number, here or number))
                says = played.say("why-belongs", stone=number, cards=partners)
                yield Finding(weight, theme, says, (number,))
        elif (plan := _plan_lost(both, number, card)) and not both.same_start:
            words = plan._replace(held=tuple(c for c in plan.held if c != card)).words
            if partners or number == best.move.stone:
                says = played.say("why-needed", stone=number, plan=words)
                yield Finding(TELLING * both.stake(number), theme, says, (number,))
            elif plan.goal.rank >= OF_A_KIND and not (played.hope and played.opens):
                says = played.say("why-breaks-hand", plan=words)
                yield Finding(PLAIN * both.stake(*both.others_empty()), theme, says)


def _plan_lost(both: Comparison, number: int, card: Card) -> Plan | None:
    """The card's best plan at a stone, if the best move keeps it and none far better is left."""
    before, best, played = both.before, both.best, both.played
    spent = best.move.card if best.move.card in before.hand else None
    is_here = bool(spent) and best.move.stone == number
    kept = [p for p in before.plans(number) if card in p.held and (spent in p.held) == is_here]
    plan = max(kept, key=lambda plan: before.worth(number, plan), default=None)
    left = max((played.worth(number, each) for each in played.plans(number)), default=0)
    if plan is None or before.worth(number, plan) <= VAGUE * left:
        return None
    # A card that has a better plan elsewhere isn't cited for a weak one, unless it is spent there.
    is_weak = plan.goal.rank < OF_A_KIND
    for other, better in before.best_plans().items():
        if other != number and card in better.held and better.goal.rank > plan.goal.rank:
            is_there = other == played.move.stone and not (is_weak and plan.outs)
            return plan if is_there or (better.outs and not is_weak) else None
    return plan


def _missed(both: Comparison) -> Iterator[Finding]:
    """The best move gains at a stone, and the played one doesn't."""
    played, best, theme = both.played, both.best, "stone_not_taken"
    if best.move.kind == "claim":
        if played.move.kind == "done":
            says = played.say("why-leaves-claim", stone=best.move.stone)
            yield Finding(both.loss, theme, says, best.touched)
        return
    for number in sorted({*best.touched, *both.taken}):
        if best.odds[number] <= both.odds[number]:
            continue
        if number in both.taken:
            weight, says = TELLING, played.say("why-leaves-open", stone=number)
        elif both.same_start:
            weight, says = PLAIN, played.say("why-wrong-stone")
        elif number != played.move.stone:
            weight, says = VAGUE, played.say("why-passes-up", stone=number)
        elif number == best.move.stone:
            weight, says = VAGUE**2, played.say("why-wrong-card")
        else:
            continue
        yield Finding(weight * both.stake(number), theme, says, (number,))


def _tactic(both: Comparison) -> Iterator[Finding]:
    played, view, card, better = both.played, both.view, both.played.move.card, both.best.move.card
    if card is None or card.colour or played.move.kind == "return":
        return
    rival = 1 - both.seat
    is_level = may_play_tactic(view, rival)
    # The tactic cards that this one bars in its own hand, or frees in the other.
    stuck = count_tactics(view.hand) - 1 if is_level else view.tactics_held[rival]
    is_fight = any(len(view.stones[n - 1].cards[rival]) > 1 for n in played.touched)
    gain = sum(played.odds[n] - both.odds[n] for n in played.touched)
    theme = "tactic_wasted"
    if better and not better.colour:
        says = played.say("why-tactic-misplaced" if better == card else "why-tactic-wrong")
    elif played.touched and gain < (SOMETHING if is_fight and stuck else WORTHWHILE):
        is_safe = all(both.odds[n] > SAFE for n in played.touched)
        says = played.say("why-tactic-needless" if is_safe else "why-tactic-idle")
    elif stuck and is_level:
        theme, says = "right_to_answer", played.say("why-tactic-bars", count=stuck)
    elif stuck:
        theme, says = "right_to_answer", played.say("why-tactic-frees", count=stuck)
    else:
        says = played.say("why-tactic-early")
    yield Finding(TELLING * both.loss, theme, says, played.touched)


def _deck(both: Comparison) -> Iterator[Finding]:
    played, view = both.played, both.view
    if played.move.deck == "tactic":
        tactics = "spare" if count_tactics(view.hand) else "first"
        tactics = tactics if may_play_tactic(view, both.seat) else "barred"
        says = played.say("why-draws-tactic", tactics=tactics, count=len(played.hand))
        yield Finding(both.loss, "wrong_deck", says)
    elif played.move.deck == "clan":
        says = played.say("why-draws-clan", count=len(played.wanted()), unseen=len(played.draws))
        yield Finding(both.loss, "wrong_deck", says)
