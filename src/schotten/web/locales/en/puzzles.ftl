puzzles = Puzzles
endgames = Endgames
    .text = The deck is empty, so you know both hands. Just one move wins.
grade-easy = Easy
    .task = Win in two turns
    .title = Easy: find the only move that wins
grade-medium = Medium
    .task = Win in three
    .title = Medium: find the only move that wins
grade-hard = Hard
    .task = Win in four or more
    .title = Hard: find the only move that wins
earlier = Before the endgame
    .text = You know only your own hand. The best move leads by 8 points or more.
grade-opening = Opening
    .task = Find the best move
    .title = Opening: find the best move
grade-middle = Middle game
    .task = Find the best move
    .title = Middle game: find the best move
blunders = My own blunders
    .count =
        { $count ->
            [one] { $count } position
           *[other] { $count } positions
        }
    .text = From my reviewed games
    .empty = Review a game of yours, and any blunder in it is served here again.
shelf-solved = Solved
    .count = { $done } of { $all } solved
shelf-solve = Solve

## One puzzle

puzzle = Puzzle
    .all = All puzzles
    .unopened = This puzzle can't be opened
    .theirs = Your opponent holds
    .lead = One move is far ahead of all the others.
    .reveal = Show the answer
    .next = Next puzzle
    .skip = Skip
    .play = Play it out
own-blunder = You have been here before
    .text = Your move, “{ $move }”, lost { $points } points. Find a better one.
    .missing = A blunder is kept only in the browser that reviewed its game.
attempt =
    { $outcome ->
        [wins] { $move } wins
        [loses] { $move } loses
       *[open] { $move } gives { $chance }
    }
attempt-right = Right! { attempt }
attempt-answer = The answer: { attempt }
attempt-reply = The reply: { $move }.
attempt-better = There is a move that gives { $chance }.
