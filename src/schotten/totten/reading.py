"""Reads the record of a game or a match."""

import re

from schotten.core.chance import Chance
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of, together, with_suggestion
from schotten.core.parser import Parser
from schotten.core.records import Line, Section, split_header
from schotten.core.seats import seat_letter
from schotten.core.text import parse_number, words
from schotten.totten import unknown
from schotten.totten.cards import parse_cards
from schotten.totten.game import Game, Match
from schotten.totten.moves import Move
from schotten.totten.notation.position import POSITION_HEADERS, PositionReader
from schotten.totten.notation.typed import interpret_line
from schotten.totten.position import Rules
from schotten.totten.series import MOST_ROUNDS, Series
from schotten.totten.state import State
from schotten.totten.vocabulary import BATTLE_LINE_WORDS

RULE_NAMES = ("tactics", "battle line", "expert", "manual")
# People also spell out the defaults.
DEFAULT_RULE_NAMES = ("base", "none", "auto")
BATTLE_LINE = re.compile(r"\bbattle[ _-]?line\b")


def _play(game: Game | Match, move: Move) -> None:
    """Unlike a player, a record may name its draws whatever it knows of the hands."""
    state = game._state
    try:
        unknown.play(state, move)
    except IllegalMove as fault:
        if state.turn in state.deal.open_hands and move.card and move.card not in state.hand:
            advice = Message("notation-hand-may-be-unknown", letter=seat_letter(state.turn))
            raise IllegalMove(together(message_of(fault), advice)) from None
        raise


def _interpret(text: str, game: Game | Match) -> Move:
    state = game._state
    return interpret_line(state.rules.edition.words.read(text), state.phase)


TOTTEN = Parser[Game | Match](
    headers=("Round", "Rules", *POSITION_HEADERS),
    parse_move=interpret_line,
    interpret=_interpret,
    parse_pieces=lambda text: parse_cards(text.replace("|", " ")),
    refuse_foreign=BATTLE_LINE_WORDS.refuse,
    play=_play,
)


def read(sections: list[Section]) -> Game | Match:
    first = sections[0]
    edition = Rules(battle_line=_is_battle_line(first)).edition
    with edition.wording_faults():
        for section in sections:
            section.reword(edition.words.read)
            TOTTEN.settle(section)
        is_match = len(sections) > 1 or "round" in first.headers
        return _read_match(sections) if is_match else _read_game(first)


def _read_game(section: Section) -> Game:
    state = _read_opening(section, _read_rules(section), section.seed())
    game = Game._of(Series(state, seed=section.seed(), tags={1: dict(section.tags)}))
    TOTTEN.replay(game, section.moves)
    return game


def _read_opening(
    section: Section, rules: Rules, seed: int | None, number: int = 1, starter: int = 0
) -> State:
    reader = PositionReader(section, rules)
    opening = reader.position(starter)
    return State.start(opening, reader.cards(opening, seed, number))


def _read_match(sections: list[Section]) -> Match:
    """Later rounds take their rules and seed from the first. Rounds not begun aren't dealt yet."""
    rounds = _read_round_header(sections[0], 1)
    rules, seed = _read_rules(sections[0]), sections[0].seed()
    states: list[State] = []
    for number, section in enumerate(sections, 1):
        headers = section.headers
        if _read_round_header(section, number) != rounds:
            raise headers["round"].fault(Message("notation-rounds-differ", rounds=rounds))
        if states and not states[-1].result:
            raise headers["round"].fault(Message("notation-round-not-over", round=number))
        if states and Series(states[-1]).is_conceded:
            raise headers["round"].fault(Message("notation-match-given-up", round=number))
        if "rules" in headers and _read_rules(section) != rules:
            raise headers["rules"].fault(Message("notation-rules-differ"))
        if _is_battle_line(section) and not rules.battle_line:
            raise headers["game"].fault(Message("notation-rules-differ"))
        starter = states[-1].next_starter if states else 0
        own_seed = section.seed() if "seed" in headers else seed
        states.append(_read_opening(section, rules, own_seed, number, starter))
        # As a match of its own, so that a move too many isn't played in the next round.
        TOTTEN.replay(Match._of(Series(states[-1], rounds=1)), section.moves)
    tags = {number: dict(section.tags) for number, section in enumerate(sections, 1)}
    *earlier, state = states
    return Match._of(Series(state, tuple(earlier), rounds, seed, Chance.from_seed(seed), tags))


def _read_round_header(section: Section, expected: int) -> int:
    """The number of rounds in the match."""
    if "round" not in section.headers:
        missing = Message("notation-round-missing", round=expected, rounds=max(expected, 3))
        raise Line(section.first_line, "").fault(missing)
    with section.headers["round"].blamed() as text:
        found = re.fullmatch(r"([0-9]+) ?(?:of|/) ?([0-9]+)", text)
        if found is None:
            raise NotationError(Message("notation-round-form", text=text))
        rounds = parse_number(found[2], "rounds", 1, MOST_ROUNDS)
        number = parse_number(found[1], "round", 1, rounds)
        if number != expected:
            raise NotationError(Message("notation-wrong-round", round=number, expected=expected))
    return rounds


def _read_rules(section: Section) -> Rules:
    line = section.headers.get("rules", Line(section.first_line, ""))
    names = words(BATTLE_LINE.sub(" ", line.text))
    for name in names:
        if name not in RULE_NAMES + DEFAULT_RULE_NAMES:
            raise line.fault(
                with_suggestion(Message("notation-totten-rules", text=name), name, RULE_NAMES)
            )
    return Rules(
        tactics="tactics" in names,
        expert="expert" in names,
        claims="manual" if "manual" in names else "auto",
        battle_line=_is_battle_line(section),
    )


def _is_battle_line(section: Section) -> bool:
    """By its `Game:` or its `Rules:`, which may still lie among the prose."""
    texts = [line.text for key, line in section.headers.items() if key in ("game", "rules")]
    texts += [line.text for line in section.prose if split_header(line.text)[0] == "rules"]
    return any(map(BATTLE_LINE.search, texts))
