## The verdict that a review opens with

message-verdict-won =
    { PERSON($seat) ->
        [you]
            { $prize ->
                [round] Du hast die Runde gewonnen.
                [match] Du hast das Match gewonnen.
                [first] Du hast das Rennen gewonnen.
                [second] Du hast das Rennen um Platz 2 gewonnen.
               *[third] Du hast das Rennen um Platz 3 gewonnen.
            }
       *[other]
            { $prize ->
                [round] { SUBJECT($seat) } hat die Runde gewonnen.
                [match] { SUBJECT($seat) } hat das Match gewonnen.
                [first] { SUBJECT($seat) } hat das Rennen gewonnen.
                [second] { SUBJECT($seat) } hat das Rennen um Platz 2 gewonnen.
               *[third] { SUBJECT($seat) } hat das Rennen um Platz 3 gewonnen.
            }
    }
message-verdict-drawn = Es ging unentschieden aus.
message-verdict-unfinished =
    { $prize ->
        [round] Die Runde ist noch offen.
        [match] Das Match ist noch offen.
        [first] Das Rennen ist noch offen.
        [second] Das Rennen um Platz 2 ist noch offen.
       *[third] Das Rennen um Platz 3 ist noch offen.
    }
message-verdict-played-better =
    { PERSON($seat) ->
        [you]
            { $among ->
                [two] Du hast besser gespielt.
               *[more] Du hast am besten gespielt.
            }
       *[other]
            { $among ->
                [two] { SUBJECT($seat) } hat besser gespielt.
               *[more] { SUBJECT($seat) } hat am besten gespielt.
            }
    }
message-verdict-level-play =
    { $among ->
        [two] Beide haben etwa gleich gut gespielt.
       *[more] Niemand hat klar am besten gespielt.
    }
message-verdict-too-short = Es gab zu wenige Entscheidungen, um zu sagen, wer besser gespielt hat.
message-verdict-unjudged = Zu viele Karten sind unbekannt, um zu sagen, wer besser gespielt hat.
message-verdict-one-side =
    { PERSON($seat) ->
        [you]
            { $count ->
                [0] Du hast keinen Fehler gemacht. Die andere Hand ist unbekannt.
                [one] Du hast einen Fehler gemacht. Die andere Hand ist unbekannt.
               *[other] Du hast { $count } Fehler gemacht. Die andere Hand ist unbekannt.
            }
       *[other]
            { $count ->
                [0] { SUBJECT($seat) } hat keinen Fehler gemacht. Die andere Hand ist unbekannt.
                [one] { SUBJECT($seat) } hat einen Fehler gemacht. Die andere Hand ist unbekannt.
               *[other] { SUBJECT($seat) } hat { $count } Fehler gemacht. Die andere Hand ist unbekannt.
            }
    }
message-verdict-own-cards =
    { $cards ->
        [better] Die Karten der bekannten Hand waren besser als üblich.
        [worse] Die Karten der bekannten Hand waren schlechter als üblich.
       *[average] Die Karten der bekannten Hand waren etwa durchschnittlich.
    }
message-verdict-luck-even = Das Glück war etwa gleich verteilt.
message-verdict-luck-agreed =
    { PERSON($seat) ->
        [you] Du hattest auch mehr Glück.
       *[other] { SUBJECT($seat) } hatte auch mehr Glück.
    }
message-verdict-luck-favoured =
    { PERSON($seat) ->
        [you] Du hattest mehr Glück.
       *[other] { SUBJECT($seat) } hatte mehr Glück.
    }
message-verdict-luck-decided =
    { PERSON($seat) ->
        [you] Du hattest mehr Glück, und das gab den Ausschlag.
       *[other] { SUBJECT($seat) } hatte mehr Glück, und das gab den Ausschlag.
    }
message-verdict-luck-failed =
    { PERSON($seat) ->
        [you] Du hattest mehr Glück, aber das reichte nicht.
       *[other] { SUBJECT($seat) } hatte mehr Glück, aber das reichte nicht.
    }
message-verdict-level-name =
    { $level ->
        [novice] { bot-novice }
        [beginner] { bot-beginner }
        [club] { bot-club }
        [expert] { bot-expert }
       *[champion] { bot-champion }
    }
message-verdict-below-level =
    { PERSON($seat) ->
        [you] Du hast unter dem Niveau von { $level } gespielt.
       *[other] { SUBJECT($seat) } hat unter dem Niveau von { $level } gespielt.
    }
message-verdict-level =
    { PERSON($seat) ->
        [you] Du hast gespielt wie { $level }: etwa { $estimate } ± { $margin }.
       *[other] { SUBJECT($seat) } hat gespielt wie { $level }: etwa { $estimate } ± { $margin }.
    }
