referee = Arbitre
    .game = Jeu
no-ruling = Pas de verdict possible
undo = Annuler
clear = Effacer
    .question = Tout recommencer ?
    .text = Ce que tu as saisi sera effacé.
share-position = Partager cette position
    .text = Le lien contient la position telle qu’elle est maintenant.
    .link = Lien vers cette position

## Schotten Totten

side-left = Gauche
side-right = Droite
picker = { -Stone } { $stone }
    .side = Côté
    .count = { $side } : { $count } sur { $size }
    .first = Complété en premier, en cas d’égalité
    .done = Terminé
discard-picker = Défausse
    .text = Seules ses cartes { -clan } comptent pour une preuve.
rulings = { -Stones }
    .text = Indique les cartes de chaque { -stone }, même déjà revendiquée : une preuve utilise toutes les cartes visibles.
    .side = { -Stone } { $stone }, { $side } :
ruling-open = Rien à revendiquer pour l’instant.
ruling-claim = { $side } peut la revendiquer.
with-tactics = Cartes Tactique
    .hint = Les troupes d’élite, le { -mud }, le { -blind } et la défausse.
    .removed = Des cartes ont été retirées. « Annuler » les remet en place.

## Schotten Rennen

racer-blue = Bleu
racer-red = Rouge
racer-green = Vert
racer-yellow = Jaune
race-setup = Préparer la course
    .text = Choisis chaque carte et règle-la comme la tienne. La dernière est l’arrivée.
    .marker = Repère de { $who }
    .risk = Jetons Risque de { $who }
    .position =
        { $card ->
            [0] Départ
           *[other] Carte { $card }
        }
    .turn = À qui le tour
    .go = C’est parti
