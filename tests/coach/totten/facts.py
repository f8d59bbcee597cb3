"""Checks each sentence of an explanation against the rules, with none of the coach's own code."""

from itertools import chain, combinations

from schotten.totten.cards import BLIND, JOKER, MUD, WILDS, count_tactics
from schotten.totten.formations import COLOUR_RUN, OF_A_KIND, SUM, Formation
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
        self.wilds = [card for card in view.hand if card in WILDS and card != (move and move.card)]
        self.face_up = {*cards_at(view.stones), *view.discard}
        self.hidden = {*view.rules.edition.clan_cards} - self.face_up - {*view.hand}
        self.draws = self.hidden - {*view.known_in_other_hand} if view.deck_sizes[0] else set()
        if move and move.stone:
            self.stone, self.was = self.stones[move.stone - 1], view.stones[move.stone - 1]
            self.mine, self.theirs = self.stone.cards[self.me], self.stone.cards[self.rival]
            self.laid = move.target or move.card
            self.made = self.stone.formation(self.me)

    def outs(self, stone, held):
        """What each card that can be drawn makes, unless that is beaten already."""
        rival = stone.formation(self.rival)
        made = {card: stone.worth((*stone.cards[self.me], *held, card)) for card in self.draws}
        return {card: each for card, each in made.items() if not rival or each > rival}

    def has(self, plan, number, *also):
        """Whether a plan, in words, is one for this stone. `also` are cards that go with it."""
        stone, held = self.stones[number - 1], also
        is_safe = plan.name == "coach-plan-safe"
        plan = plan.args["plan"] if is_safe else plan
        if plan.name == "coach-plan-with":
            plan, held = plan.args["goal"], (*also, *plan.args["held"])
        side, rival = (*stone.cards[self.me], *held), stone.formation(self.rival)
        if stone.owner is not None or not {*held} <= {*self.hand, *self.wilds}:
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
        rank = plan.args["goal"].rank if "goal" in plan.args else SUM
        made = self.outs(stone, held)
        outs = [card for card in made if made[card].rank >= rank]
        is_mixed = any(made[card].rank > rank for card in outs)
        if "goal" in plan.args and is_mixed != (plan.name == "coach-plan-hope-more"):
            return False
        return len(side) == stone.size - 1 and are(plan.args["outs"], outs)

    def plan_ranks(self, wilds=()):
        """Of all the ways to complete the move's side with one draw at most."""
        missing, rival = self.stone.size - len(self.mine), self.stone.formation(self.rival)
        hand = [*self.hand, *wilds]
        made = [self.stone.worth(self.mine + held) for held in combinations(hand, missing)]
        for held in combinations(hand, missing - 1):
            made += self.outs(self.stone, held).values()
        return {each.rank for each in made if not rival or each > rival}

    def ceiling(self, number):
        stone, cards = self.stones[number - 1], [*self.hand, *self.draws]
        cards += [card for card in (*self.view.hand, *self.view.unseen()) if card in WILDS]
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

    def chance(self, number=None):
        return self.shown[(number or self.move.stone) - 1]

    def could_make(self, goal, cards):
        """Whether the side at the move's stone could become that class, with any of these."""
        rests = combinations(cards, self.stone.size - len(self.mine))
        return any(self.stone.worth(self.mine + rest).rank == goal.rank for rest in rests)

    def rival_could_make(self, rank):
        rests = combinations(self.hidden, self.stone.size - len(self.theirs))
        return any(self.stone.worth(self.theirs + rest).rank == rank for rest in rests)

    def completed(self, number, card):
        stone = self.stones[number - 1]
        assert len(stone.cards[self.me]) == stone.size - 1
        return stone.worth((*stone.cards[self.me], card))

    def fears_tactics(self):
        return self.view.tactics_held[self.rival] > 0 and self.tactic_lead() >= 0

    def loses(self, number):
        return number in self.after.claimable[self.rival]

    def opens(self):
        return not self.was.cards[self.me] and self.mine == (self.laid,)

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
    """The rest of the hand can't make as much there, if that plan was all in hand."""
    stone, sure = it.stones[number - 1], plan.args.get("plan", plan)
    sure = sure.args["goal"] if sure.name == "coach-plan-with" else sure
    side = stone.cards[it.me]
    made = [stone.worth(side + held) for held in combinations(it.hand, stone.size - len(side))]
    return sure.name != "coach-plan-sure" or all(each < sure.args["goal"] for each in made)


