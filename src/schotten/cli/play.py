"""`schotten play`."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from schotten.cli import options as opt
from schotten.cli.common import Overwrite, Refusal, check_output, checking, load_game
from schotten.cli.variants import make_variant, spelt, takes_game_options
from schotten.core.errors import NotationError, quote, suggestion
from schotten.core.machine import cores
from schotten.core.protocols import Game
from schotten.core.seats import parse_seat
from schotten.games import GAMES, completed, parse_game_name

LAST = "last"
LONGEST_PAUSE = 60

What = Annotated[
    str, Argument(metavar="GAME", help="totten, rennen, a record to play on from, or last.")
]
Who = Annotated[
    list[str] | None,
    Argument(metavar="PLAYER...", help="Your opponent, or every seat in order: me or a bot."),
]
Starter = Annotated[str | None, Option(metavar="SEAT", help="Who starts: A, B, C or D.")]
RealDice = Annotated[bool, Option("--real-dice", help="Rennen: roll your own dice, and type them.")]
Pause = Annotated[float, Option(metavar="T", help="The least time between a bot's moves.")]
Save = Annotated[Path | None, Option(metavar="FILE", help="Save here, not in the data folder.")]


@takes_game_options
def play(
    what: What,
    who: Who = None,
    real_dice: RealDice = False,
    starter: Starter = None,
    seed: opt.Seed = None,
    seconds: opt.Seconds = None,
    effort: opt.Effort = None,
    timeout: opt.Timeout = None,
    pause: Pause = 0.5,
    save: Save = None,
    overwrite: Overwrite = False,
    **rules: Any,
) -> None:
    """Play in the terminal.

    The bots are novice, beginner, club (the default), expert, champion, mcts and random. Your own
    is module:Class or exec:COMMAND.

    \b
      schotten play totten                       you against club
      schotten play totten champion --tactics    the strongest, with tactics
      schotten play totten --battle-line         the edition with sixty cards
      schotten play rennen me me expert --pro    two people and a bot
      schotten play last                         go on with your last game
    """
    from schotten.lab.entrants import parse_argument
    from schotten.terminal import playing, seating
    from schotten.terminal.saving import SaveFile

    if not 0 <= pause <= LONGEST_PAUSE:
        raise Refusal(f"--pause is from 0 to {LONGEST_PAUSE} seconds, not {pause}.")
    if save is not None:
        check_output(save, overwrite)
    chosen = opt.given(**rules, starter=starter)
    game, source = _open(what, chosen, len(who or ()), seed)
    file = SaveFile(save, overwrite) if save else SaveFile.for_game(game, source)
    with checking():
        parse_bot = functools.partial(
            parse_argument, seconds=seconds, effort=effort, timeout=timeout
        )
        parse_bot(seating.DEFAULT_BOT)
        if not who and not game.is_over:
            seating.refuse_outside_bots(game.tags, game.players)
        seats = None if who else seating.tagged_seats(game.tags, game.players)
        if seats is None:
            seats = seating.choose_seats(who or (), game.players, parse_bot)
            seating.tag_seats(game.tags, seats)
        elif seconds or effort:
            seats = [bot and parse_bot(bot.name) for bot in seats]
        for bot in filter(None, seats):
            bot.check_weights(game.view(None))
    if real_dice:
        if not GAMES[game.view(None).game].has_dice:
            raise Refusal("--real-dice is for Schotten Rennen: this game has no dice.")
        game.tags[playing.DICE_TAG] = playing.REAL_DICE
    seats = [bot and replace(bot, threads=cores()) for bot in seats]
    playing.play(game, seats, file, seed=seed, pause=pause)


def _open(
    what: str, chosen: dict[str, Any], named: int, seed: int | None
) -> tuple[Game, Path | None]:
    """A new game, or a saved one and the file that it came from."""
    try:
        name = parse_game_name(what)
    except NotationError:
        source = _find_record(what)
        if chosen:
            flag = spelt(next(iter(chosen)))
            raise Refusal(f"{flag} is for a new game: a record keeps its own rules.") from None
        game = load_game(str(source))
        # The file doesn't get the cards that are dealt for its unknown ones.
        playable = completed(game)
        return playable, source if playable is game else None
    if len(GAMES[name].players) > 1 and named > 1:
        chosen = {"players": named} | chosen
    if "starter" in chosen:
        seats = make_variant(name, chosen | {"starter": 0}).deal(seed=0).players
        chosen = chosen | {"starter": parse_seat(chosen["starter"], seats)}
    with checking():
        return make_variant(name, chosen).deal(seed), None


def _find_record(what: str) -> Path:
    from schotten.terminal.saving import games_folder, last_unfinished

    if what.lower() == LAST:
        if path := last_unfinished():
            return path
        raise Refusal(f"There is no unfinished game in {games_folder()}.")
    if what != "-" and not Path(what).exists():
        raise Refusal(
            f"{quote(what)} is neither totten, rennen nor a file."
            + suggestion(what, [*GAMES, LAST, "totten --battle-line"])
        )
    return Path(what)
