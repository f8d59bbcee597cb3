## What a player may be told on any screen

news-challenge = { $who } challenges you. Answer under “Club”.
news-round = A new round has begun. This is your table.
news-lost = Connection lost. Reconnecting…

## Notifications. Under its title, one shows the opponent's or the tournament's name.

push-title-turn = It is your turn
push-title-challenge = You are challenged
push-title-round = A new round has begun
push-blocked = Notifications are blocked. Allow them in the browser's settings for this site.
push-failed = The browser could not reach its notification service.
