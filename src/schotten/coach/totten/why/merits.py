"""What the best move does instead."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import lacking, side_sum
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind, lead
from schotten.coach.totten.why.routes import blocked_by, finish, row_ahead, unblocked
from schotten.coach.totten.why.thresholds import CLEAR, LEVEL, LOST, PLAIN, SAFE, SPARE
from schotten.totten.cards import BLIND, MUD, WILDS, count_tactics
from schotten.totten.formations import COLOUR_RUN, OF_A_KIND, SUM
from schotten.totten.tactics import may_play_tactic

# Fewer outs than this share of the unseen cards are no argument for drawing.
FEW = 0.12
# A plan is worth naming if it wins its stone this often.
REAL = 0.18
# With these themes, the played card is worth keeping.
KEPT = ("card_needed_elsewhere", "tactic_wasted", "right_to_answer")
# These name a plan, which need not be spelt out again.
GIVEN_UP = ("why-spoils", "why-gives-up")


def merits(both: Comparison, cost: Finding) -> Iterator[Finding]:
    """The most telling first. There is always one."""
    best = both.best
    if best.wins:
        yield best.remark("why-wins-round", best.proved[both.seat])
    yield from _drawn(both)
    # What it does to the stone that a card is taken from may count for most.
    if best.move.target and (both.is_fatal() or not both.taken):
        most = (both.last_straw,) if both.is_fatal() else (max(best.touched, key=both.stake),)
        yield from (each for each in _tactic(both) if each.focus == most != (best.at,))
    if best.move.kind == "claim":
        yield best.remark("why-claims", best.touched)
        return
    if best.returns_stuck and not both.played.returns_stuck:
        yield best.remark("why-returns-stuck", ())
    lost = [n for n in best.proved[1 - both.seat] if n not in both.played.proved[1 - both.seat]]
    if lost and cost.kind == Kind.CONCESSION:
        yield best.remark("why-concedes", lost[:1], stone=lost[0])
    # What it makes of the stone in question comes before a proof that could have waited.
    is_due = any(map(both.stake, both.taken))
    if cost.focus == (best.at,) and both.stake(best.at) and both.taken and not is_due:
        yield from _building(both)
    yield from _proving(both, cost)
    if cost.says.name in GIVEN_UP and best.at == both.played.at and best.aim:
        plan = both.lost_plan(best.at)
        if plan and plan.goal == best.aim.goal and best.laid in plan.held:
            yield best.remark("why-follows", [best.at])
    if best.move.target and best.is_sure and best.at and (best.made or both.stake(best.at)):
        yield from _building(both)
    yield from _tactic(both)
    if best.at:
        found, is_moot = (*_building(both), *_placing(both)), _is_moot(both, cost)
        yield from (each for each in found if not (is_moot and "plan" in each.says.args))
    yield _keeping(both, cost)


def _proving(both: Comparison, cost: Finding) -> Iterator[Finding]:
    """It proves a stone, or brings a proof nearer."""
    best = both.best
    for number in both.taken:
        made, card = best.stones[number - 1].formation(both.seat), best.move.card
        if both.taken == [number] and number not in best.touched and card and card.colour:
            yield best.remark("why-shows", [number], card=card, made=made, stone=number)
        if both.taken == [best.move.stone] and best.made:
            yield best.remark("why-seals", [number], made=made)
    if taken := both.taken:
        yield best.remark("why-proves", taken, stones=taken, count=len(taken))
    if cost.says.name == "why-hides":
        yield best.remark("why-nearer", ())
    wanted = (*finish(both), *(cost.focus if cost.kind == Kind.RACE else ()))
    if best.aim and best.aim.is_safe and best.at in wanted and both.stake(best.at):
        yield from _building(both)
    for number in sorted({*unblocked(best)} & {*wanted} - {best.at, *blocked_by(both.played)}):
        yield best.remark("why-unblocks", [number], card=best.move.card, stone=number)


def _is_moot(both: Comparison, cost: Finding) -> bool:
    """Whether the best move's plan is no argument."""
    played, best, plan = both.played, both.best, both.best.aim
    if not plan:
        return False
    if plan.outs and both.drop(best.at) < -PLAIN and best.odds[best.at] < SPARE:
        return True
    if plan.is_safe and best.odds[best.at] < LOST:  # to the opponent's tactic cards
        return True
    if cost.says.name == "why-wild-needed" and cost.says.args["stone"] != best.at:
        return cost.says.args["card"] in plan.held
    is_missed = cost.theme == "card_needed_elsewhere" and cost.focus != (best.at,)
    is_same = played.has_match(best.at, plan) or (is_missed and played.laid in plan.held)
    return best.at == played.at and is_same


