"""An observation as named parts of one flat int8 array."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class Part(NamedTuple):
    start: int
    shape: tuple[int, ...]
    most: int

    @property
    def stop(self) -> int:
        return self.start + math.prod(self.shape)


class Layout:
    def __init__(self) -> None:
        self.parts: dict[str, Part] = {}
        self.size = 0

    def add(self, name: str, *shape: int, most: int = 1) -> int:
        """Appends a part whose entries run from 0 to `most`, and gives its first index."""
        part = self.parts[name] = Part(self.size, shape, most)
        self.size = part.stop
        return part.start

    def highs(self) -> NDArray[np.int8]:
        parts = self.parts.values()
        return np.repeat([p.most for p in parts], [p.stop - p.start for p in parts]).astype(np.int8)

    def split(self, flat: NDArray[Any]) -> dict[str, NDArray[Any]]:
        """Each part that the last axis holds, in its own shape and sharing its memory."""
        return {
            name: flat[..., part.start : part.stop].reshape(flat.shape[:-1] + part.shape)
            for name, part in self.parts.items()
            if part.stop <= flat.shape[-1]
        }
