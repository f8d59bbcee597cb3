## The list of games, here and under "My games"

listed-guided = Lernpartie
listed-invitation = Einladung
listed-against = Gegen { $names }
listed-helped = Mit Hilfe: { $ways }
    .hint = Tipp
    .tutor = Tutor
    .takeback = Zurücknahme
listed-remove = Entfernen
standing-unseated = Nicht mehr dein Platz
standing-aborted = Abgebrochen
standing-rematch = Revanche?
standing-waiting = Wartet
standing-their-turn = Gegner ist dran
standing-finished = Beendet
standing-draw = Unentschieden
standing-won = Gewonnen
standing-lost = Verloren
standing-winner = Sieg für { $who }
standing-place = Platz { $place } von { $players }

## The first screen

home = Zweimal Zank in den Highlands
home-train = Trainieren
home-carry-on = Weiterspielen
home-pitch-totten = Zwei Clans, neun Grenzsteine. Leg die besseren drei Karten, um einen Stein zu erobern.
    .players = 2 Spieler
home-pitch-rennen = Ein Würfelrennen übers Moor. Sichere, was du geschafft hast, oder würfle noch einmal.
    .players = 2 bis 4 Spieler
home-bot = Gegen einen Bot spielen
home-invite = Freunde einladen
home-one-device = Ein Gerät
home-learn = Spielen lernen
home-options = Optionen
standing-playing = Läuft
