training = Training
today = Die zehn von heute
    .due =
        { $due ->
            [0] Erst deine neuen Fehler, dann Stellungen, die zu deinen Schwächen passen.
            [one] Eine Stellung ist wieder dran. Danach kommen neue.
           *[other] { $due } Stellungen sind wieder dran.
        }
    .done = Heute { $done } von { $all } bearbeitet.
    .start = Trainieren
lessons = Lektionen
    .text = Was am meisten kostet, steht oben. Zu jeder Lektion gehört eine Übung, die mit deinen eigenen Fehlern beginnt.
lessons-game = Spiel
lessons-further = Weitere Übungen
drill = Üben
lessons-worth = { $points } Punkte pro Partie
drill-solved = Gelöst
    .count = { $done } von { $all } gelöst
drill-mistakes = Alle meine Fehler
    .text = Hier sammeln sich deine Fehler, sobald deine Partien ausgewertet sind.
drill-endgames = Endspiele
    .text = Der Stapel ist leer, also kennst du die Handkarten beider Seiten. Nur ein einziger Zug gewinnt.
drill-puzzles = Hier erzeugte Rätsel
    .text = Vom Befehl „schotten puzzles“.

## A round of positions

round-count = { $number } von { $all }
round-over = Geschafft: { $right } von { $all } richtig.
    .missed = Was du verfehlt hast, kommt in den nächsten Tagen wieder.
round-empty = Hier gibt es gerade nichts zu üben. Spiel eine Partie, dann tauchen ihre Fehler hier auf.
round-more = Zehn weitere
round-lessons = Alle Lektionen
round-progress = Mein Fortschritt

## One position

position-find = Finde einen guten Zug
position-grade-easy = Leicht: Finde den einzigen Zug, der gewinnt
position-grade-medium = Mittel: Finde den einzigen Zug, der gewinnt
position-grade-hard = Schwer: Finde den einzigen Zug, der gewinnt
position-shipped = Eine Stellung aus einer echten Partie.
position-mine = Hier hast du in einer Partie danebengegriffen.
position-theirs = Dein Gegner hat
position-right = Richtig: { $move }
position-wrong = Leider nicht: { $move }
position-best = Die erste Wahl des Trainers ist „{ $move }“.
position-reply = Die Antwort: { $move }.
position-made = In deiner Partie hast du „{ $move }“ gewählt.
position-returns =
    { $days ->
        [0] Diese Stellung kommt heute wieder.
        [one] Diese Stellung kommt morgen wieder.
       *[other] Diese Stellung kommt in { $days } Tagen wieder.
    }
position-next = Weiter
position-play = Zu Ende spielen
position-skip = Überspringen
position-unopened = Diese Stellung lässt sich nicht öffnen
position-gone = Diese Stellung gibt es hier nicht
    .text = Vielleicht ist es ein Fehler aus einem anderen Browser oder ein Rätsel, das durch eine Übung ersetzt wurde.
