"""A mistake's explanation names the move, tells it from the better one, and is true."""

import random
import tomllib
from itertools import chain
from operator import itemgetter
from pathlib import Path

import pytest

import schotten
from schotten import coach, totten
from schotten.coach import reviews
from schotten.coach.themes import OTHER, THEMES
from schotten.coach.totten import review
from schotten.coach.totten.advice import ranking
from schotten.coach.totten.prospects import Prospects
from schotten.coach.totten.reasons import reason
from schotten.coach.totten.review import decide, weigh
from schotten.coach.totten.stones import guessed
from schotten.coach.totten.why.comparing import Comparison
from schotten.coach.totten.why.costs import costs
from schotten.coach.totten.why.evidence import evidence
from schotten.coach.totten.why.explaining import findings
from schotten.coach.totten.why.flaws import flaws
from schotten.coach.totten.why.lines import Branch
from schotten.coach.totten.why.merits import avoiding, merits
from schotten.coach.totten.why.needs import needed_elsewhere
from schotten.coach.totten.why.routes import LIKELY
from schotten.coach.totten.why.weighing import LEAST_WORTH, weighed
from schotten.core.messages import catalogue, reworded
from schotten.engine.totten.bridge import MOVE_NUMBERS, encode_with_automatic_claims
from schotten.search.budget import Budget
from schotten.totten.editions import BATTLE_LINE
from tests.coach.games import SHOWDOWN
from tests.coach.totten.facts import CLAUSES, FACTS, VERDICTS, Scene, is_true
from tests.totten.tables import steps, table

STORED = Path(__file__).parent / "stored"
WORLDS = 16
parse = totten.Move.parse


def judged(name, move):
    return reviews.weigh(schotten.load(STORED / name).view(0), parse(move))


def explained(view, played, best, loss=0.1):
    return decide(view, parse(played), {parse(played): 0.5 - loss, parse(best): 0.5}).explanation


def test_a_stone_that_is_given_away_is_named_with_its_chances():
    said = judged("stone-given-away.txt", "p1@9").to_dict()
    assert said["theme"] == "stone_given_away" and 9 in said["focus"]
    assert said["why"].startswith(
        "Purple 1 at stone 9 ends your last way to beat the opponent's colour run there, "
        "so you lose the stone at once"
    )
    assert said["stones"]["played"][8] < 0.005 and said["stones"]["best"][8] > 0.1


def test_a_route_to_three_side_by_side_is_named():
    decision = judged("unsearched-move.txt", "o1@8")
    said = decision.explanation
    assert (said.theme, said.focus) == ("three_side_by_side", (7, 8, 9))
    assert said.why.startswith("Orange 1 at stone 8") and "7, 8 and 9 side by side" in said.why
    view = schotten.load(STORED / "unsearched-move.txt").view(0)
    for best, peer in (("o9@2", "o9@7"), ("o9@7", "o9@2")):  # whichever the search puts first
        chances = {parse("o1@8"): 0.3, parse(best): 0.5, parse(peer): 0.495}
        assert decide(view, parse("o1@8"), chances).explanation.theme == said.theme
    assert {"o9@2", "o9@7"} <= {str(move) for move in (decision.best.move, *said.as_good)}


@pytest.mark.parametrize(
    ("position", "played", "best", "theme", "words"),
    [
        (
            "Hand A: y1 g5 b9\nStone 4: r7 r8 |\nStone 1: g4 |",
            "y1@4",
            "g5@1",
            "formation_spoiled",
            "gives up 2 outs (red 6 and red 9) for a colour run",
        ),
        (
            "Hand A: r5 b4 y9\nStone 4: r4 | y2 p2\nStone 1: | r3\nStone 2: | r6",
            "r5@4",
            "b4@4",
            "dead_outs",
            "short of outs for a colour run, with red 3 and red 6 face up",
        ),
        (
            "Hand A: r9 r8 g4\nStone 4: r7 | b5 g5",
            "r9@2",
            "r9@4",
            "card_needed_elsewhere",
            "breaks up a colour run (sum 24) at stone 4",
        ),
        (
            "Hand A: y2 g5\nStone 4: r7 |\nStone 9: o1 b4 | p8 p9",
            "y2@4",
            "y2@9",
            "spare_place",
            "you will probably lose anyway",
        ),
        ("Hand A: y2 g8 b5\nStone 4: g7 |", "y2@6", "g8@4", "opened_too_soon", "fresh stone"),
        (
            "Hand A: y1 g8\nStone 4: | r6",
            "y1@4",
            "g8@4",
            "answered_too_low",
            "answers red 6 with a lower card",
        ),
        (
            "Hand A: y1 traitor\nStone 4: r7 r8 | r9 b9\nStone 1: b1 |",
            "y1@1",
            "traitor r9@4",
            "stone_not_taken",
            "leaves stone 4 open, when you could take it now",
        ),
        (
            "Hand A: joker g8\nStone 4: g7 |\nStone 2: y1 b5 |",
            "joker@2",
            "g8@4",
            "tactic_wasted",
            "for too little",
        ),
        (
            "Hand A: joker mud g8\nStone 4: g7 |\nStone 2: y1 y2 | r9 b9",
            "joker@2",
            "g8@4",
            "right_to_answer",
            "your other tactic card is stuck until the opponent plays one",
        ),
    ],
)
def test_each_theme_has_its_words(position, played, best, theme, words):
    said = explained(table(position, rules="tactics").view(0), played, best)
    assert said.theme == theme and words in said.why


