"""Battle Line's words, which are read as ours in such a game, and refused in any other.

There they are a sign of the wrong edition, under which a ruling would be wrong.
"""

import re

from schotten.core.errors import NotationError
from schotten.core.messages import Message
from schotten.core.text import meanings


class Words:
    """What is typed for the words of our moves and headers in an edition. Text is tidied."""

    def __init__(self, names: dict[str, str]) -> None:
        """`names` lists those of each of our words, the usual one first."""
        self._usual = {ours: listed.partition(",")[0] for ours, listed in names.items()}
        self._ours = {name: ours for name, ours in meanings(names).items() if name != ours}
        longest_first = "|".join(sorted(self._ours, key=len, reverse=True)).replace(" ", "[ -]")
        self._pattern = re.compile(rf"\b(?:{longest_first or '(?!)'})(?=s?(?![a-z]))")

    def read(self, text: str) -> str:
        return self._pattern.sub(self._meaning, text)

    def written(self, text: str) -> str:
        """A word keeps its capital and its plural, as in 'Jokers played'."""
        return re.sub(r"([A-Z]?[a-z]+?)(?=s?(?![a-z]))", self._name, text)

    def refuse(self, text: str) -> None:
        """Raises `NotationError` if the text has one of them."""
        if word := self._pattern.search(text):
            nearest = self._meaning(word)
            raise NotationError(Message("notation-battle-line-word", word=word[0], nearest=nearest))

    def _name(self, word: re.Match[str]) -> str:
        name = self._usual.get(word[0].lower(), word[0])
        return name.title() if word[0].istitle() else name

    def _meaning(self, word: re.Match[str]) -> str:
        return self._ours[word[0].replace("-", " ")]


BATTLE_LINE_WORDS = Words(
    {
        "stone": "flag",
        "clan": "troop",
        "expert": "expert, advanced",
        "deck": "deck, troop deck",
        "joker": "leader, alexander, darius, leader alexander, leader darius, anführer, général",
        "spy": "cavalry, companion cavalry, companion, hetairenreiterei, cavalerie des compagnons",
        "shield": "shield, shield bearers",
        "blind": "fog, nebel, brouillard",
        "mud": "mud, schlamm, bourbier",
        "recruiter": "scout, späher, éclaireur",
        "strategist": "redeploy, verlegung, redéploiement",
        "banshee": "deserter, déserteur",
    }
)
