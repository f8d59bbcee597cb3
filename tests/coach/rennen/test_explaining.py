"""Every fact in a race's explanation, checked by playing the dice through the plain rules."""

import functools
import random

import pytest

import schotten
from schotten import coach
from schotten.coach import reviews, themes
from schotten.coach.rennen import review
from schotten.core.messages import Message, catalogue
from schotten.rennen.moves import (
    FAIL,
    RISK,
    ROLL,
    ROLL_YELLOW,
    SECURE,
    STOP,
    WITHDRAW,
    outcomes,
    parse_move,
)
from schotten.search.budget import Budget

TRACKS = [
    "7 5 8 3 10 6 9 4 11 7 6 8 7",
    "3 4 3 2 10 refund:6:9 back:6:8 jump2:7:8 4 11 busy:7:8 jump3:5:6 7",
    "2 2 refund:8:5 3 4 back:5:6 risk 2 place refund:6:7 12 jump1:6:9 5",
    "4 5 duel 8 8 8 8 back:8:9 8 7 back:8:9 8 7",
]


def race(track, markers, risk, *lines):
    headers = f"Players: {len(risk.split())}\nTrack: {track}\nMarkers: {markers}\nRisk: {risk}"
    return schotten.loads("\n".join(["Game: rennen", headers, "Moves:", *lines]))


@pytest.mark.parametrize(
    ("position", "move", "theme", "why", "focus"),
    [
        (
            ("3 5", "2 1", "roll = 4 2"),
            "stop",
            "stopped_too_early",
            "There is nothing to lose: rolling on passes 53% of the time (using the risk die where "
            "it pays) and then gains 12 points, and even a miss leaves you better off than "
            "stopping here.",
            (5,),
        ),
        (
            ("4 2", "0 3", *["roll = 6 6"] * 4),
            "roll",
            "rolled_too_long",
            "The risk is too great: rolling on misses 49% of the time (using the risk die where it "
            "pays) and then costs 4 cards and 19 points, while a pass gains 11 points over "
            "stopping. Falling back puts the 10 ahead of you again.",
            (5, 9),
        ),
    ],
)
def test_a_mistake_sets_the_risk_against_the_gain(position, move, theme, why, focus):
    found = reviews.weigh(race(TRACKS[0], *position).view(0), parse_move(move)).explanation
    assert (found.theme, found.why, found.focus) == (theme, why, focus)


def test_a_duel_against_another_rival_is_as_good():
    game = race(TRACKS[3], "1 4 5", "3 3 3", "roll = 6 6")
    found = weigh(game.view(0), STOP)
    assert {found.best.move, *found.explanation.as_good} == set(game.legal_moves()) - {STOP}
    assert len(found.explanation.as_good) == 1
    assert ": the duel passes" in found.explanation.why


def test_a_review_explains_just_the_marked_moves():
    game = race(TRACKS[0], "3 5", "2 1", "roll = 4 2", "stop", "roll = 4 4", "roll = 6 6")
    moves = coach.review(game).to_dict()["moves"]
    assert [move["theme"] for move in moves] == [None, "stopped_too_early", None, None]
    assert moves[1]["why_says"]["name"] == "race-free-roll" and moves[1]["stones"] is None


def after(game, move):
    trial = game.copy()
    trial.play(move)
    return trial


class Case:
    """A mistake, with what the rules and the hints say of its position."""

    def __init__(self, game, decision):
        self.game, self.seat, self.view = game, game.player, game.view(game.player)
        self.played, self.best = decision.played.move, decision.best.move
        self.loss, self.focus = decision.loss, decision.explanation.focus
        self.here = self.view.scotsmen[self.seat]
        self.rival = max(self.view.markers[s] for s in self.view.racing if s != self.seat)
        self.bet = next((m for m in (self.played, self.best) if m.action in ("roll", "risk")), None)
        self._values = {}

    def moves(self, view):
        key = view.player, view.markers, view.scotsmen, view.risk, view.pending and view.pending[1:]
        if key not in self._values:
            self._values[key] = coach.hint(view, effort=1).moves
        return self._values[key]

    def worth(self, game):
        """For two players, whose solution is exact."""
        if game.is_over:
            return game.winner == self.seat
        chance = self.moves(game.view(game.player))[0].win
        return chance if game.player == self.seat else 1 - chance

    def ends(self, game, move, share=1.0):
        """Each way in which a roll can end, with the risk die used where the hint says so."""
        throws, short = outcomes(move), {}
        for throw in throws:
            trial = after(game, throw)
            if pending := trial.view(None).pending:
                short.setdefault(pending.shortfall, []).append(trial)
            else:
                yield share / len(throws), trial, move == RISK
        for alike in short.values():
            best = self.moves(alike[0].view(self.seat))[0].move
            yield from self.ends(alike[0], best, share * len(alike) / len(throws))

    @functools.cache  # noqa: B019
    def split(self, move):
        """The ends that pass, and those that miss."""
        ends = list(self.ends(self.game, move))
        passed = [end for end in ends if self.place(end[1]) > self.here]
        return passed, [end for end in ends if self.place(end[1]) <= self.here]

    def place(self, game):
        return game.view(None).scotsmen[self.seat]

    def chance(self, move):
        return sum(share for share, *_ in self.split(move)[0])

    def mean(self, move, *, passed):
        ends = self.split(move)[not passed]
        return sum(share * self.worth(game) for share, game, _ in ends) / sum(e[0] for e in ends)

    def one(self, move, *, passed):
        """The view after an end: one without the risk die, if there is any."""
        return min(self.split(move)[not passed], key=lambda end: end[2])[1].view(None)

    def uses_risk(self, *moves):
        return any(used for move in moves for ends in self.split(move) for *_, used in ends)

    def is_points(self, said, figure):
        """With more than two players the figure rests on an estimate, and isn't compared."""
        if self.view.players > 2:
            return True
        if said.name == "race-no-points":
            return 100 * figure() < 0.51
        return abs(said.args["count"] - 100 * figure()) < 0.51

    def has_number(self, number, first, last):
        texts = {at: str(card) for at, card in enumerate(self.view.track, 1)}
        return any(texts[at] == str(number) for at in self.focus if first <= at <= last)


