## The verdict that a review opens with

# $seat: seat
message-verdict-won =
    { $prize ->
        [round] { $seat } won the round.
        [match] { $seat } won the match.
        [first] { $seat } won the race.
        [second] { $seat } won the race for second place.
       *[third] { $seat } won the race for third place.
    }
message-verdict-drawn = It was a draw.
message-verdict-unfinished =
    { $prize ->
        [round] The round is unfinished.
        [match] The match is unfinished.
        [first] The race is unfinished.
        [second] The race for second place is unfinished.
       *[third] The race for third place is unfinished.
    }
# $seat: seat
message-verdict-played-better =
    { $among ->
        [two] { $seat } played better.
       *[more] { $seat } played best.
    }
message-verdict-level-play =
    { $among ->
        [two] Both played about equally well.
       *[more] Nobody clearly played best.
    }
message-verdict-too-short = There were too few decisions to say who played better.
message-verdict-unjudged = Too many cards are unknown to say who played better.
# $seat: seat, $count: number
message-verdict-one-side =
    { $count ->
        [0] { $seat } made no mistake. The other hand is unknown.
        [one] { $seat } made one mistake. The other hand is unknown.
       *[other] { $seat } made { $count } mistakes. The other hand is unknown.
    }
message-verdict-own-cards =
    { $cards ->
        [better] The cards that came to the known hand were better than average.
        [worse] The cards that came to the known hand were worse than average.
       *[average] The cards that came to the known hand were about average.
    }
message-verdict-luck-even = Luck was about even.
# $seat: seat
message-verdict-luck-agreed = { $seat } also had more luck.
# $seat: seat
message-verdict-luck-favoured =
    { PERSON($seat) ->
        [you] Luck favoured you.
       *[other] Luck favoured { $seat }.
    }
# $seat: seat
message-verdict-luck-decided =
    { PERSON($seat) ->
        [you] Luck favoured you, and that decided it.
       *[other] Luck favoured { $seat }, and that decided it.
    }
# $seat: seat
message-verdict-luck-failed =
    { PERSON($seat) ->
        [you] Luck favoured you, but not enough.
       *[other] Luck favoured { $seat }, but not enough.
    }
message-verdict-level-name =
    { $level ->
        [novice] { bot-novice }
        [beginner] { bot-beginner }
        [club] { bot-club }
        [expert] { bot-expert }
       *[champion] { bot-champion }
    }
# $seat: seat, $level: message
message-verdict-below-level = { $seat } played below { $level }'s level.
# $seat: seat, $level: message, $estimate: text, $margin: text
message-verdict-level = { $seat } played like { $level }: about { $estimate } ± { $margin }.
