## Amounts, which the sentences below take as objects

message-race-cards =
    { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }
message-race-points =
    { $count ->
        [one] einen Punkt
       *[other] { $count } Punkte
    }
message-race-no-points = weniger als einen Punkt
message-race-often =
    { $die ->
        [with] in { $chance } der Fälle (mit dem Risikowürfel, wo er sich lohnt)
       *[without] in { $chance } der Fälle
    }

## Rolling on, or stopping

message-race-roll =
    { $colour ->
        [red] Der Wurf auf Rot
        [yellow] Der Wurf auf Gelb
       *[plain] Der nächste Wurf
    }
message-race-duel = Das Duell
message-race-good-roll = Anhalten verschenkt eine gute Wette: { $roll } gelingt { $often } und bringt dann { $gain }, ein Fehlwurf kostet { $cards } und { $cost }.
message-race-free-roll = Es gibt nichts zu verlieren: { $roll } gelingt { $often } und bringt dann { $gain }, und selbst nach einem Fehlwurf stehst du besser, als wenn du hier anhältst.
message-race-bad-roll = Das Risiko ist zu groß: { $roll } misslingt { $often } und kostet dann { $cards } und { $cost }, ein Erfolg bringt gegenüber dem Anhalten { $gain }.
message-race-sure-roll = Anhalten verschenkt einen Wurf, der nicht misslingen kann und { $gain } bringt.
message-race-secure-not-stop = Sichern bringt dieselben { $cards } in Sicherheit, und du bleibst am Zug. Anhalten verschenkt diesen Wurf.
message-race-secure-not-roll = Sichern bringt { $cards } in Sicherheit und erlaubt den Wurf trotzdem. Ungesichert stehen sie bei jedem weiteren Wurf auf dem Spiel.
message-race-secure-loses-marker = Sichern verzichtet auf den Risikochip, den die nächste geschaffte Karte zurückbrächte.
message-race-secure-leaves-start = Sichern nimmt deinen Marker vom Start, wo ein Fehlwurf die Risikochips auffüllen würde.

## The risk die, and going back for risk markers

message-race-turn = den Zug
message-race-turn-and = den Zug und { $cards }
message-race-good-risk = Den Chip zu behalten verschenkt eine gute Wette: Der Risikowürfel rettet { $saved } in { $chance } der Fälle und bringt dann { $gain }, ein vergeblich eingesetzter Chip kostet { $cost }.
message-race-bad-risk = Der Chip ist mehr wert als dieser Versuch: Der Risikowürfel rettet { $saved } in { $chance } der Fälle und bringt dann { $gain }, ein vergeblich eingesetzter Chip kostet { $cost }.
message-race-idle-withdrawal = Zurück zum Start kostet { $cards } und den Zug und bringt keinen Risikochip, denn es fehlt keiner.
message-race-bad-withdrawal =
    { $markers ->
        [one] Zurück zum Start kostet { $cards } und den Zug: zu viel für einen Risikochip.
       *[other] Zurück zum Start kostet { $cards } und den Zug: zu viel für { $markers } Risikochips.
    }
message-race-good-withdrawal =
    { $markers ->
        [one] Der Wurf schlägt einen guten Tausch aus: Zurück zum Start kostet { $cards } und den Zug und bringt einen Risikochip.
       *[other] Der Wurf schlägt einen guten Tausch aus: Zurück zum Start kostet { $cards } und den Zug und bringt { $markers } Risikochips.
    }

## Red or yellow

message-race-colour-odds =
    { $die ->
        [with] Es gelingt in { $yellow } der Fälle, Rot in { $red } (mit dem Risikowürfel, wo er sich lohnt)
       *[without] Es gelingt in { $yellow } der Fälle, Rot in { $red }
    }
message-race-good-yellow = Gelb ist die bessere Wette: { $odds }. Doch auf Gelb { $prize }.
message-race-bad-yellow = Gelb ist zu schwer: { $odds }. Zwar { $prize }, doch das wiegt es nicht auf.
message-race-idle-yellow = Gelb bringt hier nichts zusätzlich. { $odds }.
message-race-easy-yellow = Gelb ist hier die leichtere Zahl: { $odds }.
message-race-prize-jump = führt ein Erfolg { $cards } weiter und bringt so { $gain } mehr
message-race-prize-safety = vermeidet ein Fehlwurf den Rückfall um { $cards } und spart so { $gain }
message-race-prize-marker = holt ein Erfolg einen Risikochip zurück und bringt so { $gain } mehr
message-race-prize-finish = führt ein Erfolg ins Ziel und bringt so { $gain } mehr

## What tips the balance

message-race-finishes = Ein Erfolg führt ins Ziel.
message-race-refilled = Ein Fehlwurf führt zurück zum Start, wo du eingesetzte Risikochips zurückbekommst.
message-race-hard-again = Fällst du zurück, liegt die { $number } wieder vor dir.
message-race-rival-near = Jemand anderes braucht nur noch { $cards } bis ins Ziel.
message-race-jumps = Bei Erfolg springst du außerdem { $cards } weiter.
message-race-regains = Ein Erfolg bringt außerdem einen Risikochip zurück.
message-race-easy-next = Die Karte danach verlangt nur eine { $number }.
message-race-trails = Nach dem Anhalten liegst du { $cards } zurück.
message-race-setback = Auf dieser Karte wirft ein Fehlwurf auf Rot sogar den Marker um { $cards } zurück.
message-race-leads = Nach dem Anhalten liegst du { $cards } vorn.
message-race-try-later = Nach dem Anhalten kannst du die Karte im nächsten Zug versuchen, ohne das Erreichte zu riskieren.
message-race-no-markers = Es ist kein Risikochip mehr da, der einen zu niedrigen Wurf retten könnte.
message-race-last-marker = Es ist dein letzter.
message-race-hard-ahead = Die { $number } kommt noch.
message-race-unclear = Kein einzelner Grund sticht heraus: Der andere Zug schneidet im weiteren Verlauf besser ab.
