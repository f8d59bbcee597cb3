"""JSON as it is stored and sent."""

import json
from collections.abc import Callable
from typing import Any

Encoder = Callable[[Any], str]

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=vars).encode
