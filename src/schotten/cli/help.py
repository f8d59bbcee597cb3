"""Help pages in a player's words: Typer's own also show Python's types and ranges."""

from typing import Any

from typer.core import TyperCommand


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [param for param in self.params if param.param_type_name == "argument"]
        names = [((arg.metavar or f"{arg.name}").strip("[]"), arg.required) for arg in arguments]
        return [*(name if required else f"[{name}]" for name, required in names), "[OPTIONS]"]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for kind, heading in (("argument", "Arguments"), ("option", "Options")):
            params = [param for param in self.get_params(ctx) if param.param_type_name == kind]
            if rows := [(_name(param), _text(param)) for param in params]:
                with formatter.section(heading):
                    formatter.write_dl(rows)


def _name(param: Any) -> str:
    flags = param.opts if param.param_type_name == "option" else []
    return f"{', '.join(sorted(flags, key=len))} {param.metavar or ''}".strip()


def _text(param: Any) -> str:
    has_default = param.default is not None and param.default is not False
    return f"{param.help}  [default: {param.default}]" if has_default else f"{param.help}"
