## Moves that Schotten Totten refuses

message-totten-cannot-claim = Tu ne peux pas revendiquer la { -stone } { $stone }.
message-totten-claims-are-automatic = Dans cette partie, les { -stones } sont revendiquées automatiquement.
message-totten-claims-come =
    { $when ->
        [before] Les { -stones } se revendiquent juste avant de jouer.
       *[after] Les { -stones } se revendiquent juste après avoir joué.
    }
message-totten-draws-are-automatic = La pioche est automatique, sauf s’il reste des cartes dans les deux paquets.
message-totten-no-return-now = On ne remet des cartes qu’après avoir pioché pour { -the-recruiter }.
message-totten-not-now = Ce n’est pas possible à ce moment de ton tour.
message-totten-target-not-there =
    { $side ->
        [own] Avec { $ruse }, tu prends une carte de ton côté, et { $target } n’y est pas.
       *[other] Avec { $ruse }, tu prends une carte du côté adverse, et { $target } n’y est pas.
    }
message-totten-game-over = La partie est terminée.
message-totten-play-now = Joue une carte, ou passe si tu ne peux poser aucune carte { -clan }.
message-totten-recruit-now = C’est le moment de piocher pour { -the-recruiter } : « draw { -typed-clan } » ou « draw tactic ».
message-totten-return-now = Remets maintenant une carte de ta main : « return » suivi de la carte.
message-totten-claim-now = Revendique maintenant des { -stones } : « claim » suivi du numéro de la { -stone }, ou « done ».
message-totten-draw-now = Pioche maintenant une carte : « draw { -typed-clan } » ou « draw tactic ».
message-totten-cannot-pass = Tu ne peux pas passer tant que tu peux poser une carte { -clan }.
message-totten-claimed-already =
    { PERSON($seat) ->
        [you] Tu as déjà revendiqué la { -stone } { $stone }.
       *[other] { SUBJECT($seat) } a déjà revendiqué la { -stone } { $stone }.
    }
message-totten-side-full = Ton côté de la { -stone } { $stone } est plein.
message-totten-no-tactics = Cette partie se joue sans cartes Tactique, et { $card } en est une.
message-totten-not-held = Tu n’as pas { $card } en main.
message-totten-cannot-hold =
    { PERSON($seat) ->
        [you] Tu ne peux pas avoir { $card } en main.
       *[other] { SUBJECT($seat) } ne peut pas avoir { $card } en main.
    }
message-totten-no-unknown-card =
    { $deck ->
        [clan] Cette main ne contient aucune carte { -clan } inconnue.
       *[tactic] Cette main ne contient aucune carte Tactique inconnue.
    }
message-totten-cannot-draw = Impossible de piocher { $card } ici.
message-totten-card-at-stone = Cette carte est sur la { -stone } { $stone }.
message-totten-card-discarded = Cette carte est dans la défausse.
message-totten-card-in-hand =
    { PERSON($seat) ->
        [you] Tu as cette carte en main.
       *[other] { SUBJECT($seat) } a cette carte en main.
    }
message-totten-card-in-deck = Cette carte a sa place dans la pioche.
message-totten-next-card-is = La prochaine carte de cette pioche est { $card }.
message-totten-draws-otherwise = Cartes piochées par ce coup : { $count } ; cartes nommées : { $named }. Écris « = » sur la ligne qui pioche : celle de la carte, sinon « done » ou « draw ».
message-totten-drawn-from-other =
    { $deck ->
        [clan] Ce coup pioche une carte { -clan }, mais nomme une carte Tactique.
       *[tactic] Ce coup pioche une carte Tactique, mais nomme une carte { -clan }.
    }
message-totten-tactic-lead = Tu as joué plus de cartes Tactique que ton adversaire : attends l’égalité pour en jouer une autre.
message-totten-second-joker = Tu as déjà joué un { -joker }, et chaque camp ne peut en jouer qu’un.
message-totten-empty-decks = Les deux pioches sont vides : { -the-recruiter } n’a rien à piocher.
message-totten-target-in-no-formation = Avec { $ruse }, tu prends une carte dans une combinaison, et { $target } n’est dans aucune.
message-totten-target-is-wild = Avec { $ruse }, tu ne prends que des cartes { -clan }, pas { $target }.
message-totten-target-claimed = La { -stone } { $stone } est revendiquée, donc { $target } reste en place.
message-totten-target-there-already = La { -stone } { $stone } a déjà { $target } : déplace cette carte ailleurs, ou défausse-la.

## Moves that Schotten Rennen refuses

