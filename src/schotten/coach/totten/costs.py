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
from schotten.coach.totten.prospects import Plan, endings, lacking, threat_at
from schotten.coach.totten.routes import open_rows
from schotten.coach.totten.sides import TRACE, at_its_side
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import count_tactics
from schotten.totten.formations import COLOUR, OF_A_KIND, SUM
from schotten.totten.results import victory
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import may_play_tactic

# A tactic card that adds less than this to its stones' chances is spent on too little, unless it
# gets ahead in a fight: then the right to answer is the greater loss.
WORTHWHILE, AHEAD = 0.2, 0.5
# A stone whose chance falls by this much needs the card, however modest its plan.
CLEAR = 0.12
# If it falls by less than this, a modest plan is no reason.
SLIGHT = 0.08
# The least share of the loss that is laid to a formation broken up.
BROKEN = 0.3


def costs(both: Comparison) -> Iterator[Finding]:
    for finder in (_decided, at_its_side, _needed, _missed, _tactic, _deck):
        yield from finder(both)


def _decided(both: Comparison) -> Iterator[Finding]:
    """What the rules settle at once."""
    played, best, rival = both.played, both.best, 1 - both.seat
    lost = [n for n in played.proved[rival] if n not in best.proved[rival]]
    if best.wins and not lost:
        yield Finding(CERTAIN, "stone_not_taken", played.say("why-misses-win"))
    for number in lost:
        stone = played.stones[number - 1]
        made, theirs = stone.formation(both.seat), stone.formation(rival)
        if not (played.laid and number == played.move.stone):
            says = played.say("why-lets-claim", stone=number)
        elif made:
            says = played.say("why-falls-short", made=made, theirs=theirs)
        else:
            says = played.say("why-last-way", theirs=theirs)
        yield Finding(
            CERTAIN * (both.loss if best.wins else both.stake(number)),
            "stone_given_away",
            says,
            (number,),
        )
    if lost and (result := victory(played.claimed(rival), rival)):
        theme = "three_side_by_side" if result.ending == "adjacent" else "stone_given_away"
        numbers = played.proved[rival]
        says = played.say("why-loses-round", stones=numbers, count=len(numbers))
        yield Finding(CERTAIN * both.loss, theme, says, tuple(numbers))


def _needed(both: Comparison) -> Iterator[Finding]:
    """The card is part of a plan at another stone, whose chance falls without it."""
    played, card = both.played, both.played.move.card
    for number in STONE_NUMBERS if card and card.colour else ():
        if not card or number == played.move.stone or both.drop(number) <= 0:
            continue
        if any(move.card == card and move.stone != number for move in both.as_good):
            continue  # a good move spends it too
        is_same_card = (both.best.move.card, both.best.move.stone) == (card, number)
        if found := _belongs(both, number) if is_same_card else _wanted(both, number, card):
            yield found._replace(theme="card_needed_elsewhere")


def _belongs(both: Comparison, number: int) -> Finding | None:
    """The best move plays the same card, where it has a plan."""
    played, best = both.played, both.best
    partners = both.view.stones[number - 1].cards[both.seat]
    is_made = best.made and best.made.rank > SUM and both.stake(number)
    plan = Plan(best.made, ()) if best.made and is_made else best.hope
    if not (plan and partners):
        return None
    stake = max(both.stake(number), both.stake(number, *played.touched) if played.opens else 0)
    says = _contested(both, number, plan) or played.say("why-belongs", stone=number, cards=partners)
    return Finding(TELLING * stake, None, says, (number,))


def _wanted(both: Comparison, number: int, card: Card) -> Finding | None:
    played, here = both.played, both.played.move.stone
    if both.same_start or not (plan := _plan_with(both, number, card)):
        return None
    rest, started = plan.without(card), played.top(here) if here else None
    started = Plan(played.made, ()) if played.made else started
    is_slight = plan.goal.rank < OF_A_KIND and both.drop(number) < SLIGHT
    if is_slight or any(_matches(each, plan) for each in played.plans(number)):
        return None
    if number in both.empty:
        # A plan of the hand's alone belongs to no one stone, so it is told only if it is ended.
        if plan.goal.rank < OF_A_KIND or (started and started.goal.rank >= OF_A_KIND):
            return None
        says = played.say("why-breaks-hand", plan=rest._replace(is_safe=False).words)
        return Finding(PLAIN * both.stake(number, *both.others_empty()), None, says)
    needed = played.say("why-needed", stone=number, plan=rest.words)
    says = _contested(both, number, rest) or needed
    # To break up a strong formation that was all in hand is a fault, whatever the network thinks.
    is_broken = not plan.outs and plan.goal.rank >= OF_A_KIND and says is needed
    weight = max(TELLING * both.stake(number), is_broken * BROKEN * both.loss)
    return Finding(weight, None, says, (number,))


def _matches(plan: Plan, other: Plan) -> bool:
    """Whether it is for as high a class, and as likely to come off."""
    is_as_ready = not plan.outs or 0 < len(other.outs) <= len(plan.outs)
    return plan.goal.rank >= other.goal.rank and is_as_ready


