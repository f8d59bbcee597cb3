## An event's sentences, in the log and the terminal. Their arguments are the event's own keys.

deed-play = { $who } played { $card } at { -stone } { $stone }.
deed-claim = { $who } claimed { -stone } { $stone }.
deed-draw = { $who } drew { $card }.
deed-return = { $who } put { $card } back.
deed-recruiter = { $who } played { -recruiter }.
deed-strategist = { $who } played { -strategist }, moving { $target } from { -stone } { $origin } to { $stone }.
deed-strategist-discard = { $who } played { -strategist }, discarding { $target } from { -stone } { $origin }.
deed-banshee = { $who } played { -banshee }, discarding { $target } from { -stone } { $origin }.
deed-traitor = { $who } played { -traitor }, taking { $target } from { -stone } { $origin } to { $stone }.
deed-pass = { $who } passed.
deed-resign-match = { $who } resigned the match.
ending-five = Five { -stones }.
ending-adjacent = Three { -stones } side by side.
ending-passes = Both passed, so the { -stones } were counted.
match-score = The match ends { $high } to { $low }.
unseen-card =
    { $deck ->
        [tactic] a tactic card
       *[clan] a { -clan } card
    }

deed-duel =
    { PERSON($rival) ->
        [you] { $who } rolled { $dice } in a duel with you, who rolled { $opponent_dice }.
       *[other] { $who } rolled { $dice } in a duel with { $rival }, who rolled { $opponent_dice }.
    }
deed-roll = { $who } rolled { $dice }, needing { $needed }.
deed-roll-yellow = { $who } rolled { $dice }, needing yellow { $needed }.
deed-risk = { $who } risked it: { risk-face }.
risk-face =
    { $face ->
        [green] green
        [red] red
       *[other] +{ $face }
    }
deed-fail = { $who } gave up the roll.
deed-stop =
    { $marker ->
        [0] { $who } stopped on the start.
       *[other] { $who } stopped on card { $marker }.
    }
deed-secure = { $who } secured card { $marker }.
deed-withdraw = { $who } withdrew to the start.
deed-finished = Over the finish line!
deed-failed =
    { $scotsman ->
        [0] Failed: back at the start.
       *[other] Failed: back at card { $scotsman }.
    }
deed-short = Too short.
deed-doublet = A doublet!
deed-jump = Jumps to card { $scotsman }.
deed-passed = On to card { $scotsman }.
deed-reward =
    { $reward ->
        [one] { $reward } risk marker won back.
       *[other] { $reward } risk markers won back.
    }
