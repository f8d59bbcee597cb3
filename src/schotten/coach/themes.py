"""The kinds of mistake in each game. A theme's name is fixed, since players' scores keep it."""

from schotten.core.messages import Message

# A mistake with no clear cause. It belongs to both games, and is no leak.
OTHER = "other"
THEMES = {
    "totten": (
        "stone_given_away",
        "stone_not_taken",
        "formation_spoiled",
        "dead_outs",
        "card_needed_elsewhere",
        "spare_place",
        "three_side_by_side",
        "opened_too_soon",
        "answered_too_low",
        "wrong_deck",
        "tactic_wasted",
        "right_to_answer",
    ),
    "rennen": (
        "stopped_too_early",
        "rolled_too_long",
        "risk_hoarded",
        "risk_wasted",
        "wrong_colour",
        "withdrawal",
    ),
}


def title(theme: str) -> Message:
    return Message(f"theme-{theme.replace('_', '-')}")
