## Formations

formation-colour-run = Colour run
formation-three-of-a-kind = Three of a kind
formation-colour = Colour
formation-run = Run
formation-sum = Sum

## What a player looks up

formations = Formations
ranking = Formations, strongest first
    .tie = Between equals the higher sum wins, then the side completed first.
ranking-colour-run = One colour, in a row
ranking-three-of-a-kind = One strength
ranking-colour = One colour
ranking-run = In a row
ranking-sum = Anything else
reference = Formations and cards
seen = Cards seen
    .key = Filled: unseen. Ringed: yours. Struck out: face up.
    .some = { colour }, unseen: { $strengths }
    .all = { colour }, unseen: none
known-in-deck =
    { $depth ->
        [0] { $card } is on top of its deck.
        [one] { $card } is in its deck, under one card.
       *[other] { $card } is in its deck, under { $depth } cards.
    }
known-in-hand = Your opponent has drawn { $card }.
discards = Discard pile
    .empty = Nothing is discarded yet.

## The board

sort-by-colour = By colour
    .title = Sort the hand by colour
sort-by-strength = By strength
    .title = Sort the hand by strength
tally-stones =
    { $count ->
        [one] { $count } { -stone } claimed
       *[other] { $count } { -stones } claimed
    }
tally-tactics =
    { $count ->
        [one] { $count } tactic card played
       *[other] { $count } tactic cards played
    }
tally-points = { $count } pts
deck-clan =
    { $count ->
        [one] { $count } card in the { -clan } deck
       *[other] { $count } cards in the { -clan } deck
    }
deck-tactic =
    { $count ->
        [one] { $count } card in the tactic deck
       *[other] { $count } cards in the tactic deck
    }
known-on-top = { $deck }, with { $card } on top
draw-from = Draw: { $deck }
discard-pile =
    { $count ->
        [one] Discard pile: { $count } card
       *[other] Discard pile: { $count } cards
    }
# The top card's name is read out after it.
discard-pile-top = { discard-pile }, topped by
hand-mine = Your hand
hand-hidden =
    { $count ->
        [one] { $count } card in hand
       *[other] { $count } cards in hand
    }
    .tactics = { hand-hidden }, { $tactics } from the tactic deck
hand-known = { $hand }, among them { $cards }
stones = { -Stones }
# Printed in a stone's narrow lane, before the formation's sum.
lane-formation =
    { $formation ->
        [colour-run] { -colour-run }
        [three-of-a-kind] 3 of a kind
        [four-of-a-kind] 4 of a kind
        [colour] colour
        [run] run
       *[sum] sum
    }
lane-mud = { $size } a side
lane-blind = sums only
# `$stone` is the stone's description, which starts with its name.
lane-play = Play at { $stone }
lane-claim = Claim { $stone }
lane-chance = Your chance of ending with { -stone } { $stone }: { $chance }
lane-target = at { -stone } { $stone }

## The line above the hand

choice-pass = Pass
choice-done = Done
choice-clan = { -Clan } card
choice-tactic = Tactic card
confirm-return = Put back
confirm-recruit = Recruit
confirm-discard = Discard
step-back = Back
prompt-draw = Draw a card.
    .text = From which deck?
prompt-recruiter = { -recruiter }:
    .draw =
        { $count ->
            [one] draw { $count } more card.
           *[other] draw { $count } more cards.
        }
    .return =
        { $count ->
            [one] pick { $count } card to put back.
           *[other] pick { $count } cards to put back.
        }
prompt-claim = Any claims?
    .text = Pick a { -stone } that you have won.
prompt-pass = You can place no { -clan } card, so you may pass.
prompt-play = Pick a card, then a { -stone }.
prompt-return = It goes under its deck.
prompt-target = Pick the card.
prompt-stone = Pick a { -stone }.
prompt-discard = Discard { $card }.
prompt-move = Pick a { -stone } for { $card }.
prompt-move-or-discard = Pick a { -stone } for { $card }, or discard it.
prompt-wait = Wait for your turn.
unplayable-tactic_lead = Your opponent must play a tactic card first.
unplayable-second_joker = You have played yours.
unplayable-empty_decks = Both decks are empty.
unplayable-no_room = Your side has no room left.
unplayable-no_target = There is nothing to play it on.
cover = { $who } to play
    .text = Pass the device. The hands are hidden.
    .show = Show my cards

## The log

stone-open = { -Stone } { $stone }.
stone-claimed =
    { PERSON($who) ->
        [you] { -Stone } { $stone }, claimed by you.
       *[other] { -Stone } { $stone }, claimed by { $who }.
    }
stone-mode = { $card }: { $rule }
side-empty = { $who }: no cards.
side-open = { $who }: { $cards }.
side-complete =
    { $formation ->
        [colour-run] { $who }: { $cards }, { -colour-run } of { $sum }.
        [three-of-a-kind] { $who }: { $cards }, { -three-of-a-kind } of { $sum }.
        [four-of-a-kind] { $who }: { $cards }, { -four-of-a-kind } of { $sum }.
        [colour] { $who }: { $cards }, { -colour } of { $sum }.
        [run] { $who }: { $cards }, { -run } of { $sum }.
       *[sum] { $who }: { $cards }, { -sum } of { $sum }.
    }
round-drawn = Round { $round } is drawn
round-won = { $who } won round { $round }
round-score = It scores { $high } to { $low }.

## The guided game

lesson-formation = Three cards a side, and the better formation wins the { -stone }
    .text = Pick your green 6, then { -stone } 3. One colour in a row is the best formation there is.
lesson-early = You needn't wait for your opponent
    .text = Play red 8 at { -stone } 4. No cards that they could add there beat your { -three-of-a-kind }, so the { -stone } is yours at once.
lesson-aim = Win five { -stones }, or three side by side
    .text = { -Stone } 5 would make three. They have { -a-run } there, and any three of one colour beat that. Play purple 7.
lesson-finish = Finish the { -colour }
    .text = Purple 9 at { -stone } 5 makes three of one colour.
lesson-draw = Draw a card
    .text = After each play you draw, from either deck. Take a { -clan } card for now.
own-way = Your own way
    .text = Win five { -stones }, or three side by side. The button { $formations } by your cards shows what beats what. For the lesson: { $back }
    .back = Undo my move
