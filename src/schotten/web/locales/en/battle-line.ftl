### Battle Line's vocabulary. In such a game, each entry takes the place of the one with its id.

-stone = flag
-stones = flags
-Stone = Flag
-Stones = Flags
-clan = troop
-Clan = Troop
-colour-run = wedge
-three-of-a-kind = phalanx
-four-of-a-kind = phalanx
-colour = battalion order
-run = skirmish line
-sum = host
-a-colour-run = a wedge
-a-three-of-a-kind = a phalanx
-a-four-of-a-kind = a phalanx
-a-colour = a battalion order
-a-run = a skirmish line
-a-sum-of = a host of
-joker = Leader
-jokers = Leaders
-spy = Companion Cavalry
-shield = Shield Bearers
-blind = Fog
-mud = Mud
-recruiter = Scout
-strategist = Redeploy
-banshee = Deserter
-traitor = Traitor
-typed-clan = troop
-typed-blind = fog
-typed-jokers = Leaders

## Texts that differ by more than a word

tactic-joker =
    .band = 1–10
tactic-spy =
    .rule = Counts as an 8 of any colour.
    .band = 8
tactic-blind =
    .band = Fog
tactic-mud =
    .band = Mud
tactic-recruiter =
    .band = Scout
tactic-strategist =
    .band = Redeploy
formation-colour-run = Wedge
formation-three-of-a-kind = Phalanx
formation-colour = Battalion order
formation-run = Skirmish line
formation-sum = Host
lane-formation =
    { $formation ->
        [colour-run] wedge
        [three-of-a-kind] phalanx
        [four-of-a-kind] phalanx
        [colour] battalion
        [run] skirmish
       *[sum] host
    }
home-pitch-totten = Two armies, nine flags, sixty troops. Lay the better three cards to claim each flag.
confirm-recruit = Scout
prompt-return = It goes on top of its deck.
totten-aim =
    .text = Two armies fight over nine flags. The first to hold five of them, or three side by side, wins. There are 60 troop cards, of strength 1 to 10 in six colours, and ten tactic cards.
totten-order = The order of play doesn't matter, and no 1 follows a 10. Between formations of one kind the higher sum wins, and then the side that was completed first.
totten-ruling =
    .recruiter = Scout draws one card at a time. With fewer than three left it draws them all and returns one fewer. They go on top of their decks, so the one returned last is drawn first. Your opponent sees which deck each goes on.
    .match = In a match a round's winner starts the next. After a draw, whoever didn't start it does. A drawn round scores each player's flags, and equal totals are a draw.
