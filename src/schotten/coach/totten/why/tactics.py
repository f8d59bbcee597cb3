"""What a tactic card or a draw costs."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.lines import Finding, Kind
from schotten.coach.totten.why.thresholds import CLEAR, FOLLOWED
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import RECRUITER, TRAITOR, WILDS, count_tactics
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import bar, may_play_tactic

WASTED, ANSWER = "tactic_wasted", "right_to_answer"
# A tactic card that adds less than this to its stones' chances is spent on too little.
WORTHWHILE = 0.2
# It is meant for a stone if it ends up there in this share of the playouts.
MEANT = 0.5


def tactic_costs(both: Comparison) -> Iterator[Finding]:
    played, move = both.played, both.played.move
    if move.deck:
        yield Finding(_drawing(both), (), Kind.TACTIC, "wrong_deck", is_settled=True)
    elif move.kind == "return":
        is_own = not any(good.move.card and good.move.card.colour for good in both.good)
        if move.card and move.card.colour and both.best.returns_stuck and is_own:
            yield Finding(played.say("why-returns-clan"), (), Kind.TACTIC, "spare_place")
    elif move.card and played.is_tactic:
        yield from (each._replace(kind=Kind.TACTIC) for each in _playing(both, move.card))


def _playing(both: Comparison, card: Card) -> Iterator[Finding]:
    played, best, view, rival = both.played, both.best, both.view, 1 - both.seat
    is_level = may_play_tactic(view, rival)
    # The tactic cards that this one bars in its own hand, or frees in the other.
    others = [c for c in view.hand if not (c.colour or c == card or bar(view, both.seat, c))]
    stuck = len(others) if is_level else view.tactics_held[rival]
    wanted = [each.move.card for each in both.good if each.move.card and each.is_tactic]
    # A fight is what the card is for, so there the lesson is to count the price.
    is_fight = any(len(view.stones[n - 1].cards[rival]) > 1 for n in played.touched)
    theme = ANSWER if stuck and is_fight and not wanted else WASTED
    is_freed = stuck and not (is_level or wanted)
    if is_freed and both.is_fatal() and both.last_straw not in (*played.touched, *both.conceded):
        chance = played.playouts.lost_at_once
        says = played.say("why-frees-win", stone=both.last_straw, chance=chance)
        yield Finding(says, (both.last_straw,), theme=ANSWER, is_settled=True)
    number = both.worst
    is_own = number in played.touched and number not in best.touched and card not in WILDS
    if number and is_own and both.drop(number) > WORTHWHILE:
        says = played.say("why-tactic-harms", stone=number, **both.fall(number))
        yield Finding(says, (number,), theme=WASTED, is_settled=True)
    yield from _needed_later(both, "barred", ANSWER, others if is_level else [])
    yield from _needed_later(both, "spent", WASTED, [card])
    if wanted:
        yield from _misplayed(both, card, wanted, "barring" if is_level else "order")
    if best.move.card in wanted:  # so to play one is no fault
        return
    said = []
    seen = best.playouts.goes_to(card, played.at) if played.at else 0
    is_meant = seen > MEANT or (played.at and played.at == best.at and not best.made)  # only later
    if played.touched and -sum(map(both.drop, played.touched)) < WORTHWHILE and not is_meant:
        also = "none" if not stuck else "bars" if is_level else "frees"
        is_safe = all(_is_won_without(both, number) for number in played.touched)
        name = "why-tactic-needless" if is_safe else "why-tactic-idle"
        said.append((theme, played.say(name, also=also)))
    if stuck and not wanted and not (is_level and others == [RECRUITER]):  # which answers nothing
        name = "why-tactic-bars" if is_level else "why-tactic-frees"
        said.append((theme if said else ANSWER, played.say(name, count=stuck)))
    said.append((theme, played.say("why-tactic-early")))
    for theme, says in said:
        yield Finding(says, played.touched, theme=theme, seen=seen, is_shared=bool(wanted))


def _is_won_without(both: Comparison, number: int) -> bool:
    """Whether the hand's clan cards will probably win a stone."""
    is_planned = both.before.plans(number) or both.view.stones[number - 1].is_complete(both.seat)
    is_wild = both.best.playouts.has(number, WILDS).mean() >= MEANT
    return both.fate(number) == "won" and bool(is_planned) and not is_wild


def _misplayed(both: Comparison, card: Card, wanted: list[Card], order: str) -> Iterator[Finding]:
    """A good move plays a tactic card too: this one elsewhere, or another."""
    played, best = both.played, both.best
    how, other = ("place", card) if card in wanted else (order, wanted[0])
    is_dearer = card in WILDS and best.move.card == other != card and played.at == best.at
    if is_dearer or how == "barring":
        says = played.say("why-tactic-wrong", how="dearer" if is_dearer else how, card=other)
        yield Finding(says, played.touched, theme=WASTED, is_shared=True)
    number = max(best.touched or STONE_NUMBERS, key=both.drop)
    number = both.last_straw if both.is_fatal() else number
    # If a clan card saves that stone, it needs the turn rather than the tactic card.
    if both.stake(number) and best.move.card in wanted:
        if number in played.touched:
            how = "target" if card in wanted else "weaker"
        says = played.say("why-tactic-misplaced", how=how, stone=number, **both.fall(number))
        yield Finding(says, (number,), theme=WASTED, is_shared=True)


def _needed_later(both: Comparison, how: str, theme: str, cards: list[Card]) -> Iterator[Finding]:
    """One of them was to save the stone that suffers most, in a later turn."""
    played, number = both.played, both.worst
    gain = -sum(map(both.drop, played.touched))
    if not number or both.drop(number) < max(CLEAR, gain) or number in both.touched:
        return
    traitor = [TRAITOR] if played.move.card == TRAITOR else []
    for card in (*both.before.wilds, *traitor):
        seen = both.best.playouts.use_at(number, card)
        is_kept = all(good.move.card != card or number in good.touched for good in both.good)
        if card in cards and is_kept and seen > FOLLOWED:
            facts = {"how": how, "card": card, "stone": number, **both.fall(number)}
            yield Finding(played.say("why-wild-needed", **facts), (number,), theme=theme, seen=seen)


def _drawing(both: Comparison) -> Message:
    played, view = both.played, both.view
    if played.move.deck == "clan" and not played.hand:
        return played.say("why-ends-passing")
    if played.move.deck == "clan":
        return played.say("why-draws-clan", count=len(played.wanted()), unseen=len(played.draws))
    tactics = "spare" if count_tactics(view.hand) else "first"
    tactics = tactics if may_play_tactic(view, both.seat) else "barred"
    return played.say("why-draws-tactic", tactics=tactics, count=len(played.hand))
