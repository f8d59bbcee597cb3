import random
import shutil

import pytest

from schotten import lab, totten
from schotten.bots.ratings import RATINGS
from schotten.engine.totten.network import weights


class Whimsical:
    def choose(self, view):
        return random.choice([move for move in view.legal_moves() if str(move) != "withdraw"])


def without_times(data):
    return data | {"bots": [bot | {"mean_seconds": 0, "p99_seconds": 0} for bot in data["bots"]]}


@pytest.mark.parametrize(
    ("game", "flags", "variant"),
    [("totten", ["--tactics"], {"tactics": True}), ("rennen", ["--pro"], {"pro": True})],
)
def test_it_gives_what_the_command_prints(cli, game, flags, variant):
    bots = ["club", "novice", "random:3"]
    printed = cli("arena", game, *bots, *flags, "--games", 6, "--seed", 3, "--jobs", 1, "--json")
    results = lab.arena(game, bots, games=6, seed=3, **variant)
    assert without_times(results.to_dict()) == without_times(printed.json)
    assert list(results.wins) == printed.json["wins"]


def test_a_class_plays_as_it_does_by_name_and_leaves_the_callers_random_numbers_alone():
    before = random.getstate()
    by_class, by_name = (
        lab.arena("rennen", [bot, "random"], games=20, seed=1)
        for bot in (Whimsical, f"{__file__}:Whimsical")
    )
    assert (by_class.wins, by_class.to_dict()["forfeits"]) == (by_name.wins, [])
    assert random.getstate() == before


def test_a_local_class_gets_its_settings_and_its_faults_are_shown():
    given = []

    class Local:
        def __init__(self, seed, effort):
            given.append((seed, effort))

        def choose(self, view):
            raise KeyError("oops")

    results = lab.arena("rennen", [Local, "random"], games=2, effort=7, track=["2"] * 13)
    assert results.win_rates == (0, 1)
    assert "2 forfeited. The bot raised KeyError('oops')" in repr(results)
    assert [effort for _, effort in set(given)] == [7, 7]


@pytest.mark.parametrize(
    ("bots", "keywords", "fault", "cause"),
    [
        ("club", {}, TypeError, "list of names"),
        (["club"], {}, ValueError, "2 to 16 bots"),
        (["club", Whimsical()], {}, TypeError, "not an instance of Whimsical"),
        (["club", dict], {}, TypeError, "no method choose"),
        (["club", "clubb"], {}, ValueError, "no bot called"),
        (["club", "club"], {"games": 0}, ValueError, "games is a whole number"),
        (["club", "club"], {"effort": 1, "seconds": 1}, ValueError, "not both"),
        (["club", "club"], {"pro": True}, TypeError, "pro"),
    ],
)
def test_bad_arguments(bots, keywords, fault, cause):
    with pytest.raises(fault, match=cause):
        lab.arena("totten", bots, **keywords)


def ratings(*bots):
    rated = lab.arena("rennen", bots, games=60, seed=1, players=2, track=["7"] * 13).to_dict()[
        "bots"
    ]
    return [(bot["rating"], bot["rating_interval"]) for bot in rated], rated


def test_a_level_keeps_its_fixed_rating_and_places_the_others():
    (club, (rating, (low, high))), rated = ratings("club", Whimsical)
    assert club == (RATINGS["rennen"]["club"], None)
    assert low < rating < high
    assert rating == pytest.approx(club[0] - rated[0]["elo"])
    assert ratings("random", Whimsical)[0] == [(None, None)] * 2


def test_a_champion_is_held_only_if_no_steadier_level_plays():
    assert ratings(Whimsical, "champion:1")[0][1] == (RATINGS["rennen"]["champion"], None)
    assert ratings("club", "champion:1")[0][1][1] is not None


def test_two_sets_of_weights_meet(cli, tmp_path):
    (blank := tmp_path / "Blank run").mkdir()
    (blank / "clan.npz").write_bytes(weights.Weights.zeros().to_bytes())
    copied = shutil.copytree(weights.SHIPPED, tmp_path / "copy")
    arguments = [f"expert:1@{copied}", f"expert@{blank}", "--games", 6, "--seed", 1, "--jobs", 1]
    data = cli("arena", "totten", *arguments, "--json").json
    assert (data["wins"], data["forfeits"]) == ([6, 0], [])
    assert [bot["name"] for bot in data["bots"]] == [arguments[0], f"expert:0.01s@{blank}"]
    assert [bot["rating"] for bot in data["bots"]] == [None, None]
    assert "tactics.npz: name the folder" in cli("arena", "totten", *arguments, "--tactics").refusal
    assert "Only Totten's bots" in cli("arena", "rennen", *arguments).refusal


@pytest.mark.parametrize(
    ("bot", "cause"),
    [("club@", "follows the @"), ("club@nowhere", "no folder"), ("mcts@.", "has no weights")],
)
def test_weights_that_are_not_there(cli, bot, cause):
    assert cause in cli("arena", "totten", bot, "club").refusal


def test_the_terminal_checks_weights_and_takes_none_from_a_record(cli, tmp_path):
    assert "There is no" in cli("play", "totten", "me", f"club@{tmp_path}").refusal
    game = totten.Game(seed=1)
    game.tags.update({"Player A": "me", "Player B": f"club@{tmp_path}"})
    (file := tmp_path / "game.txt").write_text(game.record())
    assert "name the players" in cli("play", file).refusal
