## On several of the club's screens

club-title = Der Klub
club-menu = Seiten des Klubs
club-tab-lobby = Lobby
club-tab-ladder = Rangliste
club-tab-account = Mein Konto
club-former-player = Ehemaliges Mitglied
club-bot = Bot
club-game = Spiel
club-player = Name
club-rating = Wertung
club-games = Partien
club-rated = Gewertet
club-clock-turn = { $time } pro Zug
club-clock-game = je { $time } für die Partie
club-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
club-challenge = Herausfordern
club-watch = Ansehen
club-to-lobby = Zur Lobby
club-say = Etwas sagen

## Joining and signing in

sign-up = Dem Klub beitreten
    .text = Ein Name genügt. Die Partien und Statistiken dieses Browsers kommen mit.
    .name = Dein Name
    .code = Code des Klubs
    .member = Ich bin schon Mitglied
    .banned = Der Gastgeber hat dich im Klub gesperrt. Allein oder per Link kannst du weiter spielen.
sign-in = Anmelden
    .text = Gib deinen Rettungscode ein. Oder wähle auf einem angemeldeten Gerät unter „Mein Konto“ „Gerät hinzufügen“. Hast du beides nicht, gibt dir der Gastgeber einen Code.
    .code = Code
    .as = Als { $who } anmelden?
    .linked = Mach nur weiter, wenn du das bist: Die Partien und Statistiken dieses Browsers gehen an dieses Mitglied. Deine anderen Geräte bleiben angemeldet.
    .failed = Dieser Link funktioniert nicht
signed-in = Du bist als { $who } angemeldet
    .text = Um dich als jemand anderes anzumelden, melde dich zuerst ab.

## The lobby

hall-challenges = Herausforderungen
hall-open = Freie Plätze
    .empty = Gerade wartet niemand auf Mitspielende.
hall-tournaments = Turniere
hall-live = Laufende Partien
hall-mine = Zu meinem Tisch
hall-here = Gerade da
    .empty = Im Moment ist niemand da.
    .more = Und { $count } weitere.
hall-playing = An einem Tisch
hall-away = Abwesend
hall-phrase-hello = Hallo!
hall-phrase-anyone = Wer spielt mit?
hall-phrase-yes = Gern!
hall-phrase-soon = In ein paar Minuten.
hall-phrase-bye = Tschüss!

## Offering a game, and taking a seat

offer = Neue Partie
    .rival = { $who } herausfordern
    .against = Gegen
    .anybody = Wer in der Lobby mag
    .rated = Das Ergebnis zählt für die Rangliste.
    .post = Platz anbieten
terms-seats = Personen am Tisch
terms-clock = Bedenkzeit
seat-take = Platz nehmen
seat-accept = Annehmen
seat-decline = Ablehnen
seat-challenged = Du wirst herausgefordert
seat-kept = Warten auf { $who }
    .text = Deine Herausforderung ist unterwegs. Die Partie beginnt, sobald sie angenommen wird.
seat-listed = Dieser Tisch steht in der Lobby. Die Partie beginnt, sobald alle sitzen.

## At a table

table-phrase-hello = Hallo!
table-phrase-good-luck = Viel Glück!
table-phrase-well-played = Gut gespielt!
table-phrase-oops = Hoppla!
table-phrase-thanks = Danke!
table-phrase-good-game = Schöne Partie!
rating-now = Deine Wertung nach dieser Partie: { $rating } ({ $change })

## The ladder and profiles

ladder-note = Das ± zeigt, wie sicher eine Wertung ist. Einen Rang gibt es nach fünf gewerteten Partien. Die Wertungen der Bots sind fest.
profile-failed = Dieses Profil lässt sich nicht anzeigen
profile-unrated = Noch keine gewertete Partie.
profile-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
profile-graph = Die Wertung nach jeder Partie, von { $first } bis { $last }
profile-rival = Gegen
    .wins = Siege
    .draws = Remis
    .losses = Verloren

## My account

devices = Geräte
    .this = Dieses Gerät
    .unknown = Ein Gerät
    .add = Gerät hinzufügen
    .how = Scanne den Code oder öffne den Link auf dem anderen Gerät. Er gilt einmal und 10 Minuten lang. Wer ihn hat, kann sich als du anmelden.
    .link = Link für ein weiteres Gerät
sign-out = Abmelden
    .question = Dieses Gerät abmelden?
    .text = Deine Partien und Statistiken verlassen diesen Browser und kommen mit der nächsten Anmeldung zurück.
    .last = Das ist dein einziges Gerät, und du hast keinen Rettungscode. Nur der Gastgeber könnte dich wieder hereinlassen.