def _drawn(both: Comparison) -> Iterator[Finding]:
    best = both.best
    if best.move.deck == "tactic":
        yield from _wild_wanted(both)
        tactics = "more" if count_tactics(both.view.hand) else "free"
        if tactics == "free" and not may_play_tactic(both.view, both.seat):
            tactics = "barred"
        tactics = tactics if best.hand else "passing"
        yield best.remark("why-gets-tactic", (), tactics=tactics)
    elif best.move.deck == "clan":
        if (count := len(best.wanted())) > FEW * len(best.draws):
            yield best.remark("why-gets-outs", (), count=count, unseen=len(best.draws))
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
    if number and gains[number] > CLEAR and may_play_tactic(both.view, both.seat):
        stone = best.stones[number - 1]
        made = {card: stone.worth((*stone.cards[both.seat], card)) for card in wilds}
        goal = max(made.values())
        cards = [card for card in wilds if made[card].rank == goal.rank]
        yield best.remark("why-gets-wild", [number], cards=cards, goal=goal, stone=number)


def _tactic(both: Comparison) -> Iterator[Finding]:
    best, seat = both.best, both.seat
    for number in best.touched:
        before, after = both.view.stones[number - 1], best.stones[number - 1]
        theirs = before.formation(1 - seat)
        if theirs and not after.is_complete(1 - seat):
            yield best.remark("why-breaks", [number], theirs=theirs, stone=number)
        ours, rival = side_sum(after, seat), side_sum(after, 1 - seat)
        if best.move.card == BLIND and ours > rival:
            yield best.remark("why-sums", [number], ours=ours, theirs=rival)
        elif best.move.card == BLIND:
            yield best.remark("why-levels", [number])
        cards = before.cards[1 - seat]
        if len(cards) > max(1, len(after.cards[1 - seat])) and both.drop(number) > -LEVEL:
            yield best.remark("why-splits", [number], cards=cards, stone=number)
        is_emptier = len(before.cards[seat]) > len(after.cards[seat])
        is_most = both.is_fatal() or both.stake(number) == max(map(both.stake, best.touched))
        if is_emptier and is_most and both.stake(number):
            if plan := best.plan(number):
                yield best.remark("why-reopens", [number], stone=number, plan=plan.words)
            yield best.remark("why-makes-room", [number], stone=number)
        if best.move.card == MUD:
            yield best.remark("why-lengthens", [number])


def _building(both: Comparison) -> Iterator[Finding]:
    """What the card makes of its side, if that is an argument by itself."""
    best, number, plan = both.best, both.best.at, both.best.aim
    gains = both.stake(number) and (best.odds[number] >= SPARE or both.is_needed(number))
    if best.made and (best.made.rank >= OF_A_KIND or (best.made.rank > SUM and gains)):
        yield best.remark("why-completes", [number], made=best.made)
    if not plan:
        return
    if both.same_plan:
        if plan.is_safe and both.played.aim and not both.played.aim.is_safe:
            yield best.remark("why-builds", [number], plan=plan.words)
        return
    is_real = not plan.outs or (best.way and best.way.chance >= REAL)
    is_dropped = plan.outs and both.is_waiting and both.drop(number) < -LEVEL
    if gains or (is_real and not is_dropped and (plan.is_strong or best.odds[number] > SAFE)):
        yield best.remark("why-builds", [number], plan=plan.words)


