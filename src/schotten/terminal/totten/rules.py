"""A reminder of the rules in force."""

from schotten.terminal.totten.words import worded
from schotten.totten import View

RULES = [
    ("a {stone}", "It goes to the better three cards, ranked as below, as soon as the cards that "
     "are face up prove that the other side can't beat them. ▲ and ▼ point to its owner."),
    ("1 {colour-run}", "r4 r5 r6, in any order"),
    ("2 {three-of-a-kind}", "y8 b8 g8"),
    ("3 {colour}", "b1 b4 b9"),
    ("4 {run}", "g3 r4 p5"),
    ("5 {sum}", "any other three"),
    ("a tie", "Within a rank the higher sum wins, and then the side that was complete first."),
]  # fmt: skip
EXPERT = ("expert", "{Stones} are claimed only at the start of your turn.")
MANUAL = ("claims", "Nothing is claimed for you: spot the proof, and type the {stone}'s number.")
TACTICS = ("tactics", "You may play one unless you have played more of them than your opponent.")
MATCH = ("match", "A round's winner scores 5 points, and its loser 1 for each {stone}.")
WINNER_STARTS = ("who starts", "A round's winner starts the next.")


def reminder(view: View) -> list[tuple[str, str]]:
    rules, edition = view.rules, view.rules.edition
    turn = (
        "Play a card on your side of a {stone}, and draw one. "
        f"There are {len(edition.clan_cards)} cards: 1 to {edition.strongest} in six colours. "
        "[r7] marks the last one played."
    )
    chosen = {
        EXPERT: rules.expert,
        MANUAL: rules.claims == "manual",
        TACTICS: rules.tactics,
        MATCH: view.rounds,
        WINNER_STARTS: view.rounds and edition.winner_starts,
    }
    entries = [("to win", "Take five {stones}, or three in a row."), ("a turn", turn), *RULES]
    entries += [rule for rule, is_on in chosen.items() if is_on]
    return [(worded(name, edition), worded(text, edition)) for name, text in entries]