def _falls(it, other, number, better, worse):
    return other.chance(number) == better > worse == it.chance(number)


def _lost_plan(it, plan):
    return Scene(it.view).has(plan, it.move.stone)


def _route(it, whose, stone, stones):
    loser = it.rival if whose == "mine" else it.me
    is_row = list(stones) == list(range(stones[0], stones[0] + 3)) and stone in stones
    return is_row and all(it.stones[n - 1].owner != loser for n in stones)


def _waits(it, other, fate):
    is_so = {"lost": it.chance() < 0.4, "won": it.chance() > 0.7, "open": len(it.theirs) > 1}[fate]
    return is_so and it.move.stone != other.move.stone


def _needed(it, other, stone, plan):
    is_there = stone != it.move.stone and Scene(it.view).has(plan, stone, it.move.card)
    return is_there and _is_gone(it, stone, plan) and other.chance(stone) > it.chance(stone)


def _contested(it, other, how, stone, plan):
    is_strong = (
        max({it.made.rank} if it.made else it.plan_ranks(it.wilds), default=SUM) >= OF_A_KIND
    )
    helps = it.chance() > other.chance(it.move.stone)
    return _needed(it, other, stone, plan) and {"helps": helps, "fits": is_strong}.get(
        how, helps or is_strong
    )


def _wrong_stone(it, other, rival, cards, theirs, stone, better, worse):
    there = it.view.stones[stone - 1].cards
    is_so = {
        "none": not it.theirs,
        "weaker": it.theirs and all(a.strength > b.strength for a in theirs for b in it.theirs),
        "other": bool(it.theirs),
    }[rival]
    is_free = it.opens() and not there[it.me] and theirs == there[it.rival] and len(theirs) > 0
    is_held = it.laid in cards and {*cards} <= {*it.view.hand}
    return is_so and is_free and is_held and _falls(it, other, stone, better, worse)


def _are_winning(it, stones):
    owners = [s._replace(owner=it.me) if n in stones else s for n, s in enumerate(it.stones, 1)]
    return all(it.chance(n) > 0.9 for n in stones) and victory(owners, it.me)


def _reveals(it, other, stone, theirs):
    was = it.view.stones[stone - 1]
    is_new = it.loses(stone) and not other.loses(stone) and it.move.card.colour
    return is_new and stone != it.move.stone and was.formation(it.rival) == theirs


def _unblocks(it, other, card, stone):
    """With the card, the opponent's side could beat what the mover has or holds there."""
    at = it.stones[stone - 1]
    mine, theirs = at.cards[it.me], (*at.cards[it.rival], card)
    own = [at.worth(mine + held) for held in combinations(it.hand, at.size - len(mine))]
    rests = combinations([*it.hand, *it.hidden], at.size - len(theirs))
    return card == it.move.card and max(at.worth(theirs + rest) for rest in rests) > min(own)


def _risks_outs(it, other, stone, outs, made):
    at = it.stones[stone - 1]
    beaters = [card for card in it.hidden if at.worth((*at.cards[it.rival], card)) > made]
    return made == at.formation(it.me) and are(outs, beaters)


def _may_lose_at_once(it, other, stone, chance, hidden):
    """The opponent is near enough: the stones with two of their cards or more would win."""
    near = [len(s.cards[it.rival]) > 1 and s.owner is None for s in it.stones]
    owners = [
        s._replace(owner=it.rival) if is_near else s
        for s, is_near in zip(it.stones, near, strict=True)
    ]
    assert it.view.stones[stone - 1].owner is None
    if hidden == "no":
        return chance == 1 and not any(it.view.deck_sizes)
    return chance > 0.2 and victory(owners, it.rival)


def _leaves_open(it, other, stone):
    return stone in other.after.claimable[it.me] and not _is_proved(it, stone)


def _spends_badly(it, other, how):
    """Where the same card is as good elsewhere, the fault is its place."""
    if how == "dearer":
        return it.move.card in WILDS and it.move.stone == other.move.stone
    kind = "barring" if it.tactic_lead() == 0 else "order"
    return it.spends_tactic() and (
        how == "place" or (how == kind and other.move.card != it.move.card)
    )


