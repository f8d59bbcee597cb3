"""The list of commands.

Every command's file is imported to build the help, so each imports what is slow to load (the
engine, the server, Rich) inside its function.
"""

from typing import Annotated

import typer

from schotten.cli import (
    admin,
    advice,
    arena,
    backup,
    bench,
    connect,
    options,
    play,
    puzzles,
    report,
    review,
    serve,
    show,
    solve,
    train,
)
from schotten.cli.help import Command

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)

command = app.command(cls=Command)
command(play.play)
command(show.show)
command(advice.hint)
command(advice.odds)
command(review.review)
command(report.report)
command(puzzles.puzzles)
command(solve.solve)
command(arena.arena)
command(connect.connect)
command(train.train)
command(bench.bench)
command(serve.serve)
command(backup.backup)
app.add_typer(admin.app, name="admin")
command(backup.restore)


@app.callback(invoke_without_command=True)
def schotten(
    context: typer.Context,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones and others on your home network join.")
    ] = False,
    share: Annotated[
        bool,
        typer.Option("--share", help="Let friends anywhere join, through a Cloudflare tunnel."),
    ] = False,
    bots: serve.OwnBots = None,
    timeout: options.Timeout = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play, study and write bots for Schotten Totten and Schotten Rennen.

    With no command, starts the table on this machine and opens it in your browser.
    """
    if version:
        from importlib import metadata

        print(f"schotten {metadata.version('schotten')}")
        raise typer.Exit
    if lan and share:
        context.fail("Choose --lan or --share. The address of --share works at home too.")
    if context.invoked_subcommand is None:
        serve.play_in_browser(lan, share, bots or [], timeout)
    elif lan:
        context.fail("--lan goes with no command; for hosting, use serve --host.")
    elif share:
        context.fail("--share goes with no command; for hosting, use serve --url.")
    elif bots or timeout is not None:
        context.fail("--bot and its --timeout are for the browser's table, and go with no command.")
