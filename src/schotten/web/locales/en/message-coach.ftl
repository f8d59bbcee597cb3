## Why a move is good. A reason is a few of these short sentences, whose subject is the move.

# $points: clauses
message-coach-reason = { $points }
message-coach-looks-at =
    { $count ->
        [one] Looks at { $count } new card.
       *[other] Looks at { $count } new cards.
    }
message-coach-passes = Spends nothing, as no { -clan } card can be placed.
message-coach-takes-stone = Takes { -stone } { $stone }, which the opponent can no longer win.
# $stones: stones
message-coach-leaves-unclaimed =
    { $count ->
        [one] Leaves { -stone } { $stones } unclaimed.
       *[other] Leaves { -stones } { $stones } unclaimed.
    }
message-coach-nothing-to-claim = There is nothing left to claim.
message-coach-draws-tactic = Gets a tactic card, playable from the next turn.
message-coach-draws-barred-tactic = Gets a tactic card, playable only once the opponent has played one.
message-coach-draws-clan = Gets one of the { $unseen } unseen { -clan } cards.
message-coach-draws-to-outs =
    { $outs ->
        [one] Draws to { $outs } out for { -a-colour-run } or { -a-three-of-a-kind }, among { $unseen } unseen { -clan } cards.
       *[other] Draws to { $outs } outs for { -a-colour-run } or { -a-three-of-a-kind }, among { $unseen } unseen { -clan } cards.
    }
# $made: formation
message-coach-returns-useful = Gives up a card that makes { $made_kind } at { -stone } { $stone }.
# $card: card_name
message-coach-returns =
    { $place ->
        [top] Puts { $card } on top of its deck.
       *[bottom] Puts { $card } under its deck, out of play for the longest.
    }
message-coach-makes-room = Makes room at { -stone } { $stone }.
# $theirs: formation
message-coach-breaks-up = Breaks up the opponent's { $theirs_name } at { -stone } { $stone }.
# $card: card_name
message-coach-takes-card = Takes { $card } from the opponent at { -stone } { $stone }.
message-coach-mud = Makes { -stone } { $stone } take four cards a side.
# $theirs: formation
message-coach-mud-undoes = Makes { -stone } { $stone } take four cards a side, which undoes the opponent's { $theirs_name }.
message-coach-blind = Makes only sums count at { -stone } { $stone }: { $ours } against { $theirs } so far.
message-coach-adds-to-sum = Adds to the sum at { -stone } { $stone }: { $ours } against { $theirs } so far.
# $made: formation
message-coach-gives-up-stone = Gives up { -stone } { $stone }, where { $made } loses.
# $made: formation
message-coach-completes = Completes { $made } at { -stone } { $stone }.
message-coach-concedes-stone = Gives up { -stone } { $stone }.
# $plan: message
message-coach-builds =
    { $how ->
        [opens] Opens { -stone } { $stone }, and keeps { $plan }.
        [answers] Answers at { -stone } { $stone }, and keeps { $plan }.
       *[adds] Adds to { -stone } { $stone }, and keeps { $plan }.
    }
# $held: card_names, $goal: formation
message-coach-saves =
    { $how ->
        [opens] Opens { -stone } { $stone }, and saves { $held } for { $goal_kind } elsewhere.
        [answers] Answers at { -stone } { $stone }, and saves { $held } for { $goal_kind } elsewhere.
       *[adds] Adds to { -stone } { $stone }, and saves { $held } for { $goal_kind } elsewhere.
    }
message-coach-lays =
    { $how ->
        [opens] Opens { -stone } { $stone }.
        [answers] Answers at { -stone } { $stone }.
       *[adds] Adds to { -stone } { $stone }.
    }
# $stones: stones
message-coach-proves =
    { $count ->
        [one] Proves { -stone } { $stones }, to claim next turn.
       *[other] Proves { -stones } { $stones }, to claim next turn.
    }
# $stones: stones
message-coach-wins-stones =
    { $count ->
        [one] Wins { -stone } { $stones }.
       *[other] Wins { -stones } { $stones }.
    }
# $stones: stones
message-coach-shows-proof =
    { $count ->
        [one] Shows the card that proves { -stone } { $stones }.
       *[other] Shows the card that proves { -stones } { $stones }.
    }
# $stones: stones
message-coach-claims-proved =
    { $count ->
        [one] Claims { -stone } { $stones }, proved already.
       *[other] Claims { -stones } { $stones }, proved already.
    }
message-coach-wins-round = Wins the round.
# $stones: stones
message-coach-lets-prove =
    { $count ->
        [one] Lets the opponent prove { -stone } { $stones }.
       *[other] Lets the opponent prove { -stones } { $stones }.
    }
message-coach-withdraws =
    { $cards ->
        [one]
            { $markers ->
                [one] Gives up { $cards } card and the turn for { $markers } risk marker.
               *[other] Gives up { $cards } card and the turn for { $markers } risk markers.
            }
       *[other]
            { $markers ->
                [one] Gives up { $cards } cards and the turn for { $markers } risk marker.
               *[other] Gives up { $cards } cards and the turn for { $markers } risk markers.
            }
    }
