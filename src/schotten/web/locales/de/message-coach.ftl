## Why a move is good. A reason is a few of these short sentences, whose subject is the move.

message-coach-reason = { $points }
message-coach-looks-at =
    { $count ->
        [one] Bringt eine neue Karte zur Auswahl.
       *[other] Bringt { $count } neue Karten zur Auswahl.
    }
message-coach-passes = Kostet nichts, weil sich keine { -clan }karte anlegen lässt.
message-coach-takes-stone = Holt { -stone } { $stone }, den der Gegner nicht mehr gewinnen kann.
message-coach-leaves-unclaimed =
    { $count ->
        [one] Lässt { -stone } { $stones } vorerst liegen.
       *[other] Lässt die { -stones } { $stones } vorerst liegen.
    }
message-coach-nothing-to-claim = Es gibt nichts mehr zu erobern.
message-coach-draws-tactic = Bringt eine Taktikkarte, spielbar ab dem nächsten Zug.
message-coach-draws-barred-tactic = Bringt eine Taktikkarte, die erst spielbar ist, wenn der Gegner eine gespielt hat.
message-coach-draws-clan = Bringt eine der { $unseen } noch unbekannten { -clan }karten.
message-coach-draws-to-outs =
    { $outs ->
        [one] Von { $unseen } unbekannten { -clan }karten passt eine für { -a-colour-run } oder { -a-three-of-a-kind }.
       *[other] Von { $unseen } unbekannten { -clan }karten passen { $outs } für { -a-colour-run } oder { -a-three-of-a-kind }.
    }
message-coach-returns-useful = Gibt eine Karte her, die an { -stone } { $stone } { $made_kind } ergäbe.
message-coach-returns =
    { $place ->
        [top] Legt { $card } oben auf den Stapel.
       *[bottom] Legt { $card } unter den Stapel, wo die Karte am längsten aus dem Spiel ist.
    }
message-coach-makes-room = Schafft Platz an { -stone } { $stone }.
message-coach-breaks-up = Zerstört an { -stone } { $stone } die Kombination des Gegners ({ $theirs_name }).
message-coach-takes-card = Nimmt dem Gegner an { -stone } { $stone } { $card } weg.
message-coach-mud = Verlangt an { -stone } { $stone } vier Karten pro Seite.
message-coach-mud-undoes = Verlangt an { -stone } { $stone } vier Karten pro Seite und zerstört so die Kombination des Gegners ({ $theirs_name }).
message-coach-blind = Lässt an { -stone } { $stone } nur die Summe zählen: bisher { $ours } gegen { $theirs }.
message-coach-adds-to-sum = Erhöht die Summe an { -stone } { $stone }: bisher { $ours } gegen { $theirs }.
message-coach-gives-up-stone = Gibt { -stone } { $stone } auf, denn { $made_bare } reicht dort nicht.
message-coach-completes = Vollendet { $made } an { -stone } { $stone }.
message-coach-concedes-stone = Gibt { -stone } { $stone } auf.
message-coach-builds =
    { $how ->
        [opens] Eröffnet { -stone } { $stone } und behält { $plan }.
        [answers] Antwortet an { -stone } { $stone } und behält { $plan }.
       *[adds] Ergänzt { -stone } { $stone } und behält { $plan }.
    }
message-coach-saves =
    { $how ->
        [opens] Eröffnet { -stone } { $stone } und spart { $held } für { $goal_kind } an anderer Stelle auf.
        [answers] Antwortet an { -stone } { $stone } und spart { $held } für { $goal_kind } an anderer Stelle auf.
       *[adds] Ergänzt { -stone } { $stone } und spart { $held } für { $goal_kind } an anderer Stelle auf.
    }
message-coach-lays =
    { $how ->
        [opens] Eröffnet { -stone } { $stone }.
        [answers] Antwortet an { -stone } { $stone }.
       *[adds] Ergänzt { -stone } { $stone }.
    }
message-coach-proves =
    { $count ->
        [one] Entscheidet { -stone } { $stones }, zu erobern im nächsten Zug.
       *[other] Entscheidet die { -stones } { $stones }, zu erobern im nächsten Zug.
    }
message-coach-wins-stones =
    { $count ->
        [one] Gewinnt { -stone } { $stones }.
       *[other] Gewinnt die { -stones } { $stones }.
    }
message-coach-shows-proof =
    { $count ->
        [one] Legt die Karte offen, die { -stone } { $stones } entscheidet.
       *[other] Legt die Karte offen, die die { -stones } { $stones } entscheidet.
    }
message-coach-claims-proved =
    { $count ->
        [one] Erobert den schon entschiedenen { -stone } { $stones }.
       *[other] Erobert die schon entschiedenen { -stones } { $stones }.
    }
message-coach-wins-round = Gewinnt die Runde.
message-coach-lets-prove =
    { $count ->
        [one] Liefert dem Gegner den Beweis für { -stone } { $stones }.
       *[other] Liefert dem Gegner den Beweis für die { -stones } { $stones }.
    }
message-coach-withdraws =
    { $cards ->
        [one]
            { $markers ->
                [one] Tauscht eine Karte und den Zug gegen einen Risikochip.
               *[other] Tauscht eine Karte und den Zug gegen { $markers } Risikochips.
            }
       *[other]
            { $markers ->
                [one] Tauscht { $cards } Karten und den Zug gegen einen Risikochip.
               *[other] Tauscht { $cards } Karten und den Zug gegen { $markers } Risikochips.
            }
    }