message-rennen-only-after-short =
    { $action ->
        [risk] Tu ne peux risquer qu’après un lancer trop faible, et s’il te reste un jeton Risque.
       *[fail] Tu ne peux renoncer qu’après un lancer trop faible, et s’il te reste un jeton Risque.
    }
message-rennen-finished-already =
    { PERSON($seat) ->
        [you] Tu as déjà terminé.
       *[other] { SUBJECT($seat) } a déjà terminé.
    }
message-rennen-left-already =
    { PERSON($seat) ->
        [you] Tu as déjà quitté la course.
       *[other] { SUBJECT($seat) } a déjà quitté la course.
    }
message-rennen-race-over = La course est terminée.
message-rennen-choose-first = Tu as fait { $total } et il te faut { $needed } : choisis d’abord de risquer ou de renoncer.
message-rennen-must-roll-on = Après avoir assuré, tu dois relancer.
message-rennen-withdraw-from-start = Tu ne peux pas repartir : ton repère est déjà sur le départ.
message-rennen-withdraw-too-late = Tu ne peux repartir qu’au début de ton tour, avant de lancer.
message-rennen-stop-too-soon = Tu ne peux pas encore t’arrêter : un tour commence par un lancer.
message-rennen-secure-not-last = Tu ne peux assurer que si tu as commencé le tour en dernière place, sans personne à égalité.
message-rennen-secure-wrong-card = Tu ne peux assurer qu’à la cinquième ou à la dixième carte d’un tour, pas après { $passed }.
message-rennen-finish-from-start = Tu ne peux pas lancer pour l’arrivée tant que ton repère est sur le départ.
message-rennen-no-yellow = La carte suivante, { $card }, n’a pas de nombre jaune.
message-rennen-no-duel = La carte suivante, { $card }, n’est pas un duel.
message-rennen-duel-yourself = Tu ne peux pas te défier toi-même : désigne un adversaire.
message-rennen-duel-absent = Impossible de défier { $seat }, qui n’est pas dans la course.
message-rennen-duel-takes-two-rolls = Un duel demande deux lancers, celui de l’adversaire d’abord, comme dans « { $move } = 2 3, 4 4 ».
message-rennen-takes-one-roll = La carte suivante n’est pas un duel : indique deux dés, comme dans « { $move } = 3 4 ».

## What the coach can't answer

message-coach-hand-missing = La notation ne dit pas ce que { $seat } a en main : ajoute une ligne « Hand { $seat }: » ou « Seed: ».
message-coach-track-missing = La notation ne donne pas le parcours : ajoute une ligne « Track: » ou « Seed: ».
message-coach-no-move-left = La partie est terminée : il n’y a plus de coup à conseiller.
message-coach-hint-not-your-turn = Un conseil est réservé à la personne qui doit jouer.
message-coach-review-needs-moves = Il n’y a pas encore de coup pour un bilan. Demande plutôt un conseil.
message-coach-review-needs-hand = Un bilan a besoin de la main de départ d’un camp, sans carte inconnue.
message-coach-hand-unknown =
    { PERSON($seat) ->
        [you] C’est à toi de jouer, mais ta main a des cartes inconnues, et le coach a besoin de toute la main.
       *[other] C’est à { $seat } de jouer, mais sa main a des cartes inconnues, et le coach a besoin de toute la main.
    }
message-coach-odds-not-your-turn = Les chances se jugent d’après la main de la personne qui doit jouer.

## What a table refuses

message-refused-puzzle-damaged = Cette énigme est endommagée.
message-refused-too-many =
    { $what ->
        [requests] Trop de demandes : réessaie dans un instant.
        [players] Trop de nouveaux membres : réessaie dans un instant.
        [challenges] Trop de défis : réessaie dans un instant.
        [tournaments] Trop de nouveaux tournois : réessaie dans un instant.
       *[tables] Trop de nouvelles tables : réessaie dans un instant.
    }
