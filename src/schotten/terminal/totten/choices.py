"""What a player is asked at each step of a turn."""

from schotten.terminal.screen import plural
from schotten.terminal.totten.cards import tactics
from schotten.terminal.totten.words import worded
from schotten.totten import View


def question(view: View) -> str:
    return worded(_question(view), view.rules.edition)


def _question(view: View) -> str:
    match view.phase:
        case "claim":
            return "Type a {stone}'s number to claim it, or d when you are done."
        case "draw":
            return "Draw a card: c for {clan}, t for tactic."
        case "recruit":
            return f"{plural(view.draws_left, 'card')} to draw: c for {{clan}}, t for tactic."
        case "return":
            count = plural(view.returns_left, "card")
            example = view.rules.edition.words.written(view.hand[0])
            return f"{count} to put back: type one, such as {example}."
    first = view.legal_moves()[0]
    if first.kind == "play" and first.card and first.card.colour:
        return f"Type a card and a {{stone}}, such as {first.card} {first.stone}."
    others = ", or play a tactic card" if len(view.legal_moves()) > 1 else ""
    return f"You can place no {{clan}} card: type pass{others}."


def tactics_in_hand(view: View) -> list[tuple[str, str]]:
    """How to play each tactic card that is held, while it is time to play one."""
    if view.phase != "play":
        return []
    playable = {move.card for move in view.legal_moves()}
    known = tactics(view.rules.edition)
    return [
        (known[card][0], known[card][1] + ("" if card in playable else " (not now)"))
        for card in dict.fromkeys(view.hand)
        if card.deck == "tactic"
    ]


def typing_help(view: View) -> list[tuple[str, str]]:
    edition = view.rules.edition
    entries = [("r7 3, r7@3", "play the red 7 at {stone} 3; the colours are y b g o p r")]
    if view.rules.claims == "manual":
        entries += [("claim 3, 3", "claim {stone} 3; a false claim costs nothing")]
        entries += [("done, d", "claim no more in this turn")]
    if view.rules.tactics:
        entries += [("draw clan, c", "draw from the {clan} deck")]
        entries += [("draw tactic, t", "draw from the tactic deck")]
        entries += [
            *tactics(edition).values(),
            ("return r7, r7", "after {recruiter}, put a card back"),
        ]
    entries += [("pass", "only if you can place no {clan} card")]
    return [(edition.words.written(typed), worded(text, edition)) for typed, text in entries]