def _misplaced(it, other, how, stone, better, worse):
    was = it.view.stones[stone - 1]
    if how in ("weaker", "target"):
        is_so = it.spends_tactic() and it.stones[stone - 1] != was
        assert how == "target" or it.move.card != other.move.card
    else:
        is_so = _spends_badly(it, other, how) and it.stones[stone - 1].cards == was.cards
    return is_so and _falls(it, other, stone, better, worse)


def _rules_out(it, other, goal):
    return not it.could_make(goal, [*it.hand, *it.wilds, *it.draws])


def _outranked(it, other, goal, theirs):
    rests = combinations(it.hidden, it.stone.size - len(theirs))
    alike = [made for rest in rests if (made := it.stone.worth(theirs + rest)).rank == goal.rank]
    return theirs == it.theirs and goal.rank in it.plan_ranks() and min(alike) > goal


def _no_run(it, other, gone):
    """With those cards alone face up, there would be no colour run either."""
    others = {*it.stone.edition.clan_cards} - {*gone, it.laid}
    is_cut_off = not it.could_make(Formation(COLOUR_RUN, 0, 0), others)
    is_alone = max(it.plan_ranks(), default=SUM) < OF_A_KIND
    return it.opens() and {*gone} <= it.face_up and is_cut_off and is_alone


def _few_partners(it, other, gone, count):
    others = {*it.stone.edition.clan_cards} - {it.laid}
    rests = combinations(others, it.stone.size - 1)
    strong = [rest for rest in rests if it.stone.worth((it.laid, *rest)).rank >= OF_A_KIND]
    return it.opens() and count == len(gone) and {*gone} == it.face_up & {*chain(*strong)}


def _tie(it, other, stone, cards, which, made):
    rests = combinations(it.hidden, other.stone.size - len(other.theirs))
    ties = [{*rest} for rest in rests if other.stone.worth(other.theirs + rest) == made]
    held = combinations([*other.hand, *other.wilds], other.stone.size - len(other.mine))
    is_mine = any(other.stone.worth(other.mine + rest) == made for rest in held)
    assert len(other.theirs) == len(other.mine) - 1
    named = [{card} for card in cards] if which == "any" else [{*cards}]
    return (
        stone == other.move.stone
        and is_mine
        and sorted(map(sorted, ties)) == sorted(map(sorted, named))
    )


def _is_detour(it, other, stones):
    sides = [(it.stones[n - 1].cards[it.me], it.view.stones[n - 1].cards[it.me]) for n in stones]
    return all({*now} <= {*was} for now, was in sides) and _route(other, "mine", stones[0], stones)


def _makes_room(it, other, stone):
    return len(it.stones[stone - 1].cards[it.me]) < len(it.view.stones[stone - 1].cards[it.me])


def _gets_tactic(it, other, tactics):
    state = "more" if count_tactics(it.view.hand) else "barred" if it.tactic_lead() > 0 else "free"
    return it.move.deck == "tactic" and tactics == (state if it.hand else "passing")


def _needs_no_draw(it, other):
    """The hand completes the side with a colour run or a set, or with what will probably do."""
    rests = combinations([*it.hand, *it.wilds], it.stone.size - len(it.mine))
    made = max(it.stone.worth(it.mine + rest) for rest in rests)
    return made.rank >= OF_A_KIND or it.chance() > 0.7


def _bars(it, other, count):
    spare = [card for card in it.view.hand if not card.colour and card != it.move.card]
    playable = [card for card in spare if any(m.card == card for m in it.view.legal_moves())]
    return it.spends_tactic() and it.tactic_lead() == 0 and len(playable) <= count <= len(spare)


def _threatens(it, stone, plan):
    made = {card: stone.worth((*stone.cards[it.rival], card)) for card in it.hidden}
    rank = plan.args["goal"].rank
    return are(plan.args["outs"], [card for card in made if made[card].rank == rank])


def _is_left_free(it, other, number, plan):
    """A plan that the move is blamed for losing needs no card that the other spends elsewhere."""
    plan = plan.args.get("plan", plan)
    held = plan.args["held"] if plan.name == "coach-plan-with" else ()
    return other.move.stone == number or other.move.card not in {*held} - {it.move.card}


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


def _leans_on(it, other, plan, better, worse):
    return it.has(plan, it.move.stone) and _falls(it, other, it.move.stone, better, worse)


