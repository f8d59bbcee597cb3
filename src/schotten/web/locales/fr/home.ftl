## The list of games, here and under "My games"

listed-guided = Partie guidée
listed-invitation = Invitation
listed-against = Contre { $names }
listed-helped = Avec aide : { $ways }
    .hint = conseil
    .tutor = tuteur
    .takeback = coup annulé
listed-remove = Retirer
standing-unseated = Plus ta place
standing-aborted = Interrompue
standing-rematch = Revanche ?
standing-waiting = En attente
standing-their-turn = À l’adversaire
standing-finished = Terminée
standing-draw = Nulle
standing-won = Gagnée
standing-lost = Perdue
standing-winner = { $who } a gagné
standing-place = { ordinal } place sur { $players }

## The first screen

home = Deux querelles dans les Highlands
home-train = S’entraîner
home-carry-on = Continuer
home-pitch-totten = Deux clans, neuf bornes. Pose les trois meilleures cartes pour revendiquer chacune d’elles.
    .players = 2 joueurs
home-pitch-rennen = Une course de dés sur la lande. Garde le terrain gagné, ou relance les dés.
    .players = 2 à 4 joueurs
home-bot = Jouer contre un bot
home-invite = Inviter quelqu’un
home-one-device = Un appareil
home-learn = Apprendre à jouer
home-options = Options
standing-playing = En cours
