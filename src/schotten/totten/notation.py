"""Reads the record of a game or a match."""

import re

from schotten.core.chance import Chance
from schotten.core.errors import NotationError, quote, suggestion
from schotten.core.records import Section, replay
from schotten.core.text import parse_number, words
from schotten.totten.game import Game
from schotten.totten.match import MOST_ROUNDS, Match
from schotten.totten.position import Rules, deal
from schotten.totten.position_reader import POSITION_HEADERS, PositionReader
from schotten.totten.state import State

RULE_NAMES = ("tactics", "expert", "manual")
# People also spell out the defaults.
DEFAULT_RULE_NAMES = ("base", "none", "auto")


def read(sections: list[Section]) -> Game | Match:
    for section in sections:
        section.check_headers(["Round", "Rules", *POSITION_HEADERS])
    first = sections[0]
    if len(sections) > 1 or "round" in first.headers:
        return _read_match(sections)
    game = _read_round(first, _read_rules(first), first.seed())
    game._seed = first.seed()
    return game


def _read_round(
    section: Section, rules: Rules, seed: int | None, number: int = 1, starter: int = 0
) -> Game:
    reader = PositionReader(section, rules)
    opening, hands, tops = reader.position(starter), reader.hands(), reader.tops()
    state = State.start(opening, deal(opening, Chance(seed or 0), number, hands, tops))
    open_hands = tuple(seat for seat in (0, 1) if hands[seat] is None and seed is None)
    game = Game._of(state, open_hands=open_hands)
    game.tags.update(section.tags)
    replay(game, section.moves)
    return game


def _read_match(sections: list[Section]) -> Match:
    """Later rounds take their rules and seed from the first. Rounds not begun aren't dealt yet."""
    rounds = _read_round_header(sections[0], 1)
    rules, seed = _read_rules(sections[0]), sections[0].seed()
    games: list[Game] = []
    for number, section in enumerate(sections, 1):
        headers = section.headers
        if _read_round_header(section, number) != rounds:
            raise headers["round"].fault(f"Round 1 says that this match has {rounds} rounds.")
        if games and not games[-1].is_over:
            raise headers["round"].fault(f"Round {number} begins, but the one before isn't over.")
        if "rules" in headers and _read_rules(section) != rules:
            raise headers["rules"].fault("Every round of a match has the rules of round 1.")
        starter = 1 - games[-1]._state.opening.turn if games else 0
        own_seed = section.seed() if "seed" in headers else seed
        games.append(_read_round(section, rules, own_seed, number, starter))
    return Match._of(rounds, games, seed, Chance.from_seed(seed))


def _read_round_header(section: Section, expected: int) -> int:
    """The number of rounds in the match."""
    if "round" not in section.headers:
        raise NotationError(
            f"Line {section.first_line}: A record holds one game, or a match whose rounds each "
            f"have a header such as 'Round: {expected} of {max(expected, 3)}'."
        )
    with section.headers["round"].blamed() as text:
        found = re.fullmatch(r"([0-9]+) ?(?:of|/) ?([0-9]+)", text)
        if found is None:
            raise NotationError(f"A round is written as in 'Round: 2 of 3', not {quote(text)}.")
        rounds = parse_number(found[2], "The number of rounds", 1, MOST_ROUNDS)
        number = parse_number(found[1], "The round", 1, rounds)
        if number != expected:
            raise NotationError(
                f"This is round {number}, but round {expected} belongs here. "
                "To read a round on its own, leave out 'Round:'."
            )
    return rounds


def _read_rules(section: Section) -> Rules:
    line = section.headers.get("rules")
    if line is None:
        return Rules()
    names = words(line.text)
    for name in names:
        if name not in RULE_NAMES + DEFAULT_RULE_NAMES:
            raise line.fault(
                f"The rules are any of tactics, expert and manual, not {quote(name)}."
                + suggestion(name, RULE_NAMES)
            )
    return Rules("tactics" in names, "expert" in names, "manual" if "manual" in names else "auto")
