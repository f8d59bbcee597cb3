my-games = My games
    .empty = No games yet. Those that you play in this browser are listed here.
    .play = Play a game
    .more = Show more
removal = Remove this game?
    .over = It leaves this list and your statistics. Opening its link brings it back.
    .playing = This does not resign it or stop its clock. Opening its link brings it back.

## Opening a record

record-open = Open a record
record-paste = Paste a record or a position
    .empty = Paste a record first, or choose a file.
    .file = Choose a file
    .open = Open
record-too-large = That is over 1 MB, which no record is.
record-fault = { $file }: { $fault }
resume = Play on: { $game }
    .person = A person here
    .action = Play on

## Statistics

statistics = Statistics
    .choice = How I am doing
    .empty = No finished game of { $game } yet.
    .against = Against
    .played = Played
    .won = Won
    .share = Share
    .people = People
    .progress = My progress
record-letters = Cards may be named in English, German or French. A single letter is English: g7 is green 7.
read-cards = The cards as they were read
read-hand = Hand
read-stone = { -Stone } { $stone }
read-discard = Discard pile
