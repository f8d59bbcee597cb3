"""Checks each sentence of an explanation against the rules, with none of the coach's own code."""

from itertools import combinations

from schotten.totten.cards import BLIND, MUD, WILDS, count_tactics
from schotten.totten.formations import OF_A_KIND, SUM
from schotten.totten.proof import available_cards, can_claim
from schotten.totten.results import victory
from schotten.totten.stones import cards_at


class Scene:
    """A position after one move, or before any."""

    def __init__(self, view, move=None, shown=()):
        self.view, self.move, self.shown = view, move, shown
        self.me, self.rival = view.seat, 1 - view.seat
        self.after = view.consequence(move) if move else None
        self.stones = self.after.stones if move else view.stones
        self.hand = [card for card in view.hand if card.colour and card != (move and move.card)]
        self.face_up = {*cards_at(view.stones), *view.discard}
        self.hidden = {*view.rules.edition.clan_cards} - self.face_up - {*view.hand}
        self.draws = self.hidden - {*view.known_in_other_hand} if view.deck_sizes[0] else set()
        if move and move.stone:
            self.stone, self.was = self.stones[move.stone - 1], view.stones[move.stone - 1]
            self.mine, self.theirs = self.stone.cards[self.me], self.stone.cards[self.rival]
            self.made = self.stone.formation(self.me)

    def outs(self, stone, held):
        """What each card that can be drawn makes, unless that is beaten already."""
        rival = stone.formation(self.rival)
        made = {card: stone.worth((*stone.cards[self.me], *held, card)) for card in self.draws}
        return {card: each for card, each in made.items() if not rival or each > rival}

    def has(self, plan, number, *also, some=False):
        """Whether a plan, in words, is one for this stone. `also` are cards that go with it."""
        stone, held = self.stones[number - 1], also
        is_safe = plan.name == "coach-plan-safe"
        plan = plan.args["plan"] if is_safe else plan
        if plan.name == "coach-plan-with":
            plan, held = plan.args["goal"], (*also, *plan.args["held"])
        side, rival = (*stone.cards[self.me], *held), stone.formation(self.rival)
        if stone.owner is not None or not {*held} <= {*self.hand}:
            return False
        if plan.name == "coach-plan-sure":
            made, theirs = plan.args["goal"], stone.cards[self.rival]
            rests = combinations(self.hidden, stone.size - len(theirs)) if is_safe else ()
            assert all(stone.worth(theirs + rest) < made for rest in rests)
            return (
                len(side) == stone.size
                and stone.worth(side) == made
                and (not rival or made > rival)
            )
        rank = plan.args["goal"].rank if plan.name == "coach-plan-hope" else SUM
        outs = [card for card, made in self.outs(stone, held).items() if made.rank == rank]
        if some:  # it need not count every out
            told = plan.args["outs"].args
            outs = [card for card in outs if card in told.get("cards", outs)][: told["count"]]
        return len(side) == stone.size - 1 and are(plan.args["outs"], outs)

    def plan_ranks(self):
        """Of all the ways to complete the move's side with one draw at most."""
        missing, rival = self.stone.size - len(self.mine), self.stone.formation(self.rival)
        made = [self.stone.worth(self.mine + held) for held in combinations(self.hand, missing)]
        for held in combinations(self.hand, missing - 1):
            made += self.outs(self.stone, held).values()
        return {each.rank for each in made if not rival or each > rival}

    def ceiling(self, number, wilds=WILDS):
        stone, cards = self.stones[number - 1], [*self.hand, *self.draws]
        cards += [card for card in (*self.view.hand, *self.view.unseen()) if card in wilds]
        assert len(stone.cards[self.me]) == stone.size - 1
        return max(stone.worth((*stone.cards[self.me], card)) for card in cards)

    def dead_and_live(self, goal):
        cards = {*self.stone.edition.clan_cards} - {*self.mine}
        outs = {card for card in cards if self.stone.worth((*self.mine, card)).rank == goal.rank}
        assert not outs & {*self.hand}
        return outs & self.face_up, outs & self.draws

    def counts_outs(self, count, unseen):
        """A plan's outs each make a colour run or a set with some cards of the hand."""
        outs = {
            card
            for stone in self.stones
            if stone.has_room(self.me)
            for held in combinations(self.hand, stone.size - len(stone.cards[self.me]) - 1)
            for card, made in self.outs(stone, held).items()
            if made.rank >= OF_A_KIND
        }
        return count == len(outs) and unseen == len(self.draws)

    def loses(self, number):
        return number in self.after.claimable[self.rival]

    def opens(self):
        return not self.was.cards[self.me] and self.mine == (self.move.card,)

    def tactic_lead(self):
        return self.view.tactics_played[self.me] - self.view.tactics_played[self.rival]

    def spends_tactic(self):
        return self.move.kind != "return" and self.move.card.deck == "tactic"


