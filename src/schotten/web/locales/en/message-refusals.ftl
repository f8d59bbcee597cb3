## Moves that Schotten Totten refuses

message-totten-cannot-claim = You can't claim { -stone } { $stone }.
message-totten-claims-are-automatic = { -Stones } are claimed automatically in this game.
message-totten-claims-come =
    { $when ->
        [before] { -Stones } are claimed right before you play.
       *[after] { -Stones } are claimed right after you play.
    }
message-totten-draws-are-automatic = Draws are automatic unless both decks have cards.
message-totten-no-return-now = Cards go back only after { -recruiter }'s draws.
message-totten-not-now = You can't do that at this step of your turn.
# $ruse: card_name, $target: card
message-totten-target-not-there =
    { $side ->
        [own] { $ruse } takes a card from your side, and { $target } isn't there.
       *[other] { $ruse } takes a card from your opponent's side, and { $target } isn't there.
    }
message-totten-game-over = The game is over.
message-totten-play-now = Play a card now, or pass if you can place no { -clan } card.
message-totten-recruit-now = { -recruiter } draws now: say 'draw { -typed-clan }' or 'draw tactic'.
message-totten-return-now = Put a card of your hand back now: say 'return' and the card.
message-totten-claim-now = Claim { -stones } now: say 'claim' and a { -stone }'s number, or 'done'.
message-totten-draw-now = Draw a card now: say 'draw { -typed-clan }' or 'draw tactic'.
message-totten-cannot-pass = You can't pass while you can place a { -clan } card.
# $seat: seat
message-totten-claimed-already =
    { PERSON($seat) ->
        [you] You have claimed { -stone } { $stone } already.
       *[other] { $seat } has claimed { -stone } { $stone } already.
    }
message-totten-side-full = Your side of { -stone } { $stone } is full.
# $card: card_name
message-totten-no-tactics = { $card } is a tactic card, and this game is played without them.
# $card: card
message-totten-not-held = You don't hold { $card }.
# $seat: seat, $card: card
message-totten-cannot-hold =
    { PERSON($seat) ->
        [you] You can't hold { $card }.
       *[other] { $seat } can't hold { $card }.
    }
message-totten-no-unknown-card =
    { $deck ->
        [clan] This hand holds no unknown { -clan } card.
       *[tactic] This hand holds no unknown tactic card.
    }
# $card: card
message-totten-cannot-draw = { $card } can't be drawn here.
message-totten-card-at-stone = It lies at { -stone } { $stone }.
message-totten-card-discarded = It is in the discard pile.
# $seat: seat
message-totten-card-in-hand =
    { PERSON($seat) ->
        [you] It is in your hand.
       *[other] It is in { $seat }'s hand.
    }
message-totten-card-in-deck = It has its place in the deck.
# $card: card
message-totten-next-card-is = The next card of that deck is { $card }.
message-totten-draws-otherwise =
    { $count ->
        [one] This move draws { $count } card, but names { $named }. Write '=' on the line that draws: the card's, or else 'done' or 'draw'.
       *[other] This move draws { $count } cards, but names { $named }. Write '=' on the line that draws: the card's, or else 'done' or 'draw'.
    }
message-totten-drawn-from-other =
    { $deck ->
        [clan] This move draws from the { -clan } deck, but names a tactic card.
       *[tactic] This move draws from the tactic deck, but names a { -clan } card.
    }
message-totten-tactic-lead = You have played more tactic cards than your opponent, so you can't play another until they catch up.
message-totten-second-joker = You have played a { -joker } already, and each player may play only one.
message-totten-empty-decks = Both decks are empty, so { -recruiter } has nothing to draw.
# $ruse: card_name, $target: card_name
message-totten-target-in-no-formation = { $ruse } takes a card from a formation, and { $target } is in none.
# $ruse: card_name, $target: card_name
message-totten-target-is-wild = { $ruse } takes only { -clan } cards, not the { $target }.
# $target: card
message-totten-target-claimed = { -Stone } { $stone } is claimed, so { $target } stays where it is.
# $target: card
message-totten-target-there-already = { $target_title } is at { -stone } { $stone } already: move it to another, or discard it.

