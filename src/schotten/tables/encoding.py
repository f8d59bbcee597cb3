"""JSON as it is stored and sent."""

import json
import sys
from typing import Any

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=vars).encode

if sys.platform == "emscripten":  # the browser edition ships no Pydantic
    encode_view = encode
else:
    from pydantic_core import to_json

    def encode_view(view: dict[str, Any]) -> str:
        """With the standard encoder, views take a fifth of a busy server's time."""
        return to_json(view).decode()