message-coach-secures =
    { $cards ->
        [one] Banks { $cards } card and rolls on.
       *[other] Banks { $cards } cards and rolls on.
    }
message-coach-banks =
    { $cards ->
        [one] Banks { $cards } card.
       *[other] Banks { $cards } cards.
    }
# $chance: chance
message-coach-rolls =
    { $goal ->
        [finish] Finishes { $chance } of the time.
       *[card] Passes the card ahead { $chance } of the time.
    }
# $chance: chance, $helped: chance
message-coach-rolls-with-risk =
    { $goal ->
        [finish] Finishes { $chance } of the time, or { $helped } with a risk marker.
       *[card] Passes the card ahead { $chance } of the time, or { $helped } with a risk marker.
    }
message-coach-jumps =
    { $cards ->
        [one] Jumps { $cards } card further.
       *[other] Jumps { $cards } cards further.
    }
message-coach-regains =
    { $markers ->
        [one] Wins a risk marker back if it passes.
       *[other] Wins { $markers } risk markers back if it passes.
    }
message-coach-at-stake =
    { $cards ->
        [one] { $cards } card at stake.
       *[other] { $cards } cards at stake.
    }
message-coach-nothing-at-stake = No ground at stake.
# $passed: chance, $missed: chance
message-coach-either-way = A pass makes your chance { $passed }, and a miss { $missed }.
# $chance: chance
message-coach-saves-cards =
    { $cards ->
        [one] Saves { $cards } card and the roll { $chance } of the time.
       *[other] Saves { $cards } cards and the roll { $chance } of the time.
    }
# $chance: chance
message-coach-saves-roll = Saves the roll { $chance } of the time.
message-coach-leaves-markers =
    { $markers ->
        [one] Leaves { $markers } risk marker.
       *[other] Leaves { $markers } risk markers.
    }
message-coach-starts-again =
    { $markers ->
        [one] Starts again with { $markers } risk marker.
       *[other] Starts again with { $markers } risk markers.
    }
message-coach-keeps-markers =
    { $markers ->
        [one] Keeps { $markers } risk marker.
       *[other] Keeps { $markers } risk markers.
    }
message-coach-gives-up-cards =
    { $cards ->
        [one] Gives up { $cards } card.
       *[other] Gives up { $cards } cards.
    }
message-coach-gives-up-turn = Gives up the turn.
message-coach-leads = Leads by { $cards }.
message-coach-trails = Stays { $cards } behind the leader.
message-coach-level = Draws level with the leader.

## A plan for a side, as the object of a verb

message-coach-outs = { $count } outs
# $cards: card_names
message-coach-outs-named =
    { $count ->
        [one] { $count } out ({ $cards })
       *[other] { $count } outs ({ $cards })
    }
# $goal: formation
message-coach-plan-sure = { $goal }
# $outs: message, $goal: formation
message-coach-plan-hope = { $outs } for { $goal_kind }
# $outs: message, $goal: formation
message-coach-plan-hope-more = { $outs } for { $goal_kind } or better
# $outs: message
message-coach-plan-winning = { $outs } to beat the other side
# $goal: message, $held: card_names
message-coach-plan-with = { $goal } with { $held } from your hand
# $plan: message
message-coach-plan-safe = { $plan }, which no unseen { -clan } cards could beat

## What the figures rest on

message-coach-for-this-round = The chances are for this round.
# $gain: chance
message-coach-solved = Solved for { $players }, though not exactly: from the opening, no player could gain more than { $gain_points } points by playing otherwise.
message-coach-game-over = The game is over.
message-coach-exact = Exact, with best play on both sides.
message-coach-estimated = Estimated from the cards that the player to act can see.
message-coach-review-estimated = Estimated from what each player could see, and exact once the decks are empty.
# $seat: seat
message-coach-review-one-sided =
    { PERSON($seat) ->
        [you] Estimated from what you could see. The other hand is unknown, so its moves aren't judged.
       *[other] Estimated from what { $seat } could see. The other hand is unknown, so its moves aren't judged.
    }
message-coach-estimated-race = Estimated from smaller races: solving for { $players } takes longer.
message-coach-approximate = Approximate: on this track the solver's values don't settle.

## A review's parts, and what brought luck

message-coach-place =
    { $place ->
        [first] First place
        [second] Second place
       *[third] Third place
    }
message-coach-round = Round { $round }
message-coach-deal = The deal
# $cards: card_names
message-coach-drawing = Drawing { $cards } before this move
message-coach-risk-die =
    { $face ->
        [green] The risk die's green
        [red] The risk die's red
       *[other] The risk die's { $face }
    }
message-coach-rolling = Rolling { $total }
message-coach-rolling-against = Rolling { $total } against { $against }