def _contested(both: Comparison, number: int, plan: Plan) -> Message | None:
    """If the card does as much where it was played: why the other stone has the better claim."""
    played, here = both.played, both.played.move.stone
    if not here or played.shown[here - 1] < both.best.shown[here - 1]:
        return None
    done = Plan(played.made, ()) if played.made else played.top(here)
    if not (done and _matches(done, plan)):
        return None
    rows = "more" if open_rows(both.view, number) > open_rows(both.view, here) else "same"
    return played.say("why-contested", stone=number, rows=rows, plan=plan.words)


def _plan_with(both: Comparison, number: int, card: Card) -> Plan | None:
    """The card's best plan at a stone, of those that the best move keeps."""
    before, played = both.before, both.played
    with_card = [plan for plan in both.kept(number) if card in plan.held]
    plan = max(with_card, key=lambda plan: before.worth(number, plan), default=None)
    if plan is None or before.worth(number, plan) <= VAGUE * played.worth(
        number, played.top(number)
    ):
        return None
    # A card that has a better plan elsewhere isn't cited for a weak one, unless it is spent there.
    is_weak = plan.goal.rank < OF_A_KIND
    for other, better in before.best_plans().items():
        if other != number and card in better.held and better.goal.rank > plan.goal.rank:
            is_slight = is_weak and plan.outs and both.drop(number) < CLEAR
            is_there = other == played.move.stone and not is_slight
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
        if best.odds[number] <= both.odds[number] and number not in both.taken:
            continue
        if number in both.taken and _can_wait(both, number):
            continue
        if number == best.move.stone and (ties := _ties(both, number)):
            weight, says = CERTAIN, played.say("why-tie", stone=number, cards=ties, made=best.made)
        elif number in both.taken and (
            others := [n for n in played.proved[both.seat] if n not in best.proved[both.seat]]
        ):
            weight, says = TELLING, played.say("why-takes-other", other=others[0], stone=number)
        elif number in both.taken:
            weight, says = TELLING, played.say("why-leaves-open", stone=number)
        elif both.same_start:
            weight, says = PLAIN, played.say("why-wrong-stone")
        elif number != played.move.stone:
            weight, says = VAGUE, _passing_up(both, number)
        elif number == best.move.stone:
            weight, says = VAGUE**2, played.say("why-wrong-card")
        else:
            continue
        stake = max(both.stake(number), TRACE if number in both.taken else 0)
        yield Finding(weight * stake, theme, says, (number,))


def _can_wait(both: Comparison, number: int) -> bool:
    """Whether the stone is certain anyway, or a move as good as the best leaves it too."""
    if both.played.shown[number - 1] == 1:
        return True
    return any(number not in both.view.consequence(m).claimable[both.seat] for m in both.as_good)


def _passing_up(both: Comparison, number: int) -> Message:
    """With what the opponent has there, or is about to have."""
    played, rival = both.played, 1 - both.seat
    stone = both.view.stones[number - 1]
    if theirs := stone.formation(rival):
        return played.say("why-ignores", stone=number, theirs=theirs)
    threat = threat_at(stone, rival, played.theirs)
    mine = played.top(number)
    is_met = threat and mine and not mine.outs and mine.goal > threat.goal
    # With a tactic card in their hand, the outs are not the whole of the threat.
    if threat and threat.goal.rank >= COLOUR and not (is_met or both.view.tactics_held[rival]):
        return played.say("why-ignores-threat", stone=number, plan=threat.words)
    return played.say("why-passes-up", stone=number)


def _ties(both: Comparison, number: int) -> list[Card]:
    """The cards with which the opponent would equal the side that the best move completes."""
    stone, rival = both.best.stones[number - 1], 1 - both.seat
    if not both.best.made or lacking(stone, rival) != 1 or number in both.played.touched:
        return []
    found = endings(stone, stone.cards[rival], both.best.theirs)
    ties = sorted(card for made, card in found if made == both.best.made)
    return ties if len(ties) == 1 and both.best.made.rank > SUM else []


def _tactic(both: Comparison) -> Iterator[Finding]:
    played, view, card = both.played, both.view, both.played.move.card
    if card is None or card.colour or played.move.kind == "return":
        return
    rival = 1 - both.seat
    is_level = may_play_tactic(view, rival)
    # The tactic cards that this one bars in its own hand, or frees in the other.
    stuck = count_tactics(view.hand) - 1 if is_level else view.tactics_held[rival]
    fights = [n for n in played.touched if len(view.stones[n - 1].cards[rival]) > 1]
    is_ahead = any(played.odds[n] > AHEAD for n in fights)
    gain = sum(played.odds[n] - both.odds[n] for n in played.touched)
    theme = "tactic_wasted"
    good = {move.card for move in (both.best.move, *both.as_good) if move.card}
    if any(not each.colour for each in good):  # so to play one is no fault
        says = played.say("why-tactic-misplaced" if card in good else "why-tactic-wrong")
    elif played.touched and gain < WORTHWHILE and not (is_ahead and stuck):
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
