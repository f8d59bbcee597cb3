setup-failed = Impossible de préparer une partie
setup-variant = Variante
setup-invite = Créer l’invitation
setup-start = Commencer la partie

## Seats and the clock

seat-kind-me = Joue ici
seat-kind-invite = Inviter par lien
seat-name = Nom
    .label = Nom du joueur { $letter }
player-count = Combien
    .option = { $count } joueurs
starter = Qui commence
    .random = Au hasard
turn-time = Temps de réflexion
    .none = Sans pendule
turn-timeout = Une fois écoulé
    .lose = C’est perdu
    .bot = Un bot prend le relais

## A game's options, by the server's name for each. One that is missing here reads as the server words it.

option-tactics = Cartes Tactique
    .help = Une seconde pioche de dix cartes qui bousculent les règles.
option-expert = Expert
    .help = Tu ne revendiques les { -stones } qu’au début de ton tour.
option-claims = Revendication manuelle
    .help = Repère toi-même les { -stones } que tu as gagnées, comme à une vraie table.
option-places = Jouer le classement
    .help = Après la victoire, les autres continuent la course.
option-real_dice = Vrais dés
    .help = Lance tes propres dés, et indique leur résultat.
match-length = Durée
    .option =
        { $count ->
            [one] Une manche
           *[other] Un match en { $count } manches
        }

## Schotten Rennen's track

course-basic = De base
    .hint = Les douze cartes blanches, mélangées.
course-pro = Course pro
    .hint = Quatre cartes rouges sont ajoutées au mélange. Choisis-les, ou laisse faire le hasard.
course-own = Mon parcours
    .hint = Choisis une carte pour la modifier. La dernière est l’arrivée.
reds-wanted = Choisis quatre cartes rouges, ou aucune pour laisser faire le hasard.
track-reset = Repartir de ma boîte
    .question = Repartir de ta boîte ?
    .text = Ses cartes blanches remplacent le parcours que tu as composé.
    .confirm = Remplacer le parcours
red-cards = Cartes rouges
box = Ma boîte
    .own = Les parcours sont tirés de ta propre boîte.
    .assumed = Certains nombres sont des suppositions. Tu as le jeu ? Indique les tiens.
    .no-pro = Ta boîte ne permet pas de course pro.
    .text = Choisis une carte et donne-lui le nombre inscrit sur la tienne. Toutes les prochaines courses dans ce navigateur seront tirées de ces cartes.
    .whites = Cartes blanches
    .save = Enregistrer ma boîte
box-reset = Utiliser les cartes supposées
    .question = Utiliser les cartes supposées ?
    .text = Les nombres que tu as indiqués pour tes propres cartes seront effacés.
    .confirm = Effacer ma boîte
edit-card = Carte { $position } : { $card }
    .kind = Type
    .white = Blanche
    .number = Nombre
    .free = Libre
    .occupied = Occupée
    .red = Rouge
    .yellow = Jaune
