"""Help pages in a player's words: Typer's own also show Python's types and ranges."""

import re
from typing import Any

from typer.core import TyperCommand

TYPERS_NOTE = re.compile(r"\s*\[(required|[^][]*[<>]=[^][]*)\]$")
DEFAULT = re.compile(r"default: [^];]*")


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [param for param in self.params if param.param_type_name == "argument"]
        names = [((arg.metavar or f"{arg.name}").strip("[]"), arg.required) for arg in arguments]
        return [*(name if required else f"[{name}]" for name, required in names), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind, heading in (("argument", "Arguments"), ("option", "Options")):
            params = [param for param in self.get_params(ctx) if param.param_type_name == kind]
            records = filter(None, (param.get_help_record(ctx) for param in params))
            if rows := [(name.partition(" <")[0], _plain(text)) for name, text in records]:
                with formatter.section(heading):
                    formatter.write_dl(rows)


def _plain(text: str) -> str:
    """Keeps only the default from the note that Typer appends."""
    if note := TYPERS_NOTE.search(text):
        default = DEFAULT.search(note[0])
        return text[: note.start()] + (f"  [{default[0]}]" if default else "")
    return text
