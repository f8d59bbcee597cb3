## Where a study starts

analysis-resume = Last analysis
analysis-hand =
    .text = Played with real cards? Tap the hand that you were dealt.
    .laid = The referee's cards are on the table, and yours are on the left. Tap your hand.
    .count = My hand: { $count } of { $size }
analysis-setup = Hand and rules
    .text = The moves that you have entered are kept.
    .correct = Correct the set-up
    .rules = Change the rules
    .turn = Set up from this turn
    .save = Keep this set-up
analysis-claimed = { -Stone } { $stone } is claimed
    .mine = Your cards win it.
    .theirs = Your opponent's cards win it.
analysis-starter = Who plays first
    .me = I do
analysis-begin = Enter the moves
analysis-deal = Deal both hands
analysis-variants = Variants
analysis-race = Set up a race
    .text = Lay out your track, then tap in each choice and each roll.
analysis-round = Round { $round }
    .which = Which round?
analysis-unopened = This position can't be opened

## The board

analysis-drawn =
    { $count ->
        [one] Which card did you draw?
       *[other] Which { $count } cards did you draw?
    }
    .skip = Don't know
    .name = Name the card
analysis-chances = Each move's chance of winning
analysis-stones = Under each { -stone } is your chance of ending with it.
    .unknown = The card that you drew at move { $number } is unknown, so there are no figures.
    .manual = When a { -stone } is claimed, tap it. It lights up as soon as it can be.
analysis-late = In this game { -stones } are claimed later. From now on, tap a { -stone } when it is claimed.
    .go-on = Not claimed yet: play on
analysis-basis-exact = Exact
analysis-basis-estimate = Estimate
analysis-basis-refining = Refining…
analysis-likely = Your opponent's likely cards
    .text = The chance that each is in their hand, judged by what they have played.

## The lines

analysis-moves = Moves
    .none = Each move that you make on the board is listed here.
analysis-move = { $number }. { $move }
    .drew = { $move }, drew { $cards }
    .dice = { $move }: { $dice }
analysis-face-green = green
analysis-face-red = red
analysis-or = or
analysis-back = Previous move
analysis-forward = Next move
analysis-end = Last move
analysis-correct = Correct this move
    .draw = Just the draw
    .claim = Not claimed
    .omit = Leave it out
analysis-correcting = Enter the right move for { $move }.
analysis-misfit = Move { $number } doesn't fit. It is kept, with all that follows.
analysis-cut = Delete from here
analysis-promote = Make main line
analysis-record = Record
analysis-share-turn = Only this turn
    .hint = Without the earlier moves, the link is short enough for a QR code.
analysis-new = New analysis
