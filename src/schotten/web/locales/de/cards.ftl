## Schotten Totten's cards. `.title` starts a line, and `.phrase` stands inside a sentence.

clan-card = { colour } { $strength }
    .title = { clan-card }
    .phrase = { clan-card }
colour =
    { $colour ->
        [y] Gelb
        [b] Blau
        [g] Grün
        [o] Orange
        [p] Lila
       *[r] Rot
    }
too-early = Nicht gezählt: Deine letzte Wahl ist noch unterwegs.
edition = Ausgabe
card-unknown = Unbekannte Karte
tactic-joker = { -joker }
    .phrase = „{ -joker }“
    .rule = Zählt als jede Farbe und jeder Wert. Einer pro Person.
    .band = 1–9
tactic-spy = { -spy }
    .phrase = „{ -spy }“
    .rule = Zählt als 7 in jeder Farbe.
    .band = 7
tactic-shield = Schild­träger
    .phrase = „Schild­träger“
    .rule = Zählt als 1, 2 oder 3 in jeder Farbe.
    .band = 1–3
tactic-blind = { -blind }
    .phrase = „{ -blind }“
    .rule = An diesem { -stone } zählt nur die Summe.
    .band = Blindekuh
tactic-mud = { -mud }
    .phrase = „{ -mud }“
    .rule = An diesen { -stone } passen vier Karten pro Seite.
    .band = Matsch
tactic-recruiter = { -recruiter }
    .phrase = „{ -recruiter }“
    .rule = Zieh drei Karten und leg dann zwei zurück.
    .band = { -recruiter }
tactic-strategist = { -strategist }
    .phrase = „{ -strategist }“
    .rule = Versetze eine deiner Karten oder wirf sie ab.
    .band = { -strategist }
tactic-banshee = { -banshee }
    .phrase = „{ -banshee }“
    .rule = Wirf eine Karte deines Gegners ab.
    .band = { -banshee }
tactic-traitor = Verräter
    .phrase = „Verräter“
    .rule = Hol eine { -clan }karte deines Gegners auf deine Seite.
    .band = Verräter

## Schotten Rennen's cards. `.caption` is the rule, short enough to print on the card.

red-card-duel = Duell
    .caption = Würfle höher
red-card-place = Platz
    .caption = 8, minus 1 je Marker vor dir
red-card-risk = Risiko
    .caption = 4 plus deine Risiko­chips
red-card-busy = Besetzt
    .caption = { $number } mit einem Marker hier
red-card-back = Rückfall
    .caption = Rot verfehlt: 2 zurück
red-card-jump1 = Sprung 1
    .caption = Mit Gelb 1 weiter
red-card-jump2 = Sprung 2
    .caption = Mit Gelb 2 weiter
red-card-jump3 = Sprung 3
    .caption = Mit Gelb 3 weiter
red-card-refund = Bonus
    .caption = Gelb bringt einen Chip
track-start = Start
track-finish = Ziel
track-or-doublet = oder Pasch
risk-die =
    { $face ->
        [green] Risikowürfel: Grün
        [red] Risikowürfel: Rot
       *[other] Risikowürfel: { $face }
    }
track = Strecke
enter-first = Gib den ersten Würfel ein.
enter-second = Gib den zweiten Würfel ein.
enter-risk = Gib den Risikowürfel ein.
needs-more =
    { PERSON($who) ->
        [you] Du brauchst noch { $short }.
       *[other] { SUBJECT($who) } braucht noch { $short }.
    }
needs-number =
    { PERSON($who) ->
        [you] Du brauchst eine { $needed }.
       *[other] { SUBJECT($who) } braucht eine { $needed }.
    }
needs-doublet =
    { PERSON($who) ->
        [you] Du brauchst eine { $needed } oder einen Pasch.
       *[other] { SUBJECT($who) } braucht eine { $needed } oder einen Pasch.
    }
duel-first =
    { PERSON($who) ->
        [you] Du würfelst zuerst.
       *[other] { SUBJECT($who) } würfelt zuerst.
    }
duel-second =
    { PERSON($who) ->
        [you] Du musst die { $theirs } übertreffen.
       *[other] { SUBJECT($who) } muss die { $theirs } übertreffen.
    }
