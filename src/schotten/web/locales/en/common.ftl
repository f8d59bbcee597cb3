## The frame round every screen

nav-play = Play
nav-games = My games
nav-club = Club
club-door = { $count } here now
nav-training = Training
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
opponent = Opponent
    .subject = Opponent

## Rules

rules-missing = The rules could not be fetched from the server.
play = Play
page-failed-here = Your games are safe on this device.
player-letter = Player { $letter }
bot-novice = Novice
bot-beginner = Beginner
bot-club = Club
bot-expert = Expert
bot-champion = Champion
bot-random = Random
bot-mcts = MCTS
as-bot = Bot: { $name }
your-turn = Your turn
# In French it agrees with "place".
ordinal =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## Variants

variant-tactics = Tactics
variant-expert = Expert
variant-manual = Manual claims
variant-rounds = { $rounds } rounds
variant-pro = Pro race
variant-places = For places
variant-real-dice = Real dice
clock-hours = { $hours } h { $minutes }

## Buttons and headings on several screens

cancel = Cancel
rules = Rules
share = Share
review = Review
analysis = Analysis board
analyse = Analyse
strategy = How to play well
players = Players
a-draw = A draw
wins =
    { PERSON($who) ->
        [you] You win!
       *[other] { $who } wins
    }
to-play =
    { PERSON($who) ->
        [you] Your turn.
       *[other] { $who } to play.
    }
download-record = Download the record

## How a game ends when somebody gives it up, in either game's log and result

deed-resign = { $who } resigned.
deed-time = { $who } ran out of time.
deed-forfeit = { $who } forfeited.
ending-resign = By resignation.
ending-time = The clock ran out.
ending-forfeit = By forfeit.
close = Close
press-doubled = Double press: counted once
unsaved = Save your changes?
    .text = If you discard them, everything stays as it was.
    .discard = Discard
    .save = Save
graph-move = Move

## What the server says, in parts that any of its messages may have

# $parts: messages
message-sentences = { $parts }
# $text: text
message-verbatim = { $text }
timing-turn = { $time } a turn
timing-game = { $time } each for the game
increment-timing = { $time } each, plus { $increment } a turn

## Schotten Totten's words, which battle-line.ftl replaces in a game of that edition

# `-colour`, `-run` and `-sum` are the formations.

-stone = stone
-stones = stones
-Stone = Stone
-Stones = Stones
-clan = clan
-Clan = Clan
-colour-run = colour run
-three-of-a-kind = three of a kind
-four-of-a-kind = four of a kind
-colour = colour
-run = run
-sum = sum
-a-colour-run = a colour run
-a-three-of-a-kind = three of a kind
-a-four-of-a-kind = four of a kind
-a-colour = a colour
-a-run = a run
-a-sum-of = a sum of
-joker = Joker
-jokers = Jokers
-spy = Spy
-shield = Shield-Bearer
-blind = Blind-Man's Bluff
-mud = Mud Fight
-recruiter = Recruiter
-strategist = Strategist
-banshee = Banshee
-traitor = Traitor
