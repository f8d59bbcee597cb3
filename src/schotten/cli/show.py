"""`schotten show`."""

import sys

from schotten.cli.common import AsJson, RecordFile, load_game, print_json


def show(file: RecordFile, as_json: AsJson = False) -> None:
    """Replay a record and draw where it ends.

    For Totten it also says which stones can be claimed, and why the others can't.
    """
    from schotten.terminal import showing

    game = load_game(file)
    if as_json:
        print_json(showing.as_data(game))
    else:
        showing.draw(game)
    if note := showing.made_up(game):
        print(note, file=sys.stderr if as_json else sys.stdout)
