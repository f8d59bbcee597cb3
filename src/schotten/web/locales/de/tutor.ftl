objection = Das sieht nach einem Patzer aus
    .text = „{ $move }“ würde deine Gewinnchance um { $points } Punkte senken.
    .worth = { $move }: { $chance }.
    .why = Warum?
    .play = Trotzdem spielen
    .again = Neu überlegen
