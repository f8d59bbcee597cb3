"""The one function through which a table or an arena gets a move from a bot."""

from schotten.core.errors import IllegalMove, quote
from schotten.core.protocols import AnyMove, Bot, View
from schotten.core.text import tidy

LONGEST_ANSWER = 200


def ask(bot: Bot, view: View) -> AnyMove:
    """The bot's move, which is one of `view.legal_moves()`: so never one with its dice given."""
    answer = str(bot.choose(view))[:LONGEST_ANSWER]
    wanted = tidy(answer)
    for move in view.legal_moves():
        if str(move).lower() == wanted:
            return move
    raise IllegalMove(f"The bot answered {quote(answer)}, which is not one of its legal moves.")
