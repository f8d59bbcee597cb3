## Moves that Schotten Totten refuses

message-totten-cannot-claim = { -stone } { $stone } kannst du nicht erobern.
message-totten-claims-are-automatic = In dieser Partie werden die { -stones } automatisch erobert.
message-totten-claims-come =
    { $when ->
        [before] { -stones } eroberst du, bevor du eine Karte spielst.
       *[after] { -stones } eroberst du, nachdem du eine Karte gespielt hast.
    }
message-totten-draws-are-automatic = Gezogen wird automatisch, außer beide Stapel haben noch Karten.
message-totten-no-return-now = Karten legst du erst zurück, nachdem du für den { -recruiter } gezogen hast.
message-totten-not-now = Das geht an dieser Stelle deines Zugs nicht.
message-totten-target-not-there =
    { $side ->
        [own] Mit { $ruse } nimmst du eine Karte von deiner Seite, und { $target } liegt dort nicht.
       *[other] Mit { $ruse } nimmst du eine Karte von der Seite deines Gegners, und { $target } liegt dort nicht.
    }
message-totten-game-over = Die Partie ist vorbei.
message-totten-play-now = Spiel jetzt eine Karte, oder passe, wenn du keine { -clan }karte anlegen kannst.
message-totten-recruit-now = Jetzt wird für den { -recruiter } gezogen: „draw { -typed-clan }“ oder „draw tactic“.
message-totten-return-now = Leg jetzt eine Handkarte zurück: „return“ und die Karte.
message-totten-claim-now = Erobere jetzt { -stones }: „claim“ und die Nummer des { -stone-genitive }, oder „done“.
message-totten-draw-now = Zieh jetzt eine Karte: „draw { -typed-clan }“ oder „draw tactic“.
message-totten-cannot-pass = Solange du eine { -clan }karte anlegen kannst, darfst du nicht passen.
message-totten-claimed-already =
    { PERSON($seat) ->
        [you] Du hast { -stone } { $stone } schon erobert.
       *[other] { SUBJECT($seat) } hat { -stone } { $stone } schon erobert.
    }
message-totten-side-full = Deine Seite von { -stone } { $stone } ist voll.
message-totten-no-tactics = { $card } ist eine Taktikkarte, und diese Partie wird ohne Taktikkarten gespielt.
message-totten-not-held = Du hast { $card } nicht auf der Hand.
message-totten-cannot-hold =
    { PERSON($seat) ->
        [you] Du kannst { $card } nicht auf der Hand haben.
       *[other] { SUBJECT($seat) } kann { $card } nicht auf der Hand haben.
    }
message-totten-no-unknown-card =
    { $deck ->
        [clan] Auf dieser Hand ist keine unbekannte { -clan }karte.
       *[tactic] Auf dieser Hand ist keine unbekannte Taktikkarte.
    }
message-totten-cannot-draw = { $card } kann hier nicht gezogen werden.
message-totten-card-at-stone = Die Karte liegt an { -stone } { $stone }.
message-totten-card-discarded = Die Karte liegt auf der Ablage.
message-totten-card-in-hand =
    { PERSON($seat) ->
        [you] Du hast die Karte auf der Hand.
       *[other] { SUBJECT($seat) } hat die Karte auf der Hand.
    }
message-totten-card-in-deck = Die Karte hat ihren Platz im Stapel.
message-totten-next-card-is = Die nächste Karte dieses Stapels ist { $card }.
message-totten-draws-otherwise = Gezogene Karten in diesem Zug: { $count }, genannte: { $named }. Schreib „=“ in die Zeile, die zieht: die der Karte, sonst „done“ oder „draw“.
message-totten-drawn-from-other =
    { $deck ->
        [clan] Dieser Zug zieht vom { -clan }stapel, nennt aber eine Taktikkarte.
       *[tactic] Dieser Zug zieht vom Taktikstapel, nennt aber eine { -clan }karte.
    }
