## Both games

rules-turn = Ein Zug
rules-rulings = Unsere Auslegung
    .text = Diese Fragen lässt die Spielanleitung offen.
rules-keys = Tasten

## Schotten Totten

totten-aim = Das Ziel
    .text = Zwei Clans streiten um neun Grenzsteine. Wer zuerst fünf davon hat, oder drei nebeneinander, gewinnt. Es gibt 54 { -clan }karten mit den Werten 1 bis 9 in sechs Farben, und du hast sechs auf der Hand.
totten-turn =
    .play = Leg eine Karte auf deiner Seite an einen freien { -stone }. Auf jede Seite passen drei.
    .claim = Erobere die { -stones }, die du gewonnen hast. Das erledigt der Tisch für dich, außer du hast „Selbst erobern“ gewählt.
    .draw = Zieh eine Karte, solange der Stapel reicht.
    .pass = Passen darfst du nur, wenn du keine { -clan }karte anlegen kannst.
totten-order = In welcher Reihenfolge du die Karten legst, ist egal, und auf die 9 folgt keine 1. Bei gleicher Kombination gewinnt die höhere Summe, danach die Seite, die zuerst voll war.
totten-early = Vorzeitig erobern
    .text = Sobald deine Seite voll ist, darfst du den { -stone } erobern, wenn die andere Seite dich mit keiner Karte mehr schlagen kann. Als ausgespielt gelten nur offene Karten: die an den { -stones-dative } und die auf der Ablage. Deine eigenen Handkarten beweisen nichts.
totten-tactics = Taktik
    .text = Zehn Taktikkarten bilden einen zweiten Stapel. Du hast sieben Handkarten, spielst eine { -clan }- oder Taktikkarte und ziehst von einem der beiden Stapel. Eine Taktikkarte darfst du nur spielen, wenn du bisher nicht mehr davon gespielt hast als dein Gegner. Keine wirkt auf einen eroberten { -stone }.
totten-variants = Weitere Varianten
    .expert = Expertenregel: { -stones } eroberst du nur zu Beginn deines Zugs, bevor du eine Karte spielst.
    .manual = Selbst erobern: Du achtest selbst darauf, welche { -stones } dir zustehen. Ein Irrtum kostet nichts, und du erfährst den Grund.
    .match = Match: Wer eine Runde gewinnt, bekommt 5 Punkte, und wer verliert, 1 Punkt pro erobertem { -stone }. Die meisten Punkte gewinnen.
totten-ruling =
    .passes = Passen beide nacheinander, endet die Runde. Wer mehr { -stones } hat, gewinnt, sonst ist es unentschieden.
    .wild = { -joker }, { -spy } und Schildträger zählen immer so, wie es für ihre Seite am besten ist, auch beim vorzeitigen Erobern. Sie dürfen für eine Karte stehen, die woanders liegt.
    .unplayed = Taktikkarten, die noch nicht gespielt sind, zählen beim vorzeitigen Erobern nicht mit.
    .modes = { -blind } und { -mud } dürfen auf demselben { -stone } liegen, auch auf einem vollen, und werden nie versetzt.
    .order = Ist eine Seite nicht mehr voll, zählt es auch nicht mehr, dass sie zuerst voll war.
    .recruiter = Mit dem { -recruiter } ziehst du die Karten einzeln. Sind weniger als drei übrig, ziehst du alle und legst eine weniger zurück, als du gezogen hast. Dein Gegner sieht, unter welchen Stapel jede Karte kommt.
    .match = Im Match wird abwechselnd begonnen. In einer unentschiedenen Runde zählen für beide ihre { -stones }, und bei gleicher Punktzahl endet das Match unentschieden.
totten-keys = Mit den Pfeiltasten gehst du über deine Handkarten und die { -stones }, mit Enter wählst du. Ist eine Karte gewählt, legen 1 bis 9 sie an diesen { -stone }, und Esc bricht ab. C und T ziehen eine { -clan }- oder Taktikkarte, P passt, und D beendet das Erobern.

## Schotten Rennen

rennen-aim = Das Rennen
    .text = Zwei bis vier Schotten laufen über zwölf Karten ins Ziel. Jeder hat einen runden Marker, der den geschafften Weg sichert, und drei Risikochips. Wer zuerst die Zielkarte schafft, gewinnt.
