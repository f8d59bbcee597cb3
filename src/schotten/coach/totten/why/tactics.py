"""What a tactic card or a draw costs. That lies at no one stone, so it weighs the whole loss."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.flaws import Fault
from schotten.coach.totten.why.lines import Finding
from schotten.coach.totten.why.thresholds import SAFE, TELLING
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import TRAITOR, WILDS, count_tactics
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import bar, may_play_tactic

# A tactic card that adds less than this to its stones' chances is spent on too little.
WORTHWHILE = 0.2
# A wild card is meant for a stone if it ends up there in this share of the playouts.
MEANT = 0.5


def tactic_costs(both: Comparison) -> Iterator[Finding]:
    played, move = both.played, both.played.move
    if move.deck:
        yield Finding(both.loss, "wrong_deck", _drawing(both))
    elif move.kind == "return":
        if move.card and move.card.colour and both.best.returns_stuck:
            yield Finding(both.unseen, "spare_place", played.say("why-returns-clan"))
    elif move.card and not move.card.colour:
        yield Finding(TELLING * both.loss, *_playing(both, move.card), played.touched)


def _playing(both: Comparison, card: Card) -> Fault:
    played, best, view, rival = both.played, both.best, both.view, 1 - both.seat
    is_level = may_play_tactic(view, rival)
    # The tactic cards that this one bars in its own hand, or frees in the other.
    others = [c for c in view.hand if not (c.colour or c == card or bar(view, both.seat, c))]
    stuck = len(others) if is_level else view.tactics_held[rival]
    also = "none" if not stuck else "bars" if is_level else "frees"
    wanted = [each.move.card for each in both.good if each.move.card and not each.move.card.colour]
    # A fight is what the card is for, so there the lesson is to count the price.
    is_fight = any(len(view.stones[n - 1].cards[rival]) > 1 for n in played.touched)
    theme = "right_to_answer" if stuck and is_fight and not wanted else "tactic_wasted"
    if is_level and (says := _wild_needed(both, "barred", {*others})):
        return "right_to_answer", says
    if says := _wild_needed(both, "spent", {card}):
        return "tactic_wasted", says
    if (
        card in WILDS
        and best.move.card in {*wanted} - {card}
        and played.at == best.at
        and not both.stake(best.at)
    ):
        return theme, played.say("why-tactic-wrong", how="dearer", card=best.move.card)
    if card in wanted or best.move.card in wanted:  # so to play one is no fault
        how = "place" if card in wanted else "barring" if is_level else "order"
        number = max(best.touched or STONE_NUMBERS, key=both.drop)
        number = both.last_straw if both.is_fatal() else number
        # If a clan card saves that stone, it needs the turn rather than the tactic card.
        if not both.stake(number) or (
            best.move.card not in wanted and number not in played.touched
        ):
            return theme, played.say("why-tactic-wrong", how=how, card=wanted[0])
        if number in played.touched:
            is_own = played.move.target in view.stones[number - 1].cards[both.seat]
            how = "takes" if is_own and number != played.move.stone else "weaker"
        return theme, played.say("why-tactic-misplaced", how=how, stone=number, **both.fall(number))
    is_meant = played.at and best.playouts.goes_to(card, played.at) > MEANT  # only later
    is_idle = played.touched and -sum(map(both.drop, played.touched)) < WORTHWHILE
    if is_idle and not is_meant:
        is_safe = all(best.odds[n] > SAFE for n in played.touched)
        return theme, played.say("why-tactic-needless" if is_safe else "why-tactic-idle", also=also)
    if stuck:
        name = "why-tactic-bars" if is_level else "why-tactic-frees"
        return "right_to_answer", played.say(name, count=stuck)
    return theme, played.say("why-tactic-early")


def _wild_needed(both: Comparison, how: str, cards: set[Card]) -> Message | None:
    """One of them was to save the stone that suffers most, in a later turn."""
    played, number = both.played, both.worst
    if not number or both.drop(number) < WORTHWHILE or number in played.touched:
        return None
    traitor = [TRAITOR] if played.move.card == TRAITOR else []
    for card in (*both.before.wilds, *traitor):
        is_kept = card in cards and card != both.best.move.card
        if is_kept and both.best.playouts.use_at(number, card) > MEANT:
            facts = {"how": how, "card": card, "stone": number, **both.fall(number)}
            return played.say("why-wild-needed", **facts)
    return None


def _drawing(both: Comparison) -> Message:
    played, view = both.played, both.view
    if played.move.deck == "clan" and not played.hand:
        return played.say("why-ends-passing")
    if played.move.deck == "clan":
        return played.say("why-draws-clan", count=len(played.wanted()), unseen=len(played.draws))
    tactics = "spare" if count_tactics(view.hand) else "first"
    tactics = tactics if may_play_tactic(view, both.seat) else "barred"
    return played.say("why-draws-tactic", tactics=tactics, count=len(played.hand))
