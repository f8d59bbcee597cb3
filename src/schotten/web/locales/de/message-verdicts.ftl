made =
    { $formation ->
        [sum] { -a-sum-of } { $sum }
       *[other] { made.kind } (Summe { $sum })
    }
    .bare =
        { $formation ->
            [sum] { -sum } { $sum }
           *[other] { made.name } (Summe { $sum })
        }
    .kind =
        { $formation ->
            [colour-run] { -a-colour-run }
            [three-of-a-kind] { -a-three-of-a-kind }
            [four-of-a-kind] { -a-four-of-a-kind }
            [colour] { -a-colour }
            [run] { -a-run }
           *[sum] { -a-sum-of } { $sum }
        }
    .name =
        { $formation ->
            [colour-run] { -colour-run }
            [three-of-a-kind] { -three-of-a-kind }
            [four-of-a-kind] { -four-of-a-kind }
            [colour] { -colour }
            [run] { -run }
           *[sum] { -sum }
        }

## Why a stone can be claimed, or can't

only-sums =
    { $only_sums ->
        [yes] . Hier zählt nur die Summe.
       *[no] .
    }
message-totten-claimed =
    { PERSON($seat) ->
        [you] Du hast ihn erobert.
       *[other] { SUBJECT($seat) } hat ihn erobert.
    }
message-totten-neither-complete = Noch hat keine Seite ihre { $size } Karten.
message-totten-tie-first =
    { PERSON($seat) ->
        [you] Beide Seiten haben { $ours }, und du warst zuerst fertig.
       *[other] Beide Seiten haben { $ours }, und { $seat } war zuerst fertig.
    }
message-totten-beats =
    { PERSON($seat) ->
        [you] Du hast { $ours }, { $rival } hat nur { $theirs }{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } hat { $ours }, du hast nur { $theirs }{ only-sums }
               *[other] { SUBJECT($seat) } hat { $ours }, { $rival } hat nur { $theirs }{ only-sums }
            }
    }
message-totten-too-few-left =
    { PERSON($seat) ->
        [you] Du hast { $ours }, und für { $rival } sind nicht mehr genug { -clan }karten übrig.
       *[other]
            { PERSON($rival) ->
                [you] { $seat } hat { $ours }, und für deine Seite sind nicht mehr genug { -clan }karten übrig.
               *[other] { SUBJECT($seat) } hat { $ours }, und für { $rival } sind nicht mehr genug { -clan }karten übrig.
            }
    }
message-totten-proved =
    { PERSON($seat) ->
        [you] Du hast { $ours }, und { $rival } kann das mit keiner { -clan }karte schlagen, die noch nicht offen liegt{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } hat { $ours }, und du kannst das mit keiner { -clan }karte schlagen, die noch nicht offen liegt{ only-sums }
               *[other] { SUBJECT($seat) } hat { $ours }, und { $rival } kann das mit keiner { -clan }karte schlagen, die noch nicht offen liegt{ only-sums }
            }
    }
message-totten-incomplete =
    { PERSON($seat) ->
        [you] Du hast dort erst { $count } von { $size } Karten.
       *[other] { SUBJECT($seat) } hat dort erst { $count } von { $size } Karten.
    }
message-totten-could-be-beaten =
    { PERSON($seat) ->
        [you] Du hast { $ours }, aber { $rival } könnte mit { $cards } noch { $theirs } bilden und gewinnen{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } hat { $ours }, aber du könntest mit { $cards } noch { $theirs } bilden und gewinnen{ only-sums }
               *[other] { SUBJECT($seat) } hat { $ours }, aber { $rival } könnte mit { $cards } noch { $theirs } bilden und gewinnen{ only-sums }
            }
    }
