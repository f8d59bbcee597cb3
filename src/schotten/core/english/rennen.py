"""Schotten Rennen: what each card asks, and why a move is refused."""

TEMPLATES = {
    "rennen-only-after-short": (
        "You can {action:choice|risk=risk|fail=fail} only after a short roll, while you hold a "
        "risk marker."
    ),
    "rennen-finished-already": "{seat:seat} has already finished.",
    "rennen-left-already": "{seat:seat} has already left the race.",
    "rennen-card-hard": (
        "Roll {number:number} or more, or any doublet; roll on from here and pass the next card "
        "to get a risk marker back."
    ),
    "rennen-card-plain": "Roll {number:number} or more.",
    "rennen-card-duel": "Name an opponent, who rolls first, then roll more than they did.",
    "rennen-card-place": "Roll 8 or more, less one for each marker ahead of yours.",
    "rennen-card-risk": "Roll 4 or more, plus one for each risk marker that you hold.",
    "rennen-card-busy": (
        "Roll {number:number} or more, or {other:number} or more while a marker lies on this card."
    ),
    "rennen-card-back": (
        "Try for red {red:number}, where failing sets your marker back two cards, or for yellow "
        "{yellow:number}, where it doesn't."
    ),
    "rennen-card-jump": (
        "Try for red {red:number}, or for yellow {yellow:number} to jump {count:number|# card|# "
        "cards} further."
    ),
    "rennen-card-refund": (
        "Try for red {red:number}, or for yellow {yellow:number} to get a risk marker back."
    ),
    "rennen-race-over": "The race is over.",
    "rennen-choose-first": (
        "You rolled {total:number} and need {needed:number}: choose risk or fail first."
    ),
    "rennen-must-roll-on": "After securing you must roll on.",
    "rennen-withdraw-from-start": "You can't withdraw: your marker is already on the start card.",
    "rennen-withdraw-too-late": "You can withdraw only at the start of your turn, before you roll.",
    "rennen-stop-too-soon": "You can't stop yet: a turn begins with a roll.",
    "rennen-secure-not-last": "You can secure only if you began the turn alone in last place.",
    "rennen-secure-wrong-card": (
        "You can secure only on the fifth or tenth card of a turn, not after {passed:number}."
    ),
    "rennen-finish-from-start": (
        "You can't roll for the finish while your marker is on the start card."
    ),
    "rennen-no-yellow": "The card ahead, {card:text}, has no yellow number.",
    "rennen-no-duel": "The card ahead, {card:text}, is no duel.",
    "rennen-duel-yourself": "You can't duel yourself: name an opponent.",
    "rennen-duel-absent": "{seat:seat} is not in the race, so can't be named in a duel.",
    "rennen-duel-takes-two-rolls": (
        "A duel takes two rolls, the opponent's first, as in '{move:text} = 2 3, 4 4'."
    ),
    "rennen-takes-one-roll": "The card ahead is no duel: give two dice, as in '{move:text} = 3 4'.",
}
