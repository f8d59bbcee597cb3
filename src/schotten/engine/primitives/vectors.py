# mypy: disable-error-code="empty-body"
"""Short float32 vectors that live in registers, for the network's layers.

LLVM maps them to whatever vector instructions the machine has. They are read from and written to
the array fields of records, whose widths are known at compile time, and support `+ - * /`.
"""

from typing import Any

from schotten.engine.primitives import primitive

Vector = Any
Field = Any  # an array field of a record


@primitive
def row(field: Field, index: int) -> Vector: ...


@primitive
def set_row(field: Field, index: int, vector: Vector) -> None: ...


@primitive
def where_positive(gate: Vector, vector: Vector) -> Vector:
    """The vector, but zero wherever the gate isn't above zero."""


@primitive
def lane_sum(vector: Vector) -> float: ...