rennen-turn =
    .roll = Wirf zwei Würfel für die Karte vor dir. Du schaffst sie mit mindestens ihrer Zahl, eine weiße 10 oder 11 auch mit jedem Pasch.
    .stop = Hast du sie geschafft, kannst du anhalten, und dein Marker rückt zu deinem Schotten auf. Oder du würfelst für die nächste Karte.
    .fail = Schaffst du sie nicht, geht dein Schotte zurück zu deinem Marker, und dein Zug endet. Liegt der Marker auf dem Start, hast du wieder drei Risikochips.
    .withdraw = Statt deines ersten Wurfs darfst du einen Neustart machen: zurück zum Start, mit drei Risikochips.
    .finish = Solange dein Marker auf dem Start liegt, darfst du nicht ins Ziel würfeln.
rennen-risk = Der Risikowürfel
    .text = Hast du zu wenig gewürfelt, darfst du einen Risikochip abgeben und ihn einmal werfen. Eine Zahl zählt zu deinem Wurf dazu, bei Grün schaffst du die Karte, bei Rot nicht.
rennen-extras = Mut und Aufholjagd
    .courage = Kommst du auf eine weiße 10 oder 11, würfelst weiter und schaffst die nächste Karte, bekommst du einen Risikochip zurück. Mehr als drei kannst du nicht haben.
    .secure = Beginnst du einen Zug allein auf dem letzten Platz, darfst du seine fünfte Karte sichern: Dein Marker rückt auf, und du würfelst weiter.
rennen-pro = Das Profirennen
    .text = Vier rote Karten ersetzen eine weiße 6, 7, 7 und 8. Ein Pasch hilft bei ihnen nicht, und für Mut gibt es dort keine Belohnung.
rennen-red-duel = Duell
    .text = Wähle einen Gegner, der zuerst würfelt. Du brauchst eins mehr als er und kannst nicht mehr aussteigen.
rennen-red-place = Platz
    .text = Du brauchst eine 8, minus eins für jeden Marker vor deinem.
rennen-red-risk = Risiko
    .text = Du brauchst eine 4, plus eins für jeden deiner Risikochips.
rennen-red-busy = Besetzt
    .text = Du brauchst die große Zahl, oder die andere, solange ein Marker auf der Karte liegt.
rennen-red-back = Rückfall
    .text = Wähle Rot oder Gelb. Verfehlst du Rot, geht dein Marker zwei Karten zurück und dein Schotte mit ihm.
rennen-red-jump2 = Sprung
    .text = Wähle Rot oder Gelb. Schaffst du Gelb, springst du eine, zwei oder drei Karten weiter.
rennen-red-refund = Bonus
    .text = Wähle Rot oder Gelb. Schaffst du Gelb, bekommst du einen Risikochip zurück.
rennen-ruling =
    .secure = Bei der zehnten Karte darfst du noch einmal sichern. Ein Sprung zählt als eine Karte, und wer auf einer 10 oder 11 sichert, verzichtet auf die Belohnung für Mut.
    .jump = Gesprungen wird immer die volle Weite. Die übersprungenen Karten und die Landekarte spielen keine Rolle, nur eine Landung auf einer weißen 10 oder 11 zählt für den Mut. Ein Sprung kann das Rennen gewinnen, außer dein Marker liegt auf dem Start: Dann endet er auf Karte 12.
    .places = Werden die Plätze ausgespielt, gilt: Wer im Ziel ist, legt auch den Marker dorthin und kann nicht mehr zum Duell gefordert werden. Das Rennen endet, wenn nur noch ein Schotte läuft.
    .limit = Nach 5.000 Zügen endet ein Rennen, und zwar unentschieden, wenn niemand im Ziel ist.
rennen-assumed = Zahlen, die wir geschätzt haben
    .text = In unserer Quelle fehlen die Bilder der Karten. Geschätzt haben wir die weiße 3, 4 und 9, die zweite 6 und die zweite 8, die 7 der Zielkarte, die 8 beim Rückfall, die 6 beim Bonus und alle Zahlen der Sprünge. Wenn du das Spiel hast, trag deine Karten beim Einrichten eines Rennens unter „Meine Schachtel“ ein.
rennen-keys = R würfelt oder riskiert, Y würfelt auf Gelb, S hält an, C sichert und G verzichtet. Mit echten Würfeln tippst du 1 bis 6. Mit den Pfeiltasten gehst du die Strecke entlang.
