"""What the best move does instead. A finding that has a theme may give it to the mistake."""

from collections.abc import Iterator

from schotten.coach.totten.comparing import SAFE, VISIBLE, Comparison, Finding, lead
from schotten.coach.totten.prospects import side_sum
from schotten.totten.cards import BLIND, MUD
from schotten.totten.formations import OF_A_KIND, SUM
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import may_play_tactic

# A stone with a lower chance is a place to wait at, if a card there changes less than `SLIGHT`.
SPARE, SLIGHT = 0.4, 0.15
# Fewer outs than this share of the unseen cards are no argument for drawing.
FEW = 0.12
# With no more cards to draw than this, the network's chance of a stone is too rough to quote.
LATE = 12
# The cost of these lies at no one stone, so the best move's own may be the one to speak of.
TACTICAL = ("tactic_wasted", "right_to_answer")


def merits(both: Comparison, cost: Finding) -> Iterator[Finding]:
    """The most telling first."""
    best = both.best
    if best.wins:
        yield best.remark("why-wins-round", best.proved[both.seat])
    yield from _drawn(both)
    if best.move.kind == "claim":
        yield best.remark("why-claims", best.touched)
        return
    for number in both.taken:
        made, card = best.stones[number - 1].formation(both.seat), best.move.card
        if both.taken == [number] and number not in best.touched and card and card.colour:
            yield best.remark("why-shows", [number], card=card, made=made, stone=number)
        if both.taken == [best.move.stone] and best.made:
            yield best.remark("why-seals", [number], made=made)
    if taken := both.taken:
        yield best.remark("why-proves", taken, stones=taken, count=len(taken))
    yield from _tactic(both)
    yield from _laid(both, cost)
    stones = (*cost.focus, *best.touched) if cost.theme in TACTICAL else cost.focus
    number = max(stones or STONE_NUMBERS, key=both.drop)
    better, worse = best.shown[number - 1], both.played.shown[number - 1]
    if (
        better - VISIBLE >= worse > VISIBLE / 2
        and both.stake(number)
        and both.view.deck_sizes[0] > LATE
    ):
        how = "plays" if number in best.touched else "spares"
        yield best.remark(
            "why-chances", [number], how=how, stone=number, better=better, worse=worse
        )


def _drawn(both: Comparison) -> Iterator[Finding]:
    best = both.best
    if best.move.deck == "tactic":
        tactics = "free" if may_play_tactic(both.view, both.seat) else "barred"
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
        if len(cards := before.cards[1 - seat]) > max(1, len(after.cards[1 - seat])):
            yield best.remark("why-splits", [number], cards=cards, stone=number)
        if best.move.card == MUD:
            yield best.remark("why-lengthens", [number])


def _waiting(both: Comparison, number: int, cost: Finding) -> Iterator[Finding]:
    """The card goes where it does little harm and no real good."""
    best, played, seat = both.best, both.played, both.seat
    was, now, theirs = both.odds[number], best.odds[number], best.stones[number - 1].cards[1 - seat]
    is_building = best.hope and (not best.hope.outs or (now > was and not best.opens))
    if is_building or best.move.card not in both.before.hand or number in played.touched:
        return
    is_least = all(both.odds[n] > was for n in played.touched)
    is_least = is_least or cost.theme == "stone_given_away"
    if max(was, now) < SPARE and abs(was - now) < SLIGHT and is_least:
        yield Finding(0, "spare_place", best.say("why-waits", fate="lost"), (number,))
    elif len(theirs) > 1 and abs(was - now) < SLIGHT / 2 and (best.opens or not best.hope):
        if was <= SAFE and (plan := best.top(number)) and not plan.outs:
            return
        fate = "won" if was > SAFE else "open"
        yield Finding(0, "spare_place", best.say("why-waits", fate=fate), (number,))


def _laid(both: Comparison, cost: Finding) -> Iterator[Finding]:
    best, played, number = both.best, both.played, both.best.move.stone
    if not (number and best.laid):
        return
    here, plan, made = (number,), best.hope or best.plan(number), best.made
    if made and made.rank >= OF_A_KIND:
        yield best.remark("why-completes", here, made=made)
    was, now = both.odds[number], best.odds[number]
    if number not in cost.focus:
        yield from _waiting(both, number, cost)
    gains = now > was - SLIGHT / 3 or both.drop(number) > 0
    if made and made.rank > SUM and gains:
        yield best.remark("why-completes", here, made=made)
    is_telling = best.hope and not both.plans_alike if best.opens else best.hope or gains
    if plan and is_telling:
        yield best.remark("why-builds", here, plan=plan.words)
    if best.answers_higher and not played.answers_higher:
        yield best.remark("why-higher", here, theirs=best.stones[number - 1].cards[1 - both.seat])
    if best.answers_higher and played.answers_higher and played.move.stone:
        theirs, other = (
            best.stones[n - 1].cards[1 - both.seat] for n in (number, played.move.stone)
        )
        if all(lead(card, each) > 1 for card in theirs for each in other):
            yield best.remark("why-tops-higher", here, theirs=theirs, cards=other)
    if best.opens_bare and played.opens_bare and lead(best.laid, played.laid) > 0:
        yield best.remark("why-opens-higher", here)
