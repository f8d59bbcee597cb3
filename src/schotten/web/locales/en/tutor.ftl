objection = That looks like a blunder
    .text = “{ $move }” would lower your chance of winning by { $points } points.
    .worth = { $move }: { $chance }.
    .why = Why?
    .play = Play it anyway
    .again = Think again