message-totten-tactic-lead = Du hast mehr Taktikkarten gespielt als dein Gegner. Die nächste darfst du erst spielen, wenn er aufgeholt hat.
message-totten-second-joker = Du hast schon einen { -joker } gespielt, und jede Seite darf nur einen spielen.
message-totten-empty-decks = Beide Stapel sind leer, also gibt es für den { -recruiter } nichts zu ziehen.
message-totten-target-in-no-formation = Mit { $ruse } nimmst du eine Karte aus einer Kombination, und { $target } gehört zu keiner.
message-totten-target-is-wild = Mit { $ruse } nimmst du nur { -clan }karten, und { $target } ist keine.
message-totten-target-claimed = { -stone } { $stone } ist erobert, also bleibt { $target } liegen.
message-totten-target-there-already = { $target } liegt schon an { -stone } { $stone }: Versetze die Karte an einen anderen oder wirf sie ab.

## Moves that Schotten Rennen refuses

message-rennen-only-after-short =
    { $action ->
        [risk] Riskieren kannst du nur nach einem zu kleinen Wurf, solange du einen Risikochip hast.
       *[fail] Verzichten kannst du nur nach einem zu kleinen Wurf, solange du einen Risikochip hast.
    }
message-rennen-finished-already =
    { PERSON($seat) ->
        [you] Du bist schon im Ziel.
       *[other] { SUBJECT($seat) } ist schon im Ziel.
    }
message-rennen-left-already =
    { PERSON($seat) ->
        [you] Du hast das Rennen schon verlassen.
       *[other] { SUBJECT($seat) } hat das Rennen schon verlassen.
    }
message-rennen-race-over = Das Rennen ist vorbei.
message-rennen-choose-first = Du hast eine { $total } gewürfelt und brauchst { $needed }: Entscheide zuerst, ob du es riskierst oder verzichtest.
message-rennen-must-roll-on = Nach dem Sichern musst du weiterwürfeln.
message-rennen-withdraw-from-start = Ein Neustart geht nicht: Dein Marker liegt schon auf dem Start.
message-rennen-withdraw-too-late = Ein Neustart geht nur zu Beginn deines Zugs, bevor du würfelst.
message-rennen-stop-too-soon = Du kannst noch nicht anhalten: Ein Zug beginnt mit einem Wurf.
message-rennen-secure-not-last = Sichern darfst du nur, wenn du den Zug allein auf dem letzten Platz begonnen hast.
message-rennen-secure-wrong-card = Sichern darfst du nur auf der fünften oder zehnten Karte eines Zugs, nicht nach { $passed }.
message-rennen-finish-from-start = Solange dein Marker auf dem Start liegt, darfst du nicht ins Ziel würfeln.
message-rennen-no-yellow = Die nächste Karte, { $card }, hat keine gelbe Zahl.
message-rennen-no-duel = Die nächste Karte, { $card }, ist kein Duell.
message-rennen-duel-yourself = Du kannst dich nicht selbst zum Duell fordern: Wähle einen Gegner.
message-rennen-duel-absent = { $seat } ist nicht im Rennen und kann nicht zum Duell gefordert werden.
message-rennen-duel-takes-two-rolls = Zu einem Duell gehören zwei Würfe, der des Gegners zuerst, etwa „{ $move } = 2 3, 4 4“.
message-rennen-takes-one-roll = Die nächste Karte ist kein Duell: Gib zwei Würfel an, etwa „{ $move } = 3 4“.

## What the coach can't answer

