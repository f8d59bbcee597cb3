## Moves

move-plain-pass = Pass
move-plain-done = Claim no more
move-plain-draw-clan = Draw a { -clan } card
move-plain-draw-tactic = Draw a tactic card
move-plain-return-clan = Put a { -clan } card back
move-plain-return-tactic = Put a tactic card back
move-plain-roll = Roll
move-plain-roll-yellow = Try for yellow
move-plain-risk = Risk it
move-plain-fail = Give up the roll
move-plain-stop = Stop
move-plain-secure = Secure
move-plain-withdraw = Withdraw
move-plain-resign = Resign
move-plain-time = Run out of time
move-plain-forfeit = Forfeit
move-duel =
    { PERSON($who) ->
        [you] Duel you
       *[other] Duel { $who }
    }
move-claim = Claim { -stone } { $stone }
move-return = Put { $card } back
move-play = { $card } at { $stone }
move-take = { $card }: { $target } to { $stone }
move-discard = { $card }: discard { $target }

## Hints

coach-thinking = The coach is thinking…
hint = Hint
    .key = Hint (H)
    .close = Close the hint
    .spoken = { $move }: { $chance }.
hint-title =
    { $place ->
        [1] Your chance of winning
       *[other] Your chance of { ordinal } place
    }
hint-label =
    { $place ->
        [1] Win: { $chance }
       *[other] { ordinal }: { $chance }
    }
odds-place = For { ordinal } place:
