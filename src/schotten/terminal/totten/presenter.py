"""Schotten Totten for the terminal."""

from typing import Any

from rich.text import Text

from schotten.core.english import term
from schotten.core.seats import seat_letter
from schotten.terminal.names import Names
from schotten.terminal.presenter import Ask
from schotten.terminal.screen import glossary
from schotten.terminal.totten import board, choices, story
from schotten.terminal.totten.rules import reminder
from schotten.totten import Move, View
from schotten.totten.notation.typed import interpret


class TottenPresenter:
    has_secrets = True

    def __init__(self, names: Names) -> None:
        self.names = names

    def title(self, view: View) -> str:
        rules = view.rules
        chosen = {
            "tactics": rules.tactics,
            "expert": rules.expert,
            "manual claims": rules.claims == "manual",
            f"a {view.rounds}-round match": view.rounds,
        }
        variant = ", ".join(name for name, is_on in chosen.items() if is_on) or "base game"
        return f"{rules.edition.title}: {variant}"

    def board(self, view: View, width: int) -> list[Text]:
        return board.draw(view, self.names, width)

    def story(self, before: View | None, after: View, width: int) -> list[Text]:
        first_round, told = (before.round, len(before.history)) if before else (1, 0)
        lines: list[Text] = []
        for number, view in enumerate(
            (*after.earlier_rounds, after)[first_round - 1 :], first_round
        ):
            events = view.history[told:]
            lines += filter(None, (story.tell(e, self.names, view.rules) for e in events))
            if view is not after:  # the next round is dealt at once, so show how this one ended
                told = 0
                result = story.round_result(view, self.names, f"round {number}")
                lines += [Text(), *board.stones(view, width), Text(), result]
                lines += [Text(), Text(f"Round {number + 1} of {after.rounds}", "bold")]
        return lines

    def choices(self, view: View, width: int) -> list[Text]:
        return [
            Text(choices.question(view), "dim"),
            *glossary(choices.tactics_in_hand(view), width),
        ]

    def listed_moves(self, view: View) -> list[str]:
        if view.phase == "claim":  # spotting the proof is the point, so every stone is offered
            stones = enumerate(view.stones, 1)
            return [*(f"claim {n}" for n, stone in stones if stone.owner is None), "done"]
        return [view.rules.edition.words.written(str(move)) for move in view.legal_moves()]

    def interpret(self, typed: str, view: View) -> Move:
        edition = view.rules.edition
        with edition.wording_faults():
            return interpret(edition.words.read(typed), view.phase)

    def has_dice(self, move: Move) -> bool:
        return False

    def with_real_dice(self, move: Move, view: View, ask: Ask) -> Move:
        return move

    def typing_help(self, view: View) -> list[tuple[str, str]]:
        return choices.typing_help(view)

    def rules(self, view: View, width: int) -> list[Text]:
        return glossary(reminder(view), width)

    def result(self, view: View) -> Text:
        if view.rounds is None:
            return story.round_result(view, self.names, "the game")
        last = story.round_result(view, self.names, f"round {view.round}")
        return Text.assemble(last, "\n", story.match_result(view, self.names))

    def verdicts(self, view: View, width: int) -> list[Text]:
        stones: dict[str, list[str]] = {}
        for verdict in view.verdicts():
            reason = _entitled(verdict.claimant) + verdict.reason
            stones.setdefault(reason, []).append(str(verdict.stone))
        stone = term("Stone", view.rules.edition.vocabulary)
        return [
            Text.assemble((f"{stone}{'s' * (len(n) > 1)} {', '.join(n)}: ", "bold"), reason)
            for reason, n in stones.items()
        ]

    def facts(self, view: View) -> dict[str, Any]:
        verdicts = view.verdicts()
        return {
            "claimable": [[v.stone for v in verdicts if v.claimant == seat] for seat in (0, 1)],
            "reasons": [verdict.reason for verdict in verdicts],
        }


def _entitled(seat: int | None) -> str:
    return "" if seat is None else f"Claimable by {seat_letter(seat)}. "
