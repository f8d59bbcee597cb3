"""What a player is asked at each step of a turn."""

from schotten.terminal.screen import plural
from schotten.terminal.totten.cards import TACTICS
from schotten.totten import View


def question(view: View) -> str:
    match view.phase:
        case "claim":
            return "Type a stone's number to claim it, or d when you are done."
        case "draw":
            return "Draw a card: c for clan, t for tactic."
        case "recruit":
            return f"{plural(view.draws_left, 'card')} to draw: c for clan, t for tactic."
        case "return":
            count = plural(view.returns_left, "card")
            return f"{count} to put back: type one, such as {view.hand[0]}."
    first = view.legal_moves()[0]
    if first.kind == "play" and first.card and first.card.colour:
        return f"Type a card and a stone, such as {first.card} {first.stone}."
    others = ", or play a tactic card" if len(view.legal_moves()) > 1 else ""
    return f"You can place no clan card: type pass{others}."


def tactics_in_hand(view: View) -> list[tuple[str, str]]:
    """How to play each tactic card that is held, while it is time to play one."""
    if view.phase != "play":
        return []
    playable = {move.card for move in view.legal_moves()}
    return [
        (TACTICS[card][0], TACTICS[card][1] + ("" if card in playable else " (not now)"))
        for card in dict.fromkeys(view.hand)
        if card.deck == "tactic"
    ]


def typing_help(view: View) -> list[tuple[str, str]]:
    entries = [("r7 3, r7@3", "play the red 7 at stone 3; the colours are y b g o p r")]
    if view.rules.claims == "manual":
        entries += [("claim 3, 3", "claim stone 3; a false claim costs nothing")]
        entries += [("done, d", "claim no more in this turn")]
    if view.rules.tactics:
        entries += [("draw clan, c", "draw from the clan deck")]
        entries += [("draw tactic, t", "draw from the tactic deck")]
        entries += [*TACTICS.values(), ("return r7, r7", "after Recruiter, put a card back")]
    return [*entries, ("pass", "only if you can place no clan card")]
