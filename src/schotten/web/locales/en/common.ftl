## The frame round every screen

nav-play = Play
nav-games = My games
nav-puzzles = Puzzles
nav-referee = Referee
main-menu = Main
language = Language
sound-off = Mute sound
sound-on = Turn sound on
theme-light = Light theme
theme-dark = Dark theme
no-such-page = There is no such page
page-failed = This page could not be shown
    .text = Your games are safe on the server. Check that it is running, and try again.
unreachable = The server can't be reached. Check your connection and try again.
try-again = Try again
back-to-start = Back to the start
just-now = just now

## Players

# The reader's own seat, on its name plate. PERSON() tells it from the others by this word.
you = You

## Rules

rules-missing = The rules could not be fetched from the server.
play = Play
page-failed-here = Your games are safe on this device.
