## The frame round every screen

nav-play = Spielen
nav-games = Partien
nav-club = Klub
club-door = { $count } gerade da
nav-training = Training
nav-referee = Schiri
main-menu = Hauptmenü
language = Sprache
sound-off = Ton ausschalten
sound-on = Ton einschalten
theme-light = Helles Design
theme-dark = Dunkles Design
no-such-page = Diese Seite gibt es nicht
page-failed = Diese Seite lässt sich nicht anzeigen
    .text = Deine Partien sind auf dem Server sicher. Prüfe, ob er läuft, und versuche es noch einmal.
unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuche es noch einmal.
try-again = Noch einmal versuchen
back-to-start = Zur Startseite
just-now = gerade eben

## Players

you = Du
opponent = Gegner
    .subject = Dein Gegner

## Rules

rules-missing = Die Regeln ließen sich nicht vom Server laden.
play = Spielen
page-failed-here = Deine Partien sind auf diesem Gerät sicher.
player-letter = Spieler { $letter }
bot-novice = Neuling
bot-beginner = Anfänger
bot-club = Club
bot-expert = Experte
bot-champion = Champion
bot-random = Zufall
bot-mcts = MCTS
as-bot = Bot: { $name }
your-turn = Du bist dran
ordinal = { $place }.

## Variants

variant-tactics = Taktik
variant-expert = Experten
variant-manual = Selbst erobern
variant-rounds = { $rounds } Runden
variant-pro = Profirennen
variant-places = Um Plätze
variant-real-dice = Echte Würfel
clock-hours = { $hours }:{ $minutes } Std

## Buttons and headings on several screens

cancel = Abbrechen
rules = Regeln
share = Teilen
review = Rückblick
analysis = Analysebrett
analyse = Analysieren
strategy = So spielst du gut
players = Spieler
a-draw = Unentschieden
wins =
    { PERSON($who) ->
        [you] Du gewinnst!
       *[other] { SUBJECT($who) } gewinnt
    }
to-play =
    { PERSON($who) ->
        [you] Du bist dran.
       *[other] { SUBJECT($who) } ist dran.
    }
download-record = Protokoll herunterladen

## How a game ends when somebody gives it up, in either game's log and result

deed-resign =
    { PERSON($who) ->
        [you] Du gibst auf.
       *[other] { SUBJECT($who) } gibt auf.
    }
deed-time =
    { PERSON($who) ->
        [you] Deine Zeit ist abgelaufen.
       *[other] Für { $who } ist die Zeit abgelaufen.
    }
deed-forfeit =
    { PERSON($who) ->
        [you] Du verlierst kampflos.
       *[other] { SUBJECT($who) } verliert kampflos.
    }
ending-resign = Durch Aufgabe.
ending-time = Die Zeit ist abgelaufen.
ending-forfeit = Kampflos.
close = Schließen
press-doubled = Doppelt gedrückt: zählt einmal
unsaved = Änderungen speichern?
    .text = Wenn du sie verwirfst, bleibt alles, wie es war.
    .discard = Verwerfen
    .save = Speichern
graph-move = Zug

## What the server says, in parts that any of its messages may have

message-sentences = { $parts }
message-verbatim = { $text }
timing-turn = { $time } pro Zug
timing-game = je { $time } für die Partie
increment-timing = je { $time }, plus { $increment } pro Zug

## Schotten Totten's words, which battle-line.ftl replaces in a game of that edition

# A formation's gender differs by edition: use `-a-NAME`, in the accusative, or no article at all.
# `-the-NAME` is in the accusative too. The other words keep their gender.

-stone = Stein
-stones = Steine
-stone-genitive = Steins
-stones-dative = Steinen
-clan = Clan
-colour-run = Farbreihe
-three-of-a-kind = Drilling
-four-of-a-kind = Vierling
-colour = Farbe
-run = Reihe
-sum = Summe
-a-colour-run = eine Farbreihe
-a-three-of-a-kind = einen Drilling
-a-four-of-a-kind = einen Vierling
-a-colour = eine Farbe
-a-run = eine Reihe
-a-sum-of = die Summe
-joker = Joker
-spy = Spion
-blind = Blinde­kuh
-mud = Schlamm­schlacht
-recruiter = Anwerber
-strategist = Stratege
-banshee = Banshee
-the-strategist = den Strategen
-the-banshee = die Banshee
