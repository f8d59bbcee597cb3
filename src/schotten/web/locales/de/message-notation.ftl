## Faults in a record. Its headers and moves are English in every language.

message-notation-line = Zeile { $line }: { $fault }
message-notation-did-you-mean = Meintest du „{ $word }“?
message-notation-number =
    { $what ->
        [format] Das Format ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [stone] Die Nummer eines { -stone-genitive } ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [rounds] Die Zahl der Runden ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [round] Die Runde ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [passes] Wie oft gepasst wurde, ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [tactics] Eine Anzahl von Taktikkarten ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [players] Die Zahl der Spieler ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [markers] Die Position eines Markers ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [risk] Eine Anzahl von Risikochips ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
        [card] Die Zahl einer Karte ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
       *[die] Eine Augenzahl ist eine ganze Zahl von { $least } bis { $most }, nicht „{ $text }“.
    }
message-notation-other-file =
    { $kind ->
        [document] Das ist eine Datei aus einer Textverarbeitung: Speichere das Protokoll als reinen Text.
        [archive] Das ist eine Datei aus einer Textverarbeitung oder ein Archiv: Speichere das Protokoll als reinen Text.
        [pdf] Das ist ein PDF: Speichere das Protokoll als reinen Text.
       *[page] Das ist eine Webseite: Speichere das Protokoll als reinen Text.
    }
message-notation-no-such-header = Eine Kopfzeile „{ $header }“ gibt es nicht.
message-notation-header-is-one-of =
    { $span ->
        [pair] Nach „{ $stem }“ kommt { $first } oder { $last }, etwa „{ $stem } { $first }:“.
       *[range] Nach „{ $stem }“ kommt { $first } bis { $last }, etwa „{ $stem } { $first }:“.
    }
message-notation-free-text = Freien Text schreibst du so: Tag name: "Text".
message-notation-not-your-move = { $mover } ist am Zug, nicht { $seat }.
message-notation-game-missing = Das Protokoll braucht „Game: totten“ oder „Game: rennen“.
message-notation-battle-line-word = „{ $word }“ ist das Wort von Battle Line für „{ $nearest }“ und gilt nur in dieser Ausgabe: Schreib im Protokoll „Rules: battle line“.
message-notation-battle-line-ten = „{ $text }“ gibt es in Schotten Totten nicht: Die Werte enden bei 9. Die Ausgabe mit Zehnern ist Battle Line: Schreib im Protokoll „Rules: battle line“.
message-notation-no-card = „{ $text }“ ist keine Karte: Schreib eine Farbe und einen Wert, etwa „rot 7“, oder den Namen einer Taktikkarte.
message-notation-card-twice-here = { $card } steht zweimal in dieser Zeile.
message-notation-card-twice = { $card } kommt zweimal vor, hier und in Zeile { $line }.
message-notation-wrong-deck =
    { $deck ->
        [clan] { $card } gehört nicht in den { -clan }stapel.
       *[tactic] { $card } gehört nicht in den Taktikstapel.
    }
message-notation-joins-no-formation =
    { $place ->
        [stone] { $card } gehört zu keiner Kombination: Die Karte steht hinter einem zweiten senkrechten Strich.
       *[discard] { $card } gehört zu keiner Kombination: Die Karte kommt nach dem Spielen auf die Ablage.
    }
