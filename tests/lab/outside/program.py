"""A JSON-lines bot. Its argument says how it answers."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

how = sys.argv[1]
for line in sys.stdin:
    view = json.loads(line)
    move = view["legal_moves"][0]
    match how:
        case "object":
            print(json.dumps({"move": move, "note": 1}))
        case "string":
            print(json.dumps(move))
        case "windows":
            print(f"\ufeff {move.upper()}\r\n\r")
        case "telling":
            with Path("seen.jsonl").open("a") as seen:
                seen.write(line)
            print(move)
        case "debugging":
            print(f"hello\n{move}")
        case "broken":
            print('{"move": ')
        case "number":
            print('{"move": 3}')
        case "binary":
            os.write(1, b"\xff\x1b[2J\n")
        case "crashing":
            raise ValueError("out of ideas")
        case "endless":
            while True:
                print("x" * 1000, end="")
        case "blank":
            while True:
                print(" " * 1000)
        case "spawning":
            Path(f"hanging-{subprocess.Popen(['sleep', '600']).pid}").touch()
            time.sleep(600)
    sys.stdout.flush()
