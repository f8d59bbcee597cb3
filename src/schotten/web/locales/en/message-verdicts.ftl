# A formation in one of the server's messages. An argument `$x` reads as `made`, and `$x_bare`, `$x_kind` and `$x_name` as its attributes. German gives them in the accusative.
made =
    { $formation ->
        [sum] { -a-sum-of } { $sum }
       *[other] { made.kind } (sum { $sum })
    }
    .bare =
        { $formation ->
            [sum] { -sum } of { $sum }
           *[other] { made.name } (sum { $sum })
        }
    .kind =
        { $formation ->
            [colour-run] { -a-colour-run }
            [three-of-a-kind] { -a-three-of-a-kind }
            [four-of-a-kind] { -a-four-of-a-kind }
            [colour] { -a-colour }
            [run] { -a-run }
           *[sum] { -a-sum-of } { $sum }
        }
    .name =
        { $formation ->
            [colour-run] { -colour-run }
            [three-of-a-kind] { -three-of-a-kind }
            [four-of-a-kind] { -four-of-a-kind }
            [colour] { -colour }
            [run] { -run }
           *[sum] { -sum }
        }

## Why a stone can be claimed, or can't

only-sums =
    { $only_sums ->
        [yes] ; only sums count here.
       *[no] .
    }
# $seat: seat
message-totten-claimed =
    { PERSON($seat) ->
        [you] You have claimed it.
       *[other] { $seat } has claimed it.
    }
message-totten-neither-complete = Neither side has its { $size } cards yet.
# $ours: formation, $seat: seat
message-totten-tie-first =
    { PERSON($seat) ->
        [you] Both sides have { $ours }, and you completed it first.
       *[other] Both sides have { $ours }, and { $seat } completed it first.
    }
# $seat: seat, $ours: formation, $rival: seat, $theirs: formation
message-totten-beats =
    { PERSON($seat) ->
        [you] You have { $ours }, which beats { $rival }'s { $theirs_bare }{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } has { $ours }, which beats your { $theirs_bare }{ only-sums }
               *[other] { $seat } has { $ours }, which beats { $rival }'s { $theirs_bare }{ only-sums }
            }
    }
# $seat: seat, $ours: formation, $rival: seat
message-totten-too-few-left =
    { PERSON($seat) ->
        [you] You have { $ours }, and too few { -clan } cards are left to complete { $rival }'s side.
       *[other]
            { PERSON($rival) ->
                [you] { $seat } has { $ours }, and too few { -clan } cards are left to complete your side.
               *[other] { $seat } has { $ours }, and too few { -clan } cards are left to complete { $rival }'s side.
            }
    }
# $seat: seat, $ours: formation, $rival: seat
message-totten-proved =
    { PERSON($seat) ->
        [you] You have { $ours }, and { $rival } can't beat it with the { -clan } cards that are not yet face up{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } has { $ours }, and you can't beat it with the { -clan } cards that are not yet face up{ only-sums }
               *[other] { $seat } has { $ours }, and { $rival } can't beat it with the { -clan } cards that are not yet face up{ only-sums }
            }
    }
# $seat: seat
message-totten-incomplete =
    { PERSON($seat) ->
        [you] Your side has only { $count } of its { $size } cards.
       *[other] { $seat }'s side has only { $count } of its { $size } cards.
    }
# $seat: seat, $ours: formation, $rival: seat, $cards: cards, $theirs: formation
message-totten-could-be-beaten =
    { PERSON($seat) ->
        [you] You have { $ours }, but { $rival } could still beat it with { $cards }, making { $theirs }{ only-sums }
       *[other]
            { PERSON($rival) ->
                [you] { $seat } has { $ours }, but you could still beat it with { $cards }, making { $theirs }{ only-sums }
               *[other] { $seat } has { $ours }, but { $rival } could still beat it with { $cards }, making { $theirs }{ only-sums }
            }
    }