def test_the_wrong_deck_is_set_against_the_hand():
    view = table("Hand A: r8 joker spy\nStone 4: r7 |", "r8@4", rules="tactics").view(0)
    said = explained(view, "draw tactic", "draw clan")
    assert said.theme == "wrong_deck" and "in reserve already" in said.why


def test_where_the_stones_show_no_cause_it_says_so():
    view = table("Hand A: r5 g5").view(0)
    said = explained(view, "r5@5", "g5@5")
    assert said.theme == OTHER and "no one clear fault" in said.why
    assert "as good as the best" in explained(view, "r5@5", "g5@5", loss=0.005).why


def test_what_the_hand_settles_is_certain_on_the_board_and_in_the_words():
    """Nothing that goes with orange 1 and blue 5 beats a colour."""
    view = table("Hand A: p3 p9 y4\nStone 4: p8 | o1 b5").view(0)
    assert explained(view, "y4@4", "p9@4").stones[1][3] == 1
    assert "no unseen clan cards could beat" in reason(view, parse("p9@4"))


def test_a_card_counts_at_one_stone_only():
    """The network alone takes both sides for colour runs, though they need the same card."""
    position = "Hand A: r7 y1 g2 o9 b1 p1\nStone 2: r5 r6 | y4 b4 g4\nStone 8: r8 r9 | y3 b3 g3"
    view = table(f"{position}\nStone 5: r4 |").view(0)
    guesses = guessed(encode_with_automatic_claims(view), MOVE_NUMBERS[parse("g2@4")])
    shown = explained(view, "y1@4", "g2@4").stones[1]
    assert guesses[1] + guesses[7] > 1.5 and shown[1] + shown[7] == pytest.approx(1, abs=0.1)


def test_outs_for_a_class_include_those_for_a_better_one():
    prospects = Prospects(table("Hand A: y1\nStone 4: p7 p9 |").view(0))
    assert [str(plan.words) for plan in prospects.plans(4)] == [
        "1 out (purple 8) for a colour run",
        "7 outs for a colour or better",
        "12 outs for a run or better",
    ]


def test_a_fault_that_a_good_move_shares_is_not_told():
    view = table("Hand A: o7 p2 b4 b6\nStone 6: | o9\nStone 4: | b3").view(0)
    chances = {parse("o7@6"): 0.4, parse("b4@4"): 0.5}
    alone = decide(view, parse("o7@6"), chances).explanation
    shared = decide(view, parse("o7@6"), chances | {parse("p2@6"): 0.495}).explanation
    assert "lower card" in alone.why and "lower card" not in shared.why


def test_a_good_place_for_the_same_card_makes_the_lesson_a_spare_place():
    view = table("Hand A: y2 g8\nStone 4: r7 r8 |\nStone 1: g7 |\nStone 9: | p8 p9").view(0)
    chances = {parse("y2@4"): 0.3, parse("g8@1"): 0.5}
    alone = decide(view, parse("y2@4"), chances).explanation
    spare = decide(view, parse("y2@4"), chances | {parse("y2@9"): 0.495}).explanation
    assert (alone.theme, spare.theme) == ("formation_spoiled", "spare_place")
    assert "would do little harm at stone 9" in spare.why and 9 in spare.focus


