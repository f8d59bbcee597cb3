"""The lines of a record: headers, tags and moves. Each game gives them their meaning."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from schotten.core.chance import MOST_SEED_DIGITS
from schotten.core.errors import IllegalMove, NotationError
from schotten.core.messages import Message, message_of
from schotten.core.pasted import PastedLine, pasted_lines
from schotten.core.protocols import Game
from schotten.core.seats import parse_concession
from schotten.core.tags import parse_tag, write_tag
from schotten.core.text import MOST_BYTES, TOO_LARGE, parse_number, tidy

FORMAT = 2  # the latest; it adds `resign match B` and unknown cards
COMMON_HEADERS = ("Format", "Game", "Seed", "Moves")
# Only these may follow a list of moves: they open the next round of a match.
OPENING_HEADERS = ("format", "game", "round")
# A mail program may have broken a line that is at least this long.
WRAPPED = 55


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
            raise type(fault)(self._at(message_of(fault))) from None

    def fault(self, cause: Message) -> NotationError:
        return NotationError(self._at(cause))

    def _at(self, cause: str) -> Message:
        return Message("notation-line", line=self.number, fault=cause)


@dataclass(slots=True)
class Section:
    """One game's record, or one round of a match. Headers are keyed in lower case."""

    first_line: int
    headers: dict[str, Line] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    moves: list[Line] = field(default_factory=list)
    # For the game's `Parser` to judge: the lines before `Game:` or outside its quote or fence,
    # and what a comment would say if its `#` meant "number".
    prose: list[Line] = field(default_factory=list)
    doubts: list[Line] = field(default_factory=list)

    def add_header(self, line: Line) -> None:
        key, value = split_header(line.text)
        self._set(key, Line(line.number, value))
        if key == "format":
            _check_format(self.headers[key])
        if key == "moves" and value:
            self.moves.append(Line(line.number, value))

    def reword(self, translate: Callable[[str], str]) -> None:
        """Puts all but the tags into other words."""
        headers, self.headers = self.headers, {}
        for lines in (self.moves, self.prose, self.doubts):
            lines[:] = [Line(line.number, translate(line.text)) for line in lines]
        for key, line in headers.items():
            self._set(translate(key), Line(line.number, translate(line.text)))

    def _set(self, key: str, line: Line) -> None:
        if key in self.headers:
            first, second = sorted((self.headers[key].number, line.number))
            raise Line(second, "").fault(Message("notation-header-twice", header=key, line=first))
        self.headers[key] = line

    def seed(self) -> int | None:
        line = self.headers.get("seed")
        if line is None:
            return None
        if not re.fullmatch(rf"[+-]?[0-9]{{1,{MOST_SEED_DIGITS}}}", line.text):
            raise line.fault(Message("notation-seed", digits=MOST_SEED_DIGITS, text=line.text))
        return int(line.text)


def read_sections(text: str) -> list[Section]:
    """Splits a record into its games: one, or each round of a match."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise NotationError(TOO_LARGE)
    sections, home, previous = [Section(0)], frozenset[str](), Line(0, "")
    for pasted in pasted_lines(text):
        line, section = Line(pasted.number, pasted.text), sections[-1]
        key = split_header(line.text)[0] if ":" in line.text else ""
        is_inside = "game" in section.headers and home <= pasted.frames
        if line.text.startswith("tag ") and (is_inside or ":" in pasted.raw):
            _add_tag(section, Line(line.number, pasted.raw))
            continue
        if key in OPENING_HEADERS and (key in section.headers or "moves" in section.headers):
            sections.append(section := Section(line.number))
        section.doubts += _doubts(pasted)
        if not line.text:
            continue
        section.first_line = section.first_line or line.number
        if key in OPENING_HEADERS or (key == "moves" and key not in section.headers):
            section.add_header(line)
            home = pasted.frames if key == "game" else home
        elif not is_inside:
            section.prose.append(line)
        elif "moves" in section.headers:
            section.moves.append(line)
        elif ":" in line.text:
            section.add_header(line)
        elif previous.number == line.number - 1 and len(previous.text) >= WRAPPED:
            key, start = section.headers.popitem()
            section.headers[key] = Line(start.number, f"{start.text} {line.text}")
        else:
            raise no_colon(line)
        previous = line
    _check_start(sections[0])
    return sections


def split_header(text: str) -> tuple[str, str]:
    name, _, value = text.partition(":")
    # "Stone1" is "Stone 1".
    return re.sub(r"(?<=[a-z])(?=[0-9])", " ", name.strip()), value.strip()


def no_colon(line: Line) -> NotationError:
    return line.fault(Message("notation-no-header", text=line.text))


def _check_start(section: Section) -> None:
    if not (section.first_line or section.tags):
        raise NotationError(Message("notation-empty"))
    section.first_line = section.first_line or 1
    for line in section.prose if "game" not in section.headers else ():
        if line.text.startswith("game") and ":" not in line.text:
            raise no_colon(line)


def _doubts(line: PastedLine) -> list[Line]:
    first = line.comment[:1]
    if not (first.isdigit() or first == "=" or (first.isalpha() and line.text.endswith(":"))):
        return []
    comment = tidy(line.comment.partition("# ")[0])
    unnumbered = tidy(re.sub(r"#[0-9]+\b[.:)]?|#", " ", f"#{comment}"))
    readings = unnumbered, f"{line.text} {unnumbered}", f"{line.text} {comment}"
    return [Line(line.number, text.strip()) for text in readings] if unnumbered else []


def _check_format(line: Line) -> None:
    with line.blamed() as text:
        version = parse_number(text, "format", 1, 10**9)
    if version > FORMAT:
        raise line.fault(Message("notation-later-format", format=version, known=FORMAT))


def _add_tag(section: Section, line: Line) -> None:
    with line.blamed() as text:
        name, value = parse_tag(text)
    if name in section.tags:
        raise line.fault(Message("notation-tag-twice", tag=name))
    section.tags[name] = value


def replay(game: Game, moves: Iterable[Line]) -> None:
    """Plays moves and concessions as `record()` writes them."""
    for line in moves:
        with line.blamed() as text:
            if concession := parse_concession(text, game.players):
                game.concede(*concession)
            else:
                game.play(text)


def section_data(headers: Mapping[str, object], moves: Iterable[str]) -> dict[str, Any]:
    """A section as JSON data."""
    opening = {name.lower(): str(value) for name, value in headers.items() if value is not None}
    return {"opening": opening, "moves": list(moves)}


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
    lines += [write_tag(str(name), str(text)) for name, text in tags.items()]
    return "\n".join([*lines, "Moves:", *moves, ""])
