"""Battle Line is another edition of the game. Its words are refused, with the nearest of ours."""

import re

from schotten.core.errors import NotationError
from schotten.core.messages import Message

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


def refuse(text: str) -> None:
    """Raises `NotationError` if tidied text has one of Battle Line's words or cards."""
    if word := _WORD.search(text.replace("-", " ")):
        raise NotationError(
            Message("notation-battle-line-word", word=word[0], nearest=NEAREST[word[1]])
        )
    if ten := _TEN.search(text):
        raise NotationError(Message("notation-battle-line-ten", text=ten[0]))
