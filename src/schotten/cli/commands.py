"""The list of commands.

Every command's file is imported to build the help, so each imports what is slow to load (the
engine, the server, Rich) inside its function.
"""

from typing import Annotated

import typer

from schotten.cli import bench

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)

app.command()(bench.bench)


@app.callback(invoke_without_command=True)
def schotten(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play, study and write bots for Schotten Totten and Schotten Rennen."""
    if version:
        from importlib import metadata

        print(f"schotten {metadata.version('schotten')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())