def test_a_stone_that_a_good_move_gives_up_too_is_not_the_cause():
    position = "Hand A: p9 y2 g8\nStone 3: g1 g2 | y9 o9 b9\nStone 2: r8 |\nStone 1: p8 |"
    view = table(position).view(0)
    chances = {parse("p9@3"): 0.4, parse("g8@2"): 0.5}
    alone = decide(view, parse("p9@3"), chances).explanation
    shared = decide(view, parse("p9@3"), chances | {parse("y2@3"): 0.495}).explanation
    assert alone.theme == "stone_given_away" != shared.theme
    assert "lose the stone" in alone.why and "lose the stone" not in shared.why


def test_the_other_moves_tell_whose_fault_a_loss_is():
    view = table("Hand A: y2 g8 b5\nStone 1: g7 |").view(0)
    played, best, other = map(parse, ("y2@4", "g8@1", "b5@7"))
    for chance, share in ((0.49, 0.9), (0.41, 0.1), (0.2, 0)):
        both = Comparison(view, (played, best), {played: 0.4, best: 0.5, other: chance}, WORLDS)
        assert next(evidence(both, costs(both)))["saved_by_any"] == pytest.approx(share)


def test_a_true_fault_that_costs_nothing_is_not_told():
    """Red 5 is missed at stone 1, but green 5 does as well there."""
    position = "Hand A: r5 g5 y9\nStone 1: b5 o5 | y2\nStone 4: p8 p9 | r1"
    view, moves = table(position).view(0), (parse("r5@4"), parse("y9@7"))
    both = Comparison(view, moves, dict(zip(moves, (0.3, 0.5), strict=True)), WORLDS)
    found = weighed(both, costs(both))
    assert found[0].focus == (4,) and found[0].worth > LEAST_WORTH
    assert all(each.worth < LEAST_WORTH for each in found if each.focus != (4,))


def test_a_plan_that_goes_along_to_another_stone_is_not_broken_up():
    sides = ("p8 |", "r8 | y9", "r5 | r7", "|", "o8 | b5", "| y4", "y3 | g8", "g6 |", "| b2")
    stones = "".join(f"\nStone {number}: {each}" for number, each in enumerate(sides, 1))
    view = table(f"Hand A: y6 p6 r6 g1 p1 p9{stones}").view(0)
    moves = parse("y6@9"), parse("y6@6")
    both = Comparison(view, moves, dict(zip(moves, (0.36, 0.41), strict=True)), 100)
    said = [str(each.says) for each in costs(both)]
    assert said and not any("breaks up" in each for each in said)


def test_no_card_is_missed_at_a_full_side():
    view = table("Hand A: r5 y1 g9\nStone 1: r2 r3 r4 | b9\nStone 2: r6 | b1").view(0)
    moves = parse("r5@7"), parse("r5@2")
    both = Comparison(view, moves, dict(zip(moves, (0.3, 0.5), strict=True)), WORLDS)
    assert {each.focus for each in needed_elsewhere(both)} == {(2,)}


def test_two_complete_sides_make_a_route_though_they_may_yet_be_beaten():
    row = "Stone 4: y3 b3 g3 | r7 r8\nStone 5: y2 b2 g2 | o5"
    view = table(f"Hand A: y5 g8 b9\n{row}\nStone 6: p7 p8 | b6\nStone 1: g7 |").view(0)
    said = explained(view, "y5@6", "g8@1")
    assert said.theme == "three_side_by_side" and "stones 4, 5 and 6 side by side" in said.why
    assert said.stones[1][3] * said.stones[1][4] < LIKELY


def test_a_blocked_colour_run_names_no_more_cards_than_block_it():
    view = table("Hand A: p8 y1\nStone 1: | p7\nStone 2: | p9").view(0)
    (says,) = (f.says for f in flaws(Branch(view, parse("p8@5"))) if f.says.name == "why-no-run")
    assert "with purple 7 face up" in says


def test_a_greater_loss_is_explained_from_fewer_playouts(monkeypatch):
    """So that a game full of blunders takes little longer to review than a good one."""
    worlds = []
    monkeypatch.setattr(review, "explain", lambda *arguments: worlds.append(arguments[-1]))
    for loss in (0.04, 0.08, 0.4):
        explained(table("Hand A: r5 g5").view(0), "r5@5", "g5@5", loss)
    assert worlds == [120, 60, 24]


def test_battle_line_is_explained_in_its_own_words():
    view = table("Hand A: y1 g5\nStone 4: r8 r9 |\nStone 1: g4 |", rules="battle line").view(0)
    said = explained(view, "y1@4", "g5@1").why
    assert (
        "at flag 4" in said and "red 10" in said and "for a wedge" in said and "stone" not in said
    )


