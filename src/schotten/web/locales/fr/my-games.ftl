my-games = Mes parties
    .empty = Pas encore de partie. Celles que tu joues dans ce navigateur s’affichent ici.
    .play = Jouer une partie
    .more = Afficher plus
removal = Retirer cette partie ?
    .over = Elle disparaît de cette liste et de tes statistiques. Ouvre son lien pour la retrouver.
    .playing = Ce n’est pas un abandon, et la pendule continue de tourner. Ouvre son lien pour la retrouver.

## Opening a record

record-open = Ouvrir une notation
record-paste = Colle une notation ou une position
    .empty = Colle d’abord une notation, ou choisis un fichier.
    .file = Choisir un fichier
    .open = Ouvrir
record-too-large = Cela dépasse 1 Mo : ce n’est pas la notation d’une partie.
record-fault = { $file } : { $fault }
resume = Reprendre : { $game }
    .person = Une personne ici
    .action = Reprendre

## Statistics

statistics = Statistiques
    .choice = Où j’en suis
    .empty = Aucune partie de { $game } terminée pour l’instant.
    .against = Contre
    .played = Jouées
    .won = Gagnées
    .share = Part
    .people = Humains
    .progress = Mes progrès
record-letters = Tu peux nommer les cartes en français, comme « 7 vert ». Une lettre seule est en anglais : g7 est le 7 vert, y7 le 7 jaune.
read-cards = Les cartes telles qu’elles ont été lues
read-hand = Main
read-stone = { -Stone } { $stone }
read-discard = Défausse
