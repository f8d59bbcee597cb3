## Beside the board

tutor = Tuteur
    .hint = Te prévient avant une gaffe
pace = Rythme des bots
pace-steady = Posé
pace-brisk = Vif
pace-instant = Immédiat
take-back = Annuler le coup
resign = Abandonner
share-table = Partager cette table
    .for = Un lien pour
share-spectators = Les spectateurs
    .link = Lien pour regarder
    .text = Avec ce lien, tout le monde peut regarder, sans voir la main de personne.
share-personal = Mon autre appareil
    .link = Lien personnel
    .text = Ton lien personnel transfère ta place sur l’appareil qui l’ouvre, et ne sert qu’une fois. Garde-le pour toi, et enregistre-le pour revenir si ce navigateur oublie la partie.
room-title-your-turn = À toi · { $game }
room-full = Toutes les places sont prises, alors tu regardes.
room-aside = Historique et commandes
room-watching = Tu regardes
room-spectators =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
round-of = Manche { $round } sur { $rounds }
log = Historique
    .empty = Les coups s’afficheront ici.

## Above the board

engine-stuck = Le bot n’a pas pu jouer, et il réessaie. La partie est enregistrée.
restored = Le serveur a été restauré à partir d’une sauvegarde : la partie est revenue à une position antérieure.
    .dismiss = OK
stand-in-mine =
    { PERSON($who) ->
        [you] Un bot joue à ta place.
       *[other] Un bot joue à la place de { $who }.
    }
    .action =
        { PERSON($who) ->
            [you] Me revoilà
           *[other] { $who } est de retour
        }
stand-in-offer = { $who } n’est pas là.
    .action = Faire jouer un bot
move-unsent = Le serveur est injoignable, donc ton coup n’a pas été confirmé. Réessaie dans un instant.
move-stale = La table a changé juste avant ton coup, donc il n’a pas été joué.
connection-lost = Connexion perdue. Reconnexion… Aucun coup n’est perdu.
table-unopened = Impossible d’ouvrir cette table
seat-gone = La clé de ce navigateur n’ouvre aucune place ici
    .text = Soit la place a été transférée sur un autre appareil, soit le serveur a été ramené à un moment où ce navigateur ne l’avait pas encore. Pour récupérer une place, ouvre le lien personnel affiché sur l’autre appareil. Cette page continue d’essayer.
table-gone = Cette table n’est pas sur le serveur
    .text = Elle a peut-être été annulée, ou le serveur a été ramené à un moment antérieur. Si tu viens d’un lien, vérifie qu’il est complet. Cette page continue d’essayer.
    .earlier = Vers la partie précédant cette revanche
watch-game = Regarder la partie

## Name plates and clocks

seat-free = Place libre
seat-waiting = En attente…
seat-bot = Bot
seat-stand-in = Un bot prend le relais
seat-connected = En ligne
seat-away = Hors ligne
seat-note-thinking = Réfléchit…
seat-note-stuck = Réessaie…
clock-unknown = Temps restant inconnu
clock-paused = En pause
awaited = { $who } n’est pas là. Sa pendule démarre dans { $time } au plus.
    .no-show = { $who } n’est pas encore là, et perdra par forfait dans { $time } au plus.
clock-left = Temps restant
clock-your-turn = À toi de jouer

## Resigning

resign-who = Qui abandonne ?
resign-question = Abandonner ?
resign-for = Abandonner pour { $who } ?
resign-round = Abandonner la manche
resign-match = Abandonner le match
resign-to-bot = Laisser un bot jouer pour moi
resign-race-on = Les autres continuent la course.
resign-race-ends = Cela met fin à la course.
resign-in-match = Pour cette manche, { $rival } marque 5 points et tu marques tes { -stones }. Si tu abandonnes le match, { $rival } le gagne quel que soit le score.
resign-rival-wins = { $rival } gagne.

## The end of a game

result-real-game = Jouer une vraie partie
result-new-game = Nouvelle partie
result-tournament = Vers le tournoi
result-record = Notation
result-place = Tu finis à la { ordinal } place sur { $players }
rematch = Revanche
rematch-go = Aller à la revanche
rematch-withdraw = Retirer l’offre
rematch-accept = Accepter la revanche
rematch-decline = Refuser
rematch-news-offered =
    { $count ->
        [one] { $names } propose une revanche.
       *[other] { $names } proposent une revanche.
    }
rematch-news-awaited =
    { $count ->
        [one] { $names } doit encore accepter la revanche.
       *[other] { $names } doivent encore accepter la revanche.
    }
rematch-news-gone =
    { $count ->
        [one] { $names } a quitté la table.
       *[other] { $names } ont quitté la table.
    }
rematch-lapses = Sans retour, ton offre expire au bout de { $seconds } secondes.
rematch-stands = Ton offre reste valable et figure dans la liste des parties.

## Before the game

invited = On t’invite à jouer à { $game }
    .name = Ton nom
    .join = Prendre place
lobby =
    { $count ->
        [one] Il manque encore { $count } personne
       *[other] Il manque encore { $count } personnes
    }
    .text = Envoie ce lien, ou fais-le scanner. La partie commence dès que tout le monde est là.
    .link = Lien d’invitation
    .seats = Places
    .leave = Quitter cette table
    .cancel = Annuler cette table
    .rated = Classée
lobby-cancel = Supprimer cette table ?
    .text = L’invitation ne fonctionnera plus, et les places déjà prises seront perdues.
    .confirm = Supprimer la table
timeout-bot = Si ton temps est écoulé, un bot joue jusqu’à ton retour.
timeout-round = Si ton temps est écoulé, tu perds la manche.
timeout-race = Si ton temps est écoulé, tu quittes la course.
timeout-game = Si ton temps est écoulé, tu perds la partie.

## Personal links

recover-used = Ce lien a déjà servi
    .text = Un lien personnel ne sert qu’une fois. L’appareil qui a maintenant la place en affiche un nouveau sous « Partager ».
recover-held = Tu as déjà une autre place à cette table
    .text = Ce navigateur joue pour { $held }, et le lien est pour { $linked }. Ouvre-le sur un autre appareil ou dans une fenêtre privée. Rien n’a changé.
    .back = Revenir à ma place
recover = Continuer sur cet appareil ?
    .for = Ce lien est pour { $linked }.
    .host = l’hôte
    .text = Ta place passe ici. L’autre appareil la perd, et la table en est informée.
    .action = Transférer ma place ici
    .done = Ta place est maintenant ici, et ce lien ne sert plus. Le nouveau se trouve sous « Partager ».

## Ending a game between bots

end-game = Arrêter la partie
    .question = Arrêter cette partie ?
    .text = Les bots s’arrêtent, et la partie n’est pas conservée.