message-coach-hand-missing = Im Protokoll steht nicht, was { $seat } auf der Hand hat: Ergänze eine Zeile „Hand { $seat }:“ oder „Seed:“.
message-coach-track-missing = Im Protokoll fehlt die Strecke: Ergänze eine Zeile „Track:“ oder „Seed:“.
message-coach-no-move-left = Die Partie ist vorbei, also gibt es keinen Zug mehr zu empfehlen.
message-coach-hint-not-your-turn = Einen Tipp bekommt nur, wer am Zug ist.
message-coach-review-needs-moves = Für einen Rückblick gibt es noch keinen Zug. Hol dir stattdessen einen Tipp.
message-coach-review-needs-hand = Ein Rückblick braucht die Starthand einer Seite, ohne unbekannte Karte.
message-coach-hand-unknown =
    { PERSON($seat) ->
        [you] Du bist am Zug, hast aber unbekannte Karten, und der Trainer braucht die ganze Hand.
       *[other] { SUBJECT($seat) } ist am Zug, hat aber unbekannte Karten, und der Trainer braucht die ganze Hand.
    }
message-coach-odds-not-your-turn = Die Chancen werden nach den Handkarten der Seite beurteilt, die am Zug ist.

## What a table refuses

message-refused-puzzle-damaged = Dieses Rätsel ist beschädigt.
message-refused-too-many =
    { $what ->
        [requests] Zu viele Anfragen: Versuche es gleich noch einmal.
        [players] Zu viele neue Mitglieder: Versuche es gleich noch einmal.
        [challenges] Zu viele Herausforderungen: Versuche es gleich noch einmal.
        [tournaments] Zu viele neue Turniere: Versuche es gleich noch einmal.
       *[tables] Zu viele neue Tische: Versuche es gleich noch einmal.
    }
