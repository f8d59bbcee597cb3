## The frame round every screen

nav-play = Jouer
nav-games = Parties
nav-puzzles = Énigmes
nav-referee = Arbitre
main-menu = Menu principal
language = Langue
sound-off = Couper le son
sound-on = Activer le son
theme-light = Thème clair
theme-dark = Thème sombre
no-such-page = Cette page n’existe pas
page-failed = Impossible d’afficher cette page
    .text = Tes parties sont en sécurité sur le serveur. Vérifie qu’il fonctionne, puis réessaie.
unreachable = Le serveur est injoignable. Vérifie ta connexion, puis réessaie.
try-again = Réessayer
back-to-start = Retour à l’accueil
just-now = à l’instant

## Players

you = Toi

## Rules

rules-missing = Impossible de charger les règles depuis le serveur.
play = Jouer
page-failed-here = Tes parties sont en sécurité sur cet appareil.
