my-games = Meine Partien
    .empty = Noch keine Partien. Was du in diesem Browser spielst, erscheint hier.
    .play = Eine Partie spielen
    .more = Mehr zeigen
removal = Diese Partie entfernen?
    .over = Sie verschwindet aus dieser Liste und aus deiner Statistik. Öffnest du ihren Link, ist sie wieder da.
    .playing = Damit gibst du nicht auf, und die Uhr läuft weiter. Öffnest du ihren Link, ist sie wieder da.

## Opening a record

record-open = Protokoll öffnen
record-paste = Protokoll oder Stellung einfügen
    .empty = Füge zuerst ein Protokoll ein oder wähle eine Datei.
    .file = Datei wählen
    .open = Öffnen
record-too-large = Das ist mehr als 1 MB. So groß ist kein Protokoll.
record-fault = { $file }: { $fault }
resume = Weiterspielen: { $game }
    .person = Eine Person hier
    .action = Weiterspielen

## Statistics

statistics = Statistik
    .choice = So läuft es bei mir
    .empty = Du hast noch keine Partie { $game } beendet.
    .against = Gegen
    .played = Gespielt
    .won = Siege
    .share = Anteil
    .people = Menschen
    .progress = Mein Fortschritt
record-letters = Karten darfst du auf Deutsch schreiben, etwa „gelb 7“. Einzelne Buchstaben stehen für die englischen Farben: g7 ist Grün 7, und Gelb 7 ist y7.
read-cards = So wurden die Karten gelesen
read-hand = Hand
read-stone = { -stone } { $stone }
read-discard = Ablage
