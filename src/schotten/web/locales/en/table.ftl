## Beside the board

tutor = Tutor
    .hint = Warns you before a blunder
pace = Bots' pace
pace-steady = Steady
pace-brisk = Brisk
pace-instant = Instant
take-back = Take back
resign = Resign
share-table = Share this table
    .for = A link for
share-spectators = Spectators
    .link = Spectator link
    .text = Anyone with this link can watch. They see nobody's hand.
share-personal = My other device
    .link = Personal link
    .text = Your personal link moves your seat to whichever device opens it, and works once. Keep it to yourself, and save it to get back in if this browser forgets the game.
room-title-your-turn = Your turn · { $game }
room-full = Every seat is taken, so you are watching.
room-aside = Log and controls
room-watching = Watching
room-spectators =
    { $count ->
        [one] { $count } spectator
       *[other] { $count } spectators
    }
round-of = Round { $round } of { $rounds }
log = Log
    .empty = Moves will be listed here.

## Above the board

engine-stuck = The bot could not move, and is being asked again. The game is saved.
restored = The server was restored from a backup, so the game went back to an earlier position.
    .dismiss = OK
stand-in-mine =
    { PERSON($who) ->
        [you] A bot is playing for you.
       *[other] A bot is playing for { $who }.
    }
    .action =
        { PERSON($who) ->
            [you] I'm back
           *[other] { $who } is back
        }
stand-in-offer = { $who } is away.
    .action = Let a bot stand in
move-unsent = The server can't be reached, so your move was not confirmed. Try again in a moment.
move-stale = The table changed just before your move, so it was not played.
connection-lost = Connection lost. Reconnecting… No move is lost.
table-unopened = This table can't be opened
seat-gone = This browser's key doesn't open a seat here
    .text = Either the seat was moved to another device, or the server was put back to a time before this browser had it. To bring a seat back, open the personal link that the other device shows. This page keeps trying.
table-gone = This table is not on the server
    .text = It may have been cancelled, or the server was put back to a time before it. If you came by a link, check that it is whole. This page keeps trying.
    .earlier = To the game before this rematch
watch-game = Watch the game

## Name plates and clocks

seat-free = Free seat
seat-waiting = Waiting…
seat-bot = Bot
seat-stand-in = A bot stands in
seat-connected = Connected
seat-away = Away
seat-note-thinking = Thinking…
seat-note-stuck = Trying again…
clock-unknown = Time left is not known
clock-paused = Paused
awaited = { $who } is away. Their clock starts within { $time }.
    .no-show = { $who } has not come yet, and loses if not here within { $time }.
clock-left = Time left
clock-your-turn = Your turn

## Resigning

resign-who = Who resigns?
resign-question = Resign?
resign-for = Resign for { $who }?
resign-round = Resign this round
resign-match = Resign the match
resign-to-bot = Let a bot play for me
resign-race-on = The others race on.
resign-race-ends = That ends the race.
resign-in-match = For this round, { $rival } scores 5 and you score your { -stones }. If you resign the match, { $rival } wins it whatever the score.
resign-rival-wins = { $rival } wins.

## The end of a game

result-real-game = Play a real game
result-new-game = New game
result-tournament = To the tournament
result-record = Record
result-place = You came { ordinal } of { $players }
rematch = Rematch
rematch-go = Go to the rematch
rematch-withdraw = Withdraw offer
rematch-accept = Accept rematch
rematch-decline = Decline
rematch-news-offered =
    { $count ->
        [one] { $names } offers a rematch.
       *[other] { $names } offer a rematch.
    }
rematch-news-awaited = Waiting for { $names } to accept a rematch.
rematch-news-gone =
    { $count ->
        [one] { $names } has left the table.
       *[other] { $names } have left the table.
    }
rematch-lapses = Your offer ends if they stay away for { $seconds } seconds.
rematch-stands = They will find your offer under My games.

## Before the game

invited = You are invited to { $game }
    .name = Your name
    .join = Take a seat
lobby =
    { $count ->
        [one] Waiting for { $count } more player
       *[other] Waiting for { $count } more players
    }
    .text = Send this link, or let them scan it. Play starts once all are seated.
    .link = Invitation link
    .seats = Seats
    .leave = Leave this table
    .cancel = Cancel this table
    .rated = Rated
lobby-cancel = Remove this table?
    .text = The invitation stops working, and anyone who has taken a seat loses it.
    .confirm = Remove the table
timeout-bot = If you run out of time, a bot plays until you are back.
timeout-round = If you run out of time, you lose the round.
timeout-race = If you run out of time, you are out of the race.
timeout-game = If you run out of time, you lose the game.

## Personal links

recover-used = This link has been used
    .text = A personal link works once. The device that has the seat now shows a new one under “Share”.
recover-held = You have another seat at this table
    .text = This browser plays for { $held }, and the link is for { $linked }. Open it on another device, or in a private window. Nothing was changed.
    .back = Back to my seat
recover = Play on from this device?
    .for = This link is for { $linked }.
    .host = the host
    .text = Your seat moves here. The other device loses it, and the table is told.
    .action = Move my seat here
    .done = Your seat is here now, and that link is used up. “Share” has your new one.

## Ending a game between bots

end-game = End game
    .question = End this game?
    .text = The bots stop, and the game is not kept.