message-notation-round-missing = Ein Protokoll enthält eine Partie, oder ein Match mit einer Kopfzeile wie „Round: { $round } of { $rounds }“ für jede Runde.
message-notation-one-race = Ein Protokoll enthält nur ein Rennen.
message-notation-no-track-card = „{ $text }“ ist weder eine Zahl noch eine rote Karte.
message-notation-red-cards-are = Die roten Karten heißen { $kinds }.
message-notation-no-race-move = „{ $text }“ ist kein Zug.
message-notation-race-moves-are = Die Züge heißen { $actions }.
message-notation-risk-form = „{ $text }“ ist kein Zug: Schreib „risk“, oder mit dem Würfel „risk = green“.
message-notation-action-form = „{ $text }“ ist kein Zug: Schreib „{ $action }“.
message-notation-one-for-each = „{ $header }:“ braucht für jeden der { $players } Spieler eine Zahl, hat aber { $count }.
message-notation-more-players = Für mehr Spieler brauchst du „Players:“.
message-notation-which-red = „{ $text }“ könnte { $first } oder { $last } sein.
message-notation-seed = Ein Seed ist eine ganze Zahl mit bis zu { $digits } Ziffern, nicht „{ $text }“.
message-notation-too-large = Das ist zu groß für ein Protokoll: Die Grenze liegt bei 1 MB.
message-notation-not-text = Das ist kein reiner Text, oder er ist abgeschnitten.
message-notation-no-player = „{ $text }“ ist kein Spieler: Die Spieler heißen { $letters }.
message-notation-each-player-once = Nenne jeden Spieler einmal, mit einer Zahl, etwa „A 3, B 5“.
message-notation-who-concedes = Gib an, wer aufgibt, etwa „{ $line } B“.
message-notation-tag-form = Eine Notiz schreibst du so: Tag name: "Text", mit dem Text in geraden Anführungszeichen.
message-notation-header-twice = Die Kopfzeile „{ $header }“ steht schon in Zeile { $line }.
message-notation-no-header = „{ $text }“ ist keine Kopfzeile: Eine Kopfzeile hat einen Doppelpunkt, etwa „Game: totten“, und Züge stehen nach einer Zeile „Moves:“.
message-notation-empty = Das Protokoll ist leer: Es braucht „Game: totten“ oder „Game: rennen“.
message-notation-later-format = Dieses Protokoll hat Format { $format } aus einer neueren Version von Schotten. Diese hier liest bis Format { $known }. Aktualisiere sie, um es zu öffnen.
message-notation-tag-twice = Die Notiz „{ $tag }“ kommt zweimal vor.
message-notation-too-much-prose = Um ein Protokoll herum dürfen höchstens { $most } Zeilen anderer Text stehen.
message-notation-header-after-moves = Die Kopfzeile „{ $header }“ steht nach „Moves:“. Kopfzeilen gehören davor.
message-notation-comment-hides = Mit „#“ beginnt ein Kommentar, und der würde hier Karten, Würfel oder einen Zug verdecken. Entferne das Zeichen, oder setz ein Leerzeichen dahinter, wenn du wirklich einen Kommentar meinst.
message-notation-outside = „{ $text }“ steht außerhalb des Protokolls: Verschieb es hinein.
message-notation-no-such-game = Die Spiele heißen totten und rennen, nicht „{ $text }“.
message-notation-one-game = Ein Protokoll enthält nur eine Partie.
message-notation-more-than-one-card = „{ $text }“ ist mehr als eine Karte.
message-notation-too-many-cards = Das sind mehr Karten, als das Spiel hat.
message-notation-draw-form = Zum Ziehen gehört der Stapel: „draw { -typed-clan }“ oder „draw tactic“.
message-notation-return-form = Gib an, welche Karte zurückgeht, etwa „return r7“.
message-notation-drawn-form = Gezogene Karten stehen nach einem Gleichheitszeichen, etwa „r5@2 = g7“.
message-notation-too-many-unknown =
    { $deck ->
        [clan] Das sind zu viele unbekannte { -clan }karten: Es können höchstens { $most } sein.
       *[tactic] Das sind zu viele unbekannte Taktikkarten: Es können höchstens { $most } sein.
    }
