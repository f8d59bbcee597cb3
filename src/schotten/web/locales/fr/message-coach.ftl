## Why a move is good. A reason is a few of these short sentences, whose subject is the move.

message-coach-reason = { $points }
message-coach-looks-at =
    { $count ->
        [one] Permet de voir une nouvelle carte.
       *[other] Permet de voir { $count } nouvelles cartes.
    }
message-coach-passes = Ne coûte rien, puisqu’aucune carte Clan ne peut être posée.
message-coach-takes-stone = Prend la borne { $stone }, que l’adversaire ne peut plus gagner.
message-coach-leaves-unclaimed =
    { $count ->
        [one] Ne revendique pas la borne { $stones }.
       *[other] Ne revendique pas les bornes { $stones }.
    }
message-coach-nothing-to-claim = Il n’y a plus rien à revendiquer.
message-coach-draws-tactic = Donne une carte Tactique, jouable dès le prochain tour.
message-coach-draws-barred-tactic = Donne une carte Tactique, jouable seulement quand l’adversaire en aura joué une.
message-coach-draws-clan = Donne l’une des { $unseen } cartes Clan encore inconnues.
message-coach-draws-to-outs =
    { $outs ->
        [one] Sur { $unseen } cartes Clan inconnues, { $outs } convient pour une suite couleur ou un brelan.
       *[other] Sur { $unseen } cartes Clan inconnues, { $outs } conviennent pour une suite couleur ou un brelan.
    }
message-coach-returns-useful = Renonce à une carte qui ferait { $made_kind } sur la borne { $stone }.
message-coach-returns = Glisse { $card } sous sa pioche, hors du jeu le plus longtemps possible.
message-coach-makes-room = Fait de la place sur la borne { $stone }.
message-coach-breaks-up = Casse { $theirs_kind } adverse sur la borne { $stone }.
message-coach-takes-card = Enlève { $card } à l’adversaire sur la borne { $stone }.
message-coach-mud = Impose quatre cartes par côté sur la borne { $stone }.
message-coach-mud-undoes = Impose quatre cartes par côté sur la borne { $stone }, ce qui défait { $theirs_kind } adverse.
message-coach-blind = Ne fait compter que la somme sur la borne { $stone } : { $ours } contre { $theirs } pour l’instant.
message-coach-adds-to-sum = Augmente la somme sur la borne { $stone } : { $ours } contre { $theirs } pour l’instant.
message-coach-gives-up-stone = Abandonne la borne { $stone }, où { $made } ne suffit pas.
message-coach-completes = Complète { $made } sur la borne { $stone }.
message-coach-spare-place = Occupe une place libre sur la borne { $stone }, où aucune carte Clan à venir ne gagnerait.
message-coach-plain-sum = Vise une simple somme sur la borne { $stone }.
message-coach-keeps-outs =
    { $outs ->
        [one] Garde { $outs } carte possible pour { $goal_kind } sur la borne { $stone }.
       *[other] Garde { $outs } cartes possibles pour { $goal_kind } sur la borne { $stone }.
    }
message-coach-keeps-more-outs =
    { $outs ->
        [one] Garde { $outs } carte possible pour { $goal_kind } sur la borne { $stone }, et { $more } pour { $lesser_kind }.
       *[other] Garde { $outs } cartes possibles pour { $goal_kind } sur la borne { $stone }, et { $more } pour { $lesser_kind }.
    }
message-coach-keeps-outs-and-card =
    { $outs ->
        [one] Garde { $outs } carte possible pour { $goal_kind } sur la borne { $stone }, et { $card } en main pour { $lesser_kind }.
       *[other] Garde { $outs } cartes possibles pour { $goal_kind } sur la borne { $stone }, et { $card } en main pour { $lesser_kind }.
    }
message-coach-keeps-card = Garde { $card } en main pour { $goal_kind } sur la borne { $stone }.
message-coach-starts-four =
    { $how ->
        [opens] Ouvre la borne { $stone }, qui prend quatre cartes par côté.
        [answers] Répond sur la borne { $stone }, qui prend quatre cartes par côté.
       *[adds] Renforce la borne { $stone }, qui prend quatre cartes par côté.
    }
message-coach-starts-in-hand =
    { $how ->
        [opens] Ouvre la borne { $stone }, avec { $card } et { $third } en main pour { $goal_kind }.
        [answers] Répond sur la borne { $stone }, avec { $card } et { $third } en main pour { $goal_kind }.
       *[adds] Renforce la borne { $stone }, avec { $card } et { $third } en main pour { $goal_kind }.
    }
