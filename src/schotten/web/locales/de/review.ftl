review-missing = Es gibt keinen Rückblick
    .link = Dieser Link enthält keine Partie.
    .table = Zum Tisch
reviewing = Die Partie wird ausgewertet
    .text = Der Trainer prüft jede Entscheidung, jede gezogene Karte und jeden Wurf.
    .progress = Fortschritt der Auswertung
    .delayed = Der Server antwortet gerade nicht. Sobald er wieder antwortet, geht es weiter.
review-again = Neu versuchen
review-previous = Voriger Zug
review-next = Nächster Zug
review-findings = Auswertung
review-part = Abschnitt
review-match = Das ganze Match
review-mistakes = Fehler
    .none = Niemand hat einen gemacht.
    .none-judged = In den Zügen, die sich bewerten ließen, gab es keinen Fehler.
    .unknown = Sie zeigen sich erst, wenn diese Karte eingetragen ist.
    .again =
        { $count ->
            [one] auch in Zug { $numbers }
           *[other] auch in den Zügen { $numbers }
        }
review-moments = Was den Ausschlag gab
    .open = Die größten Umschwünge
review-unnamed = Die in Zug { $number } gezogene Karte ist unbekannt. Bis sie eingetragen ist, lässt sich kein Zug aus dieser Hand bewerten.
    .name = Karte eintragen
review-graph =
    { $place ->
        [1] Gewinnchance
       *[other] Chance auf den { ordinal } Platz
    }
review-end = Geh die Partie Zug um Zug zurück oder wähle einen Punkt in der Kurve.
step = { $number }. { $name }: { $move }
    .luck = { $event }. Glück: { $luck }.
    .no-luck = { $event }. Weder Glück noch Pech.
    .repeats = Derselbe Zug wurde schon in Zug { $number } verpasst.
review-luck = Glück

## Luck and skill

terms = Glück und Können in Zahlen
    .unit = Anteil
    .rate = Verlorene Punkte pro Entscheidung
    .text = Jeder Anteil bezieht sich auf alles, was die Chance dieser Seite bewegt hat: + zu ihren Gunsten, − zu ihren Lasten.
term-errors = Eigene Fehler
term-rivals-errors = Fehler der anderen
term-luck = Eigenes Glück
term-rivals-luck = Glück der anderen
term-hidden = Glück bei den verdeckten Karten
term-conceded = Aufgegeben