message-notation-hand-may-be-unknown = Diese Hand steht nicht im Protokoll. Wenn du sie nie gesehen hast, schreib „Hand { $letter }: ?“.
message-notation-label-form = „{ $text }“ ist kein Zug: Davor steht höchstens der Buchstabe eines Platzes, etwa „A: r7@3“.
message-notation-no-move = „{ $text }“ ist kein Zug: Eine Karte spielst du so: r7@3.
message-notation-target-missing = Zu { $card } gehört die Karte, die genommen wird, etwa „{ $example }“.
message-notation-nothing-follows = Nach „{ $move }“ kommt nichts mehr, hier steht aber „{ $rest }“.
message-notation-stone-missing = Gib an, an welchem { -stone }, etwa „{ $start }@3“.
message-notation-rounds-differ = Laut Runde 1 hat dieses Match { $rounds } Runden.
message-notation-round-not-over = Runde { $round } beginnt, aber die davor ist nicht zu Ende.
message-notation-match-given-up = Runde { $round } beginnt, aber das Match wurde aufgegeben.
message-notation-rules-differ = Jede Runde eines Matchs hat die Regeln von Runde 1.
message-notation-round-form = Eine Runde schreibst du wie in „Round: 2 of 3“, nicht „{ $text }“.
message-notation-wrong-round = Das ist Runde { $round }, hierher gehört aber Runde { $expected }. Um eine Runde für sich zu lesen, lass „Round:“ weg.
message-notation-totten-rules = Als Regeln gibt es tactics, battle line, expert und manual, nicht „{ $text }“.
message-notation-two-winners = Mit diesen { -stones-dative } hätten beide gewonnen.
message-notation-hand-too-large = Eine Hand hat höchstens { $most } Karten, nicht { $count }.
message-notation-needs-tactics = { $card } ist eine Taktikkarte, und dafür braucht es „Rules: tactics“.
message-notation-third-joker = Das ist ein dritter { -joker }, es gibt aber nur zwei.
message-notation-two-jokers = { $seat } hat zwei { -joker }, aber jede Seite darf nur einen spielen.
message-notation-jokers-contradict = Das widerspricht den Karten: Nenne für jeden offenen { -joker } (hier { $count }) einen Spieler, und für einen { -joker } an einem { -stone } den, auf dessen Seite er liegt.
message-notation-whose-joker = Gib an, wer den abgeworfenen { -joker } gespielt hat, etwa „{ -typed-jokers } played: A“.
message-notation-tactics-form = Gib die Anzahl für A und für B an, etwa „Tactics played: 1 0“.
message-notation-tactics-contradict = Das widerspricht den Karten: Die Zahl der Taktikkarten an den { -stones-dative } und auf der Ablage ist { $total }, davon mindestens { $a } von A und { $b } von B.
message-notation-stone-form = Zu einem { -stone } gehören die Karten von A, ein senkrechter Strich und die Karten von B, etwa „r7 r8 | b2“.
message-notation-note-twice = Bei diesem { -stone } steht zweimal „{ $word }“.
message-notation-no-such-note = Nach dem zweiten Strich eines { -stone-genitive } kommen „won A“, „first B“, „mud“ oder „{ -typed-blind }“, jeweils einmal, nicht „{ $text }“.
message-notation-side-too-large = { $seat } hat hier { $count } Karten, auf eine Seite passen aber nur { $size }.
message-notation-not-first = Die Seite von { $seat } ist nicht voll, also war sie es auch nicht zuerst.
message-notation-tie-needs-first = Diese Seiten sind gleich stark. Gib an, welche zuerst voll war: Ergänze „| first A“ oder „| first B“.
message-notation-takes-no-numbers = Zur Karte „{ $kind }“ gehören keine Zahlen, anders als in „{ $text }“.
message-notation-takes-two-numbers = Die Karte „{ $text }“ braucht zwei Zahlen, etwa „{ $kind }:6:8“.
message-notation-track-length = Eine Strecke hat { $length } Karten, mit dem Ziel zuletzt, nicht { $count }.
message-notation-finish-is-red = Die Zielkarte ist eine einfache Zahl, nicht „{ $card }“.
message-notation-move-too-long = „{ $text }“ ist zu lang für einen Zug.
message-notation-roll-form = „{ $text }“ ist kein Zug: Schreib „roll“, „roll yellow“ oder „roll vs B“, und die Würfel nach einem Gleichheitszeichen, etwa „roll = 3 4“.
message-notation-dice-form = Gib beide Würfel an, etwa „roll = 3 4“. Im Duell kommen die des Gegners zuerst, etwa „roll vs B = 2 3, 4 4“.
message-notation-no-such-face = Der Risikowürfel zeigt 1, 2, 3, 4, green oder red, nicht „{ $text }“.
message-notation-risk-on-start = Der Marker von { $seat } liegt auf dem Start, also hat { $seat } { $most } Risikochips, nicht { $count }.
message-notation-rennen-rules = Als Regeln für ein Rennen gibt es pro und places, nicht „{ $text }“.
message-notation-finished-twice = Ins Ziel kommt man nur einmal.
message-notation-needs-places = Ein Rennen hat einen Sieger. Weitere kommen nur mit „Rules: places“ ins Ziel.
message-notation-needs-order = Mehrere sind im Ziel: Gib ihre Reihenfolge unter „Finished:“ an.
message-notation-finished-contradict = Im Ziel ist genau, wer den Marker auf { $finish } hat.
message-notation-turn-of-finisher = { $seat } ist im Ziel und kommt nicht mehr an die Reihe.
message-notation-box-whites = Eine Schachtel hat { $needed } weiße Karten, nicht { $count }.
message-notation-white-is-red = Weiße Karten und das Ziel sind einfache Zahlen, nicht „{ $card }“.
message-notation-box-reds = Eine Schachtel hat mindestens { $least } rote Karten, nicht { $count }.
message-notation-pro-needs-whites = Für ein Profirennen müssen sich eine weiße 6, 7, 7 und 8 herausnehmen lassen.
message-notation-pro-reds = Ein Profirennen hat { $needed } rote Karten, nicht { $count }.
message-notation-red-twice = „{ $card }“ ist zweimal gewählt. Auf einer eigenen Strecke darf eine Karte mehrfach vorkommen.
message-notation-red-above-yellow = Eine Karte hat Rot { $red } und Gelb { $yellow }, aber Rot ist die niedrigere Zahl.
message-notation-red-is-white = „{ $card }“ ist eine weiße Karte, keine rote.

## What is typed, which is English in every language

-typed-clan = clan
-typed-blind = blind
-typed-jokers = Jokers