def test_a_move_that_is_missed_twice_is_told_once():
    game = schotten.loads(SHOWDOWN + "Moves:\ny1@4\ng1@4\ng2@5\no2@5\nr9@3")
    moves = coach.review(game, effort=20).to_dict()["moves"]
    assert [(move["best"], move["repeats"]) for move in moves[:4]] == [
        ("r9@3", None),
        ("b9@9", None),
        ("r9@3", 0),
        ("b9@9", 1),
    ]
    assert moves[4]["theme"] is moves[4]["why"] is moves[4]["stones"] is None


def pairs(seed):
    """Views from a random game, each with a few pairs of moves."""
    options = [{}, {"tactics": True, "claims": "manual"}, {"battle_line": True, "expert": True}]
    chance = random.Random(seed)
    for game in steps(totten.Game(seed=seed, **options[seed % 3]), seed):
        view = game.view(game.player)
        if len(moves := view.legal_moves()) > 1 and chance.random() < 0.5:
            good = [rated.move for rated in ranking(view, Budget(0, 0, 1)).moves[:4]]
            for played in (chance.choice(moves), chance.choice(good)):
                yield view, played, chance.choice([move for move in good if move != played])


def stored_pairs(name):
    return tomllib.loads((STORED / name).read_text("utf-8"))["pair"]


def set_up(pair):
    view = table(pair["position"], *pair.get("moves", ()), rules=pair.get("rules", "")).view(0)
    peers = [*map(parse, pair.get("as_good", ()))]
    return view, parse(pair["played"]), parse(pair["best"]), pair.get("win", 0.5), peers


def compared(view, played, best, win, peers, worlds=WORLDS):
    chances = dict.fromkeys([*peers, best], win) | {played: win - 0.1}
    return Comparison(view, (played, best), chances, worlds)


@pytest.mark.parametrize("pair", stored_pairs("wrong-lessons.toml"), ids=itemgetter("untold"))
def test_a_wrong_lesson_is_not_even_weighed(pair):
    both = compared(*set_up(pair), worlds=60)
    found = [*costs(both)]
    found += [*merits(both), *(avoiding(both, cost) for cost in found)]
    assert "why-" + pair["untold"] in catalogue().keys() - {each.says.name for each in found}


def test_every_fact_in_a_sentence_is_true():
    """Of every finding, and not only of those that are worth telling."""
    met, rare = set(), map(set_up, stored_pairs("rare-pairs.toml"))
    everyday = ((*pair, 0.5, ()) for seed in range(6) for pair in pairs(seed))
    for view, played, best, win, peers in chain(rare, everyday):
        both = compared(view, played, best, win, peers)
        if both.played.wins:
            continue
        mine, better = (
            Scene(view, it.move, [*it.odds.values()]) for it in (both.played, both.best)
        )
        found = weighed(both, costs(both))
        said = [(cost, mine, better) for cost in found]
        praise = [*weighed(both, merits(both)), *(avoiding(both, cost) for cost in found)]
        said += [(merit, better, mine) for merit in praise]
        _, cost, merit = findings(both)
        said += [(cost, mine, better), (merit, better, mine)]
        if merit.says.name == "why-follows":  # the plan that the first sentence names
            assert Scene(view).has(cost.plan.words, best.stone) and best.card in cost.plan.held
        for finding, it, other in said:
            assert finding.theme in (OTHER, *THEMES["totten"])
            for says in finding.says.args.get("parts", [finding.says]):
                assert is_true(says, it, other), (says, played, best, view.stones)
                assert "stone" not in reworded(says, BATTLE_LINE.vocabulary)
                met.add(says.name.removeprefix("why-"))
    assert {*FACTS, *CLAUSES} - met == set()
    named = {name.removeprefix("why-") for name in catalogue() if name.startswith("why-")}
    assert {name for name in named if not name.startswith("move-")} == {
        *FACTS,
        *VERDICTS,
        *CLAUSES,
        "clauses",
    }


@pytest.mark.parametrize("seed", range(3))
def test_hidden_cards_change_no_explanation(seed):
    for number, (view, played, _) in enumerate(list(pairs(seed))[::12]):
        twin = view.sample(number).view(view.seat)
        first, second = (weigh(each, played, Budget(0, 0, 12)) for each in (view, twin))
        assert first == second