def _placing(both: Comparison) -> Iterator[Finding]:
    """Why the card is well placed all the same."""
    best, played, number = both.best, both.played, both.best.at
    here, way, plan = (number,), best.way, best.aim
    if both.same_start and best.is_promising and played.is_promising:
        yield from _better_stone(both)
    is_answer = best.answers_higher and len(best.facing) <= (2 if both.same_start else 1)
    is_telling = played.opens_bare or all(p.answers_higher for p in both.peers if p.at == number)
    if is_answer and is_telling and not played.answers_higher:
        yield best.remark("why-higher", here, theirs=best.facing)
    if both.is_waiting:
        yield best.remark("why-waits", here, fate="lost")
    is_swap = both.same_plan and number == played.at and not both.stake(number)
    if plan and is_swap and plan.goal.rank > SUM and played.laid in plan.held:
        yield best.remark("why-reorders", here, goal=plan.goal, card=played.laid)
    if plan and plan.is_strong and (plan.is_held or not both.same_plan):
        yield best.remark("why-builds", here, plan=plan.words)
    if is_answer and played.answers_higher:
        if len(played.facing) == 1 and all(lead(card, *played.facing) > 1 for card in best.facing):
            yield best.remark("why-tops-higher", here, theirs=best.facing, cards=played.facing)
        elif lead(played.laid, best.laid) > 1:
            yield best.remark("why-tops-cheaply", here, theirs=best.facing)
    bare = [good.laid for good in both.good if good.opens_bare]
    if best.opens_bare and played.opens_bare and all(lead(card, played.laid) > 0 for card in bare):
        yield best.remark("why-opens-higher", here)
    if best.facing and best.opens and played.opens_bare:
        yield best.remark("why-answers", here, theirs=best.facing)
    if best.made and best.made.rank > SUM and best.odds[number] >= REAL:
        yield best.remark("why-completes", here, made=best.made)
    if plan and way and (way.chance >= REAL or both.is_needed(number) or both.stake(number)):
        yield best.remark("why-builds", here, plan=plan.words)
    if number not in played.touched and abs(both.drop(number)) < CLEAR:
        yield from _waiting(both)
    ranks = {each.goal.rank for each in best.plans(number, wild=True)}
    if way and way.goal.rank in ranks - {SUM} and both.stake(number):
        yield best.remark("why-aims", here, goal=way.goal)


def _better_stone(both: Comparison) -> Iterator[Finding]:
    """For a plan that either move starts."""
    best, played = both.best, both.played
    is_safer = best.rivals_best(best.at) < COLOUR_RUN == played.rivals_best(played.at)
    if best.facing and is_safer and best.odds[best.at] > played.odds[played.at]:
        yield best.remark("why-safer", [best.at], theirs=best.facing)
    is_harder = best.odds[played.at] > max(SPARE, played.odds[best.at] + LEVEL)
    is_harder = is_harder and (best.laid == played.laid or both.same_plan)
    if is_harder and not best.answers_higher and best.facing:
        yield best.remark("why-spreads", [best.at], stone=played.at)


def _waiting(both: Comparison) -> Iterator[Finding]:
    """For a card that changes little at its stone."""
    best, played, number, card = both.best, both.played, both.best.at, both.best.move.card
    if card not in both.before.hand or not card:
        return
    if both.gained_time > CLEAR or number in (*finish(both), *row_ahead(both)):
        return  # as it is no mere wait
    if min(best.odds[number], played.odds[number]) > SAFE:
        yield best.remark("why-waits", [number], fate="won")
    elif len(best.facing) > max(1, len(played.facing)):
        yield best.remark("why-waits", [number], fate="open")


def _keeping(both: Comparison, cost: Finding) -> Finding:
    """What the best move leaves as it is."""
    played, best = both.played, both.best
    if cost.kind == Kind.RACE and best.at in cost.focus:
        return best.remark("why-advances", ())
    is_harmed = cost.focus == (played.at,) and both.drop(played.at) > 0
    if is_harmed and played.at not in best.touched:
        side = "empty" if played.opens else "begun"
        return best.remark("why-keeps-side", (), stone=played.at, side=side)
    is_kept = cost.theme in KEPT and played.move.card != best.move.card
    if is_kept and (best.laid or not best.touched):
        return best.remark("why-keeps-card", (), card=played.move.card)
    if best.touched and both.stake(number := max(best.touched, key=both.drop)):
        return best.remark("why-gains", [number], stone=number, **both.fall(number))
    return best.remark("why-does-better", ())
