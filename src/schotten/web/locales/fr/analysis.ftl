## Where a study starts

analysis-resume = Dernière analyse
analysis-hand = Ma main de départ
    .text = Tu as joué avec de vraies cartes ? Touche ta main de départ.
    .laid = Les cartes de l’arbitre sont sur la table, les tiennes à gauche. Touche ta main.
    .count = Ma main : { $count } sur { $size }
    .correct = Corriger ma main
    .save = Garder cette main
analysis-starter = Qui commence
    .me = Moi
analysis-begin = Saisir les coups
analysis-deal = Distribuer les deux mains
analysis-variants = Variantes
analysis-race = Préparer une course
    .text = Compose ton parcours, puis saisis chaque choix et chaque lancer.
analysis-round = Manche { $round }
    .which = Quelle manche ?
analysis-unopened = Impossible d’ouvrir cette position

## The board

analysis-drawn =
    { $count ->
        [one] Quelle carte as-tu piochée ?
       *[other] Quelles { $count } cartes as-tu piochées ?
    }
    .skip = Je ne sais plus
analysis-chances = Les chances de gain de chaque coup
analysis-stones = Sous chaque borne figurent tes chances de la remporter.
    .unknown = Une carte de ta main est inconnue, donc il n’y a pas de chiffres. Reviens au coup où tu l’as piochée pour l’indiquer.
analysis-basis-exact = Exact
analysis-basis-estimate = Estimation
analysis-basis-refining = Calcul…
analysis-likely = Cartes probables de l’adversaire
    .text = La probabilité que chacune soit dans sa main, d’après les coups déjà joués.

## The lines

analysis-moves = Coups
    .none = Chaque coup joué sur la table s’affiche ici.
analysis-move = Coup { $number } : { $move }
    .drew = { $move }, pioche { $cards }
    .dice = { $move } : { $dice }
analysis-face-green = vert
analysis-face-red = rouge
analysis-or = ou
analysis-start = Début
analysis-back = Coup précédent
analysis-forward = Coup suivant
analysis-end = Dernier coup
analysis-correct = Corriger ce coup
    .draw = Juste la carte piochée
analysis-correcting = Saisis le bon coup à la place de « { $move } ».
analysis-misfit = Le coup { $number } ne convient pas. Il est conservé, avec toute la suite.
analysis-cut = Effacer à partir d’ici
analysis-promote = En faire la ligne principale
analysis-record = Notation
analysis-new = Nouvelle analyse
