played-like = You played like { $level }: about { $estimate } ± { $margin }
    .below = You played below { $level }'s level
    .coming = The coach is looking at your play…
progress = My progress
    .pool = Game
progress-train = Train
progress-level = You play like { $level }
    .below = You play below { $level }'s level
    .figure = About { $estimate } ± { $margin }
    .basis =
        { $count ->
            [one] From your moves in one game, not its result. More games will narrow it down.
           *[other] From your moves in { $count } recent games, not their results.
        }
    .helped = You had help, so this may flatter you.
    .left-out =
        { $count ->
            [one] One game with help is left out.
           *[other] { $count } games with help are left out.
        }
progress-none = How strong are you?
    .yet = Finish a game, and the coach will tell you how strongly you played and what to work on. Games opened from a record don't count.
    .coming = Your level appears here as soon as the coach has reviewed a game.
    .short = Your games so far had too few moves of yours to tell. Play one to its end.
progress-due =
    { $count ->
        [one] The coach is still reviewing one game.
       *[other] The coach is still reviewing { $count } games.
    }
progress-chart = Your level in each game, oldest first: { $ratings }
    .game = One game
    .helped = With help
    .trend = Trend
progress-opponent = Next opponent: { $level }
    .first = A gentle start.
    .chance = You should win about { $chance } of your games.
    .play = Play { $level }

## Leaks

leaks = What costs you most
    .basis =
        { $count ->
            [one] In your last game. A point is 1% of a chance to win.
           *[other] In your last { $count } games. A point is 1% of a chance to win.
        }
    .none =
        { $count ->
            [one] No mistake with a clear cause in your last game.
           *[other] No mistake with a clear cause in your last { $count } games.
        }
leak-cost =
    { $count ->
        [one] { $points } points a game, from one mistake
       *[other] { $points } points a game, from { $count } mistakes
    }
leak-whole = Enough to lose every game, from { $count } mistakes
leak-trend =
    .shrinking = Shrinking
    .steady = No clear change
    .growing = Growing
leak-example = Lost { $points } points · { $when }
leak-lesson = Lesson
leak-drill = Drill

## A file for another device

transfer = Take my training elsewhere
    .guest = Your mistakes and your training are kept in this browser. A file takes them to another one. As a player of the club, you have them and your games on every device.
    .player = Your mistakes and your training follow you to every device that you sign in on. A file takes them to another club.
    .export = Export
    .import = Import
    .done = The file's mistakes and training were added to yours.
transfer-fault =
    .foreign = { $file } is not a file of training from Schotten.
    .later = { $file } is from a later version of Schotten.
    .damaged = { $file } is damaged or cut off. Nothing was changed.
