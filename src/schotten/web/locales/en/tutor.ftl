objection = That looks like a blunder
    .text =
        { $place ->
            [1] “{ $move }” would lower your chance of winning from { $from } to { $to }.
           *[other] “{ $move }” would lower your chance of { ordinal } place from { $from } to { $to }.
        }
    .why = Why?
    .play = Play it anyway
    .again = Think again
