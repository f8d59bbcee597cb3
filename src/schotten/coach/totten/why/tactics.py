"""What a tactic card or a draw costs. That lies at no one stone, so it weighs the whole loss."""

from collections.abc import Iterator

from schotten.coach.totten.why.comparing import SAFE, TELLING, Comparison
from schotten.coach.totten.why.lines import Finding
from schotten.core.messages import Message
from schotten.totten import Card
from schotten.totten.cards import count_tactics
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import bar, may_play_tactic

# A tactic card that adds less than this to its stones' chances is spent on too little, unless it
# gets ahead in a fight: then the right to answer is the greater loss.
WORTHWHILE, AHEAD = 0.2, 0.5


def tactic_costs(both: Comparison) -> Iterator[Finding]:
    move = both.played.move
    if move.deck:
        yield Finding(both.loss, "wrong_deck", _drawing(both))
    elif move.card and not move.card.colour and move.kind != "return":
        yield Finding(TELLING * both.loss, *_playing(both, move.card), both.played.touched)


def _playing(both: Comparison, card: Card) -> tuple[str, Message]:
    played, best, view, rival = both.played, both.best, both.view, 1 - both.seat
    wanted = [each.move.card for each in both.good if each.move.card and not each.move.card.colour]
    is_level = may_play_tactic(view, rival)
    if wanted:  # so to play one is no fault
        how = "place" if card in wanted else "barring" if is_level else "order"
        number = max(best.touched or STONE_NUMBERS, key=both.drop)
        if not both.stake(number):
            return "tactic_wasted", played.say("why-tactic-wrong", how=how, card=wanted[0])
        says = played.say("why-tactic-misplaced", how=how, stone=number, **both.fall(number))
        return "tactic_wasted", says
    # The tactic cards that this one bars in its own hand, or frees in the other.
    others = [
        each
        for each in view.hand
        if not (each.colour or each == card or bar(view, both.seat, each))
    ]
    stuck = len(others) if is_level else view.tactics_held[rival]
    fights = [n for n in played.touched if len(view.stones[n - 1].cards[rival]) > 1]
    is_ahead = any(played.odds[n] > AHEAD for n in fights)
    gain = sum(played.odds[n] - best.odds[n] for n in played.touched)
    if played.touched and gain < WORTHWHILE and not (is_ahead and stuck):
        is_safe = all(best.odds[n] > SAFE for n in played.touched)
        return "tactic_wasted", played.say("why-tactic-needless" if is_safe else "why-tactic-idle")
    if stuck:
        name = "why-tactic-bars" if is_level else "why-tactic-frees"
        return "right_to_answer", played.say(name, count=stuck)
    return "tactic_wasted", played.say("why-tactic-early")


def _drawing(both: Comparison) -> Message:
    played, view = both.played, both.view
    if played.move.deck == "clan":
        return played.say("why-draws-clan", count=len(played.wanted()), unseen=len(played.draws))
    tactics = "spare" if count_tactics(view.hand) else "first"
    tactics = tactics if may_play_tactic(view, both.seat) else "barred"
    return played.say("why-draws-tactic", tactics=tactics, count=len(played.hand))
