puzzles = Rätsel
endgames = Endspiele
    .text = Der Stapel ist leer, also kennst du die Handkarten beider Seiten. Nur ein einziger Zug gewinnt.
grade-easy = Leicht
    .task = Gewinne in zwei Zügen
    .title = Leicht: Finde den einzigen Zug, der gewinnt
grade-medium = Mittel
    .task = Gewinne in drei Zügen
    .title = Mittel: Finde den einzigen Zug, der gewinnt
grade-hard = Schwer
    .task = Gewinne in vier oder mehr Zügen
    .title = Schwer: Finde den einzigen Zug, der gewinnt
earlier = Vor dem Endspiel
    .text = Du kennst nur deine eigene Hand. Der beste Zug liegt mindestens 8 Punkte vorn.
grade-opening = Eröffnung
    .task = Finde den besten Zug
    .title = Eröffnung: Finde den besten Zug
grade-middle = Mittelspiel
    .task = Finde den besten Zug
    .title = Mittelspiel: Finde den besten Zug
blunders = Meine eigenen Patzer
    .count =
        { $count ->
            [one] { $count } Stellung
           *[other] { $count } Stellungen
        }
    .text = Aus meinen ausgewerteten Partien
    .empty = Sieh dir den Rückblick auf eine deiner Partien an, dann findest du jeden Patzer daraus hier wieder.
shelf-solved = Gelöst
    .count = { $done } von { $all } gelöst
shelf-solve = Lösen

## One puzzle

puzzle = Rätsel
    .all = Alle Rätsel
    .unopened = Dieses Rätsel lässt sich nicht öffnen
    .theirs = Dein Gegner hat
    .lead = Ein Zug ist allen anderen weit voraus.
    .reveal = Lösung zeigen
    .next = Nächstes Rätsel
    .skip = Überspringen
    .play = Zu Ende spielen
own-blunder = Hier warst du schon einmal
    .text = Dein Zug „{ $move }“ hat { $points } Punkte gekostet. Finde einen besseren.
    .missing = Einen Patzer kennt nur der Browser, in dem seine Partie ausgewertet wurde.
attempt =
    { $outcome ->
        [wins] { $move } gewinnt
        [loses] { $move } verliert
       *[open] { $move } bringt { $chance }
    }
attempt-right = Richtig! { attempt }
attempt-answer = Die Lösung: { attempt }
attempt-reply = Die Antwort: { $move }.
attempt-better = Es gibt einen Zug, der { $chance } bringt.