recovery-code = Rettungscode
    .missing = Du hast noch keinen. Mit ihm kommst du wieder herein, wenn du deine Geräte verlierst.
    .made = Du hast einen. Ein neuer macht ihn ungültig.
    .make = Code erstellen
    .replace = Neuen Code erstellen
    .keep = Schreib ihn auf und behalte ihn für dich. Er wird nur jetzt angezeigt.
notifications = Benachrichtigungen
    .here = Auf diesem Gerät
    .text = Wenn du am Zug bist, herausgefordert wirst oder eine Runde beginnt.
    .no-https = Dafür braucht der Server eine https-Adresse. Der Titel des Tabs zählt trotzdem, was auf dich wartet.
    .unsupported = Dieser Browser bietet sie hier nicht an. Auf einem iPhone lege die Seite zuerst auf den Home-Bildschirm.
account-data = Meine Daten
    .export = Meine Partien herunterladen
account-delete = Konto löschen
    .question = Dein Konto löschen?
    .text = Du gibst deine Partien auf und verlässt deine Turniere. Name, Wertungen und Statistiken sind dann für immer weg. Die anderen behalten ihre Partien, ohne deinen Namen.

## Planning a tournament

plan = Neues Turnier
    .event = Das Turnier
    .games = Die Partien
    .name = Name
    .unnamed = Klubabend
    .format = Modus
    .rounds = Runden
    .automatic = Passend zum Feld
    .real = Ihr spielt an echten Tischen und tragt die Ergebnisse hier ein.
    .break = Pause zwischen den Runden
    .no-break = Keine
    .director = Du leitest das Turnier. Wenn du mitspielen willst, tritt danach bei.
    .create = Turnier anlegen
cup-format-swiss = Schweizer System
    .text = In jeder Runde treffen ähnliche Punktzahlen aufeinander.
cup-format-round-robin = Rundenturnier
    .text = Alle spielen gegen alle.
cup-real = Echte Karten

## A tournament

cup-failed = Dieses Turnier lässt sich nicht anzeigen
cup-status-waiting = Anmeldung offen
cup-status-playing = Läuft
cup-status-over = Beendet
cup-round = Runde { $round }
    .of = Runde { $round } von { $rounds }
cup-break = Runde { $round } in { $time }
cup-join = Mitspielen
cup-in = Du bist dabei. Lass die Seite offen, dann bringt dich jede Runde an deinen Tisch. Du hast dafür { $time } Zeit, sonst verlierst du.
    .real = Du bist dabei. Hier siehst du in jeder Runde deinen Tisch.
cup-out = Du spielst noch nicht mit.
    .last = Die letzte Runde hat begonnen, darum kannst du nicht mehr einsteigen.
    .late = Du kannst noch einsteigen und ab der nächsten Runde mitspielen.
    .withdrawn = Du bist ausgestiegen. Steig wieder ein, um ab der nächsten Runde mitzuspielen.
cup-withdraw = Aussteigen
    .question = Aus dem Turnier aussteigen?
    .text = Du wirst nicht mehr eingeteilt, bis du wieder einsteigst. Eine laufende Partie geht weiter.
cup-withdrawn = ausgestiegen
cup-invite = Einladen
    .link = Link zum Turnier
    .scan = Scannen und mitspielen.
cup-projector = Beamer
cup-csv = Als Tabelle
cup-standings = Turnierstand
cup-tables = Tische
cup-points = Punkte
    .buchholz = Buch.
    .sonneborn = SB
cup-tie-breaks = Bei Gleichstand zählt Buchholz (die Punkte der Gegenüber), dann Sonneborn-Berger (die Punkte der Besiegten), dann die Zahl der Siege.
cup-starts = { $who } beginnt
cup-won = { $who } hat gewonnen
cup-bye = Freilos, ein Punkt
cup-nobody = Niemand ist gekommen
outcome = Ergebnis
    .correct = Ändern
    .at = Ergebnis an Tisch { $table }
    .save = Speichern
direct-removal = { $who } herausnehmen?
    .text = Diese Person wird nicht mehr eingeteilt, bis sie wieder einsteigt. Eine laufende Partie geht weiter.
direct = Turnierleitung
    .guest = Gast ohne Handy
    .add = Eintragen
    .start = Runde { $round } starten
    .entrants = Teilnehmende
    .remove = Herausnehmen
    .finish = Jetzt beenden
    .question = Das Turnier beenden?
    .text = Es gibt keine weitere Runde. Laufende Partien zählen noch.
