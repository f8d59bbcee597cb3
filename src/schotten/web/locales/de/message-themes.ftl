## The kinds of mistake, as the titles of leaks and lessons

message-theme-other = Kein klarer Grund
message-theme-stone-given-away = Einen { -stone } verschenken
message-theme-stone-not-taken = Eine Chance auf einen { -stone } verpassen
message-theme-formation-spoiled = Eine Kombination verderben
message-theme-dead-outs = Auf Karten hoffen, die schon weg sind
message-theme-card-needed-elsewhere = Eine Karte ausgeben, die anderswo fehlt
message-theme-spare-place = Einen Platz zum Abwarten übersehen
message-theme-three-side-by-side = Drei nebeneinander übersehen
message-theme-opened-too-soon = Eine Seite schlecht oder zu früh beginnen
message-theme-answered-too-low = Mit einer zu niedrigen Karte antworten
message-theme-wrong-deck = Vom falschen Stapel ziehen
message-theme-tactic-wasted = Eine Taktikkarte vergeuden
message-theme-right-to-answer = Das Recht auf Antwort aufgeben
message-theme-stopped-too-early = Zu früh anhalten
message-theme-rolled-too-long = Zu lange würfeln
message-theme-risk-hoarded = Risikochips horten
message-theme-risk-wasted = Risikochips vergeuden
message-theme-wrong-colour = Die falsche Farbe wählen
message-theme-withdrawal = Den Weg zurück zum Start falsch einschätzen
