"""The moves that need no thought."""

from schotten.totten import Move, View


def obvious_move(view: View) -> Move | None:
    """The only legal move; or, with manual claims, any stone that can be claimed, then `done`."""
    moves = view.legal_moves()
    claims = [move for move in moves if move.kind == "claim"]
    return claims[0] if claims else moves[0] if len(moves) == 1 else None
