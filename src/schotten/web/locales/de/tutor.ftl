objection = Das sieht nach einem Patzer aus
    .text =
        { $place ->
            [1] „{ $move }“ würde deine Gewinnchance von { $from } auf { $to } senken.
           *[other] „{ $move }“ würde deine Chance auf den { ordinal } Platz von { $from } auf { $to } senken.
        }
    .why = Warum?
    .play = Trotzdem spielen
    .again = Neu überlegen
