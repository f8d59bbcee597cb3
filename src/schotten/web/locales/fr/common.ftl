## The frame round every screen

nav-play = Jouer
nav-games = Parties
nav-club = Club
club-door = { $count } en ligne
nav-training = Exercices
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
opponent = Adversaire
    .subject = L’adversaire

## Rules

rules-missing = Impossible de charger les règles depuis le serveur.
play = Jouer
page-failed-here = Tes parties sont en sécurité sur cet appareil.
player-letter = Joueur { $letter }
bot-novice = Novice
bot-beginner = Débutant
bot-club = Club
bot-expert = Expert
bot-champion = Champion
bot-random = Hasard
bot-mcts = MCTS
as-bot = Bot : { $name }
your-turn = À toi
ordinal =
    { $place ->
        [1] 1re
       *[other] { $place }e
    }

## Variants

variant-tactics = Tactique
variant-expert = Expert
variant-manual = Revendication manuelle
variant-rounds = { $rounds } manches
variant-pro = Course pro
variant-places = Avec classement
variant-real-dice = Vrais dés
clock-hours = { $hours } h { $minutes }

## Buttons and headings on several screens

cancel = Annuler
rules = Règles
share = Partager
review = Bilan
analysis = Table d’analyse
analyse = Analyser
strategy = Bien jouer
players = Joueurs
a-draw = Match nul
wins =
    { PERSON($who) ->
        [you] Tu gagnes !
       *[other] { SUBJECT($who) } gagne
    }
to-play =
    { PERSON($who) ->
        [you] À toi de jouer.
       *[other] { SUBJECT($who) } doit jouer.
    }
download-record = Télécharger la notation

## How a game ends when somebody gives it up, in either game's log and result

deed-resign =
    { PERSON($who) ->
        [you] Tu abandonnes.
       *[other] { SUBJECT($who) } abandonne.
    }
deed-time =
    { PERSON($who) ->
        [you] Tu as dépassé le temps.
       *[other] { SUBJECT($who) } a dépassé le temps.
    }
deed-forfeit =
    { PERSON($who) ->
        [you] Tu perds par forfait.
       *[other] { SUBJECT($who) } perd par forfait.
    }
ending-resign = Par abandon.
ending-time = Le temps est écoulé.
ending-forfeit = Par forfait.
close = Fermer
press-doubled = Double appui : compté une fois
unsaved = Enregistrer tes modifications ?
    .text = Si tu les abandonnes, tout reste comme avant.
    .discard = Abandonner
    .save = Enregistrer
graph-move = Coup

## What the server says, in parts that any of its messages may have

message-sentences = { $parts }
message-verbatim = { $text }
timing-turn = { $time } par tour
timing-game = { $time } par personne
increment-timing = { $time } par personne, plus { $increment } par tour

## Schotten Totten's words, which battle-line.ftl replaces in a game of that edition

# A formation's gender differs by edition: use `-a-NAME`, or no article at all.
# Use `-the-NAME` where there is one. The other words keep their gender.

-stone = borne
-stones = bornes
-Stone = Borne
-Stones = Bornes
-clan = Clan
-colour-run = suite couleur
-three-of-a-kind = brelan
-four-of-a-kind = carré
-colour = couleur
-run = suite
-sum = somme
-a-colour-run = une suite couleur
-a-three-of-a-kind = un brelan
-a-four-of-a-kind = un carré
-a-colour = une couleur
-a-run = une suite
-a-sum-of = une somme de
-joker = Joker
-jokers = Jokers
-spy = Espion
-blind = Colin-Maillard
-mud = Combat de Boue
-recruiter = Chasseur de Tête
-strategist = Stratège
-banshee = Banshee
-the-spy = l’Espion
-the-recruiter = le Chasseur de Tête
-the-banshee = la Banshee