def _breaks_plan(it, other, goal, stone):
    at, hand = it.view.stones[stone - 1], Scene(it.view).hand
    side = at.cards[it.me]
    made = {rest: at.worth(side + rest) for rest in combinations(hand, at.size - len(side))}
    is_held = any(it.move.card in rest and made[rest] == goal for rest in made)
    return is_held and stone != it.move.stone and goal.rank >= OF_A_KIND


def _could_win_in(it, turns):
    """Some stones that would win lack no more cards than that."""
    lacking = {
        n: 0 if s.owner == it.me else s.size - len(s.cards[it.me])
        for n, s in enumerate(it.stones)
        if s.owner != it.rival
    }
    few = (some for count in (3, 5) for some in combinations(lacking, count))
    return any(
        victory(
            [s._replace(owner=it.me if n in some else None) for n, s in enumerate(it.stones)], it.me
        )
        for some in few
        if sum(lacking[n] for n in some)
        <= turns + (it.move.kind == "claim" or it.move.kind == "done")
    )


def _would_claim(it, other, stone, plan):
    """Each of the opponent's outs proves the stone after this move, and not after the other."""

    def is_proof(scene, out):
        at = scene.stones[stone - 1]
        mine, theirs = at.cards[it.me], (*at.cards[it.rival], out)
        if len(theirs) != at.size or len(mine) == at.size:
            return len(theirs) == at.size and at.worth(mine) < at.worth(theirs)
        rests = combinations({*scene.hand, *scene.hidden} - {out}, at.size - len(mine))
        return all(at.worth(mine + rest) <= at.worth(theirs) for rest in rests)

    at, rank = it.stones[stone - 1], plan.args["goal"].rank
    outs = [card for card in it.hidden if at.worth((*at.cards[it.rival], card)).rank == rank]
    is_stopped = all(is_proof(it, out) and not is_proof(other, out) for out in outs)
    return _threatens(it, at, plan) and is_stopped


def _spends_for_little(it, other, also):
    is_so = {
        "bars": it.tactic_lead() == 0 and count_tactics(it.view.hand) > 1,
        "frees": it.tactic_lead() == -1 and it.view.tactics_held[it.rival] > 0,
        "none": True,
    }[also]
    return is_so and it.spends_tactic() and not it.after.wins


