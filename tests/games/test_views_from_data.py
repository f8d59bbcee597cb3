import copy
import json
import random
from contextlib import suppress

import pytest

import schotten
from schotten import bots, rennen, totten
from tests.rennen.races import PASS, position
from tests.totten.tables import BUSY_POSITION, VARIANTS, any_game, steps


def racing(game, seed):
    rng = random.Random(seed)
    for number in range(60):
        yield game
        if game.is_over:
            return
        if number == 30:
            game.concede(game.player, "time")
        else:
            game.play(rng.choice(game.legal_moves()))


def courses():
    yield from (steps(any_game(seed), seed) for seed in range(8))
    yield steps(totten.Match(rounds=2, seed=1, **VARIANTS[5]), 1)
    yield steps(schotten.loads(BUSY_POSITION), 2)
    for players, places in ((2, False), (3, False), (3, True), (4, False), (4, True)):
        for pro in (True, False):
            yield racing(rennen.Game(seed=1, players=players, pro=pro, places=places), players)
    yield racing(schotten.loads("Game: rennen\nMarkers: 11 12\nRisk: 1 2\nTurn: B\nSeed: 2"), 1)
    yield racing(position("2", *[PASS] * 5, "secure", markers="1 2", seed=1), 1)


def sent(view):
    return json.loads(json.dumps(view.to_dict()))


def test_a_view_comes_back_from_its_data_and_gets_the_same_move():
    players = [bots.load(name, seed=1, effort=4) for name in ("club", "champion")]
    phases = {"totten": set(), "rennen": set()}
    for course in courses():
        met = set()
        for number, game in enumerate(course):
            phase = game.view(None).phase
            if phase in met and number % 23:
                continue
            met.add(phase)
            for seat in (None, *range(game.players)):
                view = game.view(seat)
                again = schotten.view_from_dict(sent(view))
                assert again == view and again.sample(1).record() == view.sample(1).record()
                if view.legal_moves():
                    # Rennen's champion would first solve the track.
                    for bot in players if view.game == "totten" else players[:1]:
                        assert bot.choose(again) == bot.choose(view)
        phases[view.game] |= met
    assert phases == {
        "totten": {"play", "recruit", "return", "claim", "draw", "over"},
        "rennen": {"start", "passed", "secured", "short", "over"},
    }


def places_in(data):
    """Each list or dictionary within the data, with each of its keys."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places_in(data[key])


@pytest.mark.parametrize(
    "game", [totten.Match(seed=1, tactics=True), rennen.Game(seed=1, pro=True)]
)
def test_a_change_at_any_depth_is_refused_or_changes_nothing(game):
    rng = random.Random(1)
    for _ in range(6):
        game.play(game.legal_moves()[0])
    data = sent(view := game.view(0))
    places = list(places_in(data))
    for within, key in [*places_in(data["past"]), *rng.sample(places, min(100, len(places)))]:
        kept, within[key] = within[key], rng.choice([None, "", "r7", "\n", -1, 1e999, [], {}])
        with suppress(schotten.NotationError):
            assert schotten.view_from_dict(data) == view
        within[key] = kept


@pytest.mark.parametrize("game", [schotten.loads(BUSY_POSITION), rennen.Game(seed=1)])
def test_malformed_data_is_refused(game):
    game.play(game.legal_moves()[0])
    data = sent(game.view(1))
    for key in data.keys() - {"explanations", "explanations_says"}:
        for wrong in ("x", [[]], -7.5):
            with pytest.raises(schotten.NotationError, match="The view's"):
                schotten.view_from_dict(data | {key: wrong})
        with pytest.raises(schotten.NotationError):
            schotten.view_from_dict({name: data[name] for name in data if name != key})
    for wrong in (None, [], "{}", {}):
        with pytest.raises(schotten.NotationError):
            schotten.view_from_dict(wrong)
    illegal = copy.deepcopy(data)
    illegal["past"][0]["moves"].append("resign D")
    with pytest.raises(schotten.NotationError, match="'past' is no game"):
        schotten.view_from_dict(illegal)
    assert schotten.view_from_dict(data | {"from_a_later_release": 1}) == game.view(1)


@pytest.mark.parametrize("course", list(courses())[7:12])
def test_replay_gives_independent_positions_that_lead_to_each_other(course):
    *_, game = course
    record, pairs = game.record(), list(schotten.replay(game))
    assert pairs[0][0].view(None).history == ()
    records = [before.record() for before, _ in pairs] + [record]
    for (before, move), after in zip(pairs, records[1:], strict=True):
        before.play(move)
        assert before.record() == after or "\ntime " in after.removeprefix(before.record()[:-1])
    assert game.record() == record
