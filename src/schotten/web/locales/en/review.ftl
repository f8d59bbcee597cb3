review-missing = There is no review
    .link = This link holds no game.
    .table = Go to the table
reviewing = Reviewing the game
    .text = The coach weighs every decision, and every draw or roll.
    .progress = Progress of the review
    .delayed = The server doesn't answer just now. The review goes on as soon as it does.
review-again = Try again from here
review-previous = Previous move
review-next = Next move
review-findings = Findings
review-part = Part
review-match = The whole match
review-mistakes = Mistakes
    .none = Nobody made one.
    .none-judged = There is none among the moves that could be judged.
    .unknown = They can't be told until that card is named.
    .again =
        { $count ->
            [one] also at move { $numbers }
           *[other] also at moves { $numbers }
        }
review-moments = What decided it
    .open = The greatest swings
review-unnamed = The card drawn at move { $number } is unknown. No move from that hand can be judged until it is named.
    .name = Name the card
review-graph =
    { $place ->
        [1] Chance of winning
       *[other] Chance of { ordinal } place
    }
review-end = Step back through the game, or pick a point on the graph.
step = { $number }. { $name }: { $move }
    .luck = { $event }: { $luck } luck.
    .no-luck = { $event }: neither lucky nor unlucky.
    .repeats = The same move was already missed at move { $number }.
review-luck = luck

## Luck and skill

terms = Luck and skill in figures
    .unit = Share
    .rate = Points lost per decision
    .text = Each share is of all that moved that player's chance: + for them, − against.
term-errors = Own errors
term-rivals-errors = Others' errors
term-luck = Own luck
term-rivals-luck = Others' luck
term-hidden = Luck of the hidden cards
term-conceded = Conceded
