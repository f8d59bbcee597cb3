## Faults in a record. Its headers and moves are English in every language.

# $fault: message
message-notation-line = Line { $line }: { $fault }
# $word: text
message-notation-did-you-mean = Did you mean '{ $word }'?
# $text: quoted
message-notation-number =
    { $what ->
        [format] The format is a whole number from { $least } to { $most }, not '{ $text }'.
        [stone] A { -stone }'s number is a whole number from { $least } to { $most }, not '{ $text }'.
        [rounds] The number of rounds is a whole number from { $least } to { $most }, not '{ $text }'.
        [round] The round is a whole number from { $least } to { $most }, not '{ $text }'.
        [passes] The number of passes is a whole number from { $least } to { $most }, not '{ $text }'.
        [tactics] A count of tactic cards is a whole number from { $least } to { $most }, not '{ $text }'.
        [players] The number of players is a whole number from { $least } to { $most }, not '{ $text }'.
        [markers] A marker's position is a whole number from { $least } to { $most }, not '{ $text }'.
        [risk] A count of risk markers is a whole number from { $least } to { $most }, not '{ $text }'.
        [card] A card's number is a whole number from { $least } to { $most }, not '{ $text }'.
       *[die] A die is a whole number from { $least } to { $most }, not '{ $text }'.
    }
message-notation-other-file =
    { $kind ->
        [document] This is a word processor's file: save the record as plain text.
        [archive] This is a word processor's file or an archive: save the record as plain text.
        [pdf] This is a PDF: save the record as plain text.
       *[page] This is a web page: save the record as plain text.
    }
# $header: quoted
message-notation-no-such-header = There is no header '{ $header }'.
# $stem: text, $first: text, $last: text
message-notation-header-is-one-of =
    { $span ->
        [pair] After '{ $stem }' comes { $first } or { $last }, as in '{ $stem } { $first }:'.
       *[range] After '{ $stem }' comes { $first } to { $last }, as in '{ $stem } { $first }:'.
    }
message-notation-free-text = Free text is Tag name: "text".
# $mover: seat, $seat: seat
message-notation-not-your-move = It is { $mover }'s move, not { $seat }'s.
message-notation-game-missing = The record needs 'Game: totten' or 'Game: rennen'.
# $word: quoted, $nearest: text
message-notation-battle-line-word = '{ $word }' is Battle Line's word for '{ $nearest }', and is read only in a game of that edition: in a record, write 'Rules: battle line'.
# $text: quoted
message-notation-battle-line-ten = '{ $text }' is no card in Schotten Totten, whose strengths end at 9. The edition with 10s is Battle Line: in a record, write 'Rules: battle line'.
# $text: quoted
message-notation-no-card = '{ $text }' is no card: write a colour (y b g o p r) and a strength, as in r7, or a tactic card's name.
# $card: card
message-notation-card-twice-here = { $card_title } is given twice, on this line.
# $card: card
message-notation-card-twice = { $card_title } is given twice, here and on line { $line }.
# $card: card
message-notation-wrong-deck =
    { $deck ->
        [clan] { $card_title } doesn't belong in the { -clan } deck.
       *[tactic] { $card_title } doesn't belong in the tactic deck.
    }
# $card: card_name
message-notation-joins-no-formation =
    { $place ->
        [stone] { $card } joins no formation: it goes after a second bar.
       *[discard] { $card } joins no formation: it goes in the discard pile once used.
    }
