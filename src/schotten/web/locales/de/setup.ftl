setup-failed = Es lässt sich keine Partie einrichten
setup-variant = Variante
setup-invite = Einladung erstellen
setup-start = Partie starten

## Seats and the clock

seat-kind-me = Spielt hier
seat-kind-invite = Per Link einladen
seat-name = Name
    .label = Name von Spieler { $letter }
player-count = Wie viele
    .option = { $count } Spieler
starter = Wer beginnt
    .random = Zufall
turn-time = Bedenkzeit
    .none = Keine Uhr
turn-timeout = Wenn sie abläuft
    .lose = Verloren
    .bot = Ein Bot springt ein

## A game's options, by the server's name for each. One that is missing here reads as the server words it.

option-tactics = Taktikkarten
    .help = Ein zweiter Stapel mit zehn Karten, die die Regeln beugen.
option-expert = Expertenregel
    .help = { -stones } eroberst du nur zu Beginn deines Zugs.
option-claims = Selbst erobern
    .help = Du achtest selbst darauf, welche { -stones } dir zustehen, wie am echten Tisch.
option-places = Plätze ausspielen
    .help = Nach dem Sieg laufen die anderen weiter.
option-real_dice = Echte Würfel
    .help = Würfle selbst und tippe ein, was die Würfel zeigen.
match-length = Länge
    .option =
        { $count ->
            [one] Eine Runde
           *[other] Ein Match über { $count } Runden
        }

## Schotten Rennen's track

course-basic = Grundspiel
    .hint = Die zwölf weißen Karten, gemischt.
course-pro = Profirennen
    .hint = Vier rote Karten werden eingemischt. Wähle sie aus oder überlass sie dem Zufall.
course-own = Eigene
    .hint = Wähle eine Karte, um sie zu ändern. Die letzte ist das Ziel.
reds-wanted = Wähle vier rote Karten, oder keine, dann entscheidet der Zufall.
track-reset = Neu aus meiner Schachtel
    .question = Mit deiner Schachtel neu anfangen?
    .text = Ihre weißen Karten ersetzen die Strecke, die du ausgelegt hast.
    .confirm = Strecke ersetzen
red-cards = Rote Karten
box = Meine Schachtel
    .own = Die Strecken werden aus deiner eigenen Schachtel gemischt.
    .assumed = Manche Kartenzahlen haben wir geschätzt. Du hast das Spiel? Trag deine ein.
    .no-pro = Mit deiner Schachtel geht kein Profirennen.
    .text = Wähle eine Karte und gib ihr die Zahl, die auf deiner steht. Jedes weitere Rennen in diesem Browser wird aus diesen Karten gemischt.
    .whites = Weiße Karten
    .save = Schachtel speichern
box-reset = Geschätzte Karten nehmen
    .question = Die geschätzten Karten nehmen?
    .text = Die Zahlen, die du für deine eigenen Karten eingetragen hast, werden gelöscht.
    .confirm = Schachtel löschen
edit-card = Karte { $position }: { $card }
    .kind = Art
    .white = Weiß
    .number = Zahl
    .free = Frei
    .occupied = Besetzt
    .red = Rot
    .yellow = Gelb
