"""What every game promises, whatever its variant."""

import copy
import dataclasses
import json
import pickle

import pytest

import schotten

MOVES_OF_BOTH = ["pass", "done", "r7@3", "claim 1", "draw clan", "stop", "risk", "secure", "", "@"]


def seats(game):
    return [None, *range(game.players)]


def snapshot(game):
    return game.record(), [game.view(seat) for seat in seats(game)]


def play_on(game, moves=12):
    for _ in range(moves):
        if not game.is_over:
            game.play(game.legal_moves()[0])
    return game


def test_games_and_views_agree_at_every_step(playthrough):
    for game in playthrough:
        moves = list(game.legal_moves())
        assert len(set(moves)) == len({str(move) for move in moves}) == len(moves)
        assert game.is_over == (game.player is None) == (not moves)
        assert game.is_over or game.winner is None
        assert game.player in game.in_play or game.in_play == ()
        assert game.is_over == (not game.in_play)
        assert 1 <= game.round <= game.rounds
        for seat in seats(game):
            view = game.view(seat)
            assert (view.seat, view.player, view.winner) == (seat, game.player, game.winner)
            assert view.legal_moves() == (moves if seat == game.player else [])


def test_they_fit_the_protocols(positions):
    game = positions[1]
    assert isinstance(game, schotten.Game)
    assert isinstance(game.view(0), schotten.View)
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.view(0).player = 1
    with pytest.raises(ValueError, match="no seat"):
        game.view(game.players)


def test_a_users_game_needs_no_more_than_the_first_release_asked():
    names = "players player is_over winner tags legal_moves play concede view copy record"
    assert isinstance(type("Own", (), dict.fromkeys(names.split(), print))(), schotten.Game)


def test_a_view_is_plain_json(positions):
    for game in positions:
        view = game.view(game.player)
        data = view.to_dict()
        assert json.loads(json.dumps(data, allow_nan=False)) == data
        assert data["legal_moves"] == [str(move) for move in view.legal_moves()]
        assert (data["game"], data["seat"], data["winner"]) == (view.game, view.seat, view.winner)


def test_a_move_and_its_text_do_the_same(positions):
    for game in positions[:-1]:
        move, by_move, by_text = game.legal_moves()[-1], game.copy(), game.copy()
        by_move.play(move)
        by_text.play(f" {str(move).upper()} ")
        assert snapshot(by_move) == snapshot(by_text) != snapshot(game)


def test_a_refused_move_changes_nothing(positions):
    for game in map(copy.deepcopy, positions[::3]):
        before, legal = snapshot(game), {str(move) for move in game.legal_moves()}
        for move in [*(text for text in MOVES_OF_BOTH if text not in legal), None, 7]:
            with pytest.raises((schotten.IllegalMove, schotten.NotationError)):
                game.play(move)
        assert snapshot(game) == before


@pytest.mark.parametrize(
    "clone",
    [
        lambda game: game.copy(),
        copy.copy,
        copy.deepcopy,
        lambda game: pickle.loads(pickle.dumps(game)),
    ],
    ids=["copy", "copy.copy", "deepcopy", "pickle"],
)
def test_a_copy_is_independent_and_has_the_same_future(new_game, clone):
    game = play_on(new_game())
    before, twin = snapshot(game), clone(game)
    twin.tags["only"] = "here"
    play_on(twin, 70).tags.clear()
    assert snapshot(game) == before
    assert snapshot(play_on(game, 70)) == snapshot(twin)


def test_views_and_moves_can_be_sent_to_another_process(positions):
    game = positions[3]
    for thing in (game.view(game.player), game.legal_moves()):
        assert pickle.loads(pickle.dumps(thing)) == thing


def test_a_sample_gives_the_seat_its_own_view_back(positions):
    for game in positions:
        for seat in seats(game):
            assert game.view(seat).sample(5).view(seat) == game.view(seat)


def test_the_seed_decides_the_game(new_game):
    first, again, other = (play_on(new_game(seed=seed)).view(0) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("reason", ["resign", "time", "forfeit"])
def test_whoever_is_left_after_the_concessions_wins(positions, reason):
    game = positions[1].copy()
    for seat in range(1, game.players):
        game.concede(seat, reason)
    while not game.is_over:  # a match is conceded round by round
        game.concede(1, reason)
    assert game.winner == 0
    assert f"\n{reason} B\n" in game.record()
    assert snapshot(schotten.loads(game.record())) == snapshot(game)
    with pytest.raises(schotten.IllegalMove):
        game.concede(0)


def test_any_game_can_be_conceded_whole(positions):
    game = positions[1].copy()
    for seat in range(1, game.players):
        assert seat in game.in_play
        game.concede(seat, whole=True)
    assert (game.winner, game.in_play) == (0, ())
    version, line = (2, "resign match B") if game.rounds > 1 else (1, "resign B")
    assert game.record().startswith(f"Format: {version}\n")
    assert f"\n{line}\n" in game.record()
    assert snapshot(schotten.loads(game.record())) == snapshot(game)


def test_a_bad_concession_changes_nothing(new_game):
    game = new_game(seed=1)
    for seat, reason in ((0, "bored"), (game.players, "resign")):
        with pytest.raises(ValueError, match=r"conceded by|no seat"):
            game.concede(seat, reason)
    assert snapshot(game) == snapshot(new_game(seed=1))


def test_a_record_gives_the_game_back_from_any_point(positions):
    for game in positions:
        loaded = schotten.loads(game.record())
        assert type(loaded) is type(game)
        assert (snapshot(loaded), loaded.tags) == (snapshot(game), {"Event": "Clan night"})
        assert play_on(loaded).record() == play_on(game.copy()).record()


def test_a_record_replays_without_its_seed(positions):
    game = positions[-1]
    lines = [line for line in game.record().splitlines() if not line.startswith("Seed:")]
    assert snapshot(schotten.loads("\n".join(lines)))[1] == snapshot(game)[1]
