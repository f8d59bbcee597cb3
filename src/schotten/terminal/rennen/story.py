"""A race's events as sentences."""

from rich.text import Text

from schotten.rennen.history import Event
from schotten.rennen.track import FINISH, START
from schotten.terminal.names import Names
from schotten.terminal.screen import plural


def place(position: int) -> str:
    return {START: "the start", FINISH: "the finish"}.get(position, f"card {position}")


def tell(event: Event, names: Names) -> Text:
    move, seat = event.move, event.seat
    if move is None:
        return names.concedes(seat, event.outcome)
    match move.action:
        case "stop":
            return names.does(seat, "stop", f" on {place(event.marker)}.")
        case "secure":
            return names.does(seat, "secure", f" {place(event.marker)}.")
        case "withdraw":
            return names.does(seat, "withdraw", " to the start, with three risk markers again.")
        case "fail":
            return names.does(seat, "give", " up the roll: ", _outcome(event))
        case "risk":
            face = f"+{move.face}" if isinstance(move.face, int) else str(move.face)
            is_short = isinstance(move.face, int) and event.outcome == "failed"
            shown = Text.assemble((face, "bold"), ", too little" if is_short else "")
            return names.does(seat, "risk", " it. The die shows ", shown, ": ", _outcome(event))
    needed = f"yellow {event.needed}" if move.yellow else str(event.needed)
    if event.outcome in ("passed", "finished") and sum(move.dice or ()) < (event.needed or 0):
        needed += " or a doublet"
    own = names.does(seat, "roll", " ", _dice(move.dice), f", needing {needed}: ", _outcome(event))
    if move.opponent is None:
        return own
    return Text.assemble(
        "Duel! ", names.does(move.opponent, "roll", " ", _dice(move.opponent_dice), ". "), own
    )


def _dice(dice: tuple[int, int] | None) -> Text:
    assert dice
    return Text(f"{dice[0]}+{dice[1]} = {sum(dice)}", "bold")


def _outcome(event: Event) -> Text:
    if event.outcome == "short":
        return Text("short.", "yellow")
    if event.outcome == "failed":
        return Text(f"back to {place(event.marker)}.", "red")
    reward = f" {plural(event.reward, 'risk marker')} won back." if event.reward else ""
    arrival = "home!" if event.outcome == "finished" else f"on to {place(event.scotsman)}."
    return Text(arrival + reward, "green")
