## Where a study starts

analysis-resume = Dernière analyse
analysis-hand =
    .text = Tu as joué avec de vraies cartes ? Touche ta main de départ.
    .laid = Les cartes de l’arbitre sont sur la table, les tiennes à gauche. Touche ta main.
    .count = Ma main : { $count } sur { $size }
analysis-setup = Main et règles
    .text = Les coups déjà saisis sont conservés.
    .correct = Corriger la mise en place
    .rules = Changer les règles
    .turn = Repartir de ce tour
    .save = Garder cette mise en place
analysis-claimed = La { -stone } { $stone } est revendiquée
    .mine = Tes cartes la remportent.
    .theirs = Les cartes de ton adversaire la remportent.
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
    .name = Indiquer la carte
analysis-chances = Les chances de gain de chaque coup
analysis-stones = Sous chaque { -stone } figurent tes chances de la remporter.
    .unknown = La carte que tu as piochée au coup { $number } est inconnue, donc il n’y a pas de chiffres.
    .manual = Touche une { -stone } quand elle est revendiquée. Elle s’allume dès que c’est possible.
analysis-late = Dans cette partie, les { -stones } sont revendiquées plus tard. Désormais, touche une { -stone } quand elle l’est.
    .go-on = Pas encore revendiquée : continuer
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
analysis-back = Coup précédent
analysis-forward = Coup suivant
analysis-end = Dernier coup
analysis-correct = Corriger ce coup
    .draw = Juste la carte piochée
    .claim = Non revendiquée
    .omit = Le retirer
analysis-correcting = Saisis le bon coup à la place de « { $move } ».
analysis-misfit = Le coup { $number } ne convient pas. Il est conservé, avec toute la suite.
analysis-cut = Effacer à partir d’ici
analysis-promote = En faire la ligne principale
analysis-record = Notation
analysis-share-turn = Ce tour seulement
    .hint = Sans les coups précédents, le lien est assez court pour un code QR.
analysis-new = Nouvelle analyse