## Moves that Schotten Rennen refuses

message-rennen-only-after-short =
    { $action ->
        [risk] You can risk only after a short roll, while you hold a risk marker.
       *[fail] You can fail only after a short roll, while you hold a risk marker.
    }
# $seat: seat
message-rennen-finished-already =
    { PERSON($seat) ->
        [you] You have already finished.
       *[other] { $seat } has already finished.
    }
# $seat: seat
message-rennen-left-already =
    { PERSON($seat) ->
        [you] You have already left the race.
       *[other] { $seat } has already left the race.
    }
message-rennen-race-over = The race is over.
message-rennen-choose-first = You rolled { $total } and need { $needed }: choose risk or fail first.
message-rennen-must-roll-on = After securing you must roll on.
message-rennen-withdraw-from-start = You can't withdraw: your marker is already on the start card.
message-rennen-withdraw-too-late = You can withdraw only at the start of your turn, before you roll.
message-rennen-stop-too-soon = You can't stop yet: a turn begins with a roll.
message-rennen-secure-not-last = You can secure only if you began the turn alone in last place.
message-rennen-secure-wrong-card = You can secure only on the fifth or tenth card of a turn, not after { $passed }.
message-rennen-finish-from-start = You can't roll for the finish while your marker is on the start card.
# $card: text
message-rennen-no-yellow = The card ahead, { $card }, has no yellow number.
# $card: text
message-rennen-no-duel = The card ahead, { $card }, is no duel.
message-rennen-duel-yourself = You can't duel yourself: name an opponent.
# $seat: seat
message-rennen-duel-absent = { $seat } is not in the race, so can't be named in a duel.
# $move: text
message-rennen-duel-takes-two-rolls = A duel takes two rolls, the opponent's first, as in '{ $move } = 2 3, 4 4'.
# $move: text
message-rennen-takes-one-roll = The card ahead is no duel: give two dice, as in '{ $move } = 3 4'.

## What the coach can't answer

# $seat: seat
message-coach-hand-missing = The record doesn't say what { $seat } holds: add a 'Hand { $seat }:' line, or a 'Seed:'.
message-coach-track-missing = The record doesn't say what the track is: add a 'Track:' line, or a 'Seed:'.
message-coach-no-move-left = The game is over, so there is no move to suggest.
message-coach-hint-not-your-turn = A hint is for the player whose turn it is.
message-coach-review-needs-moves = There is no move to review yet. Ask for a hint instead.
message-coach-review-needs-hand = A review needs one player's first hand, with no unknown card.
# $seat: seat
message-coach-hand-unknown =
    { PERSON($seat) ->
        [you] You are to act, but hold unknown cards, and the coach judges from the whole hand.
       *[other] { $seat } is to act, but holds unknown cards, and the coach judges from the whole hand.
    }
message-coach-odds-not-your-turn = The odds are judged from the hand of the player whose turn it is.

## What a table refuses

message-refused-puzzle-damaged = This puzzle is damaged.
message-refused-too-many =
    { $what ->
        [requests] Too many requests: try again shortly.
        [players] Too many new players: try again shortly.
        [challenges] Too many challenges: try again shortly.
        [tournaments] Too many new tournaments: try again shortly.
       *[tables] Too many new tables: try again shortly.
    }
