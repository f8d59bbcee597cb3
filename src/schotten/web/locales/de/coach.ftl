## Moves

move-plain-pass = Passen
move-plain-done = Nichts mehr erobern
move-plain-draw-clan = { -clan }karte ziehen
move-plain-draw-tactic = Taktikkarte ziehen
move-plain-return-clan = Eine { -clan }karte zurücklegen
move-plain-return-tactic = Eine Taktikkarte zurücklegen
move-plain-roll = Würfeln
move-plain-roll-yellow = Gelb versuchen
move-plain-risk = Riskieren
move-plain-fail = Verzichten
move-plain-stop = Anhalten
move-plain-secure = Sichern
move-plain-withdraw = Neustart
move-plain-resign = Aufgeben
move-plain-time = Zeit abgelaufen
move-plain-forfeit = Kampflos verloren
move-duel =
    { PERSON($who) ->
        [you] Duell mit dir
       *[other] Duell mit { $who }
    }
move-claim = { -stone } { $stone } erobern
move-return = { $card } zurücklegen
move-play = { $card } an { -stone } { $stone }
move-take = { $card }: { $target } an { -stone } { $stone }
move-discard = { $card }: { $target } abwerfen

## Hints

coach-thinking = Der Trainer überlegt …
hint = Tipp
    .key = Tipp (H)
    .close = Tipp schließen
    .spoken = { $move }: { $chance }.
hint-title =
    { $place ->
        [1] Deine Gewinnchance
       *[other] Deine Chance auf Platz { $place }
    }
hint-label =
    { $place ->
        [1] Sieg: { $chance }
       *[other] Platz { $place }: { $chance }
    }
odds-place = Um den { ordinal } Platz:
