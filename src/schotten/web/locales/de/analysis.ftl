## Where a study starts

analysis-resume = Letzte Analyse
analysis-hand =
    .text = Mit echten Karten gespielt? Tippe deine Starthand an.
    .laid = Die Karten des Schiris liegen auf dem Tisch, deine links. Tippe deine Hand an.
    .count = Meine Hand: { $count } von { $size }
analysis-setup = Hand und Regeln
    .text = Die eingetragenen Züge bleiben erhalten.
    .correct = Aufbau korrigieren
    .rules = Regeln ändern
    .turn = Ab diesem Zug neu aufbauen
    .save = Diesen Aufbau übernehmen
analysis-claimed = { -stone } { $stone } ist erobert
    .mine = Deine Karten gewinnen ihn.
    .theirs = Die Karten deines Gegners gewinnen ihn.
analysis-starter = Wer beginnt
    .me = Ich
analysis-begin = Züge eintragen
analysis-deal = Beide Hände austeilen
analysis-variants = Varianten
analysis-race = Rennen aufbauen
    .text = Leg deine Strecke aus und trag dann jede Wahl und jeden Wurf ein.
analysis-round = Runde { $round }
    .which = Welche Runde?
analysis-unopened = Diese Stellung lässt sich nicht öffnen

## The board

analysis-drawn =
    { $count ->
        [one] Welche Karte hast du gezogen?
       *[other] Welche { $count } Karten hast du gezogen?
    }
    .skip = Weiß nicht
    .name = Karte eintragen
analysis-chances = Die Gewinnchance jedes Zugs
analysis-stones = Unter jedem { -stone } steht deine Chance, ihn am Ende zu haben.
    .unknown = Die Karte, die du in Zug { $number } gezogen hast, ist unbekannt. Darum gibt es keine Zahlen.
    .manual = Tippe einen { -stone } an, wenn er erobert wird. Er leuchtet, sobald das möglich ist.
analysis-late = In dieser Partie werden { -stones } später erobert. Tippe ab jetzt einen { -stone } an, wenn er erobert wird.
    .go-on = Noch nicht erobert: weiter
analysis-basis-exact = Exakt
analysis-basis-estimate = Schätzung
analysis-basis-refining = Rechnet …
analysis-likely = Wahrscheinliche Karten des Gegners
    .text = So wahrscheinlich hat dein Gegner jede dieser Karten, geschätzt nach seinen bisherigen Zügen.

## The lines

analysis-moves = Züge
    .none = Hier steht jeder Zug, den du auf dem Brett machst.
analysis-move = { $number }. { $move }
    .drew = { $move }, { $cards } gezogen
    .dice = { $move }: { $dice }
analysis-face-green = Grün
analysis-face-red = Rot
analysis-or = oder
analysis-back = Voriger Zug
analysis-forward = Nächster Zug
analysis-end = Letzter Zug
analysis-correct = Diesen Zug korrigieren
    .draw = Nur die gezogene Karte
    .claim = Nicht erobert
    .omit = Weglassen
analysis-correcting = Trag den richtigen Zug ein. Bisher steht hier „{ $move }“.
analysis-misfit = Zug { $number } passt nicht. Er bleibt mit allen folgenden erhalten.
analysis-cut = Ab hier löschen
analysis-promote = Zur Hauptvariante
analysis-record = Protokoll
analysis-share-turn = Nur dieser Zug
    .hint = Ohne die früheren Züge ist der Link kurz genug für einen QR-Code.
analysis-new = Neue Analyse
