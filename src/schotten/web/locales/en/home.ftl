## The list of games, here and under "My games"

listed-guided = Guided game
listed-invitation = Invitation
listed-against = Against { $names }
listed-helped = With help: { $ways }
    .hint = hint
    .tutor = tutor
    .takeback = take-back
listed-remove = Remove
standing-unseated = Not your seat now
standing-aborted = Aborted
standing-rematch = Rematch?
standing-waiting = Waiting
standing-their-turn = Their turn
standing-finished = Finished
standing-draw = Draw
standing-won = Won
standing-lost = Lost
standing-winner = { $who } won
standing-place = { ordinal } of { $players }

## The first screen

home = Two quarrels in the Highlands
home-train = Train
home-carry-on = Carry on
home-pitch-totten = Two clans, nine boundary stones. Lay the better three cards to claim each one.
    .players = 2 players
home-pitch-rennen = A dice race over the moor. Keep the ground you have won, or roll once more.
    .players = 2 to 4 players
home-bot = Play a bot
home-invite = Invite a friend
home-one-device = One device
home-learn = Learn to play
home-options = All options
standing-playing = Playing
