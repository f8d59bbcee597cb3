"""Battle Line's words, which are read as ours in such a game, and refused in any other.

There they are a sign of the wrong edition, under which a ruling would be wrong.
"""

import re

from schotten.core.errors import NotationError
from schotten.core.messages import Message
from schotten.core.text import meanings

OURS = meanings(
    {
        "stone": "flag",
        "clan": "troop",
        "deck": "troop deck",
        "joker": "leader, alexander, darius, leader alexander, leader darius, anführer, général",
        "spy": "companion cavalry, companion, cavalry, hetairenreiterei, cavalerie des compagnons",
        "shield": "shield bearers",
        "blind": "fog, nebel, brouillard",
        "mud": "schlamm, bourbier",
        "recruiter": "scout, späher, éclaireur",
        "strategist": "redeploy, verlegung, redéploiement",
        "banshee": "deserter, déserteur",
    }
)
_LONGEST_FIRST = "|".join(sorted(OURS, key=len, reverse=True)).replace(" ", "[ -]")
_WORD = re.compile(rf"\b({_LONGEST_FIRST})(?=s?(?![a-z]))")


def translated(text: str) -> str:
    """Tidied text in our words."""
    return _WORD.sub(_ours, text)


def refuse(text: str) -> None:
    """Raises `NotationError` if tidied text has one of the words."""
    if word := _WORD.search(text):
        raise NotationError(Message("notation-battle-line-word", word=word[0], nearest=_ours(word)))


def _ours(word: re.Match[str]) -> str:
    return OURS[word[0].replace("-", " ")]
