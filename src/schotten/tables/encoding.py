"""JSON as it is stored and sent."""

import json

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=vars).encode
