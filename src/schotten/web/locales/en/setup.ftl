setup-failed = No game can be set up
setup-variant = Variant
setup-invite = Create the invitation
setup-start = Start the game

## Seats and the clock

seat-kind-me = On this device
seat-kind-invite = Invited by link
seat-name = Name
    .label = Name of Player { $letter }
player-count = How many
    .option = { $count } players
starter = Who starts
    .random = Random
turn-time = Clock
    .none = No clock
turn-timeout = When it runs out
    .lose = They lose
    .bot = A bot stands in

## A game's options, by the server's name for each. One that is missing here reads as the server words it.

option-tactics = Tactic cards
    .help = A second deck of ten cards that bend the rules.
option-expert = Expert
    .help = { -Stones } are claimed only at the start of your turn.
option-claims = Manual claims
    .help = Spot your own claims, as at a real table.
option-places = Play on for places
    .help = The others race on after the winner is home.
option-real_dice = Real dice
    .help = Roll your own, and tap in what they show.
match-length = Length
    .option =
        { $count ->
            [one] One round
           *[other] A match of { $count } rounds
        }

## Schotten Rennen's track

course-basic = Basic
    .hint = The twelve white cards, shuffled.
course-pro = Pro race
    .hint = Four red cards are shuffled in. Pick them, or leave them to chance.
course-own = My own track
    .hint = Pick a card to change it. The last one is the finish.
reds-wanted = Pick four red cards, or none to leave them to chance.
track-reset = Start again from my box
    .question = Start again from your box?
    .text = Its white cards replace the track that you have laid out.
    .confirm = Replace the track
red-cards = Red cards
box = My box
    .own = Tracks are shuffled from your own box.
    .assumed = Some card numbers are our guess. Own the game? Enter yours.
    .no-pro = Your box can't make a pro race.
    .text = Pick a card and give it the number on yours. Every later race in this browser is shuffled from these.
    .whites = White cards
    .save = Save my box
box-reset = Use the assumed cards
    .question = Use the assumed cards?
    .text = The numbers that you entered for your own cards are erased.
    .confirm = Erase my box
edit-card = Card { $position }: { $card }
    .kind = Kind
    .white = White
    .number = Number
    .free = Free
    .occupied = Occupied
    .red = Red
    .yellow = Yellow
