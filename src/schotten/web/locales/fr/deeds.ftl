deed-play =
    { PERSON($who) ->
        [you] Tu joues { $card } sur la { -stone } { $stone }.
       *[other] { SUBJECT($who) } joue { $card } sur la { -stone } { $stone }.
    }
deed-claim =
    { PERSON($who) ->
        [you] Tu revendiques la { -stone } { $stone }.
       *[other] { SUBJECT($who) } revendique la { -stone } { $stone }.
    }
deed-draw =
    { PERSON($who) ->
        [you] Tu pioches { $card }.
       *[other] { SUBJECT($who) } pioche { $card }.
    }
deed-return =
    { PERSON($who) ->
        [you] Tu remets { $card }.
       *[other] { SUBJECT($who) } remet { $card }.
    }
deed-recruiter =
    { PERSON($who) ->
        [you] Tu joues { -the-recruiter }.
       *[other] { SUBJECT($who) } joue { -the-recruiter }.
    }
deed-strategist =
    { PERSON($who) ->
        [you] Tu joues le { -strategist } et déplaces { $target } de la { -stone } { $origin } à la { -stone } { $stone }.
       *[other] { SUBJECT($who) } joue le { -strategist } et déplace { $target } de la { -stone } { $origin } à la { -stone } { $stone }.
    }
deed-strategist-discard =
    { PERSON($who) ->
        [you] Tu joues le { -strategist } et défausses { $target } de la { -stone } { $origin }.
       *[other] { SUBJECT($who) } joue le { -strategist } et défausse { $target } de la { -stone } { $origin }.
    }
deed-banshee =
    { PERSON($who) ->
        [you] Tu joues { -the-banshee } et défausses { $target } de la { -stone } { $origin }.
       *[other] { SUBJECT($who) } joue { -the-banshee } et défausse { $target } de la { -stone } { $origin }.
    }
deed-traitor =
    { PERSON($who) ->
        [you] Tu joues le Traître et fais passer { $target } de la { -stone } { $origin } à la { -stone } { $stone }.
       *[other] { SUBJECT($who) } joue le Traître et fait passer { $target } de la { -stone } { $origin } à la { -stone } { $stone }.
    }
deed-pass =
    { PERSON($who) ->
        [you] Tu passes.
       *[other] { SUBJECT($who) } passe.
    }
deed-resign-match =
    { PERSON($who) ->
        [you] Tu abandonnes le match.
       *[other] { SUBJECT($who) } abandonne le match.
    }
ending-five = Cinq { -stones }.
ending-adjacent = Trois { -stones } côte à côte.
ending-passes = Les deux ont passé, donc on a compté les { -stones }.
match-score = Le match se termine sur le score de { $high } à { $low }.
unseen-card =
    { $deck ->
        [tactic] une carte Tactique
       *[clan] une carte { -clan }
    }

deed-duel =
    { PERSON($who) ->
        [you] En duel, tu fais { $dice } et { $rival } fait { $opponent_dice }.
       *[other]
            { PERSON($rival) ->
                [you] En duel, { $who } fait { $dice } et tu fais { $opponent_dice }.
               *[other] En duel, { $who } fait { $dice } et { $rival } fait { $opponent_dice }.
            }
    }
deed-roll =
    { PERSON($who) ->
        [you] Tu fais { $dice }, il fallait { $needed }.
       *[other] { SUBJECT($who) } fait { $dice }, il fallait { $needed }.
    }
deed-roll-yellow =
    { PERSON($who) ->
        [you] Tu fais { $dice }, il fallait le { $needed } jaune.
       *[other] { SUBJECT($who) } fait { $dice }, il fallait le { $needed } jaune.
    }
deed-risk =
    { PERSON($who) ->
        [you] Tu prends le risque : { risk-face }.
       *[other] { SUBJECT($who) } prend le risque : { risk-face }.
    }
risk-face =
    { $face ->
        [green] vert
        [red] rouge
       *[other] +{ $face }
    }
deed-fail =
    { PERSON($who) ->
        [you] Tu renonces au dé Risque.
       *[other] { SUBJECT($who) } renonce au dé Risque.
    }
deed-stop =
    { $marker ->
        [0]
            { PERSON($who) ->
                [you] Tu t’arrêtes sur le départ.
               *[other] { SUBJECT($who) } s’arrête sur le départ.
            }
       *[other]
            { PERSON($who) ->
                [you] Tu t’arrêtes sur la carte { $marker }.
               *[other] { SUBJECT($who) } s’arrête sur la carte { $marker }.
            }
    }
deed-secure =
    { PERSON($who) ->
        [you] Tu assures la carte { $marker }.
       *[other] { SUBJECT($who) } assure la carte { $marker }.
    }
deed-withdraw =
    { PERSON($who) ->
        [you] Tu repars du départ.
       *[other] { SUBJECT($who) } repart du départ.
    }
deed-finished = Ligne d’arrivée franchie !
deed-failed =
    { $scotsman ->
        [0] Raté : retour au départ.
       *[other] Raté : retour à la carte { $scotsman }.
    }
deed-short = Pas assez.
deed-doublet = Un double !
deed-jump = Saut jusqu’à la carte { $scotsman }.
deed-passed = En avant sur la carte { $scotsman }.
deed-reward =
    { $reward ->
        [one] { $reward } jeton Risque récupéré.
       *[other] { $reward } jetons Risque récupérés.
    }
