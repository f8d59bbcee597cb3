training = Entraînement
today = Les dix du jour
    .due =
        { $due ->
            [0] D’abord tes nouvelles erreurs, puis des positions choisies selon tes points faibles.
            [one] Une position est à revoir. De nouvelles suivront.
           *[other] { $due } positions sont à revoir.
        }
    .done = Positions traitées aujourd’hui : { $done } sur { $all }.
    .start = S’entraîner
lessons = Leçons
    .text = Ce qui coûte le plus vient en premier. Chaque leçon a son exercice, qui commence par tes propres erreurs.
lessons-game = Jeu
lessons-further = Autres exercices
drill = S’exercer
lessons-worth = Points par partie : { $points }
drill-solved = Résolues
    .count =
        { $done ->
            [one] { $done } résolue sur { $all }
           *[other] { $done } résolues sur { $all }
        }
drill-mistakes = Toutes mes erreurs
    .text = Tes erreurs s’ajoutent ici à chaque bilan de partie.
drill-endgames = Fins de partie
    .text = La pioche est vide, donc tu connais les deux mains. Un seul coup gagne.
drill-puzzles = Énigmes créées ici
    .text = Par la commande « schotten puzzles ».

## A round of positions

round-count = { $number } sur { $all }
round-over = Terminé : { $right } sur { $all }.
    .missed = Ce que tu as manqué reviendra dans les prochains jours.
round-empty = Rien à travailler ici pour l’instant. Joue une partie, et ses erreurs y apparaîtront.
round-more = Dix de plus
round-lessons = Toutes les leçons
round-progress = Mes progrès

## One position

position-find = Trouve un bon coup
position-grade-easy = Facile : trouve le seul coup gagnant
position-grade-medium = Moyen : trouve le seul coup gagnant
position-grade-hard = Difficile : trouve le seul coup gagnant
position-shipped = Une position tirée d’une vraie partie.
position-mine = Tu as fait une erreur ici dans une partie.
position-theirs = Ton adversaire a en main
position-right = Bravo : { $move }
position-wrong = Hélas non : { $move }
position-best = Le premier choix du coach est « { $move } ».
position-reply = La riposte : { $move }.
position-made = Dans ta partie, tu as choisi « { $move } ».
position-returns =
    { $days ->
        [0] Cette position revient aujourd’hui.
        [one] Cette position revient demain.
       *[other] Cette position revient dans { $days } jours.
    }
position-next = Suivante
position-play = Jouer la suite
position-skip = Passer
position-unopened = Impossible d’ouvrir cette position
position-gone = Cette position n’est pas ici
    .text = C’est peut-être une erreur gardée dans un autre navigateur, ou une énigme qu’un exercice a remplacée.
