made =
    { $formation ->
        [sum] { -a-sum-of } { $sum }
       *[other] { made.kind } (somme { $sum })
    }
    .bare =
        { $formation ->
            [sum] { -sum } de { $sum }
           *[other] { made.name } (somme { $sum })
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
        [yes] . Ici, seule la somme compte.
       *[no] .
    }
message-totten-claimed =
    { PERSON($seat) ->
        [you] Tu l’as revendiquée.
       *[other] { SUBJECT($seat) } l’a revendiquée.
    }
message-totten-neither-complete = Aucun côté n’a encore ses { $size } cartes.
message-totten-tie-first =
    { PERSON($seat) ->
        [you] Les deux côtés ont { $ours }, et tu as fini en premier.
       *[other] Les deux côtés ont { $ours }, et { $seat } a fini en premier.
    }
message-totten-beats =
    { PERSON($seat) ->
        [you] Tu as { $ours }, et { $rival } seulement { $theirs }{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } a { $ours }, et toi seulement { $theirs }{ only-sums }
               *[other] { SUBJECT($seat) } a { $ours }, et { $rival } seulement { $theirs }{ only-sums }
            }
    }
message-totten-too-few-left =
    { PERSON($seat) ->
        [you] Tu as { $ours }, et il reste trop peu de cartes { -clan } pour que { $rival } complète son côté.
       *[other]
            { PERSON($rival) ->
                [you] { $seat } a { $ours }, et il reste trop peu de cartes { -clan } pour compléter ton côté.
               *[other] { SUBJECT($seat) } a { $ours }, et il reste trop peu de cartes { -clan } pour que { $rival } complète son côté.
            }
    }
message-totten-proved =
    { PERSON($seat) ->
        [you] Tu as { $ours }, et { $rival } ne peut pas faire mieux avec les cartes { -clan } encore cachées{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } a { $ours }, et tu ne peux pas faire mieux avec les cartes { -clan } encore cachées{ only-sums }
               *[other] { SUBJECT($seat) } a { $ours }, et { $rival } ne peut pas faire mieux avec les cartes { -clan } encore cachées{ only-sums }
            }
    }
message-totten-incomplete =
    { PERSON($seat) ->
        [you]
            { $count ->
                [one] Tu n’y as que { $count } carte sur { $size }.
               *[other] Tu n’y as que { $count } cartes sur { $size }.
            }
       *[other]
            { $count ->
                [one] { $seat } n’y a que { $count } carte sur { $size }.
               *[other] { SUBJECT($seat) } n’y a que { $count } cartes sur { $size }.
            }
    }
message-totten-could-be-beaten =
    { PERSON($seat) ->
        [you] Tu as { $ours }, mais avec { $cards }, { $rival } pourrait encore l’emporter en formant { $theirs }{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } a { $ours }, mais avec { $cards }, tu pourrais encore l’emporter en formant { $theirs }{ only-sums }
               *[other] { SUBJECT($seat) } a { $ours }, mais avec { $cards }, { $rival } pourrait encore l’emporter en formant { $theirs }{ only-sums }
            }
    }
