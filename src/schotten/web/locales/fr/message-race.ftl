## Amounts, which the sentences below take as objects

message-race-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
message-race-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
message-race-no-points = moins d’un point
message-race-often =
    { $die ->
        [with] dans { $chance } des cas (avec le dé Risque quand il en vaut la peine)
       *[without] dans { $chance } des cas
    }

## Rolling on, or stopping

message-race-roll =
    { $colour ->
        [red] tenter le rouge
        [yellow] tenter le jaune
       *[plain] relancer
    }
message-race-duel = le duel
message-race-good-roll = S’arrêter laisse passer un bon pari : { $roll } réussit { $often } et rapporte alors { $gain }, tandis qu’un échec coûte { $cards } et { $cost }.
message-race-free-roll = Il n’y a rien à perdre : { $roll } réussit { $often } et rapporte alors { $gain }, et même un échec vaut mieux que de s’arrêter ici.
message-race-bad-roll = Le risque est trop grand : { $roll } échoue { $often } et coûte alors { $cards } et { $cost }, tandis qu’une réussite rapporte { $gain } par rapport à l’arrêt.
message-race-sure-roll = S’arrêter fait perdre un lancer qui ne peut pas échouer et qui rapporte { $gain }.
message-race-secure-not-stop = Assurer met les mêmes { $cards } à l’abri et te laisse la main. S’arrêter fait perdre ce lancer.
message-race-secure-not-roll = Assurer d’abord mettrait { $cards } à l’abri sans empêcher de lancer. Sans cela, elles sont en jeu à chaque nouveau lancer.
message-race-secure-loses-marker = Assurer fait renoncer au jeton Risque que rendrait la carte suivante, une fois franchie.
message-race-secure-leaves-start = Assurer retire ton repère du départ, où un échec te rendrait tes jetons Risque.

## The risk die, and going back for risk markers

message-race-turn = le tour
message-race-turn-and = le tour et { $cards }
message-race-good-risk = Garder le jeton laisse passer un bon pari : le dé Risque sauve { $saved } dans { $chance } des cas et rapporte alors { $gain }, tandis qu’un jeton dépensé en vain coûte { $cost }.
message-race-bad-risk = Le jeton vaut plus que cet essai : le dé Risque sauve { $saved } dans { $chance } des cas et rapporte alors { $gain }, tandis qu’un jeton dépensé en vain coûte { $cost }.
message-race-idle-withdrawal = Repartir du départ coûte { $cards } et le tour, sans rendre de jeton Risque puisqu’il n’en manque aucun.
message-race-bad-withdrawal =
    { $markers ->
        [one] Repartir du départ coûte { $cards } et le tour : c’est trop pour { $markers } jeton Risque.
       *[other] Repartir du départ coûte { $cards } et le tour : c’est trop pour { $markers } jetons Risque.
    }
message-race-good-withdrawal =
    { $markers ->
        [one] Lancer laisse passer un bon échange : repartir du départ coûte { $cards } et le tour, et rend { $markers } jeton Risque.
       *[other] Lancer laisse passer un bon échange : repartir du départ coûte { $cards } et le tour, et rend { $markers } jetons Risque.
    }

## Red or yellow

message-race-colour-odds =
    { $die ->
        [with] il réussit dans { $yellow } des cas, contre { $red } pour le rouge (avec le dé Risque quand il en vaut la peine)
       *[without] il réussit dans { $yellow } des cas, contre { $red } pour le rouge
    }
message-race-good-yellow = Le jaune est le meilleur pari : { $odds }, mais { $prize }.
message-race-bad-yellow = Le jaune est trop difficile : { $odds }. Certes, { $prize }, mais cela ne compense pas.
message-race-idle-yellow = Le jaune n’apporte rien de plus ici, et { $odds }.
message-race-easy-yellow = Le jaune est ici le chiffre le plus facile : { $odds }.
message-race-prize-jump = une réussite fait sauter { $cards } et rapporte ainsi { $gain } de plus
message-race-prize-safety = un échec évite le recul de { $cards } du rouge et épargne ainsi { $gain }
message-race-prize-marker = une réussite rend un jeton Risque et rapporte ainsi { $gain } de plus
message-race-prize-finish = une réussite mène à l’arrivée et rapporte ainsi { $gain } de plus

## What tips the balance

message-race-finishes = Une réussite mène à l’arrivée.
message-race-refilled = Un échec ramène au départ, où les jetons Risque dépensés te sont rendus.
message-race-hard-again = Si tu recules, le { $number } est de nouveau devant toi.
message-race-rival-near = Quelqu’un d’autre n’est plus qu’à { $cards } de l’arrivée.
message-race-jumps = Une réussite fait aussi sauter { $cards }.
message-race-regains = Une réussite rend aussi un jeton Risque.
message-race-easy-next = La carte d’après ne demande qu’un { $number }.
message-race-trails = En t’arrêtant, tu restes { $cards } derrière.
message-race-setback = Sur cette carte, un échec sur le rouge fait même reculer le repère de { $cards }.
message-race-leads = En t’arrêtant, tu mènes de { $cards }.
message-race-try-later = Après un arrêt, tu peux tenter la carte au prochain tour sans risquer ton avance.
message-race-no-markers = Il ne reste aucun jeton Risque pour sauver un lancer trop faible.
message-race-last-marker = C’est ton dernier.
message-race-hard-ahead = Le { $number } reste à venir.
message-race-unclear = Aucune cause ne se détache : l’autre coup fait mieux dans les tours qui suivent.