def count(said):
    return said.args["count"]


def check_bet(c, safe, chance, gain, cost, cards):
    assert {c.played, c.best} == {c.bet, safe}
    assert chance == pytest.approx(c.chance(c.bet))
    assert cards == c.here - c.one(c.bet, passed=False).scotsmen[c.seat]
    assert c.is_points(gain, lambda: c.mean(c.bet, passed=True) - c.worth(after(c.game, safe)))
    assert c.is_points(cost, lambda: c.worth(after(c.game, safe)) - c.mean(c.bet, passed=False))
    if "count" in gain.args and "count" in cost.args:  # the figures add up to the loss
        balance = chance * count(gain) - (1 - chance) * count(cost)
        assert balance == pytest.approx(100 * c.loss * (1 if c.bet == c.best else -1), abs=0.51)


def check(c, said):
    """Fails on a sentence that it doesn't know."""
    a, seat, view, name = said.args, c.seat, c.view, said.name.removeprefix("race-")
    marker, risk = view.markers[seat], view.risk[seat]
    match name:
        case "sentences":
            for part in a["parts"]:
                check(c, part)
        case "good-roll" | "bad-roll":
            assert (c.best == STOP) == (name == "bad-roll")
            often = a["often"].args
            chance = often["chance"] if name == "good-roll" else 1 - often["chance"]
            check_bet(c, STOP, chance, a["gain"], a["cost"], count(a["cards"]))
            assert (often["die"] == "with") == c.uses_risk(c.bet)
            check(c, a["roll"])
        case "roll":
            card = view.track[c.here]
            colour = "yellow" if c.bet.yellow else "red" if card.has_choice else "plain"
            assert a["colour"] == colour and card.kind != "duel"
        case "duel":
            assert view.track[c.here].kind == "duel"
        case "free-roll":
            stopped = functools.partial(c.worth, after(c.game, STOP))
            assert c.played == STOP and a["often"].args["chance"] == pytest.approx(c.chance(c.bet))
            assert c.is_points(a["gain"], lambda: c.mean(c.bet, passed=True) - stopped())
            assert view.players > 2 or c.mean(c.bet, passed=False) > stopped()
            check(c, a["roll"])
        case "sure-roll":
            assert c.played == STOP and not c.split(c.best)[1]
            assert c.is_points(a["gain"], lambda: c.loss)
        case "good-risk" | "bad-risk":
            assert (c.best == FAIL) == (name == "bad-risk")
            cards = count(a["saved"].args["cards"]) if a["saved"].args else 0
            check_bet(c, FAIL, a["chance"], a["gain"], a["cost"], cards)
        case "secure-not-stop" | "secure-not-roll":
            secured = after(c.game, SECURE)
            assert c.best == SECURE and c.played.action == name[-4:] and secured.player == seat
            assert count(a["cards"]) == secured.view(None).markers[seat] - marker
        case "secure-loses-marker":
            lucky = max(outcomes(c.bet), key=lambda throw: sum(throw.dice))
            bold, secured = (after(each, lucky) for each in (c.game, after(c.game, SECURE)))
            assert c.played == SECURE and bold.view(None).risk[seat] > secured.view(None).risk[seat]
        case "secure-leaves-start":
            assert c.played == SECURE and marker == 0 < after(c.game, SECURE).view(0).markers[seat]
        case "idle-withdrawal" | "bad-withdrawal" | "good-withdrawal":
            back = after(c.game, WITHDRAW).view(None)
            assert (c.best if name == "good-withdrawal" else c.played) == WITHDRAW
            assert count(a["cards"]) == marker - back.markers[seat] and back.player != seat
            assert a.get("markers", 0) == back.risk[seat] - risk
        case "good-yellow" | "bad-yellow" | "idle-yellow" | "easy-yellow":
            check_colours(c, name, a)
        case "finishes":
            assert seat in c.one(c.bet, passed=True).ranking
        case "refilled":
            assert all(game.view(None).risk[seat] == 3 for _, game, _ in c.split(c.bet)[1])
            assert c.one(c.bet, passed=False).markers[seat] == 0
        case "hard-again":
            assert c.has_number(a["number"], c.one(c.bet, passed=False).markers[seat] + 1, c.here)
        case "hard-ahead":
            assert c.has_number(a["number"], c.here + 1, 13)
        case "easy-next":
            beyond = c.one(c.bet, passed=True).scotsmen[seat] + 1
            assert c.has_number(a["number"], beyond, beyond)
        case "jumps":
            assert count(a["cards"]) == c.one(c.bet, passed=True).scotsmen[seat] - c.here - 1
        case "regains":
            assert c.one(c.bet, passed=True).history[-1].reward
        case "setback":
            assert count(a["cards"]) == marker - c.one(c.bet, passed=False).markers[seat]
        case "rival-near":
            assert count(a["cards"]) == 13 - c.rival
        case "trails" | "leads":
            lead = after(c.game, STOP).view(None).markers[seat] - c.rival
            assert count(a["cards"]) == (lead if name == "leads" else -lead)
        case "try-later":
            assert c.best == STOP and after(c.game, STOP).view(None).markers[seat] == c.here
        case "no-markers" | "last-marker":
            assert risk == (name == "last-marker")
        case _:
            assert name == "unclear"


