strategy-title = So spielst du { $game } gut
strategy-method-totten = Diese Faustregeln wurden in { $games } Grundspielen gemessen, die das Netz des Trainers gegen sich selbst spielte. Keine gilt immer.
strategy-method-rennen = Diese Faustregeln wurden in { $games } perfekt gespielten Rennen zu zweit gemessen, die Hälfte davon Profirennen.
strategy-figures = Die bessere Wahl in { $share } von { $cases } solchen Stellungen. Im Mittel erhöht sie deine Gewinnchance um { $gain } Punkte.
strategy-example = Hier ist „{ $move }“ besser als „{ $instead }“.

## Schotten Totten

principle-edge = Eröffne am Rand
    .text = Deine erste Karte verrät etwas. Leg sie an Stein 1 oder 9, die für drei nebeneinander am wenigsten zählen, und nicht an 4, 5 oder 6.
principle-answer = Antworte lieber, als zu eröffnen
    .text = Beginne dort, wo schon gegnerische Karten liegen, und nicht an einem leeren Stein. Dann weißt du, was du schlagen musst.
principle-higher = Antworte etwas höher
    .text = Liegt drüben eine einzelne Karte, antworte lieber 1 oder 2 höher als 1 oder 2 niedriger. Bei gleicher Kombination gewinnt dann deine.
principle-neighbours = Lieber Nachbarn einer Farbe als ein Paar
    .text = Zwei Nachbarn einer Farbe können die beste Kombination werden, und sonst immer noch eine Farbe. Ein Paar ohne dritte Karte bleibt eine Summe.
principle-no-run = Baue eher eine Farbe als eine Reihe
    .text = Wenn deine zweite Karte schwach sein muss, bediene lieber die Farbe als die nächste Zahl. Eine bloße Reihe schlägt nur eine Summe.
principle-keep = Verdirb keine zwei guten Karten
    .text = Wo aus zwei deiner Karten noch eine Farbreihe oder ein Drilling werden kann, warte auf die dritte. Beginne lieber einen anderen Stein, als diesen aufzufüllen.
principle-complete = Vollende eine starke Kombination
    .text = Vollende eine Farbreihe oder einen Drilling, bevor du einen weiteren Stein beginnst. Das legt dich auf nichts Neues fest, und du siehst erst noch eine Karte.
principle-fight = Verschenke keinen Stein
    .text = Eine Farbreihe oder ein Drilling deines Gegners erobert nichts, solange du dort noch gewinnen könntest. Eine nutzlose Karte auf deiner Seite kann das beenden, also leg sie an einen leeren Stein.

## Schotten Rennen

principle-start = Halte nicht früh an
    .text = Solange dein Marker auf dem Start liegt, würfle über die ersten drei Karten hinaus. Ein Fehlwurf kostet dort wenig und bringt dir die Risikochips zurück.
principle-free = Vom Start aus immer riskieren
    .text = Scheiterst du mit dem Marker auf dem Start, hast du wieder drei Risikochips. Es gibt also nichts zu sparen.
principle-hard = Eine schwere Karte ist kein Grund anzuhalten
    .text = Liegt dein Marker auf dem Start und stehen drei bis fünf Karten auf dem Spiel, würfle auch für eine 9 oder mehr. Sie ist im nächsten Zug genauso schwer, und das Rennen ist kurz.
principle-courage = Hol dir den Lohn für Mut
    .text = Würfle nach einer 10 oder 11 weiter, wenn du Platz für einen Risikochip hast. Schaffst du die nächste Karte, bekommst du einen zurück.
principle-bank = Behalte unterwegs, was du hast
    .text = Hat dein Marker den Start verlassen, halte vor einer 9 oder mehr an, wenn mindestens drei Karten auf dem Spiel stehen und dein Gegner höchstens auf Karte 5 liegt.
principle-rescue = Rette deinen Weg mit einem Risikochip
    .text = Hat dein Marker den Start verlassen, sind Risikochips knapp. Zwei Karten auf dem Spiel sind trotzdem einen wert.
principle-chase = Ist dein Gegner fast im Ziel, würfle
    .text = Liegt sein Marker auf Karte 11 oder 12, kommst du vielleicht nicht mehr dran.
principle-stay = Geh nicht für Risikochips zurück zum Start
    .text = Ab Karte 4 ist dein Weg mehr wert als drei neue Risikochips, selbst wenn du keinen mehr hast.
