"""The lines of a record: headers, tags and moves. Each game gives them their meaning."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from schotten.core.chance import MOST_SEED_DIGITS
from schotten.core.errors import IllegalMove, NotationError, nearest, quote
from schotten.core.protocols import Game
from schotten.core.seats import parse_concession
from schotten.core.text import MOST_BYTES, TOO_LARGE, parse_number, tidy

FORMAT = 2  # the latest; it adds `resign match B`
COMMON_HEADERS = ("Format", "Game", "Seed", "Moves")
# Only these may follow a list of moves: they open the next round of a match.
OPENING_HEADERS = ("format", "game", "round")

# Not `splitlines`, which also ends a line, and so a comment, where no editor does.
LINE_ENDING = re.compile(r"\r\n|\r|\n")
PLAIN_TAG_NAME = re.compile(r"[\w.-]+( [\w.-]+)*")
CURLY_QUOTED = re.compile(r'[\u201c\u201d\u201e]([^"\u201c\u201d]*)[\u201c\u201d]')
JSON_DECODER = json.JSONDecoder(strict=False)


@dataclass(frozen=True, slots=True)
class Line:
    """A header's value or a move, tidied to lower case, with its place in the file."""

    number: int
    text: str

    @contextmanager
    def blamed(self) -> Iterator[str]:
        """Yields the text, and puts this line's number on any fault found in it."""
        try:
            yield self.text
        except (NotationError, IllegalMove) as fault:
            raise type(fault)(f"Line {self.number}: {fault}") from None

    def fault(self, cause: str) -> NotationError:
        return NotationError(f"Line {self.number}: {cause}")


@dataclass(slots=True)
class Section:
    """One game's record, or one round of a match. Headers are keyed in lower case."""

    first_line: int
    headers: dict[str, Line] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[Line] = field(default_factory=list)

    def check_headers(self, known: Collection[str]) -> None:
        """Refuses any header but the common ones and `known`."""
        names = [*COMMON_HEADERS, *known]
        keys = {name.lower() for name in names}
        for key, line in self.headers.items():
            if key not in keys:
                meant = nearest(key, names)
                advice = f"Did you mean '{meant}:'?" if meant else 'Free text is Tag name: "text".'
                raise line.fault(f"There is no header {quote(key)}. {advice}")

    def seed(self) -> int | None:
        line = self.headers.get("seed")
        if line is None:
            return None
        if not re.fullmatch(rf"[+-]?[0-9]{{1,{MOST_SEED_DIGITS}}}", line.text):
            raise line.fault(
                f"A seed is a whole number of up to {MOST_SEED_DIGITS} digits, "
                f"not {quote(line.text)}."
            )
        return int(line.text)


def read_sections(text: str) -> list[Section]:
    """Splits a record into its games: one, or each round of a match."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise NotationError(TOO_LARGE)
    sections: list[Section] = []
    for number, raw in enumerate(LINE_ENDING.split(text), 1):
        if not (content := tidy(raw.partition("#")[0])):
            continue
        if not sections:
            sections.append(Section(number))
        if content.startswith("tag "):
            _add_tag(sections[-1], Line(number, raw))
        elif ":" in content:
            _add_header(sections, Line(number, content))
        elif "moves" in sections[-1].headers:
            sections[-1].moves.append(Line(number, content))
        else:
            raise Line(number, content).fault(
                f"{quote(content)} is no header: a header has a colon, as in 'Game: totten', "
                "and moves follow a line 'Moves:'."
            )
    if not sections:
        raise NotationError("The record is empty: it needs 'Game: totten' or 'Game: rennen'.")
    return sections


def _add_header(sections: list[Section], line: Line) -> None:
    name, _, value = line.text.partition(":")
    # "Stone1" is "Stone 1".
    key, value = re.sub(r"(?<=[a-z])(?=[0-9])", " ", name.strip()), value.strip()
    section = sections[-1]
    if key in OPENING_HEADERS and (key in section.headers or "moves" in section.headers):
        section = Section(line.number)
        sections.append(section)
    if "moves" in section.headers:
        raise line.fault(f"The header {quote(key)} comes after 'Moves:'; headers go before it.")
    if key in section.headers:
        earlier = section.headers[key].number
        raise line.fault(f"The header {quote(key)} was already given on line {earlier}.")
    section.headers[key] = Line(line.number, value)
    if key == "format":
        _check_format(section.headers[key])
    if key == "moves" and value:
        section.moves.append(Line(line.number, value))


def _check_format(line: Line) -> None:
    with line.blamed() as text:
        version = parse_number(text, "The format", 1, 10**9)
    if version > FORMAT:
        raise line.fault(
            f"This record has format {version}, from a later release of schotten; "
            f"this one reads up to format {FORMAT}. Upgrade to open it."
        )


def _add_tag(section: Section, line: Line) -> None:
    rest = line.text.replace("\ufeff", "").split(maxsplit=1)[-1].rstrip()
    try:
        if rest.startswith('"'):
            name, rest = _take_string(rest)
        else:
            name = rest.partition(":")[0].strip()
            rest = rest[len(name) :].lstrip()
        value, tail = _take_string(rest.removeprefix(":").lstrip())
        well_formed = rest.startswith(":") and tail[:1] in ("", "#")
    except ValueError:
        well_formed = False
    if not well_formed:
        raise line.fault('A tag is written Tag name: "text", with the text in double quotes.')
    if name in section.tags:
        raise line.fault(f"The tag {quote(name)} is given twice.")
    section.tags[name] = value


def _take_string(text: str) -> tuple[str, str]:
    """The quoted string that `text` starts with, and what follows it."""
    if curly := CURLY_QUOTED.match(text):  # phones and word processors type these
        return curly[1], text[curly.end() :].lstrip()
    if not text.startswith('"'):
        raise ValueError("no opening quote")
    string, end = JSON_DECODER.raw_decode(text)
    return string, text[end:].lstrip()


def replay(game: Game, moves: Iterable[Line]) -> None:
    """Plays a record's moves and concessions."""
    for line in moves:
        with line.blamed() as text:
            if concession := parse_concession(text, game.players):
                game.concede(*concession)
            else:
                game.play(text)


def write_section(
    game: str,
    headers: Mapping[str, object],
    tags: Mapping[str, str],
    moves: Iterable[str],
    version: int = 1,
) -> str:
    """One game's record. Headers whose value is None are left out."""
    lines = [f"Format: {version}", f"Game: {game}"]
    lines += [f"{name}: {value}".rstrip() for name, value in headers.items() if value is not None]
    for name, text in tags.items():
        label = name if PLAIN_TAG_NAME.fullmatch(str(name)) else _json_string(str(name))
        lines.append(f"Tag {label}: {_json_string(str(text))}")
    return "\n".join([*lines, "Moves:", *moves, ""])


def _json_string(text: str) -> str:
    """Keeps letters of any script readable, and escapes whatever doesn't print."""
    written = json.dumps(text, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in written)
