### The browser edition.

offline-downloading = Téléchargement des jeux : { $done } sur { $all } Mo
offline-starting = Démarrage…
offline-new-version = Une nouvelle version est prête. Vos parties sont conservées.
offline-update = Mettre à jour
offline-needs-server = Pour inviter des amis, ou pour un club, lancez « schotten serve » sur un ordinateur.

## What keeps a tab from playing

offline-halted-download = Vérifiez votre connexion. La première visite en a besoin, pas les suivantes.
    .title = Le téléchargement n’a pas abouti
offline-halted-browser = Il faut une version récente de Safari, Chrome, Edge ou Firefox, avec WebAssembly activé.
    .title = Schotten ne fonctionne pas dans ce navigateur
offline-halted-elsewhere = Un seul onglet joue à la fois, pour qu’aucun coup ne se perde.
    .title = Schotten est ouvert dans un autre onglet
offline-halted-blocked = Son stockage est plein, ou bloqué pour ce site. Libérez de la place ou autorisez les données de site, puis réessayez.
    .title = Ce navigateur ne garde pas vos parties
offline-halted-unreadable = Elles n’ont pas été modifiées.
    .title = Vos parties enregistrées ne s’ouvrent pas
offline-halted-crash = L’appareil manque peut-être de mémoire. Chaque coup que vous avez vu est enregistré.
    .title = Schotten s’est arrêté
offline-play-here = Jouer ici
offline-try-again = Réessayer
offline-play-unsaved = Jouer sans enregistrer

## Storage

offline-unsaved = Rien n’est enregistré. Exportez vos parties avant de fermer cet onglet.
offline-forgetful = Ce navigateur n’a plus de place pour vos réglages et vos résultats aux problèmes.
offline-storage-full = Cet appareil n’a plus de place : rien n’a été enregistré ni modifié. Libérez de la place.
offline-storage-failed = Le navigateur n’a pas pu enregistrer cela, donc rien n’a changé. Réessayez.
offline-to-export = Exporter
offline-keeping = Conservées sur cet appareil
    .persistent = Le navigateur garde vos parties jusqu’à ce que vous les effaciez. Exportez-les pour avoir une copie, ou pour un autre appareil.
    .at-risk = Un navigateur peut effacer les parties d’un site : Safari le fait après une semaine sans visite. Ajoutez Schotten à l’écran d’accueil, et exportez une copie de temps en temps.
offline-use =
    .coming = Préparation du jeu sans réseau.
    .ready = Prêt à fonctionner sans réseau.
    .unavailable = Ici, il faut un réseau : jouer hors ligne demande une adresse https et de la place sur l’appareil.
offline-licences = Licences

## Exporting and importing

offline-export = Tout exporter
offline-import = Importer
offline-imported =
    { $added ->
        [0] Aucune partie n’a été ajoutée.
        [one] Une partie a été ajoutée.
       *[other] { $added } parties ont été ajoutées.
    }{ $kept ->
        [0] { "" }
        [one] { " " }Une était déjà là.
       *[other] { " " }{ $kept } étaient déjà là.
    }{ $damaged ->
        [0] { "" }
        [one] { " " }Une est endommagée et a été ignorée.
       *[other] { " " }{ $damaged } sont endommagées et ont été ignorées.
    }
offline-file-too-large = Ce fichier dépasse { $megabytes } Mo : il est trop gros pour être importé.
offline-file-is-record = C’est le relevé d’une seule partie. Ouvrez-le en haut de cette page.
offline-file-foreign = Ce fichier ne vient pas de « Tout exporter ».
offline-file-later = Ce fichier vient d’une version plus récente de Schotten. Mettez d’abord celle-ci à jour.
offline-file-damaged = Ce fichier est endommagé ou incomplet. Rien n’a été modifié.
