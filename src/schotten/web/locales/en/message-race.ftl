## Amounts, which the sentences below take as objects

message-race-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
message-race-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
message-race-no-points = less than a point
# $chance: chance
message-race-often =
    { $die ->
        [with] { $chance } of the time (using the risk die where it pays)
       *[without] { $chance } of the time
    }

## Rolling on, or stopping

message-race-roll =
    { $colour ->
        [red] rolling for red
        [yellow] rolling for yellow
       *[plain] rolling on
    }
message-race-duel = the duel
# $roll: message, $often: message, $gain: message, $cards: message, $cost: message
message-race-good-roll = Stopping gives up a good bet: { $roll } passes { $often } and then gains { $gain }, while a miss costs { $cards } and { $cost }.
# $roll: message, $often: message, $gain: message
message-race-free-roll = There is nothing to lose: { $roll } passes { $often } and then gains { $gain }, and even a miss leaves you better off than stopping here.
# $roll: message, $often: message, $gain: message, $cards: message, $cost: message
message-race-bad-roll = The risk is too great: { $roll } misses { $often } and then costs { $cards } and { $cost }, while a pass gains { $gain } over stopping.
# $gain: message
message-race-sure-roll = Stopping gives up a roll that can't miss, and that gains { $gain }.
# $cards: message
message-race-secure-not-stop = Securing banks the same { $cards } and keeps the turn. Stopping gives that extra roll away.
# $cards: message
message-race-secure-not-roll = Securing first would bank { $cards } and still allow the roll. Unsecured, they are at stake on every further roll.
message-race-secure-loses-marker = Securing gives up the risk marker that passing the next card would win back.
message-race-secure-leaves-start = Securing moves your marker off the start, where a miss would refill the risk markers.

## The risk die, and going back for risk markers

message-race-turn = the turn
# $cards: message
message-race-turn-and = the turn and { $cards }
# $saved: message, $chance: chance, $gain: message, $cost: message
message-race-good-risk = Keeping the marker gives up a good bet: { $chance } of the time the risk die saves { $saved }, which gains { $gain }, while a marker spent in vain costs { $cost }.
# $saved: message, $chance: chance, $gain: message, $cost: message
message-race-bad-risk = The marker is worth more than this try: { $chance } of the time the risk die saves { $saved }, which gains { $gain }, while a marker spent in vain costs { $cost }.
# $cards: message
message-race-idle-withdrawal = Going back gives up { $cards } and the turn, and brings no risk marker, as none is missing.
# $cards: message
message-race-bad-withdrawal =
    { $markers ->
        [one] Going back gives up { $cards } and the turn, which is too much for { $markers } risk marker.
       *[other] Going back gives up { $cards } and the turn, which is too much for { $markers } risk markers.
    }
# $cards: message
message-race-good-withdrawal =
    { $markers ->
        [one] Rolling passes up a good trade: going back costs { $cards } and the turn, and brings { $markers } risk marker.
       *[other] Rolling passes up a good trade: going back costs { $cards } and the turn, and brings { $markers } risk markers.
    }

## Red or yellow

# $yellow: chance, $red: chance
message-race-colour-odds =
    { $die ->
        [with] it passes { $yellow } of the time against red's { $red } (using the risk die where it pays)
       *[without] it passes { $yellow } of the time against red's { $red }
    }
# $odds: message, $prize: message
message-race-good-yellow = Yellow is the better bet: { $odds }, but { $prize }.
# $odds: message, $prize: message
message-race-bad-yellow = Yellow is too hard: { $odds }. True, { $prize }, but that doesn't make up for it.
# $odds: message
message-race-idle-yellow = Yellow brings nothing extra here, and { $odds }.
# $odds: message
message-race-easy-yellow = Yellow is the easier number here: { $odds }.
# $cards: message, $gain: message
message-race-prize-jump = a pass jumps { $cards } further, and so gains { $gain } more
# $cards: message, $gain: message
message-race-prize-safety = a miss avoids red's setback of { $cards }, and so saves { $gain }
# $gain: message
message-race-prize-marker = a pass wins a risk marker back, and so gains { $gain } more
# $gain: message
message-race-prize-finish = a pass reaches the finish, and so gains { $gain } more

## What tips the balance

message-race-finishes = A pass reaches the finish.
message-race-refilled = A miss leads back to the start, where any risk markers that you have spent come back.
message-race-hard-again = Falling back puts the { $number } ahead of you again.
# $cards: message
message-race-rival-near = A rival needs only { $cards } to finish.
# $cards: message
message-race-jumps = A pass also jumps { $cards } further.
message-race-regains = A pass also wins a risk marker back.
message-race-easy-next = The card after it needs only { $number }.
# $cards: message
message-race-trails = Stopping leaves you { $cards } behind.
# $cards: message
message-race-setback = On this card, a miss on red moves even the marker back { $cards }.
# $cards: message
message-race-leads = Stopping puts you { $cards } ahead.
message-race-try-later = After stopping, you can try the card next turn with your ground safe.
message-race-no-markers = No risk marker is left to save a short roll.
message-race-last-marker = It is your last one.
message-race-hard-ahead = The { $number } is still to come.
message-race-unclear = No single cause stands out: the other move does better in the turns that follow.
