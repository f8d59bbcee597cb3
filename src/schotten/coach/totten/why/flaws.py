"""What the rules alone have against a clan card where it lies."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from schotten.coach.totten.prospects import endings, lacking, outs_words, threat_at
from schotten.coach.totten.why.lines import Branch, lead, yes
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import BLIND, JOKER, WILDS, by_number, count_tactics
from schotten.totten.formations import COLOUR, COLOUR_RUN, OF_A_KIND, Formation
from schotten.totten.stones import Side

OPENED, SPOILED, TOO_LOW = "opened_too_soon", "formation_spoiled", "answered_too_low"


class Flaw(NamedTuple):
    """Two with the same sentence compare by their `gravity`."""

    theme: str
    says: Message
    gravity: int = 0

    def is_among(self, others: Iterable["Flaw"]) -> bool:
        """Whether one of those is the same, or graver."""
        return any(o.says.name == self.says.name and o.gravity >= self.gravity for o in others)


def flaws(branch: Branch) -> Iterator[Flaw]:
    if not (branch.laid and branch.laid.colour):
        return
    stone = branch.stone
    if branch.opens:
        yield from _first_card(branch, branch.laid)
    elif ceiling := branch.ceiling(branch.at):
        yield from _dead(branch)
        yield from _outranked(branch)
        if ceiling.rank < COLOUR and BLIND not in stone.modes:
            says = branch.say("why-clashes", cards=stone.cards[branch.seat][:-1], ceiling=ceiling)
            yield Flaw(SPOILED, says, -ceiling.rank)


def _first_card(branch: Branch, card: Card) -> Iterator[Flaw]:
    stone, rival, theirs = branch.stone, 1 - branch.seat, branch.facing
    plans, made = branch.plans(branch.at, wild=True), stone.formation(rival)
    if _is_cut_off(branch):
        yield Flaw("dead_outs", branch.say("why-opens-dead"))
    yield from _outranked(branch)
    is_sure = branch.holds_plan(branch.at, wild=True)
    yield from () if is_sure or made else _too_low(branch, card)
    threat = threat_at(stone, rival, branch.theirs)
    if made and not plans and not count_tactics(branch.view.hand):
        yield Flaw(OPENED, branch.say("why-opens-behind", theirs=made))
    elif threat and threat.is_strong and len(threat.outs) > 1 and not branch.is_promising:
        yield Flaw(OPENED, branch.say("why-opens-against", plan=threat.words))
    if not (branch.is_promising or stone.modes or made):
        if gone := _blockers(branch, card):
            yield Flaw(OPENED, branch.say("why-no-run", gone=gone))
        else:
            yield Flaw(OPENED, branch.say("why-opens-alone"))
    if len(gone := _dead_partners(branch, card)) > 1 and not (is_sure or stone.modes):
        yield Flaw(OPENED, branch.say("why-few-partners", gone=gone, count=len(gone)), len(gone))
    if not theirs:
        yield Flaw(OPENED, branch.say("why-opens-bare"))


def _too_low(branch: Branch, card: Card) -> Iterator[Flaw]:
    theirs, strength, strongest = branch.facing, card.strength or 0, branch.stone.edition.strongest
    plans = [plan for plan in branch.plans(branch.at, wild=True) if plan.is_strong]
    is_top = len(theirs) > 1 and all(each.strength == strongest for each in theirs)
    is_lower = branch.answers_lower and not is_top
    # A higher card that is to follow it makes up for that.
    backers = (held for plan in plans for held in plan.held if held.colour)
    if is_lower and not any(all(lead(held, each) >= 0 for each in theirs) for held in backers):
        goal = _set_of(branch, theirs, branch.theirs)
        is_run = any(plan.goal.rank == COLOUR_RUN for plan in plans)
        if goal and not is_run and _set_of(branch, (card,), [*branch.hand, *branch.draws]):
            yield Flaw(TOO_LOW, branch.say("why-too-low", theirs=theirs, goal=goal))
        yield Flaw(TOO_LOW, branch.say("why-lower-answer", theirs=theirs))
    if len(theirs) == 1 and theirs[0].strength == strength != strongest:
        yield Flaw(TOO_LOW, branch.say("why-level-answer", theirs=theirs))
    if (is_lower and 3 * strength <= strongest) if theirs else 2 * strength < strongest:
        says = branch.say("why-opens-low", facing=yes(theirs))
        yield Flaw(OPENED, says, (0 if theirs else strongest) - strength)


def _outranked(branch: Branch) -> Iterator[Flaw]:
    """Its best plan is for a class in which the opponent's cards there would come out higher."""
    plans = [plan for plan in branch.plans(branch.at) if plan.is_strong]
    stone, missing = branch.stone, lacking(branch.stone, 1 - branch.seat)
    if not (plans and branch.facing and missing and (branch.opens or missing == 1)):
        return
    goal = max(plans, key=lambda plan: (plan.is_held, plan.goal)).goal
    made = (stone.worth(branch.facing + rest) for rest in combinations(branch.theirs, missing))
    alike = [each for each in made if each.rank == goal.rank]
    if alike and min(alike) > goal:
        theme = TOO_LOW if branch.opens else SPOILED
        yield Flaw(theme, branch.say("why-outranked", goal=goal, theirs=branch.facing))


