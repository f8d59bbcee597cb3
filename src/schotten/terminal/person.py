"""A person's turn: the prompt, and everything that can be typed at it besides a move."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from rich.text import Text

from schotten.coach import advice, reviews
from schotten.coach.results import NoAdvice
from schotten.core.errors import IllegalMove, NotationError, nearest
from schotten.core.machine import cores
from schotten.core.messages import Message
from schotten.core.protocols import AnyMove, View
from schotten.terminal.advice import draw_hint, indented, written
from schotten.terminal.display import Display
from schotten.terminal.explanation import explained, graded
from schotten.terminal.screen import glossary
from schotten.terminal.waiting import interruptibly

Answer = TypeVar("Answer")

COMMANDS = {
    "help": "this list",
    "rules": "the rules in brief, and what the symbols mean",
    "moves": "every move that you can make; the Tab key completes one too",
    "hint": "ask the coach for your best moves",
    "why": "with a move after it: what that move would cost, against the best",
    "board": "draw the table again",
    "log": "what has happened so far",
    "undo": "take back the last move that was typed",
    "resign": "give up",
    "quit": "save the game and leave; so do Ctrl-C and Ctrl-D",
}
OTHER_WORDS = {"?": "help", "h": "help", "u": "undo", "history": "log"}
MOVES_IN_A_HINT = 5


class Undo(Exception):
    """The last move that was typed is to be taken back."""


class Resign(Exception):
    """The person to act gives up."""


def ask(display: Display, question: str, read: Callable[[str], Answer]) -> Answer:
    """Asks until `read` accepts the answer. Raises `Quit` or `Undo`."""
    while True:
        typed = display.keyboard.read(question)
        if OTHER_WORDS.get(typed, typed) == "undo":
            raise Undo
        try:
            return read(typed)
        except (NotationError, IllegalMove) as fault:
            display.say(Text(str(fault), "red"))


def read_move(display: Display, view: View) -> AnyMove:
    """Prompts until a move is typed, legal or not. Raises `Quit`, `Undo` or `Resign`."""
    assert view.seat is not None
    presenter, prompt = display.presenter, f"{display.names.label(view.seat).plain}> "
    while True:
        typed = display.keyboard.read(prompt, [*presenter.listed_moves(view), *COMMANDS])
        command = "help" if typed.startswith("help ") else OTHER_WORDS.get(typed, typed)
        if not command:
            display.choices(view)
        elif command.partition(" ")[0] == "why":
            _why(command.removeprefix("why").strip(), display, view)
        elif command in COMMANDS:
            _obey(command, display, view)
        else:
            try:
                return presenter.interpret(typed, view)
            except NotationError as fault:
                display.say(Text(_correction(fault, typed, presenter.listed_moves(view)), "red"))


def _correction(fault: NotationError, typed: str, moves: list[str]) -> str:
    meant = nearest(typed, [*COMMANDS, *moves])
    if meant in COMMANDS and " " not in typed:
        return f"That is no move. Did you mean '{meant}'?"
    return f"{fault} Type help for more."


def _obey(command: str, display: Display, view: View) -> None:
    presenter, width = display.presenter, display.console.width
    match command:
        case "help":
            display.say(*glossary([*presenter.typing_help(view), *COMMANDS.items()], width))
        case "rules":
            display.say(*presenter.rules(view, width))
        case "moves":
            display.say(", ".join(presenter.listed_moves(view)))
        case "hint":
            _hint(display, view)
        case "board":
            display.board(view)
            display.choices(view)
        case "log":
            display.say(*presenter.story(None, view, width) or [Text("Nothing has happened yet.")])
        case "undo":
            raise Undo
        case "resign":
            if display.keyboard.read("Resign? Type yes if you mean it: ") in ("y", "yes"):
                raise Resign


def _hint(display: Display, view: View) -> None:
    try:
        with display.waiting(Text("The coach is thinking")):
            hint = interruptibly(lambda: advice.hint(view, threads=cores()))
    except NoAdvice as reason:
        display.say(str(reason))
    else:
        draw_hint(replace(hint, moves=hint.moves[:MOVES_IN_A_HINT]), view)


def _why(typed: str, display: Display, view: View) -> None:
    if not typed:
        display.say(f"Add the move, as in 'why {written(view.legal_moves()[0], view)}'.")
        return
    try:
        move = display.presenter.interpret(typed, view)
        if move not in view.legal_moves():
            raise NoAdvice(Message("refused-move-not-possible"))
        with display.waiting(Text("The coach is thinking")):
            decision = interruptibly(lambda: reviews.weigh(view, move))
    except (NotationError, NoAdvice) as fault:
        display.say(Text(str(fault), "red"))
        return
    width, found = display.console.width, decision.explanation
    told = explained(found, view, width) if found else [indented(decision.played.reason, width)]
    display.say(Text(f"  {written(move, view)}").append(graded(decision, view)), *told)
