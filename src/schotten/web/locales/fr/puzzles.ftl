puzzles = Énigmes
endgames = Fins de partie
    .text = La pioche est vide, donc tu connais les deux mains. Un seul coup gagne.
grade-easy = Facile
    .task = Gagne en deux tours
    .title = Facile : trouve le seul coup gagnant
grade-medium = Moyen
    .task = Gagne en trois tours
    .title = Moyen : trouve le seul coup gagnant
grade-hard = Difficile
    .task = Gagne en quatre tours ou plus
    .title = Difficile : trouve le seul coup gagnant
earlier = Avant la fin de partie
    .text = Tu ne connais que ta main. Le meilleur coup a au moins 8 points d’avance.
grade-opening = Ouverture
    .task = Trouve le meilleur coup
    .title = Ouverture : trouve le meilleur coup
grade-middle = Milieu de partie
    .task = Trouve le meilleur coup
    .title = Milieu de partie : trouve le meilleur coup
blunders = Mes propres gaffes
    .count =
        { $count ->
            [one] { $count } position
           *[other] { $count } positions
        }
    .text = Tirées des bilans de mes parties
    .empty = Fais le bilan d’une de tes parties, et tu retrouveras ici chacune de ses gaffes.
shelf-solved = Résolues
    .count =
        { $done ->
            [one] { $done } résolue sur { $all }
           *[other] { $done } résolues sur { $all }
        }
shelf-solve = Résoudre

## One puzzle

puzzle = Énigme
    .all = Toutes les énigmes
    .unopened = Impossible d’ouvrir cette énigme
    .theirs = Ton adversaire a en main
    .lead = Un coup est loin devant tous les autres.
    .reveal = Voir la solution
    .next = Énigme suivante
    .skip = Passer
    .play = Jouer la suite
own-blunder = Tu as déjà vu cette position
    .text = Ton coup, « { $move } », a coûté { $points } points. Trouve mieux.
    .missing = Une gaffe n’est gardée que dans le navigateur qui a fait le bilan de sa partie.
attempt =
    { $outcome ->
        [wins] { $move } : c’est gagné
        [loses] { $move } : c’est perdu
       *[open] { $move } donne { $chance }
    }
attempt-right = Bravo ! { attempt }
attempt-answer = Voici la solution. { attempt }
attempt-reply = La riposte : { $move }.
attempt-better = Il existe un coup qui donne { $chance }.
