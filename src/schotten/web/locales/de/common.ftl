## The frame round every screen

nav-play = Spielen
nav-games = Partien
nav-puzzles = Rätsel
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

## Rules

rules-missing = Die Regeln ließen sich nicht vom Server laden.
play = Spielen
page-failed-here = Deine Partien sind auf diesem Gerät sicher.
