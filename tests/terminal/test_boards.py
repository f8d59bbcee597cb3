import pytest
from rich.console import Console

import schotten
from schotten.lab.entrants import Entrant
from schotten.terminal.names import Names
from schotten.terminal.presenters import PRESENTERS
from schotten.terminal.screen import say

TOTTEN = """
Game: totten
Rules: tactics expert manual
Hand A: y1 b4 spy
Hand B: r8 r1 traitor
Turn: B
Stone 1: g5 r5 b5 | g7 p4 b3 | won A
Stone 2: r7 joker | b7 | mud blind
Discard: p9
Deck: o1
Moves:
done
r8@2
"""
RENNEN = """
Game: rennen
Track: 7 duel 8 jump2:7:10 10 6 9 4 11 7 6 8 7
Markers: 1 5
Risk: 2 0
Moves:
roll = 1 1, 4 4
roll = 4 4
"""


def drawn(record, seat, width=80):
    view = schotten.loads(record).view(seat)
    seats = [None, Entrant("club")]
    console = Console(width=width, color_system=None)
    with console.capture() as capture:
        say(console, *PRESENTERS[view.game](Names(seats)).board(view, width))
    return "\n" + capture.get()


def test_totten():
    board = """
B club  0 stones, 2 cards (1 tactic), 1 tactic played
 sum 14
            ·
   b3       ·       ·       ·       ·       ·       ·       ·       ·
   p4     [r8]      ·       ·       ·       ·       ·       ·       ·
   g7      b7       ·       ·       ·       ·       ·       ·       ·
          blind
  ▼1 A▼   ( 2 )   ( 3 )   ( 4 )   ( 5 )   ( 6 )   ( 7 )   ( 8 )   ( 9 )
           mud
   g5      r7       ·       ·       ·       ·       ·       ·       ·
   r5     joker     ·       ·       ·       ·       ·       ·       ·
   b5       ·       ·       ·       ·       ·       ·       ·       ·
            ·
 3 alike
A you  1 stone, 2 tactics played

Decks: 41 clan, 5 tactic. Discard:  p9
Hand:  y1   b4   spy
"""
    assert drawn(TOTTEN, 0) == board


def test_each_seat_has_its_own_side_below():
    board = drawn(TOTTEN, 1)
    assert board.index("g5") < board.index("▲1 A▲") < board.index("g7")


def test_rennen():
    board = """
card       go   1   2    3    4    5   6   7   8   9  10  11  12  end
needs           7   ?    8  7/10  10*  6   9   4  11*  7   6   8   7
                   duel     jump2
A you  ◆◆◇  ·   ●────────▲    ·    ·   ·   ·   ·   ·   ·   ·   ·   ·
B club ◇◇◇  ·   ·   ·    ·    ·    ●   ·   ·   ·   ·   ·   ·   ·   ·
"""
    assert drawn(RENNEN, 0) == board


@pytest.mark.parametrize(("record", "last"), [(TOTTEN, "( 9 )"), (RENNEN, "end")])
def test_a_narrow_terminal_gets_the_board_in_bands(record, last):
    narrow = drawn(record, 0, width=44)
    assert max(map(len, narrow.splitlines())) <= 44
    assert last in narrow
    assert narrow.count("·") == drawn(record, 0).count("·")