message-refused-too-many-of = Für „{ $option }“ gilt hier höchstens { $most }.
message-refused-not-started = Die Partie beginnt, sobald alle Plätze besetzt sind.
message-refused-not-your-seat = Das ist nicht dein Platz.
message-refused-no-seat = Du hast an diesem Tisch keinen Platz.
message-refused-game-over = Die Partie ist vorbei.
message-refused-under-way = Die Partie läuft schon.
message-refused-aborted = Die Partie wurde abgebrochen und hat kein Ergebnis.
message-refused-no-abort = Abbrechen lässt sich nur eine Partie an getrennten Geräten, bis alle einmal gezogen haben.
message-refused-no-hints = An einem Tisch mit Einladung gibt es keine Tipps.
message-refused-not-your-turn = Du bist nicht dran.
message-refused-record-waits = Ein Protokoll zeigt alle Karten, deshalb gibt es das erst nach der Partie.
message-refused-too-many-watching = An diesem Tisch schauen schon zu viele zu.
message-refused-cancelled = Der Gastgeber hat diesen Tisch aufgelöst.
message-refused-no-stones = { -stones } zum Erobern gibt es nur bei Schotten Totten.
message-refused-review-too-long = Ein Rückblick umfasst hier höchstens { $most } Züge. Lade das Protokoll herunter und gib es an „schotten review“.
message-refused-no-such-part = Diese Runde gibt es in der Partie nicht.
message-refused-key-opens-nothing = Dieser Schlüssel passt zu keinem Platz. Vielleicht ist der Platz auf ein anderes Gerät umgezogen.
message-refused-needs-seat = Dafür brauchst du einen Platz an diesem Tisch.
message-refused-other-table = Dieser Schlüssel gehört zu einem anderen Tisch.
message-refused-game-moved-on = Die Partie ist inzwischen weitergegangen.
message-refused-no-study = Das Analysebrett fasst eine Runde oder ein Rennen, mit einem Zug pro Zeile.
message-refused-move-not-possible = Dieser Zug ist hier nicht möglich.
message-refused-no-such-puzzle = Dieses Rätsel gibt es hier nicht.
message-refused-puzzles-unreadable = Der Server kann { $file } in seinem Datenordner nicht lesen.
message-refused-you-left = Du hast diesen Tisch verlassen.
message-refused-only-host-cancels = Nur der Gastgeber kann einen Tisch auflösen.
message-refused-seat-moved = Dieser Platz ist auf ein anderes Gerät umgezogen.
message-refused-no-such-round = Diese Runde wurde nicht gespielt.
message-refused-round-over = Diese Runde ist vorbei.
message-refused-not-away = Ein Bot springt nur für jemanden ein, der nicht mehr da ist.
message-refused-no-such-table = Diesen Tisch gibt es nicht. Prüfe den Link oder bitte um einen neuen.
message-refused-table-moved-on = Am Tisch hat sich inzwischen etwas geändert.
message-refused-bot-stands-in = Ein Bot spielt für dich: Hol dir zuerst deinen Platz zurück.
message-refused-dice-are-rolled = An diesem Tisch wird für dich gewürfelt.
message-refused-which-seat-resigns = Sag, welcher deiner Plätze aufgibt.
message-refused-no-takebacks = An einem Tisch mit Einladung lassen sich keine Züge zurücknehmen.
message-refused-nothing-to-take-back = Es gibt keinen Zug zum Zurücknehmen.
message-refused-takebacks-ended = Nach { $most } Zügen in einer Partie lässt sich nichts mehr zurücknehmen.
message-refused-record-too-long = Das Protokoll eines Tischs hat höchstens { $most } Zeichen.
message-refused-invitation-with-record = An einem Tisch mit Einladung wird neu gemischt: Er kann nicht mit einem Protokoll beginnen.
message-refused-record-of-other-game = Dieses Protokoll ist eine Partie { $game } für { $players } Plätze.
message-refused-no-invitation = Das ist keine Einladung an diesen Tisch.
message-refused-full = Alle Plätze sind besetzt. Zuschauen kannst du trotzdem.
message-refused-host-cannot-leave = Der Gastgeber kann einen Tisch nicht verlassen, aber auflösen.
message-refused-time-ran-out-again = Deine Zeit ist wieder abgelaufen, also macht der Bot diesen Zug.
message-refused-too-many-bots = Zu viele deiner Bots überlegen gerade: Versuche es gleich noch einmal.
message-refused-rematch-for-players = Über eine Revanche entscheidet, wer mitspielt.
message-refused-rematch-started = Die Revanche hat schon begonnen.
message-refused-table-damaged = Die gespeicherte Partie dieses Tischs ist beschädigt und wurde beiseitegelegt.
message-storage-trouble =
    { $cause ->
        [full] Die Festplatte ist voll
        [locked] Ein anderes Programm hat die Datenbank gesperrt
        [read-only] Er darf nicht in die Datenbank schreiben
        [unopened] Die Datei fehlt, oder er darf sie nicht öffnen
        [failing] Die Festplatte ist voll oder defekt
        [damaged] Die Datenbank ist beschädigt
        [foreign] Die Datei ist keine Datenbank
       *[gone] Die Datenbank wurde gelöscht oder ersetzt
    }
message-refused-could-not-read = Der Server konnte seine gespeicherten Partien nicht lesen: { $trouble }.
message-refused-internal = Im Server ist ein Fehler aufgetreten.
message-refused-too-large = Diese Anfrage ist zu groß: Die Grenze liegt bei { $kilobytes } KB.
message-refused-cut-off = Die Anfrage wurde unterbrochen.
message-refused-too-many-connections = Zu viele Verbindungen: Versuche es gleich noch einmal.
message-refused-too-slow = Die Anfrage hat zu lange gebraucht.
message-refused-too-many-open = Es sind zu viele Tische gleichzeitig offen: Schließe einige und versuche es noch einmal.
message-refused-could-not-save = Der Server konnte das nicht speichern, also hat sich nichts geändert: { $trouble }.
message-refused-bot-missing = Der Server wurde ohne den Bot dieses Tischs gestartet.
message-refused-too-many-questions = Der Trainer hat schon zu viele Fragen von dir: Frag gleich noch einmal.
message-refused-interrupted = Der Server wurde beim Nachdenken unterbrochen: Versuche es gleich noch einmal.
