## Formations

formation-colour-run = { -colour-run }
formation-three-of-a-kind = { -three-of-a-kind }
formation-colour = Farbe
formation-run = Reihe
formation-sum = Summe

## What a player looks up

formations = Kombinationen
ranking = Kombinationen, die stärkste zuerst
    .tie = Bei gleicher Kombination gewinnt die höhere Summe, dann die Seite, die zuerst voll war.
ranking-colour-run = Eine Farbe, aufeinanderfolgend
ranking-three-of-a-kind = Ein Wert
ranking-colour = Eine Farbe
ranking-run = Aufeinanderfolgend
ranking-sum = Alles andere
reference = Kombinationen und Karten
seen = Gesehene Karten
    .key = Gefüllt: noch nicht gesehen. Umrandet: deine. Durchgestrichen: liegt offen.
    .some = { colour }, noch nicht gesehen: { $strengths }
    .all = { colour }: alle gesehen
known-in-deck =
    { $depth ->
        [0] { $card } liegt oben auf dem Stapel.
        [one] { $card } liegt im Stapel unter einer Karte.
       *[other] { $card } liegt im Stapel unter { $depth } Karten.
    }
known-in-hand = Dein Gegner hat { $card } gezogen.
discards = Ablage
    .empty = Die Ablage ist noch leer.

## The board

sort-by-colour = Nach Farbe
    .title = Handkarten nach Farbe sortieren
sort-by-strength = Nach Wert
    .title = Handkarten nach Wert sortieren
tally-stones =
    { $count ->
        [one] { $count } { -stone } erobert
       *[other] { $count } { -stones } erobert
    }
tally-tactics =
    { $count ->
        [one] { $count } Taktikkarte gespielt
       *[other] { $count } Taktikkarten gespielt
    }
tally-points = { $count } Pkt.
deck-clan =
    { $count ->
        [one] { $count } Karte im { -clan }stapel
       *[other] { $count } Karten im { -clan }stapel
    }
deck-tactic =
    { $count ->
        [one] { $count } Karte im Taktikstapel
       *[other] { $count } Karten im Taktikstapel
    }
known-on-top = { $deck }, oben liegt { $card }
draw-from = Ziehen: { $deck }
discard-pile =
    { $count ->
        [one] Ablage: { $count } Karte
       *[other] Ablage: { $count } Karten
    }
discard-pile-top = { discard-pile }, oben liegt
hand-mine = Deine Handkarten
hand-hidden =
    { $count ->
        [one] { $count } Handkarte
       *[other] { $count } Handkarten
    }
    .tactics = { hand-hidden }, davon { $tactics } vom Taktikstapel
hand-known = { $hand }, darunter { $cards }
stones = { -stones }
lane-formation =
    { $formation ->
        [colour-run] Farb­reihe
        [three-of-a-kind] { -three-of-a-kind }
        [four-of-a-kind] { -four-of-a-kind }
        [colour] { -colour }
        [run] { -run }
       *[sum] { -sum }
    }
lane-mud = { $size } pro Seite
lane-blind = nur Summe
lane-play = Hier anlegen: { $stone }
lane-claim = Erobern: { $stone }
lane-chance = Deine Chance, { -stone } { $stone } am Ende zu haben: { $chance }
lane-target = an { -stone } { $stone }

## The line above the hand

choice-pass = Passen
choice-done = Fertig
choice-clan = { -clan }karte
choice-tactic = Taktikkarte
confirm-return = Zurücklegen
confirm-recruit = Anwerben
confirm-discard = Abwerfen
step-back = Zurück
prompt-draw = Zieh eine Karte.
    .text = Von welchem Stapel?
prompt-recruiter = { -recruiter }:
    .draw =
        { $count ->
            [one] Zieh noch { $count } Karte.
           *[other] Zieh noch { $count } Karten.
        }
    .return =
        { $count ->
            [one] Wähle { $count } Karte zum Zurücklegen.
           *[other] Wähle { $count } Karten zum Zurücklegen.
        }
prompt-claim = Etwas zu erobern?
    .text = Wähle einen { -stone }, den du gewonnen hast.
prompt-pass = Du kannst keine { -clan }karte anlegen und darfst passen.
prompt-play = Wähle eine Karte, dann einen { -stone }.
prompt-return = Sie kommt unter ihren Stapel.
prompt-target = Wähle die Karte.
prompt-stone = Wähle einen { -stone }.
prompt-discard = Wirf { $card } ab.
prompt-move = Wähle einen { -stone } für { $card }.
prompt-move-or-discard = Wähle einen { -stone } für { $card } oder wirf die Karte ab.
prompt-wait = Warte, bis du dran bist.
unplayable-tactic_lead = Erst muss dein Gegner eine Taktikkarte spielen.
unplayable-second_joker = Du hast deinen schon gespielt.
unplayable-empty_decks = Beide Stapel sind leer.
unplayable-no_room = Auf deiner Seite ist kein Platz mehr.
unplayable-no_target = Dafür gibt es gerade kein Ziel.
cover = { $who } ist dran
    .text = Gib das Gerät weiter. Die Handkarten sind verdeckt.
    .show = Meine Karten zeigen

## The log

stone-open = { -stone } { $stone }.
stone-claimed =
    { PERSON($who) ->
        [you] { -stone } { $stone }, von dir erobert.
       *[other] { -stone } { $stone }, erobert von { $who }.
    }
stone-mode = { $card }: { $rule }
side-empty = { $who }: keine Karten.
side-open = { $who }: { $cards }.
side-complete =
    { $formation ->
        [sum] { $who }: { $cards }, Summe { $sum }.
        [colour-run] { $who }: { $cards }, { -colour-run } mit Summe { $sum }.
        [three-of-a-kind] { $who }: { $cards }, { -three-of-a-kind } mit Summe { $sum }.
        [four-of-a-kind] { $who }: { $cards }, { -four-of-a-kind } mit Summe { $sum }.
        [colour] { $who }: { $cards }, { -colour } mit Summe { $sum }.
       *[run] { $who }: { $cards }, { -run } mit Summe { $sum }.
    }
round-drawn = Runde { $round } endet unentschieden
round-won =
    { PERSON($who) ->
        [you] Du gewinnst Runde { $round }
       *[other] { SUBJECT($who) } gewinnt Runde { $round }
    }
round-score = Die Runde zählt { $high } zu { $low }.

## The guided game

lesson-formation = Drei Karten pro Seite, und die bessere Kombination gewinnt den { -stone }
    .text = Wähle deine grüne 6, dann { -stone } 3. Eine Reihe in einer Farbe ist die beste Kombination, die es gibt.
lesson-early = Du musst nicht auf deinen Gegner warten
    .text = Leg die rote 8 an { -stone } 4. Nichts, was dort noch dazukommen kann, schlägt deine drei Achten, also gehört der { -stone } sofort dir.
lesson-aim = Gewinne fünf { -stones } oder drei nebeneinander
    .text = Mit { -stone } 5 hättest du drei. Dein Gegner hat dort { -a-run }, und drei Karten einer Farbe sind stärker. Spiel die lila 7.
lesson-finish = Mach die Farbe voll
    .text = Mit der lila 9 an { -stone } 5 hast du drei Karten einer Farbe.
lesson-draw = Zieh eine Karte
    .text = Nach jeder Karte ziehst du von einem der beiden Stapel. Nimm erst einmal eine { -clan }karte.
own-way = Auf eigene Faust
    .text = Gewinne fünf { -stones } oder drei nebeneinander. Der Knopf { $formations } bei deinen Karten zeigt, was stärker ist. Zur Lektion: { $back }
    .back = Zug zurücknehmen
