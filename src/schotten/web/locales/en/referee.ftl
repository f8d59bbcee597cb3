referee = Referee
    .game = Game
no-ruling = There is no ruling
undo = Undo
clear = Clear
    .question = Start afresh?
    .text = What you have entered is cleared.
share-position = Share this position
    .text = The link holds the position as it is now.
    .link = Link to this position

## Schotten Totten

side-left = Left
side-right = Right
picker = { -Stone } { $stone }
    .side = Side
    .count = { $side }: { $count } of { $size }
    .first = Complete first, which settles a tie
    .done = Done
discard-picker = Discard pile
    .text = Only its { -clan } cards matter to a proof.
rulings = { -Stones }
    .text = Tap in the cards at every { -stone }, claimed ones too: a proof uses all that lie face up.
    .side = { -Stone } { $stone }, { $side }:
ruling-open = No claim yet.
ruling-claim = { $side } may claim it.
with-tactics = Tactic cards
    .hint = Wild cards, { -mud }, { -blind } and the discard pile.
    .removed = Some cards were taken off. Undo brings them back.

## Schotten Rennen

racer-blue = Blue
racer-red = Red
racer-green = Green
racer-yellow = Yellow
race-setup = Set up the race
    .text = Pick each card and make it match yours. The last one is the finish.
    .marker = { $who }'s marker
    .risk = { $who }'s risk markers
    .position =
        { $card ->
            [0] Start
           *[other] Card { $card }
        }
    .turn = To play
    .go = Race
