"""All that is true in the best move's favour. Which of it matters is for `weighing` to say."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import lacking, side_sum
from schotten.coach.totten.why.comparing import NEEDED, Comparison
from schotten.coach.totten.why.lines import Finding, Kind, lead
from schotten.coach.totten.why.routes import sure_finish, unblocked
from schotten.coach.totten.why.thresholds import CLEAR, LEVEL, SPARE
from schotten.totten.cards import BLIND, MUD, WILDS, count_tactics
from schotten.totten.formations import COLOUR, COLOUR_RUN, SUM
from schotten.totten.tactics import may_play_tactic

# Fewer outs than this share of the unseen cards are no argument for drawing.
FEW = 0.12


def merits(both: Comparison) -> Iterator[Finding]:
    best = both.best
    if plain := next(_plain(both), None):
        return iter([plain._replace(is_settled=True)])
    finders = {_proving: Kind.PROOF, _tactic: Kind.RUSE, _conceding: Kind.PLACE}
    if best.at:
        finders |= {_building: Kind.PLAN, _placing: Kind.PLACE, _waiting: Kind.PLACE}
    return (each._replace(kind=kind) for finder, kind in finders.items() for each in finder(both))


def _plain(both: Comparison) -> Iterator[Finding]:
    """For a move that can have only one point."""
    best = both.best
    if best.wins:
        yield best.remark("why-wins-round", best.proved[both.seat])
    elif best.move.kind == "claim":
        yield best.remark("why-claims", best.touched)
    elif best.move.kind == "recruiter":
        yield best.remark("why-recruits")
    elif best.move.deck:
        yield from _drawn(both)


def _proving(both: Comparison) -> Iterator[Finding]:
    """It proves a stone, or brings a proof nearer."""
    best, card, taken = both.best, both.best.move.card, both.taken
    made = best.stones[taken[0] - 1].formation(both.seat) if len(taken) == 1 else None
    if made and taken == [best.at]:
        yield best.remark("why-seals", taken, made=made)
    elif made and taken[0] not in best.touched and card and card.colour:
        yield best.remark("why-shows", taken, card=card, made=made, stone=taken[0])
    elif taken:
        yield best.remark("why-proves", taken, stones=taken, count=len(taken))
    for number in unblocked(both):
        says = best.say("why-unblocks", card=card, stone=number)
        yield Finding(says, (number,), seen=both.claimed_more(number))


def _drawn(both: Comparison) -> Iterator[Finding]:
    best = both.best
    if best.move.deck == "tactic":
        yield from _wild_wanted(both)
        tactics = "more" if count_tactics(both.view.hand) else "free"
        if tactics == "free" and not may_play_tactic(both.view, both.seat):
            tactics = "barred"
        yield best.remark("why-gets-tactic", (), tactics=tactics if best.hand else "passing")
    elif (count := len(best.wanted())) > FEW * len(best.draws):
        yield best.remark("why-gets-outs", (), count=count, unseen=len(best.draws))
    else:
        yield best.remark("why-gets-clan", ())


def _wild_wanted(both: Comparison) -> Iterator[Finding]:
    """The side at which a wild card that is yet to come would do most."""
    best, played = both.best, both.played
    wilds = [card for card in WILDS if card in both.view.unseen() and card not in both.view.hand]
    gains = {
        n: best.playouts.has(n, wilds).mean() - played.playouts.has(n, wilds).mean()
        for n, stone in enumerate(best.stones, 1)
        if stone.has_room(both.seat) and lacking(stone, both.seat) == 1
    }
    number = max(gains, key=gains.__getitem__, default=0)
    is_wanted = not best.wilds and may_play_tactic(both.view, both.seat)
    if number and gains[number] > CLEAR and is_wanted:
        stone = best.stones[number - 1]
        made = {card: stone.worth((*stone.cards[both.seat], card)) for card in wilds}
        goal = max(made.values())
        cards = [card for card in wilds if made[card].rank == goal.rank]
        yield best.remark("why-gets-wild", [number], cards=cards, goal=goal, stone=number)


def _tactic(both: Comparison) -> Iterator[Finding]:
    best, seat = both.best, both.seat
    if best.returns_stuck and not both.played.returns_stuck:
        yield best.remark("why-returns-stuck", ())
    for number in best.touched:
        before, after, here = both.view.stones[number - 1], best.stones[number - 1], [number]
        theirs, cards = before.formation(1 - seat), before.cards[1 - seat]
        ours, rival = side_sum(after, seat), side_sum(after, 1 - seat)
        if theirs and not after.is_complete(1 - seat):
            yield best.remark("why-breaks", here, theirs=theirs, stone=number)
        elif len(cards) > max(1, len(after.cards[1 - seat])):
            yield best.remark("why-splits", here, cards=cards, stone=number)
        elif best.move.card == MUD:
            yield best.remark("why-lengthens", here)
        elif best.move.card == BLIND and ours > rival:
            yield best.remark("why-sums", here, ours=ours, theirs=rival)
        elif best.move.card == BLIND:
            yield best.remark("why-levels", here)
        if len(before.cards[seat]) > len(after.cards[seat]) and both.stake(number):
            plan = best.plan(number)
            if plan and not both.before.has_match(number, plan):
                yield best.remark("why-reopens", here, plan, stone=number)
            else:
                yield best.remark("why-makes-room", here, stone=number)


def _building(both: Comparison) -> Iterator[Finding]:
    """What the card makes of its side."""
    played, best, number = both.played, both.best, both.best.at
    way, plan = best.way, best.aim
    seen = way.chance if way else 0
    is_matched = number == played.at and played.made and best.made and played.made >= best.made
    if best.made and best.made.rank > SUM and both.taken != [number] and not is_matched:
        yield best.remark("why-completes", [number], made=best.made)._replace(seen=seen)
    if plan:
        if number != played.at or not played.has_match(number, plan):
            found = best.remark("why-builds", [number], plan)
            yield found._replace(seen=seen, is_shared=both.same_plan)
        is_alike = both.same_plan and number == played.at and both.drop(number) < CLEAR
        if is_alike and played.laid in plan.held:
            yield best.remark("why-reorders", [number], goal=plan.goal, card=played.laid)
    elif way and any(SUM < p.goal.rank == way.goal.rank for p in best.plans(number, wild=True)):
        yield best.remark("why-aims", [number], goal=way.goal)._replace(seen=seen)


def _placing(both: Comparison) -> Iterator[Finding]:
    """Why it is the better start."""
    best, played, here = both.best, both.played, [both.best.at]
    if best.answers_higher and not played.answers_higher and len(best.facing) == 1:
        is_shared = any(p.at == best.at and not p.answers_higher for p in both.peers)
        yield best.remark("why-higher", here, theirs=best.facing)._replace(is_shared=is_shared)
    elif best.answers_higher and played.answers_higher:
        is_harder = all(lead(card, low) > 1 for card in best.facing for low in played.facing)
        if both.same_start and len(played.facing) == 1 and is_harder:
            yield best.remark("why-tops-higher", here, theirs=best.facing, cards=played.facing)
        elif lead(played.laid, best.laid) > 1 and best.at != played.at:
            yield best.remark("why-tops-cheaply", here, theirs=best.facing)
    if played.opens_bare and best.opens and best.facing:
        yield best.remark("why-answers", here, theirs=best.facing)
    if played.opens_bare and best.opens_bare and lead(best.laid, played.laid) > 0:
        is_shared = any(p.opens_bare and lead(p.laid, played.laid) <= 0 for p in both.peers)
        yield best.remark("why-opens-higher", here)._replace(is_shared=is_shared)
    if not (both.same_start and best.facing and best.is_promising and played.is_promising):
        return
    if best.rivals_best(best.at) < COLOUR_RUN == played.rivals_best(played.at):
        yield best.remark("why-safer", here, theirs=best.facing)
    if best.odds[played.at] > max(SPARE, played.odds[best.at] + LEVEL):
        yield best.remark("why-spreads", here, stone=played.at)


def _waiting(both: Comparison) -> Iterator[Finding]:
    """For a clan card that changes little at its stone."""
    best, played, number = both.best, both.played, both.best.at
    if best.move.card not in both.before.hand or number in played.touched:
        return
    fate = both.fate(number)
    is_faced = len(best.facing) >= {"won": 0, "lost": 1, "open": 2}[fate]
    if both.drop(number) < CLEAR and is_faced and not _does_more(both):
        yield best.remark("why-waits", [number], fate=fate)._replace(seen=both.need_of(number))


def _does_more(both: Comparison) -> bool:
    """Whether the best move does more than wait."""
    best, number = both.best, both.best.at
    if both.taken or best.is_strong:
        return True
    if both.fate(number) != "lost":
        return best.is_sure
    goal = best.made or (best.aim and best.aim.goal)
    is_built = best.is_sure and goal and goal.rank >= COLOUR and best.odds[number] > CLEAR
    return bool(is_built) or both.need_of(number) > NEEDED


def _conceding(both: Comparison) -> Iterator[Finding]:
    """Both moves give up a stone."""
    for number in both.best.proves_beyond(both.played, 1 - both.seat) if both.conceded else ():
        yield both.best.remark("why-concedes", [number], stone=number)


def avoiding(both: Comparison, cost: Finding) -> Finding:
    """For want of a merit of its own, that it doesn't have the cost."""
    played, best = both.played, both.best
    if stones := sure_finish(both):
        return best.remark("why-finishes", stones, stones=stones)
    if cost.kind == Kind.RACE and best.at in cost.focus:
        return best.remark("why-advances")
    is_hurt = played.at and (both.drop(played.at) > LEVEL or played.at in both.conceded)
    if cost.focus == (played.at,) and played.at not in best.touched and is_hurt:
        side = "empty" if played.opens else "begun"
        side = "lost" if played.at in both.conceded and best.odds[played.at] < CLEAR else side
        return best.remark("why-keeps-side", stone=played.at, side=side)
    is_kept = all(good.move.card != played.move.card for good in both.good)
    is_spent = cost.kind in (Kind.NEED, Kind.TACTIC) and played.move.card not in best.planned
    if is_spent and is_kept and played.move.card and not best.is_tactic:
        return best.remark("why-keeps-card", card=played.move.card)
    if best.touched and both.stake(number := max(best.touched, key=both.drop)):
        return best.remark("why-gains", [number], stone=number, **both.fall(number))
    if best.made and best.is_strong and best.at != played.at:
        return best.remark("why-completes", [best.at], made=best.made)
    return best.remark("why-does-better")