def check_colours(c, name, args):
    assert {c.played, c.best} == {ROLL, ROLL_YELLOW}
    assert c.best.yellow == (name in ("good-yellow", "easy-yellow"))
    odds, rolls = args["odds"].args, (ROLL, ROLL_YELLOW)
    assert [odds["red"], odds["yellow"]] == pytest.approx(list(map(c.chance, rolls)))
    assert (odds["die"] == "with") == c.uses_risk(*rolls)
    assert (odds["yellow"] > odds["red"]) == (name == "easy-yellow") or name == "good-yellow"

    def more(field, *, passed):
        if not all(c.split(roll)[not passed] for roll in rolls):
            return 0
        red, yellow = (getattr(c.one(roll, passed=passed), field)[c.seat] for roll in rolls)
        return yellow - red

    extras = {
        "race-prize-jump": more("scotsmen", passed=True),
        "race-prize-finish": more("scotsmen", passed=True) > 0
        and c.seat in c.one(ROLL_YELLOW, passed=True).ranking,
        "race-prize-safety": more("markers", passed=False),
        "race-prize-marker": more("risk", passed=True),
    }
    if name == "idle-yellow":
        assert not any(extras.values())
    if prize := args.get("prize"):
        assert extras[prize.name] == (count(prize.args["cards"]) if "cards" in prize.args else 1)
        passed = prize.name != "race-prize-safety"
        assert c.is_points(
            prize.args["gain"],
            lambda: c.mean(ROLL_YELLOW, passed=passed) - c.mean(ROLL, passed=passed),
        )


def names(said):
    """Of a message and of all that are in it."""
    parts = said.args.get("parts") or [a for a in said.args.values() if isinstance(a, Message)]
    return frozenset([said.name]).union(*map(names, parts))


def mistakes(seeds):
    """Every worse move of each position in short stretches of random races."""
    for seed in seeds:
        chance = random.Random(seed)
        track, players = TRACKS[seed % len(TRACKS)], 3 if seed % 7 == 0 else 2
        markers = [chance.choice([0, chance.randrange(13)]) for _ in range(players)]
        risk = [chance.randrange(4) if marker else 3 for marker in markers]
        game = race(track, *(" ".join(map(str, each)) for each in (markers, risk)))
        while game.player == 0:
            view = game.view(0)
            for move in view.legal_moves():
                if (decision := weigh(view, move)).explanation:
                    yield game.copy(), decision
            move = chance.choice(
                [m for m in view.legal_moves() if m.action in ("roll", "risk")] or [STOP]
            )
            game.play(chance.choice(outcomes(move)))


def weigh(view, move):
    """At the least effort, with which a race for three isn't solved."""
    return review.weigh(view, move, Budget(0, 0, 1))


def test_every_fact_is_what_the_rules_do():
    checked, found = set(), set()
    for game, decision in mistakes(range(120)):
        theme, why = decision.explanation[:2]
        assert (theme == themes.OTHER) == (why.name == "race-unclear")
        found.add(theme)
        if names(why) not in checked:  # a check takes long, so each form gets one
            checked.add(names(why))
            check(Case(game, decision), why)
    assert found == {*themes.THEMES["rennen"], themes.OTHER}
    said = frozenset().union(*checked)
    assert {name for name in catalogue() if name.startswith("race-")} - said == set()
