### Battle Line's vocabulary. In such a game, each entry takes the place of the one with its id.

-stone = Wimpel
-stones = Wimpel
-stone-genitive = Wimpels
-stones-dative = Wimpeln
-clan = Truppen
-colour-run = Keil
-three-of-a-kind = Phalanx
-four-of-a-kind = Phalanx
-colour = Bataillon
-run = Plänkler­linie
-sum = Schar
-a-colour-run = einen Keil
-a-three-of-a-kind = eine Phalanx
-a-four-of-a-kind = eine Phalanx
-a-colour = ein Bataillon
-a-run = eine Plänkler­linie
-a-sum-of = eine Schar mit Summe
-joker = Anführer
-spy = Hetairen­reiterei
-blind = Nebel
-mud = Schlamm
-recruiter = Späher
-strategist = Verlegung
-banshee = Deserteur
-the-strategist = die Verlegung
-the-banshee = den Deserteur
-typed-clan = troop
-typed-blind = fog
-typed-jokers = Leaders

## Texts that differ by more than a word

tactic-joker =
    .band = 1–10
tactic-spy =
    .rule = Zählt als 8 in jeder Farbe.
    .band = 8
tactic-blind =
    .band = Nebel
tactic-mud =
    .band = Schlamm
tactic-recruiter =
    .band = Späher
tactic-strategist =
    .band = Verlegung
formation-colour-run = Keil
formation-three-of-a-kind = Phalanx
formation-colour = Bataillon
formation-run = Plänkler­linie
formation-sum = Schar
lane-formation =
    { $formation ->
        [colour-run] Keil
        [three-of-a-kind] Phalanx
        [four-of-a-kind] Phalanx
        [colour] Batail­lon
        [run] Plänk­ler
       *[sum] Schar
    }
home-pitch-totten = Zwei Heere, neun Wimpel, sechzig Truppen. Leg die besseren drei Karten, um einen Wimpel zu erobern.
confirm-recruit = Spähen
prompt-return = Sie kommt oben auf ihren Stapel.
totten-aim =
    .text = Zwei Heere streiten um neun Wimpel. Wer zuerst fünf davon hat, oder drei nebeneinander, gewinnt. Es gibt 60 Truppenkarten mit den Werten 1 bis 10 in sechs Farben, dazu zehn Taktikkarten.
totten-order = In welcher Reihenfolge du die Karten legst, ist egal, und auf die 10 folgt keine 1. Bei gleicher Kombination gewinnt die höhere Summe, danach die Seite, die zuerst voll war.
totten-ruling =
    .recruiter = Mit dem Späher ziehst du die Karten einzeln. Sind weniger als drei übrig, ziehst du alle und legst eine weniger zurück, als du gezogen hast. Sie kommen oben auf ihre Stapel, die zuletzt zurückgelegte wird also zuerst gezogen. Dein Gegner sieht, auf welchen Stapel jede kommt.
    .match = Im Match beginnt, wer die letzte Runde gewonnen hat, und nach einem Unentschieden, wer sie nicht begonnen hat. In einer unentschiedenen Runde zählen für beide ihre Wimpel, und bei gleicher Punktzahl endet das Match unentschieden.
