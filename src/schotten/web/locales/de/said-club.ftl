## Tables with players at them

said-refused-seated-already = Du hast schon einen Platz an diesem Tisch.
said-refused-name-is-fixed = An diesem Tisch gilt dein Name im Klub.
said-refused-rated-deal = Bei einer gewerteten Partie mischt der Server: kein Protokoll, keine eigene Strecke oder Schachtel, keine echten Karten und Würfel.
said-refused-rated-seats = Eine gewertete Partie ist für Mitglieder mit je einem Platz und für die eingebauten Stufen.
said-refused-rated-no-stand-in = In gewerteten Partien und Turnieren springt kein Bot ein.

## Players

said-club-needs-player = Das ist für Mitglieder: Tritt dem Klub bei oder melde dich an.
said-club-banned = Der Gastgeber hat dieses Mitglied gesperrt.
said-club-name-empty = Ein Name braucht mindestens ein Zeichen.
said-club-name-taken = Der Name { $name } ist vergeben. Wähle einen anderen.
said-club-code-needed = Dieser Klub verlangt einen Beitrittscode. Der Gastgeber kennt ihn.
said-club-code-wrong = Das ist nicht der Code dieses Klubs.
said-club-code-unknown = Dieser Code oder Link meldet niemanden an. Vielleicht ist er verbraucht oder zu alt.
said-club-no-such-player = Dieses Mitglied gibt es nicht.
said-club-no-such-device = Dieses Gerät ist schon abgemeldet.
said-club-sign-in-changed = Diese Anmeldung hat sich geändert: Verbinde dich neu.
said-club-kept-too-much = Der Klub speichert höchstens { $megabytes } MB pro Mitglied.
said-club-push-needs-https = Benachrichtigungen brauchen einen Server mit https-Adresse.
said-club-push-unknown-service = Der Benachrichtigungsdienst dieses Browsers ist nicht bekannt.

## The lobby

said-club-said-enough = Das reicht fürs Erste.
said-club-too-many-waiting = Du hast schon { $most } wartende Tische. Sage zuerst einen davon ab.
said-club-cannot-challenge = Dieses Mitglied kannst du nicht herausfordern.
said-club-not-challenged = An diesem Tisch fordert dich niemand heraus.
said-club-declined = { $name } hat die Herausforderung abgelehnt.
said-club-unanswered = Eine Woche lang hat niemand den freien Platz genommen.

## Tournaments

said-club-no-such-tournament = Dieses Turnier gibt es nicht. Prüfe den Link.
said-club-tournament-over = Das Turnier ist vorbei.
said-club-last-round = Die letzte Runde hat begonnen, darum kannst du nicht mehr einsteigen.
said-club-entered-as-guest = Ein Gast namens { $name } ist schon eingetragen. Die Turnierleitung kann ihn herausnehmen.
said-club-tournament-full = Dieses Turnier ist voll: Es hat { $most } Plätze.
said-club-tournament-fair-play = In einem Turnier springt kein Bot ein, und Würfe werden nicht eingetippt.
said-club-for-director = Das kann nur die Turnierleitung.
said-club-round-under-way = In dieser Runde fehlen noch Ergebnisse.
said-club-too-few-entrants = Für eine Runde braucht es mindestens zwei Personen.
said-club-for-real-cards = Das geht nur in einem Turnier mit echten Karten.
said-club-no-such-pairing = Diesen Tisch gibt es in dieser Runde nicht.
said-club-not-your-table = Ein Ergebnis trägt ein, wer mitgespielt hat, oder die Turnierleitung.
said-club-result-entered = Dieser Tisch hat schon ein Ergebnis. Die Turnierleitung kann es korrigieren.