def are(words, outs):
    return words.args["count"] == len(outs) > 0 and {*words.args.get("cards", outs)} == {*outs}


def _loses_round(it, other, stones, count):
    owners = [s._replace(owner=it.rival) if n in stones else s for n, s in enumerate(it.stones, 1)]
    return all(map(it.loses, stones)) and count == len(stones) and victory(owners, it.rival)


def _too_low(it, other, theirs, goal):
    ours, rival = (it.stone.worth(side[:1] * it.stone.size) for side in (it.mine, it.theirs))
    to_come = [card for card in it.hidden if card.strength == theirs[0].strength]
    is_possible = len(to_come) + len(theirs) >= it.stone.size
    return it.opens() and theirs == it.theirs and ours < rival == goal and is_possible


def _is_gone(it, number, plan):
    """The rest of the hand can't make that class there."""
    stone, goal = it.stones[number - 1], plan.args.get("plan", plan)
    while not hasattr(goal, "rank"):
        if "goal" not in goal.args:
            return True
        goal = goal.args["goal"]
    side, rival = stone.cards[it.me], stone.formation(it.rival)
    made = [stone.worth(side + held) for held in combinations(it.hand, stone.size - len(side))]
    return not any(each.rank >= max(goal.rank, 1) and (not rival or each > rival) for each in made)


def _lost_plan(it, plan):
    return Scene(it.view).has(plan, it.move.stone)


def _route(it, whose, stone, stones):
    loser = it.rival if whose == "mine" else it.me
    is_row = list(stones) == list(range(stones[0], stones[0] + 3)) and stone in stones
    return is_row and all(it.stones[n - 1].owner != loser for n in stones)


def _waits(it, other, fate):
    chance = it.shown[it.move.stone - 1]
    is_so = chance < 0.4 if fate == "lost" else len(it.theirs) > 1
    return is_so and it.move.stone != other.move.stone


def _contested(it, other, stone, rows, plan):
    def open_rows(number):
        starts = range(max(1, number - 2), min(7, number) + 1)
        owners = [{each.owner for each in it.view.stones[n - 1 : n + 2]} for n in starts]
        return sum(len(each - {None}) < 2 for each in owners)

    is_more = open_rows(stone) > open_rows(it.move.stone)
    assert it.view.stones[stone - 1].cards[it.me]
    return Scene(it.view).has(plan, stone, it.move.card) and is_more == (rows == "more")


def _threatens(it, stone, plan):
    made = {card: stone.worth((*stone.cards[it.rival], card)) for card in it.hidden}
    return are(plan.args["outs"], [c for c in made if made[c].rank == plan.args["goal"].rank])


def _is_left_free(it, other, number, plan):
    """A plan that the move is blamed for losing needs no card that the other spends elsewhere."""
    plan = plan.args.get("plan", plan)
    held = plan.args["held"] if plan.name == "coach-plan-with" else ()
    return other.move.stone == number or other.move.card not in held


def _is_dead_end(it, other):
    pairs = combinations([*it.hand, *it.hidden], 2)
    return it.opens() and all(it.stone.worth(it.mine + two).rank < OF_A_KIND for two in pairs)


def _sums(it, other, ours, theirs):
    sums = [it.stone.worth(side).total if side else 0 for side in (it.mine, it.theirs)]
    return it.move.card == BLIND and sums == [ours, theirs] and ours > theirs


def _draws_tactic(it, other, tactics, count):
    state = (
        "barred" if it.tactic_lead() > 0 else "spare" if count_tactics(it.view.hand) else "first"
    )
    return it.move.deck == "tactic" and tactics == state and count == len(it.hand)


def _is_proved(it, number):
    return can_claim(it.stones[number - 1], it.me, available_cards(it.stones, it.view.discard))


