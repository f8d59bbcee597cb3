## Why a move is good. A reason is a few of these short sentences, whose subject is the move.

message-coach-reason = { $points }
message-coach-looks-at =
    { $count ->
        [one] Permet de voir une nouvelle carte.
       *[other] Permet de voir { $count } nouvelles cartes.
    }
message-coach-passes = Ne coûte rien, puisqu’aucune carte { -clan } ne peut être posée.
message-coach-takes-stone = Prend la { -stone } { $stone }, que l’adversaire ne peut plus gagner.
message-coach-leaves-unclaimed =
    { $count ->
        [one] Ne revendique pas la { -stone } { $stones }.
       *[other] Ne revendique pas les { -stones } { $stones }.
    }
message-coach-nothing-to-claim = Il n’y a plus rien à revendiquer.
message-coach-draws-tactic = Donne une carte Tactique, jouable dès le prochain tour.
message-coach-draws-barred-tactic = Donne une carte Tactique, jouable seulement quand l’adversaire en aura joué une.
message-coach-draws-clan = Donne l’une des { $unseen } cartes { -clan } encore inconnues.
message-coach-draws-to-outs =
    { $outs ->
        [one] Sur { $unseen } cartes { -clan } inconnues, { $outs } convient pour { -a-colour-run } ou { -a-three-of-a-kind }.
       *[other] Sur { $unseen } cartes { -clan } inconnues, { $outs } conviennent pour { -a-colour-run } ou { -a-three-of-a-kind }.
    }
message-coach-returns-useful = Renonce à une carte qui ferait { $made_kind } sur la { -stone } { $stone }.
message-coach-returns =
    { $place ->
        [top] Repose { $card } sur sa pioche.
       *[bottom] Glisse { $card } sous sa pioche, hors du jeu le plus longtemps possible.
    }
message-coach-makes-room = Fait de la place sur la { -stone } { $stone }.
message-coach-breaks-up = Casse la combinaison adverse ({ $theirs_name }) sur la { -stone } { $stone }.
message-coach-takes-card = Enlève { $card } à l’adversaire sur la { -stone } { $stone }.
message-coach-mud = Impose quatre cartes par côté sur la { -stone } { $stone }.
message-coach-mud-undoes = Impose quatre cartes par côté sur la { -stone } { $stone }, ce qui défait la combinaison adverse ({ $theirs_name }).
message-coach-blind = Ne fait compter que la somme sur la { -stone } { $stone } : { $ours } contre { $theirs } pour l’instant.
message-coach-adds-to-sum = Augmente la somme sur la { -stone } { $stone } : { $ours } contre { $theirs } pour l’instant.
message-coach-gives-up-stone = Abandonne la { -stone } { $stone }, où { $made } ne suffit pas.
message-coach-completes = Complète { $made } sur la { -stone } { $stone }.
message-coach-concedes-stone = Abandonne la { -stone } { $stone }.
message-coach-builds =
    { $how ->
        [opens] Ouvre la { -stone } { $stone } et garde { $plan }.
        [answers] Répond sur la { -stone } { $stone } et garde { $plan }.
       *[adds] Renforce la { -stone } { $stone } et garde { $plan }.
    }
message-coach-saves =
    { $how ->
        [opens] Ouvre la { -stone } { $stone } et réserve { $held } pour { $goal_kind } ailleurs.
        [answers] Répond sur la { -stone } { $stone } et réserve { $held } pour { $goal_kind } ailleurs.
       *[adds] Renforce la { -stone } { $stone } et réserve { $held } pour { $goal_kind } ailleurs.
    }
message-coach-lays =
    { $how ->
        [opens] Ouvre la { -stone } { $stone }.
        [answers] Répond sur la { -stone } { $stone }.
       *[adds] Renforce la { -stone } { $stone }.
    }
message-coach-proves =
    { $count ->
        [one] Assure la { -stone } { $stones }, à revendiquer au prochain tour.
       *[other] Assure les { -stones } { $stones }, à revendiquer au prochain tour.
    }
message-coach-wins-stones =
    { $count ->
        [one] Gagne la { -stone } { $stones }.
       *[other] Gagne les { -stones } { $stones }.
    }
message-coach-shows-proof =
    { $count ->
        [one] Révèle la carte qui assure la { -stone } { $stones }.
       *[other] Révèle la carte qui assure les { -stones } { $stones }.
    }
message-coach-claims-proved =
    { $count ->
        [one] Revendique la { -stone } { $stones }, déjà assurée.
       *[other] Revendique les { -stones } { $stones }, déjà assurées.
    }
message-coach-wins-round = Gagne la manche.
message-coach-lets-prove =
    { $count ->
        [one] Donne à l’adversaire la preuve pour la { -stone } { $stones }.
       *[other] Donne à l’adversaire la preuve pour les { -stones } { $stones }.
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

## A plan for a side, as the object of a verb

message-coach-outs = { $count } cartes utiles
message-coach-outs-named =
    { $count ->
        [one] une carte utile ({ $cards })
       *[other] { $count } cartes utiles ({ $cards })
    }
message-coach-plan-sure = { $goal }
message-coach-plan-hope = { $outs } pour { $goal_kind }
message-coach-plan-hope-more = { $outs } pour { $goal_kind } ou mieux
message-coach-plan-winning = { $outs } pour battre le côté adverse
message-coach-plan-with = { $goal } avec { $held } de ta main
message-coach-plan-safe = { $plan } (imbattable avec des cartes { -clan })

## What the figures rest on

message-coach-for-this-round = Les chances valent pour cette manche.
message-coach-solved = Résolu pour { $players } joueurs, mais pas exactement : depuis le départ, personne ne gagnerait plus de { $gain_points } point en jouant autrement.
message-coach-game-over = La partie est terminée.
message-coach-exact = Exact, si les deux camps jouent au mieux.
message-coach-estimated = Estimé d’après les cartes que voit la personne qui doit jouer.
message-coach-review-estimated = Estimé d’après ce que chaque camp pouvait voir, et exact une fois les pioches vides.
message-coach-review-one-sided =
    { PERSON($seat) ->
        [you] Estimé d’après ce que tu pouvais voir. L’autre main est inconnue, donc ses coups ne sont pas jugés.
       *[other] Estimé d’après ce que { $seat } pouvait voir. L’autre main est inconnue, donc ses coups ne sont pas jugés.
    }
message-coach-estimated-race = Estimé d’après des courses plus petites : le calcul pour { $players } joueurs prend plus de temps.
message-coach-approximate = Approximatif : sur ce parcours, le calcul ne se stabilise pas.

## A review's parts, and what brought luck

message-coach-place =
    { $place ->
        [first] Première place
        [second] Deuxième place
       *[third] Troisième place
    }
message-coach-round = Manche { $round }
message-coach-deal = La donne
message-coach-drawing = Avoir pioché { $cards } avant ce coup
message-coach-risk-die =
    { $face ->
        [green] Le vert du dé Risque
        [red] Le rouge du dé Risque
       *[other] Le { $face } du dé Risque
    }
message-coach-rolling = Un lancer de { $total }
message-coach-rolling-against = Un lancer de { $total } contre { $against }