message-refused-too-many-of = Ici, l’option « { $option } » ne peut pas dépasser { $most }.
message-refused-not-started = La partie commence quand toutes les places sont prises.
message-refused-not-your-seat = Cette place n’est pas la tienne.
message-refused-no-seat = Tu n’as pas de place à cette table.
message-refused-game-over = La partie est terminée.
message-refused-under-way = La partie est en cours.
message-refused-aborted = La partie a été interrompue et n’a pas de résultat.
message-refused-no-abort = Seule une partie sur des appareils séparés peut être interrompue, tant que tout le monde n’a pas joué.
message-refused-no-hints = Il n’y a pas de conseils à une table sur invitation.
message-refused-not-your-turn = Ce n’est pas ton tour.
message-refused-record-waits = La notation montre toutes les cartes : elle attend donc la fin de la partie.
message-refused-too-many-watching = Trop de personnes regardent cette table.
message-refused-cancelled = L’hôte a annulé cette table.
message-refused-no-stones = Seul Schotten Totten a des { -stones } à revendiquer.
message-refused-review-too-long = Ici, un bilan compte au plus { $most } coups. Télécharge la notation, et donne-la à « schotten review ».
message-refused-no-such-part = Cette manche n’existe pas dans la partie.
message-refused-key-opens-nothing = Cette clé n’ouvre aucune place. La place a peut-être été transférée sur un autre appareil.
message-refused-needs-seat = Pour cela, il te faut une place à cette table.
message-refused-other-table = Cette clé appartient à une autre table.
message-refused-game-moved-on = La partie a avancé entre-temps.
message-refused-no-study = La table d’analyse contient une manche ou une course, à raison d’un coup par ligne.
message-refused-move-not-possible = Ce coup n’est pas possible ici.
message-refused-no-such-puzzle = Cette énigme n’existe pas ici.
message-refused-puzzles-unreadable = Le serveur ne peut pas lire { $file } dans son dossier de données.
message-refused-you-left = Tu as quitté cette table.
message-refused-only-host-cancels = Seul l’hôte peut annuler une table.
message-refused-seat-moved = Cette place a été transférée sur un autre appareil.
message-refused-no-such-round = Cette manche n’a pas été jouée.
message-refused-round-over = Cette manche est terminée.
message-refused-not-away = Un bot ne remplace que quelqu’un qui n’est plus là.
message-refused-no-such-table = Cette table n’existe pas. Vérifie le lien, ou demandes-en un nouveau.
message-refused-table-moved-on = La table a changé entre-temps.
message-refused-bot-stands-in = Un bot joue pour toi : reprends d’abord ta place.
message-refused-dice-are-rolled = À cette table, les dés sont lancés pour toi.
message-refused-which-seat-resigns = Indique laquelle de tes places abandonne.
message-refused-no-takebacks = On ne peut pas annuler un coup à une table sur invitation.
message-refused-nothing-to-take-back = Il n’y a aucun coup à annuler.
message-refused-takebacks-ended = Après { $most } coups dans une partie, on ne peut plus en annuler.
message-refused-record-too-long = La notation d’une table compte au plus { $most } caractères.
message-refused-invitation-with-record = Une table sur invitation commence par une nouvelle donne : elle ne peut pas partir d’une notation.
message-refused-record-of-other-game = Cette notation est une partie de { $game } à { $players } places.
message-refused-no-invitation = Ce n’est pas une invitation à cette table.
message-refused-full = Toutes les places sont prises. Tu peux quand même regarder.
message-refused-host-cannot-leave = L’hôte ne peut pas quitter une table, mais peut l’annuler.
message-refused-time-ran-out-again = Tu as de nouveau dépassé le temps, donc le bot joue ce coup.
message-refused-too-many-bots = Trop de tes bots réfléchissent : réessaie dans un instant.
message-refused-rematch-for-players = C’est aux joueurs de décider d’une revanche.
message-refused-rematch-started = La revanche a déjà commencé.
message-refused-table-damaged = La partie enregistrée de cette table est endommagée : elle a été mise de côté.
message-storage-trouble =
    { $cause ->
        [full] le disque est plein
        [locked] un autre programme a verrouillé la base de données
        [read-only] il n’a pas le droit d’écrire dans la base de données
        [unopened] le fichier a disparu, ou il n’a pas le droit de l’ouvrir
        [failing] le disque est plein ou défaillant
        [damaged] la base de données est endommagée
        [foreign] le fichier n’est pas une base de données
       *[gone] la base de données a été supprimée ou remplacée
    }
message-refused-could-not-read = Le serveur n’a pas pu lire ses parties enregistrées : { $trouble }.
message-refused-internal = Le serveur a rencontré une erreur.
message-refused-too-large = Cette demande est trop volumineuse : la limite est de { $kilobytes } Ko.
message-refused-cut-off = La demande a été interrompue.
message-refused-too-many-connections = Trop de connexions : réessaie dans un instant.
message-refused-too-slow = La demande a mis trop de temps à arriver.
message-refused-too-many-open = Trop de tables sont ouvertes en même temps : fermes-en quelques-unes, puis réessaie.
message-refused-could-not-save = Le serveur n’a pas pu enregistrer, donc rien n’a changé : { $trouble }.
message-refused-bot-missing = Le serveur a été lancé sans le bot de cette table.
message-refused-too-many-questions = Le coach a déjà trop de questions de ta part : redemande dans un instant.
message-refused-interrupted = Le serveur a été interrompu en pleine réflexion : réessaie dans un instant.
