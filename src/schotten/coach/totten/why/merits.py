"""What the best move does instead."""

from collections.abc import Iterator

from schotten.coach.totten.prospects import side_sum
from schotten.coach.totten.why.comparing import CLEAR, LEVEL, SAFE, SPARE, Comparison
from schotten.coach.totten.why.lines import Finding, lead
from schotten.coach.totten.why.routes import finish, unblocked
from schotten.coach.totten.why.timing import LATE
from schotten.totten.cards import BLIND, MUD, count_tactics
from schotten.totten.formations import OF_A_KIND, SUM
from schotten.totten.tactics import may_play_tactic

# Fewer outs than this share of the unseen cards are no argument for drawing.
FEW = 0.12
# A plan is worth naming if it wins its stone this often.
REAL = 0.18
# A card is of little use if it would win a stone in a colour run or a set less often than this.
IDLE = 0.12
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
    if best.move.kind == "claim":
        yield best.remark("why-claims", best.touched)
        return
    if best.returns_stuck and not both.played.returns_stuck:
        yield best.remark("why-returns-stuck", ())
    for number in both.taken:
        made, card = best.stones[number - 1].formation(both.seat), best.move.card
        if both.taken == [number] and number not in best.touched and card and card.colour:
            yield best.remark("why-shows", [number], card=card, made=made, stone=number)
        if both.taken == [best.move.stone] and best.made:
            yield best.remark("why-seals", [number], made=made)
    if taken := both.taken:
        yield best.remark("why-proves", taken, stones=taken, count=len(taken))
    is_shown_anyway = both.played.move.card == best.move.card
    for number in () if is_shown_anyway else sorted({*unblocked(both)} & {*finish(both)}):
        yield best.remark("why-unblocks", [number], card=best.move.card, stone=number)
    if cost.says.name in GIVEN_UP and best.at == both.played.at and best.aim:
        plan = both.lost_plan(best.at)
        if plan and plan.goal == best.aim.goal and best.laid in plan.held:
            yield best.remark("why-follows", [best.at])
    if best.move.target and best.is_sure and best.at and both.stake(best.at):
        yield from _building(both)
    yield from _tactic(both)
    if best.at:
        yield from _building(both)
        yield from _placing(both)
    yield _keeping(both, cost)


def _drawn(both: Comparison) -> Iterator[Finding]:
    best = both.best
    if best.move.deck == "tactic":
        tactics = "free" if may_play_tactic(both.view, both.seat) else "barred"
        tactics = "more" if count_tactics(both.view.hand) else tactics
        yield best.remark("why-gets-tactic", (), tactics=tactics)
    elif best.move.deck == "clan":
        if (count := len(best.wanted())) > FEW * len(best.draws):
            yield best.remark("why-gets-outs", (), count=count, unseen=len(best.draws))
        yield best.remark("why-gets-clan", ())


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
        if best.move.card == MUD:
            yield best.remark("why-lengthens", [number])


def _building(both: Comparison) -> Iterator[Finding]:
    """What the card makes of its side, if that is an argument by itself."""
    best, number, plan = both.best, both.best.at, both.best.aim
    gains = both.stake(number) and (best.odds[number] >= SPARE or both.is_needed(number))
    if best.made and (best.made.rank >= OF_A_KIND or (best.made.rank > SUM and gains)):
        yield best.remark("why-completes", [number], made=best.made)
    if not plan or both.same_plan:
        return
    is_real = not plan.outs or (best.way and best.way.chance >= REAL)
    is_dropped = plan.outs and both.is_waiting and both.drop(number) < -LEVEL
    if gains or (is_real and not is_dropped and (plan.is_strong or best.odds[number] > SAFE)):
        yield best.remark("why-builds", [number], plan=plan.words)


def _placing(both: Comparison) -> Iterator[Finding]:
    """Why the card is well placed all the same."""
    best, played, number = both.best, both.played, both.best.at
    here, way, plan = (number,), best.way, best.aim
    is_answer = best.answers_higher and (len(best.facing) == 1 or both.same_start)
    is_telling = all(peer.answers_higher for peer in both.peers if peer.at == number)
    if is_answer and is_telling and not played.answers_higher:
        yield best.remark("why-higher", here, theirs=best.facing)
    if both.is_waiting:
        yield best.remark("why-waits", here, fate="lost")
    is_swap = both.same_plan and number == played.at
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


def _waiting(both: Comparison) -> Iterator[Finding]:
    """For a card that changes little at its stone."""
    best, played, number, card = both.best, both.played, both.best.at, both.best.move.card
    if card not in both.before.hand or not card:
        return
    is_quicker = best.playouts.won_soon.mean() > played.playouts.won_soon.mean() + CLEAR
    if is_quicker:  # so it is no mere wait
        return
    if min(best.odds[number], played.odds[number]) > SAFE:
        yield best.remark("why-waits", [number], fate="won")
    elif len(best.facing) > max(1, len(played.facing)):
        yield best.remark("why-waits", [number], fate="open")
    kept = best.playouts.use_of(played.move.card) if played.move.card else 1
    is_idle = played.playouts.use_of(card) < min(IDLE, kept) and card != played.laid
    is_open = both.view.deck_sizes[0] > LATE and not (unblocked(both) or best.plan(number))
    if is_idle and is_open and not (both.stake(number) or both.is_needed(number)):
        yield best.remark("why-sheds", [number])


def _keeping(both: Comparison, cost: Finding) -> Finding:
    """What the best move leaves as it is."""
    played, best = both.played, both.best
    is_harmed = cost.focus == (played.at,) and both.drop(played.at) > 0
    if is_harmed and played.at not in best.touched:
        side = "empty" if played.opens else "begun"
        return best.remark("why-keeps-side", (), stone=played.at, side=side)
    if cost.theme in KEPT and played.move.card != best.move.card:
        return best.remark("why-keeps-card", (), card=played.move.card)
    if best.touched and both.stake(number := max(best.touched, key=both.drop)):
        return best.remark("why-gains", [number], stone=number, **both.fall(number))
    return best.remark("why-does-better", ())
