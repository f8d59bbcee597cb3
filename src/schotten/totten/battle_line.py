"""Battle Line is another edition of the game. Its words are refused, with the nearest of ours."""

import re

from schotten.core.errors import NotationError, quote

NEAREST = {
    "battle line": "totten",
    "battleline": "totten",
    "flag": "stone",
    "troop": "clan",
    "fog": "blind",
    "scout": "recruiter",
    "redeploy": "strategist",
    "deserter": "banshee",
    "alexander": "joker",
    "darius": "joker",
    "leader": "joker",
    "companion": "spy",
    "cavalry": "spy",
}
_WORD = re.compile(rf"\b({'|'.join(NEAREST)})s?(?![a-z])")
_COLOUR = "(?:yellow|blue|green|orange|purple|red|[ybgopr])"
_TEN = re.compile(rf"\b(?:{_COLOUR} ?10|10 ?{_COLOUR})\b")
_EDITION = "Battle Line, another edition with slightly different rules"


def refuse(text: str) -> None:
    """Raises `NotationError` if tidied text has one of Battle Line's words or cards."""
    if word := _WORD.search(text.replace("-", " ")):
        raise NotationError(
            f"{quote(word[0])} belongs to {_EDITION}. The nearest here is '{NEAREST[word[1]]}'."
        )
    if ten := _TEN.search(text):
        raise NotationError(
            f"{quote(ten[0])} is no card: strengths end at 9. A 10 belongs to {_EDITION}."
        )
