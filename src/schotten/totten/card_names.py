"""What people call the cards when they type them: in English, German and French."""

from schotten.core.text import meanings

# By a colour's letter, and by a tactic card's text. A single letter is always the English one's.
_COLOURS = {
    "y": "y, yellow, gelb, gelbe, jaune",
    "b": "b, blue, blau, blaue, bleu, bleue",
    "g": "g, green, grün, grüne, vert, verte",
    "o": "o, orange",
    "p": "p, purple, lila, violett, violette, violet, mauve",
    "r": "r, red, rot, rote, rouge",
}
_TACTICS = {
    "joker": "joker",
    "spy": "spy, spion, espion",
    "shield": "shield, shield bearer, schildträger, porte bouclier",
    "blind": "blind, blind man's bluff, blind mans bluff, blinde kuh, colin maillard",
    "mud": "mud, mud fight, schlammschlacht, combat de boue",
    "recruiter": "recruiter, anwerber, chasseur de tête",
    "strategist": "strategist, stratege, stratège",
    "banshee": "banshee",
    "traitor": "traitor, verräter, traître",
}


def _pattern(names: dict[str, str]) -> str:
    """The longest first. The words of a name may have a hyphen between them, or nothing."""
    return "|".join(name.replace(" ", "[ -]?") for name in sorted(names, key=len, reverse=True))


_COLOUR_NAMES, _TACTIC_NAMES = meanings(_COLOURS), meanings(_TACTICS)
_BY_LETTERS = {name.replace(" ", ""): to for name, to in (_COLOUR_NAMES | _TACTIC_NAMES).items()}
COLOUR, TACTIC = _pattern(_COLOUR_NAMES), _pattern(_TACTIC_NAMES)


def meaning(name: str) -> str:
    """The colour's letter or the tactic card's text, for what `COLOUR` or `TACTIC` has matched."""
    return _BY_LETTERS[name.replace(" ", "").replace("-", "")]
