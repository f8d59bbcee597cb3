graded-best = best
graded-good = good
graded-worse = inexact
graded-mistake = mistake
graded-blunder = blunder
explanation-to = The coach, to { $who }:
explanation-better = Better: { $move }.
explanation-as-good = As good: { $moves }.
explanation-more = { $more } more
explanation-lesson = Lesson: { $theme }
explanation-switch = Show the board after
explanation-lucky = The track shows the luckiest outcome.
explanation-held =
    { PERSON($who) ->
        [you] Your hand
       *[other] { $who }'s hand
    }
explanation-shifts =
    { PERSON($who) ->
        [you] Your chance of a { -stone }: with { $from } → with { $to }
       *[other] { $who }'s chance of a { -stone }: with { $from } → with { $to }
    }
explanation-stone = { -Stone } { $stone }: { $to } after this move, and { $from } after the other.
explanation-why = Why?
unweighed-unknown = The coach can't judge a move from a hand that it doesn't know.
unweighed-forced = There was nothing to weigh.