# By message: whether it is true of `it`, the move that is its subject, beside the `other` move.
FACTS = {
    "misses-win": lambda it, other: other.after.wins and not it.after.wins,
    "loses-round": _loses_round,
    "last-way": lambda it, other, theirs: (
        it.loses(it.move.stone)
        and not other.loses(it.move.stone)
        and it.stone.formation(it.rival) == theirs
    ),
    "falls-short": lambda it, other, made, theirs: (
        it.loses(it.move.stone) and (made, theirs) == (it.made, it.stone.formation(it.rival))
    ),
    "lets-claim": lambda it, other, stone: it.loses(stone) and not other.loses(stone),
    "settles": lambda it, other, made, plan: made == it.made and _lost_plan(it, plan),
    "beatable": lambda it, other, made, outs: (
        made == it.made
        and len(it.theirs) == it.stone.size - 1
        and are(outs, [card for card in it.hidden if it.stone.worth((*it.theirs, card)) > made])
    ),
    "closes": lambda it, other, made, ceiling: (
        it.made == made < ceiling == Scene(it.view).ceiling(it.move.stone, ())
    ),
    "spoils": lambda it, other, plan, ceiling: (
        _lost_plan(it, plan) and ceiling == it.ceiling(it.move.stone)
    ),
    "clashes": lambda it, other, cards, ceiling: (
        cards == it.was.cards[it.me] and ceiling == it.ceiling(it.move.stone)
    ),
    "caps": lambda it, other, ceiling: ceiling == it.ceiling(it.move.stone),
    "few-outs": lambda it, other, goal, dead, count, outs: (
        {*dead} == it.dead_and_live(goal)[0]
        and count == len(dead)
        and are(outs, it.dead_and_live(goal)[1])
    ),
    "no-outs": lambda it, other, goal, dead, count: (
        ({*dead}, set()) == it.dead_and_live(goal) and count == len(dead)
    ),
    "too-low": _too_low,
    "opens-instead": lambda it, other, plan: it.opens() and _lost_plan(it, plan),
    "contested": _contested,
    "opens-behind": lambda it, other, theirs: (
        it.opens() and it.stone.formation(it.rival) == theirs and not it.plan_ranks()
    ),
    "opens-alone": lambda it, other, when: (
        it.opens() and max(it.plan_ranks(), default=SUM) < OF_A_KIND
    ),
    "opens-against": lambda it, other, plan: it.opens() and _threatens(it, it.stone, plan),
    "ignores": lambda it, other, stone, theirs: it.stones[stone - 1].formation(it.rival) == theirs,
    "ignores-threat": lambda it, other, stone, plan: _threatens(it, it.stones[stone - 1], plan),
    "wrong-stone": lambda it, other: (
        it.opens() and other.opens() and it.move.stone != other.move.stone
    ),
    "opens-low": lambda it, other: it.opens() and not it.theirs and it.move.card.strength <= 4,
    "opens-dead": _is_dead_end,
    "opens-weaker": lambda it, other, plan: it.opens() and it.has(plan, it.move.stone),
    "opens-bare": lambda it, other: it.opens() and not it.theirs,
    "opens": lambda it, other: it.opens(),
    "belongs": lambda it, other, stone, cards: (
        (other.move.card, other.move.stone) == (it.move.card, stone)
        and cards == other.was.cards[it.me]
    ),
    "needed": lambda it, other, stone, plan: (
        it.view.stones[stone - 1].cards[it.me]
        and (
            _is_gone(it, stone, plan)
            and (stone != it.move.stone and Scene(it.view).has(plan, stone, it.move.card))
        )
    ),
    "breaks-hand": lambda it, other, plan: any(
        not stone.cards[it.me] and Scene(it.view).has(plan, n, it.move.card)
        for n, stone in enumerate(it.view.stones, 1)
    ),
    "leaves-claim": lambda it, other, stone: it.move.kind == "done" and _is_proved(it, stone),
    "leaves-open": lambda it, other, stone: (
        stone in other.after.claimable[it.me] and not _is_proved(it, stone)
    ),
    "passes-up": lambda it, other, stone: (
        stone != it.move.stone and other.stones[stone - 1] != it.view.stones[stone - 1]
    ),
    "wrong-card": lambda it, other: (
        it.move.stone == other.move.stone and it.mine[-1:] != other.mine[-1:]
    ),
    "tactic-misplaced": lambda it, other: it.spends_tactic() and other.move.card == it.move.card,
    "tactic-wrong": lambda it, other: (
        it.spends_tactic() and other.spends_tactic() and other.move.card != it.move.card
    ),
    "tactic-idle": lambda it, other: it.spends_tactic() and not it.after.wins,
    "tactic-needless": lambda it, other: it.spends_tactic() and not it.after.wins,
    "tactic-early": lambda it, other: it.spends_tactic() and other.move.card != it.move.card,
    "tactic-frees": lambda it, other, count: (
        it.spends_tactic()
        and it.tactic_lead() == -1
        and count == it.view.tactics_held[it.rival] > 0
    ),
    "tactic-bars": lambda it, other, count: (
        it.spends_tactic()
        and it.tactic_lead() == 0
        and count == count_tactics(it.view.hand) - 1 > 0
    ),
    "draws-tactic": _draws_tactic,
    "draws-clan": lambda it, other, count, unseen: (
        it.move.deck == "clan" and it.counts_outs(count, unseen)
    ),
    "wins-round": lambda it, other: it.after.wins,
    "opens-higher": lambda it, other: (
        it.opens() and other.opens() and it.move.card.strength > other.move.card.strength
    ),
    "claims": lambda it, other: it.move.kind == "claim",
    "proves": lambda it, other, stones, count: (
        count == len(stones)
        and {*stones} == {*it.after.claimable[it.me]} - {*other.after.claimable[it.me]}
    ),
    "breaks": lambda it, other, theirs, stone: (
        it.view.stones[stone - 1].formation(it.rival) == theirs
        and not it.stones[stone - 1].is_complete(it.rival)
    ),
    "sums": _sums,
    "levels": lambda it, other: it.move.card == BLIND,
    "splits": lambda it, other, cards, stone: (
        cards == it.view.stones[stone - 1].cards[it.rival] and it.move.target in cards
    ),
    "gives-up": lambda it, other, plan: Scene(it.view).has(plan, it.move.stone, some=True),
    "takes-other": lambda it, best, other, stone: (
        _is_proved(it, other) and stone in best.after.claimable[it.me] and not _is_proved(it, stone)
    ),
    "tie": lambda it, other, stone, cards, made: (
        made == other.made
        and {*cards}
        == {card for card in it.hidden if other.stone.worth((*other.theirs, card)) == made}
    ),
    "shows": lambda it, other, card, made, stone: (
        card == it.move.card
        and it.stones[stone - 1].formation(it.me) == made
        and _is_proved(it, stone)
        and not _is_proved(other, stone)
    ),
    "tops-higher": lambda it, other, theirs, cards: (
        (theirs, cards) == (it.theirs, other.theirs)
        and it.move.card.strength > theirs[0].strength > cards[0].strength
    ),
    "seals": lambda it, other, made: made == it.made and _is_proved(it, it.move.stone),
    "lengthens": lambda it, other: it.move.card == MUD,
    "waits": _waits,
    "completes": lambda it, other, made: made == it.made,
    "builds": lambda it, other, plan: it.has(plan, it.move.stone),
    "higher": lambda it, other, theirs: (
        theirs == it.theirs and all(it.mine[0].strength > card.strength for card in theirs)
    ),
    "chances": lambda it, other, how, stone, better, worse: (
        it.shown[stone - 1] == better > worse == other.shown[stone - 1]
        and (how == "spares") == (it.stones[stone - 1] == it.view.stones[stone - 1])
    ),
    "gets-tactic": lambda it, other, tactics: (
        it.move.deck == "tactic" and (tactics == "barred") == (it.tactic_lead() > 0)
    ),
    "gets-outs": lambda it, other, count, unseen: (
        it.move.deck == "clan" and it.counts_outs(count, unseen)
    ),
    "gets-clan": lambda it, other: it.move.deck == "clan",
}
# These give the search's verdict, and no fact of the position.
VERDICTS = {"avoids", "unclear", "does-better", "fine", "hair", "no-one-cause"}
LOSSES = {"settles", "spoils", "gives-up", "opens-instead", "needed", "contested"}


def is_true(sentence, it, other):
    name, args = sentence.name.removeprefix("why-"), dict(sentence.args)
    if name == "route":
        return _route(it, **args)
    if name == "no-one-cause":
        return True
    subject, move = args.pop("move").args, it.move
    assert all(getattr(move, part) == value for part, value in subject.items())
    if name in LOSSES:
        assert _is_left_free(it, other, args.get("stone", move.stone), args["plan"])
    return name in VERDICTS or FACTS[name](it, other, **args)
