"""Why a move is worse than the best. docs/explanations.md gives the method."""