# $option: text
message-refused-too-many-of = A game here has at most { $most } { $option }.
message-refused-not-started = The game starts when every seat is taken.
message-refused-not-your-seat = That seat is not yours.
message-refused-no-seat = You have no seat at this table.
message-refused-game-over = The game is over.
message-refused-under-way = The game is under way.
message-refused-aborted = The game was aborted, and has no result.
message-refused-no-abort = Only a game between separate people can be aborted, until each has moved.
message-refused-no-hints = There are no hints at a table made for separate people.
message-refused-not-your-turn = It is not your turn.
message-refused-record-waits = A record shows every card, so it waits for the game's end.
message-refused-too-many-watching = Too many are watching this table.
message-refused-cancelled = The host has cancelled this table.
message-refused-no-stones = Only Schotten Totten has { -stones } to claim.
# $most: thousands
message-refused-review-too-long = A review here has at most { $most } moves. Download the record, and give it to 'schotten review'.
message-refused-no-such-part = This game has no such round.
message-refused-key-opens-nothing = That key opens no seat. The seat may have moved to another device.
message-refused-needs-seat = That needs the token of a seat at this table.
message-refused-other-table = That key belongs to another table.
message-refused-game-moved-on = The game has moved on.
message-refused-no-study = The analysis board holds one round or race, with one move to a line.
message-refused-move-not-possible = That move can't be made here.
message-refused-no-such-puzzle = There is no such puzzle here.
# $file: text
message-refused-puzzles-unreadable = The server can't read { $file } in its data folder.
message-refused-you-left = You have left this table.
message-refused-only-host-cancels = Only the host can cancel a table.
message-refused-seat-moved = This seat moved to another device.
message-refused-no-such-round = No such round has been played.
message-refused-round-over = That round is over.
message-refused-not-away = A bot takes over only from someone who has left.
message-refused-no-such-table = There is no such table. Check the link, or ask for a new one.
message-refused-table-moved-on = The table has moved on since then.
message-refused-bot-stands-in = A bot is playing for you: take your seat back first.
message-refused-dice-are-rolled = The dice are rolled for you at this table.
message-refused-which-seat-resigns = Say which of your seats resigns.
message-refused-no-takebacks = There are no take-backs at a table made for separate people.
message-refused-nothing-to-take-back = There is no move to take back.
# $most: thousands
message-refused-takebacks-ended = Take-backs end after { $most } moves in one game.
# $most: thousands
message-refused-record-too-long = A table's record has at most { $most } characters.
message-refused-invitation-with-record = A table with an invitation is dealt afresh: it can't start from a record.
# $game: text
message-refused-record-of-other-game = That record is a game of { $game } for { $players } seats.
message-refused-no-invitation = That is no invitation to this table.
message-refused-full = Every seat is taken. You can still watch.
message-refused-host-cannot-leave = The host can't leave a table, but can cancel it.
message-refused-time-ran-out-again = Your time ran out again, so the bot makes this move.
message-refused-too-many-bots = Too many of your bots are thinking: try again shortly.
message-refused-rematch-for-players = A rematch is for the players to agree on.
message-refused-rematch-started = The rematch has started already.
message-refused-table-damaged = This table's saved game is damaged, so it has been set aside.
message-storage-trouble =
    { $cause ->
        [full] the disk is full
        [locked] another program has locked the database
        [read-only] this user has no permission to write to the database
        [unopened] the file is gone, or this user has no permission to open it
        [failing] the disk is full or failing
        [damaged] the database is damaged
        [foreign] the file is not a database
       *[gone] the database has been deleted or replaced
    }
# $trouble: message
message-refused-could-not-read = The server could not read its saved games: { $trouble }.
message-refused-internal = The server ran into a fault of its own.
message-refused-too-large = This request is too large: the limit is { $kilobytes } KB.
message-refused-cut-off = The request was cut off.
message-refused-too-many-connections = Too many connections: try again shortly.
message-refused-too-slow = The request took too long to arrive.
message-refused-too-many-open = Too many tables are open at once: close some and try again.
# $trouble: message
message-refused-could-not-save = The server could not save that, so nothing changed: { $trouble }.
message-refused-bot-missing = The server was started without this table's bot.
message-refused-too-many-questions = The coach has too many of your questions: ask again soon.
message-refused-interrupted = The server was interrupted while it was thinking: try again shortly.