message-coach-secures =
    { $cards ->
        [one] Sichert eine Karte und würfelt weiter.
       *[other] Sichert { $cards } Karten und würfelt weiter.
    }
message-coach-banks =
    { $cards ->
        [one] Sichert eine Karte.
       *[other] Sichert { $cards } Karten.
    }
message-coach-rolls =
    { $goal ->
        [finish] Erreicht das Ziel in { $chance } der Fälle.
       *[card] Schafft die nächste Karte in { $chance } der Fälle.
    }
message-coach-rolls-with-risk =
    { $goal ->
        [finish] Erreicht das Ziel in { $chance } der Fälle, mit einem Risikochip in { $helped }.
       *[card] Schafft die nächste Karte in { $chance } der Fälle, mit einem Risikochip in { $helped }.
    }
message-coach-jumps =
    { $cards ->
        [one] Springt eine Karte weiter.
       *[other] Springt { $cards } Karten weiter.
    }
message-coach-regains =
    { $markers ->
        [one] Bringt bei Erfolg einen Risikochip zurück.
       *[other] Bringt bei Erfolg { $markers } Risikochips zurück.
    }
message-coach-at-stake =
    { $cards ->
        [one] Eine Karte steht auf dem Spiel.
       *[other] { $cards } Karten stehen auf dem Spiel.
    }
message-coach-nothing-at-stake = Es steht keine Karte auf dem Spiel.
message-coach-either-way = Nach einem Erfolg liegt deine Chance bei { $passed }, nach einem Fehlwurf bei { $missed }.
message-coach-saves-cards =
    { $cards ->
        [one] Rettet eine Karte und den Wurf in { $chance } der Fälle.
       *[other] Rettet { $cards } Karten und den Wurf in { $chance } der Fälle.
    }
message-coach-saves-roll = Rettet den Wurf in { $chance } der Fälle.
message-coach-leaves-markers =
    { $markers ->
        [0] Danach bleibt kein Risikochip.
        [one] Danach bleibt ein Risikochip.
       *[other] Danach bleiben { $markers } Risikochips.
    }
message-coach-starts-again =
    { $markers ->
        [one] Beginnt neu mit einem Risikochip.
       *[other] Beginnt neu mit { $markers } Risikochips.
    }
message-coach-keeps-markers =
    { $markers ->
        [one] Behält einen Risikochip.
       *[other] Behält { $markers } Risikochips.
    }
message-coach-gives-up-cards =
    { $cards ->
        [one] Gibt eine Karte auf.
       *[other] Gibt { $cards } Karten auf.
    }
message-coach-gives-up-turn = Gibt den Zug ab.
message-coach-leads =
    { $cards ->
        [one] Führt mit einer Karte.
       *[other] Führt mit { $cards } Karten.
    }
message-coach-trails =
    { $cards ->
        [one] Bleibt eine Karte hinter der Spitze.
       *[other] Bleibt { $cards } Karten hinter der Spitze.
    }
message-coach-level = Zieht mit der Spitze gleich.

## A plan for a side, as the object of a verb

message-coach-outs = { $count } passende Karten
message-coach-outs-named =
    { $count ->
        [one] eine passende Karte ({ $cards })
       *[other] { $count } passende Karten ({ $cards })
    }
message-coach-plan-sure = { $goal }
message-coach-plan-hope = { $outs } für { $goal_kind }
message-coach-plan-hope-more = { $outs } für { $goal_kind } oder mehr
message-coach-plan-winning = { $outs } zum Sieg über die Gegenseite
message-coach-plan-with = { $goal } mit { $held } von der Hand
message-coach-plan-safe = { $plan } (mit { -clan }karten nicht zu schlagen)

## What the figures rest on

message-coach-for-this-round = Die Chancen gelten für diese Runde.
message-coach-solved = Für { $players } Spieler gelöst, wenn auch nicht exakt: Vom Start an könnte niemand durch anderes Spiel mehr als { $gain_points } Punkte gewinnen.
message-coach-game-over = Die Partie ist vorbei.
message-coach-exact = Exakt, bei bestem Spiel beider Seiten.
message-coach-estimated = Geschätzt nach den Karten, die die Seite am Zug sehen kann.
message-coach-review-estimated = Geschätzt nach dem, was jede Seite sehen konnte, und exakt, sobald die Stapel leer sind.
message-coach-review-one-sided =
    { PERSON($seat) ->
        [you] Geschätzt nach dem, was du sehen konntest. Die andere Hand ist unbekannt, also werden ihre Züge nicht bewertet.
       *[other] Geschätzt nach dem, was { $seat } sehen konnte. Die andere Hand ist unbekannt, also werden ihre Züge nicht bewertet.
    }
message-coach-estimated-race = Aus kleineren Rennen geschätzt: Die Lösung für { $players } Spieler dauert länger.
message-coach-approximate = Nur ungefähr: Auf dieser Strecke kommt die Berechnung zu keinem festen Wert.

## A review's parts, and what brought luck

message-coach-place =
    { $place ->
        [first] Platz 1
        [second] Platz 2
       *[third] Platz 3
    }
message-coach-round = Runde { $round }
message-coach-deal = Die Startkarten
message-coach-drawing = Vor diesem Zug { $cards } gezogen
message-coach-risk-die =
    { $face ->
        [green] Grün auf dem Risikowürfel
        [red] Rot auf dem Risikowürfel
       *[other] Die { $face } auf dem Risikowürfel
    }
message-coach-rolling = Eine { $total } gewürfelt
message-coach-rolling-against = Eine { $total } gegen eine { $against } gewürfelt
