"""A game as text: reading a record, and writing one."""

from schotten.core.protocols import Game
from schotten.core.records import Section


def read(sections: list[Section]) -> Game:
    from schotten.totten.notation import reading

    return reading.read(sections)