message-coach-starts-with-outs =
    { $how ->
        [opens]
            { $outs ->
                [one] Ouvre la borne { $stone }, avec { $card } en main, puis { $outs } carte possible pour { $goal_kind }.
               *[other] Ouvre la borne { $stone }, avec { $card } en main, puis { $outs } cartes possibles pour { $goal_kind }.
            }
        [answers]
            { $outs ->
                [one] Répond sur la borne { $stone }, avec { $card } en main, puis { $outs } carte possible pour { $goal_kind }.
               *[other] Répond sur la borne { $stone }, avec { $card } en main, puis { $outs } cartes possibles pour { $goal_kind }.
            }
       *[adds]
            { $outs ->
                [one] Renforce la borne { $stone }, avec { $card } en main, puis { $outs } carte possible pour { $goal_kind }.
               *[other] Renforce la borne { $stone }, avec { $card } en main, puis { $outs } cartes possibles pour { $goal_kind }.
            }
    }
message-coach-starts-beaten =
    { $how ->
        [opens]
            { $others ->
                [clan] Ouvre la borne { $stone }, sans que les cartes Clan en main puissent battre { $theirs_kind } adverse.
               *[all] Ouvre la borne { $stone }, sans que les autres cartes en main puissent battre { $theirs_kind } adverse.
            }
        [answers]
            { $others ->
                [clan] Répond sur la borne { $stone }, sans que les cartes Clan en main puissent battre { $theirs_kind } adverse.
               *[all] Répond sur la borne { $stone }, sans que les autres cartes en main puissent battre { $theirs_kind } adverse.
            }
       *[adds]
            { $others ->
                [clan] Renforce la borne { $stone }, sans que les cartes Clan en main puissent battre { $theirs_kind } adverse.
               *[all] Renforce la borne { $stone }, sans que les autres cartes en main puissent battre { $theirs_kind } adverse.
            }
    }
message-coach-starts-aimless =
    { $how ->
        [opens]
            { $others ->
                [clan] Ouvre la borne { $stone } avec une carte qui ne va avec aucune carte Clan en main.
               *[all] Ouvre la borne { $stone } avec une carte qui ne va avec aucune autre carte en main.
            }
        [answers]
            { $others ->
                [clan] Répond sur la borne { $stone } avec une carte qui ne va avec aucune carte Clan en main.
               *[all] Répond sur la borne { $stone } avec une carte qui ne va avec aucune autre carte en main.
            }
       *[adds]
            { $others ->
                [clan] Renforce la borne { $stone } avec une carte qui ne va avec aucune carte Clan en main.
               *[all] Renforce la borne { $stone } avec une carte qui ne va avec aucune autre carte en main.
            }
    }
message-coach-proves =
    { $count ->
        [one] Assure la borne { $stones }, à revendiquer au prochain tour.
       *[other] Assure les bornes { $stones }, à revendiquer au prochain tour.
    }
message-coach-wins-stones =
    { $count ->
        [one] Gagne la borne { $stones }.
       *[other] Gagne les bornes { $stones }.
    }
message-coach-shows-proof =
    { $count ->
        [one] Révèle la carte qui assure la borne { $stones }.
       *[other] Révèle la carte qui assure les bornes { $stones }.
    }
message-coach-claims-proved =
    { $count ->
        [one] Revendique la borne { $stones }, déjà assurée.
       *[other] Revendique les bornes { $stones }, déjà assurées.
    }
message-coach-wins-round = Gagne la manche.
message-coach-lets-prove =
    { $count ->
        [one] Donne à l’adversaire la preuve pour la borne { $stones }.
       *[other] Donne à l’adversaire la preuve pour les bornes { $stones }.
    }
message-coach-withdraws =
    { $cards ->
        [one]
            { $markers ->
                [one] Échange { $cards } carte et le tour contre { $markers } jeton Risque.
               *[other] Échange { $cards } carte et le tour contre { $markers } jetons Risque.
            }
       *[other]
            { $markers ->
                [one] Échange { $cards } cartes et le tour contre { $markers } jeton Risque.
               *[other] Échange { $cards } cartes et le tour contre { $markers } jetons Risque.
            }
    }
message-coach-secures =
    { $cards ->
        [one] Assure { $cards } carte et relance.
       *[other] Assure { $cards } cartes et relance.
    }
message-coach-banks =
    { $cards ->
        [one] Assure { $cards } carte.
       *[other] Assure { $cards } cartes.
    }