message-notation-round-missing = A record holds one game, or a match whose rounds each have a header such as 'Round: { $round } of { $rounds }'.
message-notation-one-race = A record holds only one race.
# $text: quoted
message-notation-no-track-card = '{ $text }' is neither a number nor a red card.
# $kinds: text
message-notation-red-cards-are = The red cards are { $kinds }.
# $text: quoted
message-notation-no-race-move = '{ $text }' is no move.
# $actions: text
message-notation-race-moves-are = The moves are { $actions }.
# $text: quoted
message-notation-risk-form = '{ $text }' is no move: write 'risk', or 'risk = green' with the die given.
# $text: quoted, $action: text
message-notation-action-form = '{ $text }' is no move: write '{ $action }'.
# $header: text
message-notation-one-for-each = '{ $header }:' takes a number for each of the { $players } players, but has { $count }.
message-notation-more-players = More players need 'Players:'.
# $text: quoted, $first: text, $last: text
message-notation-which-red = '{ $text }' could be { $first } or { $last }.
# $text: quoted
message-notation-seed = A seed is a whole number of up to { $digits } digits, not '{ $text }'.
message-notation-too-large = This is too large for a record: the limit is 1 MB.
message-notation-not-text = This is not plain text, or it is cut off.
# $text: quoted, $letters: text
message-notation-no-player = '{ $text }' is no player: the players are { $letters }.
message-notation-each-player-once = Name each player once, with a number, as in 'A 3, B 5'.
# $line: text
message-notation-who-concedes = Say who concedes, as in '{ $line } B'.
message-notation-tag-form = A tag is written Tag name: "text", with the text in double quotes.
# $header: quoted
message-notation-header-twice = The header '{ $header }' was already given on line { $line }.
# $text: quoted
message-notation-no-header = '{ $text }' is no header: a header has a colon, as in 'Game: totten', and moves follow a line 'Moves:'.
message-notation-empty = The record is empty: it needs 'Game: totten' or 'Game: rennen'.
message-notation-later-format = This record has format { $format }, from a later release of schotten; this one reads up to format { $known }. Upgrade to open it.
# $tag: quoted
message-notation-tag-twice = The tag '{ $tag }' is given twice.
message-notation-too-much-prose = At most { $most } lines of other text may stand around a record.
# $header: quoted
message-notation-header-after-moves = The header '{ $header }' comes after 'Moves:'; headers go before it.
message-notation-comment-hides = '#' starts a comment, which here would hide cards, dice or a move. Take it out, or put a space after it if you do mean a comment.
# $text: quoted
message-notation-outside = '{ $text }' stands outside the record: move it in.
# $text: quoted
message-notation-no-such-game = The games are totten and rennen, not '{ $text }'.
message-notation-one-game = A record holds only one game.
# $text: quoted
message-notation-more-than-one-card = '{ $text }' is more than one card.
message-notation-too-many-cards = These are more cards than the game has.
message-notation-draw-form = A draw names its deck: 'draw { -typed-clan }' or 'draw tactic'.
message-notation-return-form = Say which card goes back, as in 'return r7'.
message-notation-drawn-form = The cards that were drawn follow '=', as in 'r5@2 = g7'.
message-notation-too-many-unknown =
    { $deck ->
        [clan] There are more unknown { -clan } cards than the { $most } that have no place yet.
       *[tactic] There are more unknown tactic cards than the { $most } that have no place yet.
    }
