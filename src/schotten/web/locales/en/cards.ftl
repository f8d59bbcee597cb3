## Schotten Totten's cards. `.title` starts a line, and `.phrase` stands inside a sentence.

clan-card =
    { $colour ->
        [y] yellow { $strength }
        [b] blue { $strength }
        [g] green { $strength }
        [o] orange { $strength }
        [p] purple { $strength }
       *[r] red { $strength }
    }
    .title = { colour } { $strength }
    .phrase = { clan-card }
colour =
    { $colour ->
        [y] Yellow
        [b] Blue
        [g] Green
        [o] Orange
        [p] Purple
       *[r] Red
    }
too-early = Not counted: your last choice is still on its way.
edition = Edition
card-unknown = Unknown card
tactic-joker = { -joker }
    .phrase = { -joker }
    .rule = Counts as any colour and strength. One a player.
    .band = 1–9
tactic-spy = { -spy }
    .phrase = { -spy }
    .rule = Counts as a 7 of any colour.
    .band = 7
tactic-shield = { -shield }
    .phrase = { -shield }
    .rule = Counts as a 1, 2 or 3 of any colour.
    .band = 1–3
# `.band` is printed on the card, which has room for one word of about ten letters.
tactic-blind = { -blind }
    .phrase = { -blind }
    .rule = Only sums count at its { -stone }.
    .band = Bluff
tactic-mud = { -mud }
    .phrase = { -mud }
    .rule = Its { -stone } takes four cards a side.
    .band = Mud
tactic-recruiter = { -recruiter }
    .phrase = { -recruiter }
    .rule = Draw three cards, then put two back.
    .band = { -recruiter }
tactic-strategist = { -strategist }
    .phrase = { -strategist }
    .rule = Move one of your cards, or discard it.
    .band = { -strategist }
tactic-banshee = { -banshee }
    .phrase = { -banshee }
    .rule = Discard one of your opponent's cards.
    .band = { -banshee }
tactic-traitor = { -traitor }
    .phrase = { -traitor }
    .rule = Bring an opponent's { -clan } card to your side.
    .band = { -traitor }

## Schotten Rennen's cards. `.caption` is the rule, short enough to print on the card.

red-card-duel = Duel
    .caption = Outroll a rival
red-card-place = Place
    .caption = 8, less 1 per marker ahead
red-card-risk = Risk
    .caption = 4, plus your risk markers
red-card-busy = Busy
    .caption = { $number } with a marker here
red-card-back = Setback
    .caption = Fail red: go 2 back
red-card-jump1 = Jump 1
    .caption = Yellow goes 1 further
red-card-jump2 = Jump 2
    .caption = Yellow goes 2 further
red-card-jump3 = Jump 3
    .caption = Yellow goes 3 further
red-card-refund = Refund
    .caption = Yellow wins a risk marker
track-start = Start
track-finish = Finish
track-or-doublet = or a doublet
risk-die =
    { $face ->
        [green] Risk die: green
        [red] Risk die: red
       *[other] Risk die: { $face }
    }
track = Track
enter-first = Enter the first die.
enter-second = Enter the second die.
enter-risk = Enter the risk die.
needs-more =
    { PERSON($who) ->
        [you] You need { $short } more.
       *[other] { $who } needs { $short } more.
    }
needs-number =
    { PERSON($who) ->
        [you] You need { $needed }.
       *[other] { $who } needs { $needed }.
    }
needs-doublet =
    { PERSON($who) ->
        [you] You need { $needed } or a doublet.
       *[other] { $who } needs { $needed } or a doublet.
    }
duel-first =
    { PERSON($who) ->
        [you] You roll first.
       *[other] { $who } rolls first.
    }
duel-second = { $who } must beat { $theirs }.
