"""A Totten state as the observation and the mask of the player to act."""

from schotten.engine.batch.rows import Row
from schotten.engine.batch.totten_layout import FEWEST_STRENGTHS, RECORDS, WILDS
from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count, lowest
from schotten.engine.primitives.records import Record, local
from schotten.engine.totten.rules import cards, moves
from schotten.engine.totten.rules.cards import CLAN_CARDS, COLUMN, TACTIC, has
from schotten.engine.totten.rules.edition import all_strengths
from schotten.engine.totten.rules.state import (
    CLAN_DECK,
    PLAY,
    STONES,
    TACTIC_DECK,
    State,
    return_place,
    with_room,
)


@inlined
def places_for(game: State) -> Record:
    return RECORDS[max(0, game.edition.strongest - FEWEST_STRENGTHS)]


@inlined
def _add_cards(at: Record, row: Row, start: int, members: int, first_card: int) -> None:
    while members:
        row[start + at.INDEX[first_card + lowest(members)]] += 1
        members &= members - 1


@inlined
def _add_stones(row: Row, start: int, stones: int) -> None:
    while stones:
        row[start + lowest(stones)] = 1
        stones &= stones - 1


@routine
def write_observation(game: State, row: Row) -> None:
    """Into a row of zeros. Of the hidden cards it reads only counts, and those the seat buried."""
    at, seat, on_table = places_for(game), game.player, 0
    _add_cards(at, row, at.HAND, game.hands[seat, CLAN_DECK], 0)
    for side in range(2):
        owner = seat ^ side
        for stone in range(STONES):
            clan = game.sides[owner, stone] & CLAN_CARDS
            _add_cards(at, row, at.SIDES + (side * STONES + stone) * at.CLAN, clan, 0)
            on_table |= clan
        _add_stones(row, at.FIRST + side * STONES, game.first[owner])
        _add_stones(row, at.OWNED + side * STONES, game.owned[owner])
        row[at.HAND_SIZES + side] = count(game.hands[owner, 0]) + count(game.hands[owner, 1])
    played_clan = all_strengths(game.edition) * COLUMN & ~game.unplayed[CLAN_DECK]
    _add_cards(at, row, at.DISCARD, played_clan & ~on_table, 0)
    row[at.TO_ACT] = row[at.PHASE + game.phase] = 1
    clan, tactic = game.deck_sizes[CLAN_DECK], game.deck_sizes[TACTIC_DECK]
    row[at.DECKS], row[at.DECKS + 1] = clan, tactic
    row[at.DRAWS_LEFT] = min(game.draws_left, clan + tactic)
    row[at.PASSES] = game.passes
    row[at.RULES], row[at.RULES + 1] = game.expert, game.manual
    if game.tactics:
        _write_tactics(game, row)
        _write_buried(game, row)


@inlined
def _write_tactics(game: State, row: Row) -> None:
    at, seat = places_for(game), game.player
    _add_cards(at, row, at.TACTIC_HAND - at.CLAN, game.hands[seat, TACTIC_DECK], TACTIC)
    # The discard pile is whatever has been played, less what lies at the stones.
    played = cards.TACTIC_CARDS & ~game.unplayed[TACTIC_DECK]
    _add_cards(at, row, at.TACTIC_DISCARD - at.CLAN, played, TACTIC)
    row[at.TACTIC_DISCARD + cards.BLIND - TACTIC] -= game.blind != 0
    row[at.TACTIC_DISCARD + cards.MUD - TACTIC] -= game.mud != 0
    _add_stones(row, at.STONE_MODES, game.blind)
    _add_stones(row, at.STONE_MODES + STONES, game.mud)
    for side in range(2):
        owner = seat ^ side
        for stone in range(STONES):
            wilds = game.sides[owner, stone] >> TACTIC
            while wilds:
                row[at.WILD_SIDES + (side * STONES + stone) * WILDS + lowest(wilds)] = 1
                row[at.TACTIC_DISCARD + lowest(wilds)] -= 1
                wilds &= wilds - 1
        row[at.TACTICS_HELD + side] = count(game.hands[owner, TACTIC_DECK])
        row[at.TACTICS_PLAYED + side] = game.tactics_played[owner]
        row[at.JOKERS_PLAYED + side] = game.jokers_played[owner]
    row[at.RETURNS_LEFT] = game.returns_left


@inlined
def _write_buried(game: State, row: Row) -> None:
    at, seat = places_for(game), game.player
    for deck in range(2):
        for place in range(min(2, game.deck_sizes[deck])):
            card = game.decks[deck, return_place(game, deck, place)]
            if not has(game.returned[deck], card):
                break
            if game.recruiter == seat:
                row[at.BURIED + place * at.CARDS + at.INDEX[deck * TACTIC + card]] = 1
            else:
                row[at.BURIED_BY_OPPONENT + deck] += 1
        if game.recruiter == seat:
            known = game.returned[deck] & game.hands[1 - seat, deck]
            _add_cards(at, row, at.OPPONENT_HOLDS, known, deck * TACTIC)


@inlined
def action_of(at: Record, move: int) -> int:
    kind, card, stone, target = moves.decode(move)
    if kind == moves.CARD_MOVE:
        if card < TACTIC:
            return int(at.PLAY_CLAN + at.INDEX[card] * STONES + stone)
        if card <= cards.MUD:
            return int(at.PLAY_TACTIC + (card - TACTIC) * STONES + stone)
        if card == cards.STRATEGIST:
            return int(at.STRATEGIST + at.INDEX[target] * (STONES + 1) + stone)
        if card == cards.TRAITOR:
            return int(at.TRAITOR + at.INDEX[target] * STONES + stone)
        return int(at.BANSHEE + at.INDEX[target] if card == cards.BANSHEE else at.RECRUITER)
    if kind == moves.DRAW_MOVE:
        return int(at.DRAW + card)
    if kind == moves.RETURN_MOVE:
        return int(at.RETURN + at.INDEX[card])
    if kind == moves.CLAIM_MOVE:
        return int(at.CLAIM + stone)
    return int(at.DONE if kind == moves.DONE_MOVE else at.PASS)


@routine
def write_mask(game: State, row: Row) -> None:
    """Into a row of zeros."""
    at, seat = places_for(game), game.player
    hand, room = game.hands[seat, CLAN_DECK], with_room(game, seat)
    if game.phase == PLAY and hand and room and not game.hands[seat, TACTIC_DECK]:
        # Nearly every step of the base game, which is quicker without a list.
        while hand:
            start = at.PLAY_CLAN + at.INDEX[lowest(hand)] * STONES
            for stone in range(STONES):
                row[start + stone] = has(room, stone)
            hand &= hand - 1
        return
    found = local(moves.MOVE_LIST)
    moves.list_moves(game, found)
    for each in range(found.length):
        row[action_of(at, found.moves[each])] = 1