message-coach-rolls =
    { $goal ->
        [finish] Atteint l’arrivée dans { $chance } des cas.
       *[card] Franchit la carte suivante dans { $chance } des cas.
    }
message-coach-rolls-with-risk =
    { $goal ->
        [finish] Atteint l’arrivée dans { $chance } des cas, ou { $helped } avec un jeton Risque.
       *[card] Franchit la carte suivante dans { $chance } des cas, ou { $helped } avec un jeton Risque.
    }
message-coach-jumps =
    { $cards ->
        [one] Saute une carte plus loin.
       *[other] Saute { $cards } cartes plus loin.
    }
message-coach-regains =
    { $markers ->
        [one] Rend un jeton Risque en cas de réussite.
       *[other] Rend { $markers } jetons Risque en cas de réussite.
    }
message-coach-at-stake =
    { $cards ->
        [one] Une carte est en jeu.
       *[other] { $cards } cartes sont en jeu.
    }
message-coach-nothing-at-stake = Aucune carte n’est en jeu.
message-coach-either-way = Une réussite met tes chances à { $passed }, et un échec à { $missed }.
message-coach-saves-cards =
    { $cards ->
        [one] Sauve une carte et le lancer dans { $chance } des cas.
       *[other] Sauve { $cards } cartes et le lancer dans { $chance } des cas.
    }
message-coach-saves-roll = Sauve le lancer dans { $chance } des cas.
message-coach-leaves-markers =
    { $markers ->
        [0] Ne laisse aucun jeton Risque.
        [one] Laisse un jeton Risque.
       *[other] Laisse { $markers } jetons Risque.
    }
message-coach-starts-again =
    { $markers ->
        [one] Repart avec { $markers } jeton Risque.
       *[other] Repart avec { $markers } jetons Risque.
    }
message-coach-keeps-markers =
    { $markers ->
        [one] Garde { $markers } jeton Risque.
       *[other] Garde { $markers } jetons Risque.
    }
message-coach-gives-up-cards =
    { $cards ->
        [one] Abandonne { $cards } carte.
       *[other] Abandonne { $cards } cartes.
    }
message-coach-gives-up-turn = Cède le tour.
message-coach-leads =
    { $cards ->
        [one] Mène d’une carte.
       *[other] Mène de { $cards } cartes.
    }
message-coach-trails =
    { $cards ->
        [one] Reste à une carte de la tête.
       *[other] Reste à { $cards } cartes de la tête.
    }
message-coach-level = Rejoint la tête de la course.

## What the figures rest on

message-coach-for-this-round = Les chances valent pour cette manche.
message-coach-solved = Résolu pour { $players } joueurs, mais pas exactement : depuis le départ, personne ne gagnerait plus de { $gain_points } point en jouant autrement.
message-coach-game-over = La partie est terminée.
message-coach-exact = Exact, si les deux camps jouent au mieux.
message-coach-estimated = Estimé d’après les cartes que voit la personne qui doit jouer.
message-coach-review-estimated = Estimé d’après ce que chaque camp pouvait voir, et exact une fois les pioches vides. La courbe est la moyenne des deux estimations.
message-coach-review-one-sided =
    { PERSON($seat) ->
        [you] Estimé d’après ce que tu pouvais voir. L’autre main est inconnue, donc ses coups ne sont pas jugés.
       *[other] Estimé d’après ce que { $seat } pouvait voir. L’autre main est inconnue, donc ses coups ne sont pas jugés.
    }
message-coach-estimated-race = Estimé d’après des courses plus petites : le calcul pour { $players } joueurs prend plus de temps.
message-coach-approximate = Approximatif : sur ce parcours, le calcul ne se stabilise pas.
message-coach-unexplained-totten = Le reste vient des mains cachées qui se dévoilent, et des propres erreurs du coach.
message-coach-unexplained-rennen = Le reste vient de l’imprécision des chiffres du coach.

## A review's parts, and what brought luck

message-coach-place =
    { $place ->
        [first] Première place
        [second] Deuxième place
       *[third] Troisième place
    }
message-coach-round = Manche { $round }
message-coach-deal = La donne
message-coach-drawing = Piocher { $cards }
message-coach-risk-die =
    { $face ->
        [green] Le vert du dé Risque
        [red] Le rouge du dé Risque
       *[other] Le { $face } du dé Risque
    }
message-coach-rolling = Un lancer de { $total }
message-coach-rolling-against = Un lancer de { $total } contre { $against }
