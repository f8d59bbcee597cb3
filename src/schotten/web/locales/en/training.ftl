training = Training
today = Today's ten
    .due =
        { $due ->
            [0] Your new mistakes first, then positions that fit your leaks.
            [one] One position is back for another try. New ones follow.
           *[other] { $due } positions are back for another try.
        }
    .done = { $done } of { $all } done today.
    .start = Train
lessons = Lessons
    .text = What costs players most comes first. Each lesson has a drill, which begins with your own mistakes.
lessons-game = Game
lessons-further = More drills
drill = Drill
lessons-worth = { $points } points a game
drill-solved = Solved
    .count = { $done } of { $all } solved
drill-mistakes = All my mistakes
    .text = Your mistakes collect here as your games are reviewed.
drill-endgames = Endgames
    .text = The deck is empty, so you know both hands. Just one move wins.
drill-puzzles = Puzzles made here
    .text = From the command “schotten puzzles”.

## A round of positions

round-count = { $number } of { $all }
round-over = Done: { $right } of { $all } right.
    .missed = What you missed comes back in the next days.
round-empty = There is nothing to train here now. Play a game, and its mistakes will turn up.
round-more = Ten more
round-lessons = All lessons
round-progress = My progress

## One position

position-find = Find a good move
position-grade-easy = Easy: find the only move that wins
position-grade-medium = Medium: find the only move that wins
position-grade-hard = Hard: find the only move that wins
position-shipped = A position from a real game.
position-mine = You went wrong here in a game.
position-theirs = Your opponent holds
position-right = Right: { $move }
position-wrong = Not this: { $move }
position-best = The coach's first choice is “{ $move }”.
position-reply = The reply: { $move }.
position-made = In your game you chose “{ $move }”.
position-returns =
    { $days ->
        [0] This position comes back today.
        [one] This position comes back tomorrow.
       *[other] This position comes back in { $days } days.
    }
position-next = Next
position-play = Play it out
position-skip = Skip
position-unopened = This position can't be opened
position-gone = This position isn't here
    .text = It may be a mistake kept in another browser, or a puzzle that a drill has replaced.
