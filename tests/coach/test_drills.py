"""The shipped exercises. After a change to the themes, mine them anew with scripts/drills.py."""

import json
import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import schotten
from schotten.coach import reviews
from schotten.coach.drills import exercises, mining
from schotten.coach.themes import THEMES

WEB = Path(schotten.__file__).parent / "web"
GAMES = {"totten": "totten", "battle_line": "totten", "rennen": "rennen"}
DRILLS = [(pool, theme) for pool, game in GAMES.items() for theme in THEMES[game]]
# Real games have next to no such mistake at that stage.
RARE = {
    ("stone_given_away", "opening"),
    ("three_side_by_side", "opening"),
    ("rolled_too_long", "opening"),
    ("answered_too_low", "late"),
    ("opened_too_soon", "late"),
}


@pytest.mark.parametrize(("pool", "theme"), DRILLS)
def test_a_theme_has_thirty_exercises_from_all_stages(pool, theme):
    drill = exercises.shipped()[pool][theme]
    assert len(drill.exercises) >= 30 and len(drill.examples) == 2
    stages = Counter(each.stage for each in drill.exercises)
    assert all(stages[stage] >= 2 for stage in exercises.STAGES if (theme, stage) not in RARE)


@pytest.mark.parametrize(("pool", "theme"), DRILLS)
def test_the_coach_still_finds_each_mistake_and_its_theme(pool, theme):
    drill = exercises.shipped()[pool][theme]
    sample = random.Random(f"{pool} {theme}").sample(drill.exercises, 3)
    for each in (*drill.examples, *sample):
        view, decision = each.view(), each.mistake()
        assert decision.explanation.theme == theme and not exercises.is_right(decision.loss)
        assert mining.stage_of(view) == each.stage
    reviewed = reviews.weigh(view, decision.played.move)
    assert reviewed.mark and reviewed.explanation.theme == theme


def test_the_dearest_theme_comes_first_and_no_position_twice():
    ids = []
    for pool, drills in exercises.shipped().items():
        assert set(drills) == set(THEMES[GAMES[pool]])
        losses = [drill.loss_a_game for drill in drills.values()]
        assert losses == sorted(losses, reverse=True) and losses[0] > 0
        ids += [e.id for drill in drills.values() for e in (*drill.examples, *drill.exercises)]
    assert len(ids) == len(set(ids))


def test_every_exercise_has_a_figure_for_each_move_and_shows_one_hand():
    for each in exercises.by_id().values():
        view = each.view()
        if view.game == "totten":
            right = exercises.right_moves(exercises.unpacked(view, each.wins))
            assert right and each.played not in map(str, right)
            assert "Seed" not in each.record and re.search(r"^Hand [AB]: \?$", each.record, re.M)


def test_mining_keeps_only_what_the_deep_search_bears_out(monkeypatch):
    each = exercises.shipped()["totten"]["stone_given_away"].examples[0]
    view, wins = each.view(), tuple(each.wins)
    slip = mining.Slip(*each[:3], view, each.mistake().played.move, "stone_given_away")
    found = mining.confirmed(slip)
    assert max(abs(new - old) for new, old in zip(found.wins, wins, strict=True)) <= 10
    assert mining.confirmed(slip._replace(theme="wrong_deck")) is None
    deep = mining.ranking(view, replace(mining.DEEP, effort=10))
    level = replace(deep, moves=tuple(rated._replace(win=0.5) for rated in deep.moves))
    monkeypatch.setattr(mining, "ranking", lambda view, budget: level)
    assert mining.confirmed(slip) is None


@pytest.mark.parametrize("pool", GAMES)
def test_each_theme_has_its_lesson_and_a_rule_that_was_borne_out(pool):
    texts = (WEB / "locales/en/lessons.ftl").read_text("utf-8")
    measured = json.loads((WEB / "features/training/principles.json").read_bytes())[pool]
    assert {each["theme"] for each in measured["principles"].values()} == set(THEMES[GAMES[pool]])
    for name, each in measured["principles"].items():
        assert each["share"] > 0.55 and each["gain"] > 0
        assert f"\nprinciple-{name} = " in texts
        assert f"\nidea-{each['theme'].replace('_', '-')} = " in texts
