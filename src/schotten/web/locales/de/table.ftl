## Beside the board

tutor = Tutor
    .hint = Warnt dich vor einem Patzer
pace = Tempo der Bots
pace-steady = Ruhig
pace-brisk = Flott
pace-instant = Sofort
take-back = Zug zurück
resign = Aufgeben
share-table = Diesen Tisch teilen
    .for = Ein Link für
share-spectators = Zuschauer
    .link = Link zum Zuschauen
    .text = Mit diesem Link kann jeder zuschauen, sieht aber keine Handkarten.
share-personal = Mein anderes Gerät
    .link = Persönlicher Link
    .text = Dein persönlicher Link holt deinen Platz auf das Gerät, das ihn öffnet, und gilt nur einmal. Behalte ihn für dich und speichere ihn, falls dieser Browser die Partie vergisst.
room-title-your-turn = Du bist dran · { $game }
room-full = Alle Plätze sind besetzt, also schaust du zu.
room-aside = Verlauf und Bedienung
room-watching = Du schaust zu
room-spectators = { $count } Zuschauer
round-of = Runde { $round } von { $rounds }
log = Verlauf
    .empty = Hier erscheinen die Züge.

## Above the board

engine-stuck = Der Bot konnte nicht ziehen und wird noch einmal gefragt. Die Partie ist gespeichert.
restored = Der Server wurde aus einer Sicherung wiederhergestellt. Deshalb steht die Partie wieder auf einem früheren Stand.
    .dismiss = OK
stand-in-mine =
    { PERSON($who) ->
        [you] Ein Bot spielt für dich.
       *[other] Ein Bot spielt für { $who }.
    }
    .action =
        { PERSON($who) ->
            [you] Ich bin zurück
           *[other] { $who } ist zurück
        }
stand-in-offer = { $who } ist nicht da.
    .action = Bot einspringen lassen
move-unsent = Der Server ist nicht erreichbar, deshalb ist dein Zug nicht bestätigt. Versuche es gleich noch einmal.
move-stale = Kurz vor deinem Zug hat sich am Tisch etwas geändert, deshalb wurde er nicht gespielt.
connection-lost = Verbindung verloren. Neuer Versuch … Kein Zug geht verloren.
table-unopened = Dieser Tisch lässt sich nicht öffnen
seat-gone = Der Schlüssel dieses Browsers öffnet hier keinen Platz
    .text = Entweder ist der Platz auf ein anderes Gerät umgezogen, oder der Server wurde auf eine Zeit zurückgesetzt, bevor dieser Browser ihn hatte. Um einen Platz zurückzuholen, öffne den persönlichen Link, den das andere Gerät zeigt. Diese Seite versucht es weiter.
table-gone = Dieser Tisch ist nicht auf dem Server
    .text = Vielleicht wurde er abgesagt, oder der Server wurde auf eine frühere Zeit zurückgesetzt. Wenn du über einen Link kommst, prüfe, ob er vollständig ist. Diese Seite versucht es weiter.
    .earlier = Zur Partie vor dieser Revanche
watch-game = Bei der Partie zuschauen

## Name plates and clocks

seat-free = Freier Platz
seat-waiting = Wartet …
seat-bot = Bot
seat-stand-in = Ein Bot springt ein
seat-connected = Verbunden
seat-away = Abwesend
seat-note-thinking = Überlegt …
seat-note-stuck = Versucht es erneut …
clock-unknown = Die Restzeit ist unbekannt
clock-paused = Angehalten
awaited = { $who } ist nicht da. Die Uhr wartet noch höchstens { $time }.
    .no-show = { $who } ist noch nicht da und hat noch höchstens { $time } Zeit zu kommen.
clock-left = Restzeit
clock-your-turn = Du bist dran

## Resigning

resign-who = Wer gibt auf?
resign-question = Aufgeben?
resign-for = Für { $who } aufgeben?
resign-round = Diese Runde aufgeben
resign-match = Das Match aufgeben
resign-to-bot = Einen Bot für mich spielen lassen
resign-race-on = Die anderen laufen weiter.
resign-race-ends = Damit endet das Rennen.
resign-in-match = Für diese Runde bekommt { $rival } 5 Punkte, und du bekommst deine { -stones } angerechnet. Gibst du das Match auf, gewinnt es { $rival }, egal wie es steht.
resign-rival-wins = { $rival } gewinnt.

## The end of a game

result-real-game = Eine richtige Partie spielen
result-new-game = Neue Partie
result-tournament = Zum Turnier
result-record = Protokoll
result-place = Du bist auf Platz { $place } von { $players }
rematch = Revanche
rematch-go = Zur Revanche
rematch-withdraw = Angebot zurückziehen
rematch-accept = Revanche annehmen
rematch-decline = Ablehnen
rematch-news-offered =
    { $count ->
        [one] { $names } bietet eine Revanche an.
       *[other] { $names } bieten eine Revanche an.
    }
rematch-news-awaited =
    { $count ->
        [one] { $names } muss die Revanche noch annehmen.
       *[other] { $names } müssen die Revanche noch annehmen.
    }
rematch-news-gone =
    { $count ->
        [one] { $names } hat den Tisch verlassen.
       *[other] { $names } haben den Tisch verlassen.
    }
rematch-lapses = Ohne Rückkehr verfällt dein Angebot nach { $seconds } Sekunden.
rematch-stands = Dein Angebot bleibt bestehen und wird in der Liste der Partien angezeigt.

## Before the game

invited = Du bist zu { $game } eingeladen
    .name = Dein Name
    .join = Platz nehmen
lobby =
    { $count ->
        [one] Es fehlt noch { $count } Person
       *[other] Es fehlen noch { $count } Personen
    }
    .text = Verschick diesen Link oder lass ihn scannen. Es geht los, sobald alle sitzen.
    .link = Einladungslink
    .seats = Plätze
    .leave = Diesen Tisch verlassen
    .cancel = Diesen Tisch auflösen
    .rated = Gewertet
lobby-cancel = Diesen Tisch auflösen?
    .text = Die Einladung gilt dann nicht mehr, und wer schon sitzt, verliert seinen Platz.
    .confirm = Tisch entfernen
timeout-bot = Läuft deine Zeit ab, spielt ein Bot, bis du zurück bist.
timeout-round = Läuft deine Zeit ab, verlierst du die Runde.
timeout-race = Läuft deine Zeit ab, scheidest du aus dem Rennen aus.
timeout-game = Läuft deine Zeit ab, verlierst du die Partie.

## Personal links

recover-used = Dieser Link wurde schon benutzt
    .text = Ein persönlicher Link gilt nur einmal. Das Gerät, das den Platz jetzt hat, zeigt unter „Teilen“ einen neuen.
recover-held = Du hast an diesem Tisch schon einen anderen Platz
    .text = Dieser Browser spielt für { $held }, der Link ist aber für { $linked }. Öffne ihn auf einem anderen Gerät oder in einem privaten Fenster. Es wurde nichts geändert.
    .back = Zurück zu meinem Platz
recover = Auf diesem Gerät weiterspielen?
    .for = Dieser Link ist für { $linked }.
    .host = den Gastgeber
    .text = Dein Platz zieht hierher um. Das andere Gerät verliert ihn, und alle am Tisch erfahren davon.
    .action = Meinen Platz hierher holen
    .done = Dein Platz ist jetzt hier, und der Link ist verbraucht. Deinen neuen findest du unter „Teilen“.

## Ending a game between bots

end-game = Partie beenden
    .question = Diese Partie beenden?
    .text = Die Bots hören auf, und die Partie wird nicht gespeichert.
