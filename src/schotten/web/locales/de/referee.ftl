referee = Schiri
    .game = Spiel
no-ruling = Keine Entscheidung möglich
undo = Rückgängig
clear = Leeren
    .question = Neu anfangen?
    .text = Deine Eingaben werden gelöscht.
share-position = Diese Stellung teilen
    .text = Der Link enthält die Stellung, wie sie jetzt ist.
    .link = Link zu dieser Stellung

## Schotten Totten

side-left = Links
side-right = Rechts
picker = { -stone } { $stone }
    .side = Seite
    .count = { $side }: { $count } von { $size }
    .first = Zuerst voll (entscheidet bei Gleichstand)
    .done = Fertig
discard-picker = Ablage
    .text = Für einen Beweis zählen nur ihre { -clan }karten.
rulings = { -stones }
    .text = Tippe die Karten an allen { -stones-dative } ein, auch an den eroberten: Für einen Beweis zählt alles, was offen liegt.
    .side = { -stone } { $stone }, { $side }:
ruling-open = Noch nicht zu erobern.
ruling-claim = { $side } darf ihn erobern.
with-tactics = Taktikkarten
    .hint = { -joker }, { -spy }, Schildträger, { -mud }, { -blind } und die Ablage.
    .removed = Einige Karten wurden entfernt. „Rückgängig“ holt sie zurück.

## Schotten Rennen

racer-blue = Blau
racer-red = Rot
racer-green = Grün
racer-yellow = Gelb
race-setup = Rennen aufbauen
    .text = Wähle jede Karte und stell sie so ein wie deine. Die letzte ist das Ziel.
    .marker = Marker von { $who }
    .risk = Risikochips von { $who }
    .position =
        { $card ->
            [0] Start
           *[other] Karte { $card }
        }
    .turn = Am Zug
    .go = Los geht’s
