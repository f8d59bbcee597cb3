"""What the played move may have cost. Each finding is a fact, weighed by the stones' chances."""

from collections.abc import Iterator

from schotten.coach.totten.comparing import SAFE, Comparison, Finding
from schotten.coach.totten.prospects import Plan, endings, lacking, outs_words
from schotten.totten import Card
from schotten.totten.cards import WILDS, count_tactics
from schotten.totten.formations import COLOUR, OF_A_KIND, SUM
from schotten.totten.results import victory
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import may_play_tactic

# Several facts may be true of one stone. Its weight counts this much for each kind of them.
CERTAIN, TELLING, PLAIN, VAGUE = 2.5, 1.3, 1.0, 0.6
# A stone with a lower chance is as good as given up.
HOPELESS = 0.1
# A tactic card that adds less than this to its stones' chances is spent on too little. In a
# fight that is under way, the right to answer is the greater loss unless it adds next to nothing.
WORTHWHILE, SOMETHING = 0.2, 0.03


def costs(both: Comparison) -> Iterator[Finding]:
    for finder in (_decided, _side, _needed, _missed, _tactic, _deck):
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


def _side(both: Comparison) -> Iterator[Finding]:
    """What a clan card does to the side that it joins."""
    card, number = both.played.move.card, both.played.move.stone
    if not (card and card.colour and number and both.drop(number) > 0):
        return
    if number in both.empty:
        # The network spreads the worth of an empty place over all of them.
        found, weight = _opened(both, number, card), both.stake(number, *both.others_empty())
    else:
        found, weight = _spoiled(both, number), both.stake(number)
    for each in found:
        yield each._replace(weight=each.weight * weight, focus=(number,))
    # A false hope is the cause too of what the card is then missed for.
    missed = [n for n in STONE_NUMBERS if both.drop(n) > 0 and n not in both.best.touched]
    weight = both.stake(number, *missed) if both.stake(number) else 0
    for each in _dead(both, number):
        yield each._replace(weight=each.weight * weight, focus=(number,))


def _spoiled(both: Comparison, number: int) -> Iterator[Finding]:
    played, seat, theme = both.played, both.seat, "formation_spoiled"
    stone, lost, left = played.stones[number - 1], both.before.plan(number), played.plan(number)
    if lost and played.laid in lost.held:
        lost = None
    loud = TELLING + 0.1 if lost and not lost.outs and lost.goal.rank >= OF_A_KIND else PLAIN
    if made := stone.formation(seat):
        if lost and lost.goal > made:
            yield Finding(loud, theme, played.say("why-settles", made=made, plan=lost.words))
        if lacking(stone, 1 - seat) == 1 and (outs := played.beaters(number, made)):
            kind = "stone_given_away" if played.odds[number] < HOPELESS else theme
            yield Finding(PLAIN, kind, played.say("why-beatable", made=made, outs=outs_words(outs)))
        if (ceiling := both.before.ceiling(number)) and ceiling.rank > made.rank:
            yield Finding(PLAIN, theme, played.say("why-closes", made=made, ceiling=ceiling))
        return
    ceiling = played.ceiling(number)
    if lost and ceiling and ceiling.rank < lost.goal.rank:
        yield Finding(loud, theme, played.say("why-spoils", plan=lost.words, ceiling=ceiling))
    elif ceiling and ceiling.rank < COLOUR:
        cards = stone.cards[seat][:-1]
        yield Finding(PLAIN, theme, played.say("why-clashes", cards=cards, ceiling=ceiling))
    elif lost and left and lost.outdoes(left):
        yield Finding(loud, theme, played.say("why-trades", plan=lost.words, left=left.words))
    elif ceiling and ceiling.rank == COLOUR and played.draws:
        yield Finding(PLAIN, theme, played.say("why-caps", ceiling=ceiling))
    elif left and left.outs and not both.plans_alike:
        yield Finding(VAGUE, theme, played.say("why-narrows", plan=left.words))


def _opened(both: Comparison, number: int, card: Card) -> Iterator[Finding]:
    played, theme = both.played, "opened_too_soon"
    stone, plan = played.stones[number - 1], played.plan(number)
    theirs, to_come = stone.cards[1 - both.seat], lacking(stone, 1 - both.seat)
    if theirs and to_come and not both.best.answers_lower and played.answers_lower:
        alike = [each for each in played.theirs if each.strength == theirs[0].strength]
        goal = stone.worth((*theirs, *alike[:to_come]))
        if goal.rank == OF_A_KIND and goal.size == stone.size:
            says = played.say("why-too-low", theirs=theirs, goal=goal)
            yield Finding(TELLING, "answered_too_low", says)
    is_strong = any(each.goal.rank >= OF_A_KIND for each in played.plans(number))
    if (rival := stone.formation(1 - both.seat)) and not any(played.plans(number)):
        yield Finding(PLAIN, theme, played.say("why-opens-behind", theirs=rival))
    elif not (is_strong or stone.modes or rival) and (both.best.hope or not both.best.opens):
        yield Finding(PLAIN, theme, played.say("why-opens-alone"))
    if to_come == 1 and number != both.best.move.stone:
        found = endings(stone, theirs, played.theirs)
        if found and (goal := found[0][0]).rank >= OF_A_KIND:
            outs = outs_words(tuple(each for made, each in found if made.rank == goal.rank))
            yield Finding(PLAIN, theme, played.say("why-opens-against", outs=outs, goal=goal))
    if not theirs and 2 * (card.strength or 0) < stone.edition.strongest:
        yield Finding(PLAIN, theme, played.say("why-opens-low"))
    if plan and plan.outs and plan.goal.rank >= OF_A_KIND and not both.plans_alike:
        yield Finding(PLAIN, theme, played.say("why-opens-early", plan=plan.words))
    if not theirs and not both.best.opens_bare:
        yield Finding(PLAIN, theme, played.say("why-opens-bare"))
    if not both.best.opens:
        yield Finding(VAGUE, theme, played.say("why-opens"))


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
    dead = sorted(card for card in outs if card not in played.theirs)
    facts = {"goal": goal, "dead": dead, "count": len(dead)}
    if len(dead) == len(outs):
        yield Finding(TELLING, "dead_outs", played.say("why-no-outs", **facts))
    elif live and len(dead) >= len(live):
        says = played.say("why-few-outs", **facts, outs=outs_words(live))
        yield Finding(TELLING if len(live) == 1 else (PLAIN + VAGUE) / 2, "dead_outs", says)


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
        weight = VAGUE * both.stake(number)
        if number in both.taken:
            yield Finding(
                TELLING * weight / VAGUE,
                theme,
                played.say("why-leaves-open", stone=number),
                (number,),
            )
        elif both.same_start:
            yield Finding(weight / VAGUE, theme, played.say("why-wrong-stone"), (number,))
        elif number == played.move.stone:
            yield Finding(VAGUE * weight, theme, played.say("why-wrong-card"), (number,))
        else:
            yield Finding(weight, theme, played.say("why-passes-up", stone=number), (number,))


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
