played-like = Gespielt wie { $level }: etwa { $estimate } ± { $margin }
    .below = Gespielt unter dem Niveau von { $level }
    .coming = Der Trainer sieht sich dein Spiel an …
progress = Mein Fortschritt
    .pool = Spiel
progress-train = Trainieren
progress-level = Du spielst wie { $level }
    .below = Du spielst unter dem Niveau von { $level }
    .figure = Etwa { $estimate } ± { $margin }
    .basis =
        { $count ->
            [one] Nach deinen Zügen in einer Partie, nicht nach dem Ergebnis. Mit mehr Partien wird es genauer.
           *[other] Nach deinen Zügen in { $count } der letzten Partien, nicht nach den Ergebnissen.
        }
    .helped = Du hattest Hilfe, also ist das vielleicht zu hoch gegriffen.
    .left-out =
        { $count ->
            [one] Eine Partie mit Hilfe zählt nicht mit.
           *[other] { $count } Partien mit Hilfe zählen nicht mit.
        }
progress-none = Wie stark bist du?
    .yet = Spiel eine Partie zu Ende, dann sagt dir der Trainer, wie stark du gespielt hast und woran du arbeiten kannst. Aus einem Protokoll geöffnete Partien zählen nicht.
    .coming = Deine Spielstärke erscheint hier, sobald der Trainer eine Partie ausgewertet hat.
    .short = In deinen bisherigen Partien hast du dafür zu wenige Züge gemacht. Spiel eine bis zum Ende.
progress-due =
    { $count ->
        [one] Der Trainer wertet noch eine Partie aus.
       *[other] Der Trainer wertet noch { $count } Partien aus.
    }
progress-chart = Deine Spielstärke in jeder Partie, die älteste zuerst: { $ratings }
    .game = Eine Partie
    .helped = Mit Hilfe
    .trend = Trend
progress-opponent = Nächster Gegner: { $level }
    .first = Ein sanfter Einstieg.
    .chance = Du dürftest etwa { $chance } der Partien gewinnen.
    .play = Gegen { $level } spielen

## Leaks

leaks = Was dich am meisten kostet
    .basis =
        { $count ->
            [one] In deiner letzten Partie. Ein Punkt ist 1 % Siegchance.
           *[other] In deinen letzten { $count } Partien. Ein Punkt ist 1 % Siegchance.
        }
    .none =
        { $count ->
            [one] Kein Fehler mit klarer Ursache in deiner letzten Partie.
           *[other] Kein Fehler mit klarer Ursache in deinen letzten { $count } Partien.
        }
leak-cost =
    { $count ->
        [one] { $points } Punkte pro Partie, aus einem Fehler
       *[other] { $points } Punkte pro Partie, aus { $count } Fehlern
    }
leak-whole = Genug, um jede Partie zu verlieren, aus { $count } Fehlern
leak-trend =
    .shrinking = Wird weniger
    .steady = Kein klarer Trend
    .growing = Wird mehr
leak-example = { $points } Punkte verloren · { $when }
leak-lesson = Lektion
leak-drill = Übung

## A file for another device

transfer = Mein Training mitnehmen
    .guest = Deine Fehler und dein Training liegen in diesem Browser. Eine Datei bringt sie in einen anderen. Als Mitglied des Klubs hast du sie und deine Partien auf jedem Gerät.
    .player = Deine Fehler und dein Training folgen dir auf jedes Gerät, auf dem du dich anmeldest. Eine Datei bringt sie in einen anderen Klub.
    .export = Exportieren
    .import = Importieren
    .done = Die Fehler und das Training aus der Datei sind zu deinen hinzugekommen.
transfer-fault =
    .foreign = { $file } ist keine Trainingsdatei von Schotten.
    .later = { $file } stammt von einer neueren Version von Schotten.
    .damaged = { $file } ist beschädigt oder unvollständig. Nichts wurde geändert.