def _is_stuck(it, other):
    is_second = it.move.card == JOKER and it.view.jokers_played[it.me]
    return it.move.kind == "return" and (it.tactic_lead() > 0 or is_second)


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
    "reveals": _reveals,
    "settles": lambda it, other, made, plan: made == it.made and _lost_plan(it, plan),
    "closes": lambda it, other, made, goal: (
        it.made == made and made.rank < goal.rank <= Scene(it.view).ceiling(it.move.stone).rank
    ),
    "ends-side": lambda it, other, made, better, worse: (
        made == it.made and _falls(it, other, it.move.stone, better, worse)
    ),
    "spoils": lambda it, other, plan, ceiling: (
        _lost_plan(it, plan) and ceiling == it.ceiling(it.move.stone)
    ),
    "clashes": lambda it, other, cards, ceiling: (
        cards == it.was.cards[it.me] and ceiling == it.ceiling(it.move.stone)
    ),
    "gives-up": lambda it, other, plan: _lost_plan(it, plan) and _is_gone(it, it.move.stone, plan),
    "stakes": _leans_on,
    "shuts-out": lambda it, other, goal, **args: (
        _rules_out(it, other, goal) and _leans_on(it, other, **args)
    ),
    "worse-plan": lambda it, other, **args: (
        other.move.stone == it.move.stone and _leans_on(it, other, **args)
    ),
    "few-outs": lambda it, other, goal, dead, count, outs: (
        {*dead} == it.dead_and_live(goal)[0]
        and count == len(dead)
        and are(outs, it.dead_and_live(goal)[1])
    ),
    "no-outs": lambda it, other, goal, dead, count: (
        ({*dead}, set()) == it.dead_and_live(goal) and count == len(dead)
    ),
    "too-low": _too_low,
    "outranked": _outranked,
    "lower-answer": lambda it, other, theirs: (
        it.opens()
        and theirs == it.theirs
        and all(card.strength > it.laid.strength for card in theirs)
    ),
    "level-answer": lambda it, other, theirs: (
        it.opens() and theirs == it.theirs and [it.laid.strength] == [c.strength for c in theirs]
    ),
    "few-partners": _few_partners,
    "opens-behind": lambda it, other, theirs: (
        it.opens()
        and it.stone.formation(it.rival) == theirs
        and not (it.plan_ranks() or count_tactics(it.view.hand))
    ),
    "opens-alone": lambda it, other: it.opens() and max(it.plan_ranks(), default=SUM) < OF_A_KIND,
    "no-run": _no_run,
    "opens-against": lambda it, other, plan: it.opens() and _threatens(it, it.stone, plan),
    "opens-low": lambda it, other, facing: (
        it.opens() and bool(it.theirs) == (facing == "yes") and it.laid.strength <= 4
    ),
    "shows-plan": lambda it, other, plan: (
        it.opens()
        and not it.theirs
        and other.opens()
        and bool(other.theirs)
        and (plan == "open" or it.chance() > 0.7)
    ),
    "opens-dead": _is_dead_end,
    "opens-bare": lambda it, other: it.opens() and not it.theirs,
    "inland": lambda it, other, stone: (
        it.opens()
        and not it.theirs
        and min(stone, 10 - stone) < min(it.move.stone, 10 - it.move.stone, 3)
        and it.stones[stone - 1].cards == ((), ())
    ),
    "opens": lambda it, other, better, worse: (
        it.opens() and _falls(it, other, it.move.stone, better, worse)
    ),
    "misfit": lambda it, other, card, cards: (
        it.opens()
        and {card} < {card, *cards} <= {*it.view.hand}
        and it.chance() < other.chance(it.move.stone)
    ),
    "too-good": lambda it, other, card: (
        (card, it.move.stone) == (other.laid, other.move.stone)
        and card.strength < it.laid.strength
        and abs(it.chance() - other.chance()) < 0.1
    ),
    "too-strong": lambda it, other, theirs: (
        it.opens()
        and theirs == it.theirs
        and it.laid.strength > theirs[0].strength + 3
        and any(it.laid.strength > card.strength > theirs[0].strength for card in it.hand)
    ),
    "belongs": lambda it, other, stone, cards: (
        other.move.stone == stone != it.move.stone and cards == other.was.cards[it.me]
    ),
    "needed": lambda it, other, sure, **args: _needed(it, other, **args),
    "wanted": lambda it, other, stone, cards, better, worse: (
        cards == it.view.stones[stone - 1].cards[it.me] and _falls(it, other, stone, better, worse)
    ),
    "winning-card": lambda it, other, stone: (
        (it.move.card, stone) == (other.laid, other.move.stone) and _leaves_open(it, other, stone)
    ),
    "right-there": lambda it, other, stone, plan: (
        stone != it.move.stone
        and Scene(it.view).has(plan, stone, it.move.card)
        and _is_gone(it, stone, plan)
    ),
    "breaks-plan": _breaks_plan,
    "wrong-stone": _wrong_stone,
    "uphill": lambda it, other, cards, theirs, stone, better, worse: (
        it.opens()
        and it.laid in cards
        and {*cards} <= {*it.view.hand}
        and theirs == it.theirs
        and not it.stones[stone - 1].cards[it.me]
        and it.chance() == worse < better == other.chance(stone)
    ),
    "contested": _contested,
    "leaves-claim": lambda it, other, stone: it.move.kind == "done" and _is_proved(it, stone),
    "risks": lambda it, other, stone, worse, instead: (
        _leaves_open(it, other, stone)
        and it.fears_tactics()
        and it.chance(stone) == worse
        and bool(it.after.claimable[it.me]) == (instead == "yes")
    ),
    "risks-outs": _risks_outs,
    "tie": _tie,
    "ignores": lambda it, other, stone, theirs: it.stones[stone - 1].formation(it.rival) == theirs,
    "ignores-threat": _would_claim,
    "puts-off": lambda it, other, stone, better, worse: (
        stone != it.move.stone
        and len(it.stones[stone - 1].cards[it.rival]) == it.stones[stone - 1].size - 1
        and _falls(it, other, stone, better, worse)
    ),
    "delays-win": lambda it, other, stones: (
        it.move.stone not in stones
        and _are_winning(other, stones)
        and min(map(it.chance, stones)) > 0.7
    ),
    "slower": lambda it, other, stones, turns, better, worse: (
        0 <= worse < better <= 1 and _could_win_in(other, turns) and _is_detour(it, other, stones)
    ),
    "detour": lambda it, other, stones: (
        other.move.stone in stones and _is_detour(it, other, stones)
    ),
    "allows-win": _may_lose_at_once,
    "leaves-open": lambda it, other, stone, tactics: (
        _leaves_open(it, other, stone) and it.fears_tactics() == (tactics == "yes")
    ),
    "starts": lambda it, other, facing: it.opens() and bool(it.theirs) == (facing == "yes"),
    "free-move": lambda it, other, stone: (
        it.move.stone != stone == other.move.stone and it.draws and _needs_no_draw(other, it)
    ),
    "natural": lambda it, other, card, stone: (
        (card, stone) == (other.laid, other.move.stone)
        and card in it.hand
        and stone != it.move.stone
        and it.draws
    ),
    "hurries": lambda it, other: (
        other.move.stone != it.move.stone and min(it.chance(), other.chance(it.move.stone)) > 0.9
    ),
    "could-wait": lambda it, other, stone: (
        stone == other.move.stone and it.draws and _waits(other, it, "lost")
    ),
    "tactic-misplaced": _misplaced,
    "tactic-wrong": lambda it, other, how, card: (
        _spends_badly(it, other, how) and card in it.view.hand and not card.colour
    ),
    "wild-needed": lambda it, other, how, card, stone, better, worse: (
        it.spends_tactic()
        and card in it.view.hand
        and card != other.move.card
        and (card == it.move.card if how == "spent" else it.tactic_lead() == 0)
        and it.stones[stone - 1].has_room(it.me)
        and _falls(it, other, stone, better, worse)
    ),
    "tactic-idle": _spends_for_little,
    "tactic-needless": _spends_for_little,
    "tactic-early": lambda it, other: it.spends_tactic() and other.move.card != it.move.card,
    "tactic-harms": lambda it, other, stone, better, worse: (
        it.spends_tactic()
        and it.stones[stone - 1] != it.view.stones[stone - 1]
        and _falls(it, other, stone, better, worse)
    ),
    "frees-win": lambda it, other, **args: (
        it.spends_tactic()
        and it.tactic_lead() == -1
        and it.view.tactics_held[it.rival] > 0
        and _may_lose_at_once(it, other, hidden="yes", **args)
    ),
    "tactic-frees": lambda it, other, count: (
        it.spends_tactic()
        and it.tactic_lead() == -1
        and count == it.view.tactics_held[it.rival] > 0
    ),
    "tactic-bars": _bars,
    "returns-clan": lambda it, other: (
        it.move.kind == "return" and len(it.hand) == len(other.hand) - 1
    ),
    "draws-tactic": _draws_tactic,
    "draws-clan": lambda it, other, count, unseen: (
        it.move.deck == "clan" and it.counts_outs(count, unseen)
    ),
    "ends-passing": lambda it, other: it.move.deck == "clan" and not it.hand,
    "wins-round": lambda it, other: it.after.wins,
    "claims": lambda it, other: it.move.kind == "claim",
    "proves": lambda it, other, stones, count: (
        count == len(stones)
        and {*stones} == {*it.after.claimable[it.me]} - {*other.after.claimable[it.me]}
    ),
    "shows": lambda it, other, card, made, stone: (
        card == it.move.card
        and it.stones[stone - 1].formation(it.me) == made
        and _is_proved(it, stone)
        and not _is_proved(other, stone)
    ),
    "unblocks": _unblocks,
    "finishes": lambda it, other, stones: _are_winning(it, stones),
    "advances": lambda it, other: len(it.mine) == len(it.was.cards[it.me]) + 1,
    "concedes": lambda it, other, stone: it.loses(stone) and not other.loses(stone),
    "seals": lambda it, other, made: made == it.made and _is_proved(it, it.move.stone),
    "breaks": lambda it, other, theirs, stone: (
        it.view.stones[stone - 1].formation(it.rival) == theirs
        and not it.stones[stone - 1].is_complete(it.rival)
    ),
    "sums": _sums,
    "levels": lambda it, other: it.move.card == BLIND,
    "splits": lambda it, other, cards, stone: (
        cards == it.view.stones[stone - 1].cards[it.rival] and it.move.target in cards
    ),
    "reopens": lambda it, other, stone, plan: _makes_room(it, other, stone) and it.has(plan, stone),
    "makes-room": _makes_room,
    "recruits": lambda it, other: it.move.kind == "recruiter",
    "lengthens": lambda it, other: it.move.card == MUD,
    "waits": _waits,
    "completes": lambda it, other, made: made == it.made,
    "builds": lambda it, other, plan: it.has(plan, it.move.stone),
    "reorders": lambda it, other, goal, card: (
        card == other.move.card
        and card in (*it.hand, *it.wilds)
        and it.move.stone == other.move.stone
        and all(
            each.could_make(goal, [*each.hand, *each.wilds, *each.draws]) for each in (it, other)
        )
    ),
    "follows": lambda it, other: len(it.mine) == len(it.was.cards[it.me]) + 1 and not it.made,
    "aims": lambda it, other, goal: it.could_make(
        goal, {*it.stone.edition.clan_cards, *WILDS} - {*it.mine}
    ),
    "higher": lambda it, other, theirs: (
        theirs == it.theirs and all(it.mine[0].strength > card.strength for card in theirs)
    ),
    "safer": lambda it, other, theirs: (
        theirs == it.theirs
        and not it.rival_could_make(COLOUR_RUN)
        and other.rival_could_make(COLOUR_RUN)
    ),
    "spreads": lambda it, other, stone: (
        it.opens()
        and stone == other.move.stone
        and not it.stones[stone - 1].cards[it.me]
        and it.chance(stone) > max(0.35, other.chance(it.move.stone))
    ),
    "tops-higher": lambda it, other, theirs, cards: (
        (theirs, cards) == (it.theirs, other.theirs)
        and it.laid.strength > theirs[0].strength > cards[0].strength
    ),
    "tops-cheaply": lambda it, other, theirs: (
        theirs == it.theirs and other.laid.strength > it.laid.strength > theirs[0].strength
    ),
    "opens-higher": lambda it, other: (
        it.opens() and other.opens() and it.laid.strength > other.laid.strength
    ),
    "answers": lambda it, other, theirs: it.opens() and theirs == it.theirs and not other.theirs,
    "returns-stuck": _is_stuck,
    "gets-tactic": _gets_tactic,
    "gets-wild": lambda it, other, cards, goal, stone: (
        it.move.deck == "tactic"
        and {*cards} <= {*WILDS} & {*it.view.unseen()}
        and {it.completed(stone, card).rank for card in cards} == {goal.rank}
    ),
    "gets-outs": lambda it, other, count, unseen: (
        it.move.deck == "clan" and it.counts_outs(count, unseen)
    ),
    "gets-clan": lambda it, other: it.move.deck == "clan",
    "keeps-side": lambda it, other, stone, side: (
        it.stones[stone - 1] == it.view.stones[stone - 1]
        and stone == other.move.stone
        and (other.loses(stone) if side == "lost" else other.opens() == (side == "empty"))
    ),
    "keeps-card": lambda it, other, card: it.move.card != card == other.move.card,
    "gains": lambda it, other, stone, better, worse: _falls(other, it, stone, better, worse),
}
# The same for the clauses that may follow a sentence.
CLAUSES = {
    "route": lambda it, other, **args: _route(it, **args),
    "finish": lambda it, other, stones: _are_winning(it, stones),
    "fallback": lambda it, other, plan: it.has(plan, it.move.stone),
    "free": _needs_no_draw,
    "also-spare": lambda it, other, card, stone: (
        card == it.move.card
        and stone != it.move.stone
        and it.view.stones[stone - 1].has_room(it.me)
    ),
    "also-opens": lambda it, other, stone: stone == it.move.stone and it.opens() and not it.theirs,
    "also-fatal": _may_lose_at_once,
    "also-dead": lambda it, other, stone, goal, dead: (
        stone == it.move.stone
        and {*dead} == it.dead_and_live(goal)[0]
        and len(dead) > len(it.dead_and_live(goal)[1])
    ),
}
# These give the search's verdict, and no fact of the position.
VERDICTS = {"unclear", "does-better", "fine", "hair"}
LOSSES = {"settles", "spoils", "gives-up", "needed", "contested"}


def is_true(sentence, it, other):
    name, args = sentence.name.removeprefix("why-"), dict(sentence.args)
    if name in CLAUSES:
        return CLAUSES[name](it, other, **args)
    subject, move = args.pop("move").args, it.move
    assert all(getattr(move, part) == value for part, value in subject.items())
    if name in LOSSES:
        assert _is_left_free(it, other, args.get("stone", move.stone), args["plan"])
    return name in VERDICTS or FACTS[name](it, other, **args)
