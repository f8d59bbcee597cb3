# mypy: disable-error-code="empty-body"
"""Single-instruction operations on 64-bit sets."""

from schotten.engine.primitives import primitive


@primitive
def count(members: int) -> int: ...


@primitive
def lowest(members: int) -> int:
    """64 for the empty set."""


@primitive
def highest(members: int) -> int:
    """-1 for the empty set."""


@primitive
def nth_member(members: int, index: int) -> int:
    """The lowest member has index 0."""