# $letter: text
message-notation-hand-may-be-unknown = The record doesn't give this hand: if you never saw it, write 'Hand { $letter }: ?'.
# $text: quoted
message-notation-label-form = '{ $text }' is no move: only a seat's letter goes before one, as in 'A: r7@3'.
# $text: quoted
message-notation-no-move = '{ $text }' is no move: a card is played as in r7@3.
# $card: card_name, $example: text
message-notation-target-missing = { $card } names the card that it takes, as in '{ $example }'.
# $move: text, $rest: quoted
message-notation-nothing-follows = Nothing follows '{ $move }', but here '{ $rest }' does.
# $start: text
message-notation-stone-missing = Say at which { -stone }, as in '{ $start }@3'.
message-notation-rounds-differ = Round 1 says that this match has { $rounds } rounds.
message-notation-round-not-over = Round { $round } begins, but the one before isn't over.
message-notation-match-given-up = Round { $round } begins, but the match was given up.
message-notation-rules-differ = Every round of a match has the rules of round 1.
# $text: quoted
message-notation-round-form = A round is written as in 'Round: 2 of 3', not '{ $text }'.
message-notation-wrong-round = This is round { $round }, but round { $expected } belongs here. To read a round on its own, leave out 'Round:'.
# $text: quoted
message-notation-totten-rules = The rules are any of tactics, battle line, expert and manual, not '{ $text }'.
message-notation-two-winners = These { -stones } make both players the winner.
message-notation-hand-too-large = A hand has at most { $most } cards, not { $count }.
# $card: card_name
message-notation-needs-tactics = { $card } is a tactic card, which needs 'Rules: tactics'.
message-notation-third-joker = This is a third { -joker }, and there are only two.
# $seat: seat
message-notation-two-jokers = { $seat } has two { -jokers }, but each player may play only one.
message-notation-jokers-contradict = This contradicts the cards: name one player for each { -joker } that is face up (here { $count }), and for one at a { -stone } the player on whose side it lies.
message-notation-whose-joker = Say who played the discarded { -joker }, as in '{ -typed-jokers } played: A'.
message-notation-tactics-form = Give A's count and B's, as in 'Tactics played: 1 0'.
message-notation-tactics-contradict = This contradicts the cards: the tactic cards at { -stones } and in the discard pile number { $total }, with at least { $a } of A's and { $b } of B's.
message-notation-stone-form = A { -stone } is A's cards, a bar and B's cards, as in 'r7 r8 | b2'.
# $word: text
message-notation-note-twice = This { -stone } says '{ $word }' twice.
# $text: quoted
message-notation-no-such-note = After a { -stone }'s second bar come 'won A', 'first B', 'mud' or '{ -typed-blind }', each once, not '{ $text }'.
# $seat: seat
message-notation-side-too-large = { $seat } has { $count } cards here, but a side holds { $size }.
# $seat: seat
message-notation-not-first = { $seat }'s side isn't complete, so not first.
message-notation-tie-needs-first = These sides tie, so say which was complete first: add '| first A' or '| first B'.
# $kind: text, $text: quoted
message-notation-takes-no-numbers = The card '{ $kind }' takes no numbers, unlike '{ $text }'.
# $text: quoted, $kind: text
message-notation-takes-two-numbers = The card '{ $text }' needs two numbers, as in '{ $kind }:6:8'.
message-notation-track-length = A track has { $length } cards, the finish last, not { $count }.
# $card: text
message-notation-finish-is-red = The finish card is a plain number, not '{ $card }'.
# $text: quoted
message-notation-move-too-long = '{ $text }' is too long for a move.
# $text: quoted
message-notation-roll-form = '{ $text }' is no move: write 'roll', 'roll yellow' or 'roll vs B', and any dice after an equals sign, as in 'roll = 3 4'.
message-notation-dice-form = Give both dice, as in 'roll = 3 4'; in a duel the opponent's come first, as in 'roll vs B = 2 3, 4 4'.
# $text: quoted
message-notation-no-such-face = The risk die shows 1, 2, 3, 4, green or red, not '{ $text }'.
# $seat: seat
message-notation-risk-on-start = { $seat }'s marker is on the start card, so they hold { $most } risk markers, not { $count }.
# $text: quoted
message-notation-rennen-rules = The rules of a race are pro and places, not '{ $text }'.
message-notation-finished-twice = A player can finish only once.
message-notation-needs-places = A race has one winner; more finish only with 'Rules: places'.
message-notation-needs-order = Several players have finished: give their order in 'Finished:'.
message-notation-finished-contradict = The players who have finished are exactly those with a marker on { $finish }.
# $seat: seat
message-notation-turn-of-finisher = { $seat } has finished, and takes no more turns.
message-notation-box-whites = A box has { $needed } white cards, not { $count }.
# $card: text
message-notation-white-is-red = White cards and the finish are plain numbers, not '{ $card }'.
message-notation-box-reds = A box has at least { $least } red cards, not { $count }.
message-notation-pro-needs-whites = A pro race needs a white 6, 7, 7 and 8 to take out.
message-notation-pro-reds = A pro race has { $needed } red cards, not { $count }.
# $card: text
message-notation-red-twice = '{ $card }' is chosen twice. A custom track may repeat a card.
message-notation-red-above-yellow = A card has red { $red } and yellow { $yellow }, but red is the lower number.
# $card: text
message-notation-red-is-white = '{ $card }' is a white card, not a red one.

## What is typed, which is English in every language

-typed-clan = clan
-typed-blind = blind
-typed-jokers = Jokers
