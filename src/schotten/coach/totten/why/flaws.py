"""What the rules alone have against a clan card where it lies. The most telling comes first."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import endings, lacking, outs_words, threat_at
from schotten.coach.totten.why.lines import Branch
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import WILDS, by_number
from schotten.totten.formations import COLOUR, OF_A_KIND, Formation
from schotten.totten.stones import Side

# A theme, and a sentence.
Fault = tuple[str, Message]


def flaws(branch: Branch) -> Iterator[Fault]:
    if not (branch.laid and branch.laid.colour):
        return
    stone, theme = branch.stone, "formation_spoiled"
    if branch.opens:
        yield from _first_card(branch, branch.laid)
    elif made := branch.made:
        if lacking(stone, 1 - branch.seat) == 1 and (outs := branch.beaters(branch.at, made)):
            yield theme, branch.say("why-beatable", made=made, outs=outs_words(outs))
    elif ceiling := branch.ceiling(branch.at):
        yield from _dead(branch)
        if ceiling.rank < COLOUR:
            cards = stone.cards[branch.seat][:-1]
            yield theme, branch.say("why-clashes", cards=cards, ceiling=ceiling)
        elif ceiling.rank == COLOUR and branch.draws:
            yield theme, branch.say("why-caps", ceiling=ceiling)


def _first_card(branch: Branch, card: Card) -> Iterator[Fault]:
    stone, theme, rival, theirs = branch.stone, "opened_too_soon", 1 - branch.seat, branch.facing
    plans, made = list(branch.plans(branch.at, wild=True)), stone.formation(rival)
    if _is_cut_off(branch):
        yield "dead_outs", branch.say("why-opens-dead")
    if branch.answers_lower and not made:
        goal = _set_of(branch, theirs, branch.theirs)
        if goal and _set_of(branch, (card,), [*branch.hand, *branch.draws]):
            yield "answered_too_low", branch.say("why-too-low", theirs=theirs, goal=goal)
        elif len(theirs) == 1:
            yield "answered_too_low", branch.say("why-lower-answer", theirs=theirs)
    is_sure = any(plan.is_held for plan in plans)
    threat = threat_at(stone, rival, branch.theirs)
    if made and not plans:
        yield theme, branch.say("why-opens-behind", theirs=made)
    elif threat and threat.is_strong and len(threat.outs) > 1 and not branch.is_promising:
        yield theme, branch.say("why-opens-against", plan=threat.words)
    if not (theirs or is_sure) and 2 * (card.strength or 0) < stone.edition.strongest:
        yield theme, branch.say("why-opens-low")
    if not (branch.is_promising or stone.modes or made):
        yield theme, branch.say("why-opens-alone")
    if not theirs:
        yield theme, branch.say("why-opens-bare")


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


def _dead(branch: Branch) -> Iterator[Fault]:
    """The side looks like a colour run or a set, but half of its outs or more are face up."""
    stone, side = branch.stone, branch.stone.cards[branch.seat]
    found = endings(stone, side, [card for card in stone.edition.clan_cards if card not in side])
    goal = found[0][0]
    outs = [card for made, card in found if made.rank == goal.rank]
    is_held = any(card in outs or card in WILDS for card in branch.view.hand if card != branch.laid)
    if goal.rank < OF_A_KIND or is_held or not branch.draws:
        return
    live = tuple(card for card in outs if card in branch.draws)
    dead = sorted((card for card in outs if card not in branch.theirs), key=by_number)
    facts = {"goal": goal, "dead": dead, "count": len(dead)}
    if len(dead) == len(outs):
        yield "dead_outs", branch.say("why-no-outs", **facts)
    elif live and len(dead) >= len(live):
        yield "dead_outs", branch.say("why-few-outs", **facts, outs=outs_words(live))
