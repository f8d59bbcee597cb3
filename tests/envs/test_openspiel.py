import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation

import schotten
import schotten.envs.openspiel
from schotten.envs import battle_line_v0, totten_v0
from tests.envs.variants import EVERY, SOME, over, pick


def load(kit, options):
    if kit is totten_v0:
        return pyspiel.load_game("schotten_totten", options)
    if kit is battle_line_v0:
        return pyspiel.load_game("schotten_battle_line", options)
    return pyspiel.load_game("schotten_rennen", options | {"withdraw": False})


def throw(state, rng):
    outcomes, chances = zip(*state.chance_outcomes(), strict=True)
    return rng.choices(outcomes, chances)[0]


def states(kit, options, seed):
    """Every state of a game, chance nodes and the end too."""
    state, rng = load(kit, options).new_initial_state(), random.Random(seed)
    yield state
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(throw(state, rng))
        else:
            moves = [kit.MOVES[action] for action in state.legal_actions()]
            state.apply_action(kit.action_of(pick(moves, rng)))
        yield state


@over([*SOME, EVERY[4], EVERY[9], EVERY[11]])
def test_openspiels_check_passes(kit, options):
    pyspiel.random_sim_test(load(kit, options), num_sims=1, serialize=True, verbose=False)


@over(EVERY)
def test_a_state_is_its_record_and_is_observed_as_its_view(kit, options):
    for number, state in enumerate(states(kit, options, 1)):
        if state.is_terminal() or (number % 7 == 0 and not state.is_chance_node()):
            game = schotten.loads(str(state))
            moves = [move for move in game.legal_moves() if str(move) != "withdraw"]
            assert state.legal_actions() == sorted(map(kit.action_of, moves))
            for seat in range(game.players):
                assert state.observation_tensor(seat) == kit.observe(game.view(seat)).tolist()
    assert game.winner is None or state.returns()[game.winner] == 1


@pytest.mark.parametrize(("seed", "variant"), list(enumerate([0, 3, 4, 7, 12])))
def test_a_resampled_state_differs_only_in_what_is_hidden(seed, variant):
    kit, options = EVERY[variant]
    redealt, sampler = 0, random.Random(seed).random
    for number, state in enumerate(states(kit, options, seed)):
        if number % 5 != seed:
            continue
        seat = number % 2
        twin = state.resample_from_infostate(seat, sampler)
        assert len(twin.history()) == len(state.history())
        assert twin.current_player() == state.current_player()
        for known in ("information_state_string", "observation_string", "observation_tensor"):
            assert getattr(twin, known)(seat) == getattr(state, known)(seat)
        other = 1 - seat
        redealt += twin.information_state_string(other) != state.information_state_string(other)
    assert redealt > 10


def test_no_two_steps_have_the_same_information_state():
    seen = [state.information_state_string(0) for state in states(*EVERY[7], 3)]
    assert len(set(seen)) == len(seen)


def test_the_public_observer_shows_no_hand():
    kind = pyspiel.IIGObservationType(
        perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    game = load(totten_v0, {})
    state = game.new_initial_state()
    for card in range(12):
        state.apply_action(card)
    assert "y1 y2 y3 y4 y5 y6" in state.information_state_string(0)
    assert make_observation(game, kind).string_from(state, 0) == "spectator\n12 dealt: "


def test_dice_have_their_true_chances():
    state = pyspiel.load_game("schotten_rennen(track=" + "7 " * 12 + "7)").new_initial_state()
    state.apply_action(0)
    chances = {state.action_to_string(throw): 36 * p for throw, p in state.chance_outcomes()}
    assert (len(chances), chances["1 1"], chances["3 4"]) == (21, 1, 2)
    state.apply_action(state.string_to_action("1 2"))
    state.apply_action(state.string_to_action("risk"))
    assert [p for _, p in state.chance_outcomes()] == [1 / 6] * 6


@pytest.mark.parametrize("withdraw", [True, False])
def test_withdraw_can_be_left_out(withdraw):
    game = pyspiel.load_game("schotten_rennen", {"track": "7 " * 13, "withdraw": withdraw})
    state = game.new_initial_state()
    for text in ("roll", "6 6", "stop") * 2:
        state.apply_action(state.string_to_action(text))
    texts = [state.action_to_string(action) for action in state.legal_actions()]
    assert texts == ["roll", "withdraw"][: 1 + withdraw]


@pytest.mark.parametrize("outcome", [-3, 63])
def test_an_outcome_that_does_not_exist_has_no_name(outcome):
    state = pyspiel.load_game("schotten_totten").new_initial_state()
    with pytest.raises(schotten.IllegalMove, match=f"no outcome {outcome}"):
        state.action_to_string(pyspiel.PlayerId.CHANCE, outcome)


@over(SOME)
def test_illegal_actions_raise_and_pickles_play_on(kit, options):
    for state in states(kit, options, 1):
        wrong = min(set(range(1000)) - set(state.legal_actions()))
        with pytest.raises(schotten.IllegalMove):
            state.apply_action(wrong)
        if len(state.history()) == 30:
            break
    game, twin = pickle.loads(pickle.dumps((state.get_game(), state)))
    assert game.get_parameters() == state.get_game().get_parameters()
    action = state.legal_actions()[0]
    assert (str(twin.child(action)), twin.history()) == (str(state.child(action)), state.history())


@pytest.mark.parametrize(
    ("variant", "make_bot"), [(EVERY[0], ismcts.ISMCTSBot), (EVERY[8], mcts.MCTSBot)]
)
def test_openspiels_python_searches_play_to_the_end(variant, make_bot):
    game, rng = load(*variant), np.random.RandomState(1)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    bot = make_bot(game=game, evaluator=rollouts, uct_c=2, max_simulations=3, random_state=rng)
    state, dice = game.new_initial_state(), random.Random(1)
    while not state.is_terminal():
        state.apply_action(throw(state, dice) if state.is_chance_node() else bot.step(state))
    assert sorted(state.returns()) == [-1, 1]


@over(SOME)
def test_an_information_state_tensor_is_refused_rather_than_empty(kit, options):
    game = load(kit, options)
    assert not game.get_type().provides_information_state_tensor
    for ask in (
        game.information_state_tensor_shape,
        game.information_state_tensor_size,
        lambda: game.new_initial_state().clone().information_state_tensor(0),
    ):
        with pytest.raises(pyspiel.SpielError, match="use observation_tensor"):
            ask()