def _dead_partners(branch: Branch, card: Card) -> list[Card]:
    """The face-up cards that could have shared a colour run or a set with a first card."""
    live, size = {card, *branch.hand, *branch.theirs}, branch.stone.size
    gone = (each for each in branch.stone.edition.clan_cards if each not in live)
    near = (c for c in gone if abs(lead(c, card)) < (size if c.colour == card.colour else 1))
    return sorted(near, key=by_number)


def _blockers(branch: Branch, card: Card) -> list[Card]:
    """The face-up cards that keep a first card from every colour run, if some do."""
    stone = branch.stone
    near = [c for c in stone.edition.clan_cards if c.colour == card.colour and c != card]
    rests = combinations(near, stone.size - 1)
    runs = [rest for rest in rests if stone.worth((card, *rest)).rank == COLOUR_RUN]
    live = {*branch.hand, *branch.theirs}
    gone = [[each for each in rest if each not in live] for rest in runs]
    if not all(gone) or JOKER in branch.wilds:
        return []
    return sorted({min(each, key=lambda c: abs(lead(c, card))) for each in gone}, key=by_number)


def _set_of(branch: Branch, side: Side, cards: list[Card]) -> Formation | None:
    """The three or four of a kind that a side could become with those cards."""
    alike = [card for card in cards if card.strength == side[0].strength]
    goal = branch.stone.worth((*side, *alike)[: branch.stone.size])
    return goal if (goal.rank, goal.size) == (OF_A_KIND, branch.stone.size) else None


def _is_cut_off(branch: Branch) -> bool:
    """Whether the cards that are face up leave a first card no colour run, nor a set."""
    stone, cards = branch.stone, [*branch.hand, *branch.theirs]
    if stone.modes or {*branch.view.hand} & {*WILDS} or not branch.draws:
        return False
    side = stone.cards[branch.seat]
    found = (endings(stone, (*side, one), [c for c in cards if c != one]) for one in cards)
    return all(each[0][0].rank < OF_A_KIND for each in found if each)


def _dead(branch: Branch) -> Iterator[Flaw]:
    """The side looks like a colour run or a set, but half of its outs or more are face up."""
    stone, side = branch.stone, branch.stone.cards[branch.seat]
    found = endings(stone, side, [card for card in stone.edition.clan_cards if card not in side])
    goal = found[0][0]
    outs = [card for made, card in found if made.rank == goal.rank]
    held = [card for card in branch.view.hand if card != branch.laid and card.joins_formation]
    is_held = any(stone.worth((*side, card)).rank == goal.rank for card in held)
    if goal.rank < OF_A_KIND or is_held or not branch.draws:
        return
    live = tuple(card for card in outs if card in branch.draws)
    dead = sorted((card for card in outs if card not in branch.theirs), key=by_number)
    facts = {"goal": goal, "dead": dead, "count": len(dead)}
    if len(dead) == len(outs):
        yield Flaw("dead_outs", branch.say("why-no-outs", **facts))
    elif live and len(dead) >= len(live):
        says = branch.say("why-few-outs", **facts, outs=outs_words(live))
        yield Flaw("dead_outs", says, -len(live))
