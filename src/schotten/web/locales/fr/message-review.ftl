## The verdict that a review opens with

message-verdict-won =
    { PERSON($seat) ->
        [you]
            { $prize ->
                [round] Tu as gagné la manche.
                [match] Tu as gagné le match.
                [first] Tu as gagné la course.
                [second] Tu as gagné la course pour la deuxième place.
               *[third] Tu as gagné la course pour la troisième place.
            }
       *[other]
            { $prize ->
                [round] { SUBJECT($seat) } a gagné la manche.
                [match] { SUBJECT($seat) } a gagné le match.
                [first] { SUBJECT($seat) } a gagné la course.
                [second] { SUBJECT($seat) } a gagné la course pour la deuxième place.
               *[third] { SUBJECT($seat) } a gagné la course pour la troisième place.
            }
    }
message-verdict-drawn = Il y a eu égalité.
message-verdict-unfinished =
    { $prize ->
        [round] La manche n’est pas finie.
        [match] Le match n’est pas fini.
        [first] La course n’est pas finie.
        [second] La course pour la deuxième place n’est pas finie.
       *[third] La course pour la troisième place n’est pas finie.
    }
message-verdict-played-better =
    { PERSON($seat) ->
        [you]
            { $among ->
                [two] Tu as mieux joué.
               *[more] Tu as joué le mieux.
            }
       *[other]
            { $among ->
                [two] { SUBJECT($seat) } a mieux joué.
               *[more] { SUBJECT($seat) } a joué le mieux.
            }
    }
message-verdict-level-play =
    { $among ->
        [two] Les deux camps ont joué à peu près aussi bien.
       *[more] Personne n’a nettement mieux joué que les autres.
    }
message-verdict-too-short = Il y a eu trop peu de décisions pour dire qui a mieux joué.
message-verdict-unjudged = Trop de cartes sont inconnues pour dire qui a mieux joué.
message-verdict-one-side =
    { PERSON($seat) ->
        [you]
            { $count ->
                [0] Tu n’as fait aucune erreur. L’autre main est inconnue.
                [one] Tu as fait une erreur. L’autre main est inconnue.
               *[other] Tu as fait { $count } erreurs. L’autre main est inconnue.
            }
       *[other]
            { $count ->
                [0] { SUBJECT($seat) } n’a fait aucune erreur. L’autre main est inconnue.
                [one] { SUBJECT($seat) } a fait une erreur. L’autre main est inconnue.
               *[other] { SUBJECT($seat) } a fait { $count } erreurs. L’autre main est inconnue.
            }
    }
message-verdict-own-cards =
    { $cards ->
        [better] Les cartes de la main connue étaient meilleures que la moyenne.
        [worse] Les cartes de la main connue étaient moins bonnes que la moyenne.
       *[average] Les cartes de la main connue étaient dans la moyenne.
    }
message-verdict-luck-even = La chance était à peu près partagée.
message-verdict-luck-agreed =
    { PERSON($seat) ->
        [you] Tu as aussi eu plus de chance.
       *[other] { SUBJECT($seat) } a aussi eu plus de chance.
    }
message-verdict-luck-favoured =
    { PERSON($seat) ->
        [you] Tu as eu plus de chance.
       *[other] { SUBJECT($seat) } a eu plus de chance.
    }
message-verdict-luck-decided =
    { PERSON($seat) ->
        [you] Tu as eu plus de chance, et cela a fait la différence.
       *[other] { SUBJECT($seat) } a eu plus de chance, et cela a fait la différence.
    }
message-verdict-luck-failed =
    { PERSON($seat) ->
        [you] Tu as eu plus de chance, mais cela n’a pas suffi.
       *[other] { SUBJECT($seat) } a eu plus de chance, mais cela n’a pas suffi.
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
        [you] Tu as joué en dessous du niveau { $level }.
       *[other] { SUBJECT($seat) } a joué en dessous du niveau { $level }.
    }
message-verdict-level =
    { PERSON($seat) ->
        [you] Tu as joué comme { $level } : environ { $estimate } ± { $margin }.
       *[other] { SUBJECT($seat) } a joué comme { $level } : environ { $estimate } ± { $margin }.
    }
