## What a player may be told on any screen

news-challenge = { $who } fordert dich heraus. Antworte unter „Klub“.
news-round = Eine neue Runde hat begonnen. Das ist dein Tisch.
news-lost = Verbindung verloren. Neuer Versuch …

## Notifications. Under its title, one shows the opponent's or the tournament's name.

push-title-turn = Du bist am Zug
push-title-challenge = Du wirst herausgefordert
push-title-round = Eine neue Runde hat begonnen
push-blocked = Benachrichtigungen sind blockiert. Erlaube sie in den Browser-Einstellungen für diese Seite.
push-failed = Der Browser hat seinen Benachrichtigungsdienst nicht erreicht.
