## A move in Totten, as the subject of a sentence

# $card: card_name
message-why-move-play = { $card_title } at { -stone } { $stone }
# $card: card_name
message-why-move-card = { $card_title }
# $target: card_name, $card: card_name
message-why-move-shift = Moving { $target } to { -stone } { $stone } with { $card }
# $target: card_name, $card: card_name
message-why-move-discard = Discarding { $target } with { $card }
# $card: card_name
message-why-move-return = Putting back { $card }
message-why-move-draw =
    { $deck ->
        [tactic] Drawing a tactic card
       *[clan] Drawing a { -clan } card
    }
message-why-move-claim = Claiming { -stone } { $stone }
message-why-move-none =
    { $kind ->
        [pass] Passing
       *[done] Claiming no more
    }

## What the played move cost: by the rules, at once

# $move: message
message-why-misses-win = { $move } misses a win.
# $move: message, $stones: stones
message-why-loses-round =
    { $count ->
        [one] { $move } lets the opponent claim { -stone } { $stones }, and with it the round.
       *[other] { $move } lets the opponent claim { -stones } { $stones }, and with them the round.
    }
# $move: message, $theirs: formation
message-why-last-way = { $move } ends your last way to beat the opponent's { $theirs_name } there, so you lose the { -stone } at once.
# $move: message, $made: formation, $theirs: formation
message-why-falls-short = { $move } makes only { $made } against { $theirs }, so you lose the { -stone } at once.
# $move: message
message-why-lets-claim = { $move } lets the opponent claim { -stone } { $stone } at once.
# $move: message, $theirs: formation
message-why-reveals = { $move } spends the last card with which you could beat the opponent's { $theirs_name } at { -stone } { $stone }, so they can claim it at once.

## At the side that it joins

# $move: message, $made: formation, $plan: message
message-why-settles = { $move } settles for { $made }, and gives up { $plan }.
# $move: message, $made: formation, $goal: formation
message-why-closes = { $move } closes your side with { $made }, when it could still have become { $goal_kind }.
# $move: message, $made: formation, $better: chance, $worse: chance
message-why-ends-side = { $move } closes your side with only { $made }: your chance there falls from { $better } to { $worse }.
# $move: message, $plan: message, $ceiling: formation
message-why-spoils = { $move } gives up { $plan }: that side can now be { $ceiling_kind } at best.
# $move: message, $cards: card_names, $ceiling: formation
message-why-clashes = { $move } doesn't go with your { $cards }: that side can now be { $ceiling_kind } at best.
# $move: message, $plan: message
message-why-gives-up = { $move } gives up { $plan }.
# $move: message, $goal: formation, $plan: message, $better: chance, $worse: chance
message-why-shuts-out = { $move } shuts out { $goal_kind } there, and stakes that side on { $plan }: your chance falls from { $better } to { $worse }.
# $move: message, $plan: message, $better: chance, $worse: chance
message-why-worse-plan = { $move } picks the worse plan there, { $plan }: it wins the { -stone } { $worse } of the time, not { $better }.
# $move: message, $plan: message, $better: chance, $worse: chance
message-why-stakes = { $move } stakes that side on { $plan }: left open, it wins { $better } of the time, not { $worse }.
# $move: message, $goal: formation, $dead: card_names, $outs: message
message-why-few-outs =
    { $count ->
        [one] { $move } plays for { $goal_kind }, but { $dead } is face up already, which leaves only { $outs }.
       *[other] { $move } plays for { $goal_kind }, but { $dead } are face up already, which leaves only { $outs }.
    }
# $move: message, $goal: formation, $dead: card_names
message-why-no-outs =
    { $count ->
        [one] { $move } looks like the start of { $goal_kind }, but its only out, { $dead }, is face up already.
       *[other] { $move } looks like the start of { $goal_kind }, but its outs, { $dead }, are face up already.
    }

## As the first card of a side

# $move: message, $theirs: card_names, $goal: formation
message-why-too-low = { $move } answers { $theirs } with a lower card, so if you both make { $goal_kind }, you lose.
# $move: message, $goal: formation, $theirs: card_names
message-why-outranked = { $move } plays for { $goal_kind } against { $theirs }, so if the opponent makes one too, theirs is higher.
# $move: message, $theirs: card_names
message-why-lower-answer = { $move } answers { $theirs } with a lower card, so you tend to lose whenever both sides make the same kind of formation.
# $move: message, $theirs: card_names
message-why-level-answer = { $move } only matches { $theirs }, so you have no edge if both sides make the same kind of formation.
# $move: message, $gone: card_names
message-why-few-partners = { $move } is a poor start: { $count } of the cards that could join it in { -a-colour-run } or { -a-three-of-a-kind } are face up ({ $gone }).
# $move: message, $theirs: formation
message-why-opens-behind = { $move } commits you there with no plan in hand to beat the opponent's { $theirs_name }.
# $move: message
message-why-opens-alone = { $move } starts a side for which your hand has no plan for { -a-colour-run } or { -a-three-of-a-kind }.
# $move: message, $gone: card_names
message-why-no-run = { $move } is a poor start: with { $gone } face up it can't become { -a-colour-run }, and your hand has no plan for { -a-three-of-a-kind } with it.
# $move: message, $plan: message
message-why-opens-against = { $move } starts a side with no strong plan in hand, where the opponent has { $plan }.
# $move: message
message-why-opens-low =
    { $facing ->
        [yes] { $move } starts that side with a low card, so whatever it builds is easy for the opponent to top.
       *[no] { $move } opens a fresh { -stone } with a low card, which is easy for the opponent to top.
    }
# $move: message
message-why-shows-plan =
    { $plan ->
        [sure] { $move } spends a strong plan on a fresh { -stone }, which the opponent can give up without losing a good card.
       *[open] { $move } starts your plan at a fresh { -stone }, where the opponent can choose an answer to it.
    }
# $move: message
message-why-opens-dead = { $move } is a dead end: with the cards that are face up, it can become neither { -a-colour-run } nor { -a-three-of-a-kind }.
# $move: message
message-why-opens-bare = { $move } opens a fresh { -stone }, where the opponent can now choose an answer to your card.
# $move: message
message-why-inland = { $move } opens too near the middle: a loss there counts in more rows of three than at { -stone } { $stone }, where the same card is right.
# $move: message, $better: chance, $worse: chance
message-why-opens = { $move } starts that side too soon: kept empty for a better start, it wins { $better } of the time, not { $worse }.
# $move: message, $card: card_name, $cards: card_names
message-why-misfit = { $move } is the wrong card for that { -stone }: { $card } is a better start there, with { $cards } in your hand to follow.
# $move: message, $card: card_name
message-why-too-good = { $move } spends a card that is worth keeping, where the lower { $card } does about as well.
# $move: message, $theirs: card_names
message-why-too-strong = { $move } spends a high card on { $theirs }, which a lower one from your hand would also beat.

## At another stone

# $move: message, $cards: card_names
message-why-belongs = { $move } spends a card that belongs with your { $cards } at { -stone } { $stone }.
# $move: message, $plan: message
message-why-needed =
    { $sure ->
        [no] { $move } spends a card that you may need at { -stone } { $stone }, where it would give you { $plan }.
       *[yes] { $move } spends a card that you need at { -stone } { $stone }, where it would give you { $plan }.
    }
# $move: message, $cards: card_names, $better: chance, $worse: chance
message-why-wanted = { $move } spends a card that goes with your { $cards } at { -stone } { $stone }: without it, your chance there falls from { $better } to { $worse }.
# $move: message
message-why-winning-card = { $move } spends the card that would win { -stone } { $stone } for you at once.
# $move: message, $plan: message
message-why-right-there = { $move } spends a card that does more at { -stone } { $stone }, where it would give you { $plan }.
# $move: message, $goal: formation
message-why-breaks-plan = { $move } breaks up { $goal } at { -stone } { $stone }, for which you hold all the cards.
# $move: message, $cards: card_names, $theirs: card_names, $better: chance, $worse: chance
message-why-wrong-stone =
    { $rival ->
        [none] { $move } commits { $cards } to a fresh { -stone }, where the opponent can choose an answer: against { $theirs } at { -stone } { $stone }, your chance there would rise from { $worse } to { $better }.
        [weaker] { $move } spends { $cards } where the opponent is weak: you need that more against the higher { $theirs } at { -stone } { $stone }, where your chance would rise from { $worse } to { $better }.
       *[other] { $move } commits { $cards } to the wrong { -stone }: against { $theirs } at { -stone } { $stone }, your chance there would rise from { $worse } to { $better }.
    }
# $move: message, $cards: card_names, $theirs: card_names, $better: chance, $worse: chance
message-why-uphill = { $move } sets { $cards } against { $theirs }, where the opponent can beat that too easily: your chance there is { $worse }, and at { -stone } { $stone } it would be { $better }.
# $move: message, $plan: message
message-why-contested =
    { $how ->
        [open] { $move } commits that card before you know where it does most: kept for { -stone } { $stone }, it could give you { $plan }.
        [helps] { $move } helps there, but { -stone } { $stone } needs the card more: there it would give you { $plan }.
       *[fits] { $move } has a plan there, but { -stone } { $stone } depends more on that card, which would give you { $plan }.
    }
# $move: message
message-why-leaves-claim = { $move } leaves { -stone } { $stone } open, though you have proved it.
# $move: message, $worse: chance
message-why-risks =
    { $instead ->
        [yes] { $move } proves a less urgent { -stone } first: until you take { -stone } { $stone }, the opponent's tactic cards can spoil it, and your chance there falls to { $worse }.
       *[no] { $move } leaves { -stone } { $stone } open, when you could take it now: until you do, the opponent's tactic cards can spoil it, and your chance falls to { $worse }.
    }
# $move: message, $outs: message, $made: formation
message-why-risks-outs = { $move } leaves { -stone } { $stone } open, where the opponent has { $outs } to beat your { $made_name }.
# $move: message, $cards: card_names, $made: formation
message-why-tie =
    { $which ->
        [any] { $move } lets the opponent finish first at { -stone } { $stone }: with any of { $cards } they too would have { $made }, and a tie goes to the side that is complete first.
       *[all] { $move } lets the opponent finish first at { -stone } { $stone }: with { $cards } they too would have { $made }, and a tie goes to the side that is complete first.
    }
# $move: message, $theirs: formation
message-why-ignores = { $move } does nothing against the opponent's { $theirs_bare } at { -stone } { $stone }.
# $move: message, $plan: message
message-why-ignores-threat = { $move } does nothing at { -stone } { $stone }, where the opponent has { $plan }, and could then claim it at once.
# $move: message, $better: chance, $worse: chance
message-why-puts-off = { $move } leaves { -stone } { $stone } for later, though the opponent lacks just one card there: your chance falls from { $better } to { $worse }.

## At the wrong time

# $move: message, $stones: stones
message-why-delays-win = { $move } delays your win: { -stones } { $stones } are yours or as good as yours, and every turn that you lose is one more for the opponent to win first.
# $move: message, $stones: stones, $better: chance, $worse: chance
message-why-slower = { $move } loses a turn in your race for { -stones } { $stones } side by side: you then win within { $turns } more turns in { $worse } of the coach's playouts, not { $better }.
# $move: message
message-why-hurries = { $move } spends the turn at a { -stone } that is as good as yours whenever you play there, so that move could wait.
# $move: message, $stones: stones
message-why-detour = { $move } loses a turn in your race for { -stones } { $stones } side by side.
# $move: message, $chance: chance
message-why-allows-win =
    { $hidden ->
        [no] { $move } lets the opponent take { -stone } { $stone } in their next turn, and with it the round.
       *[yes] { $move } lets the opponent take { -stone } { $stone } in their next turn, and with it the round: they win at once in { $chance } of the coach's playouts.
    }
# $move: message
message-why-leaves-open =
    { $tactics ->
        [yes] { $move } leaves { -stone } { $stone } open to the opponent's tactic cards, when you could take it now for good.
       *[no] { $move } leaves { -stone } { $stone } open, when you could take it now and be a turn nearer the win.
    }
# $move: message
message-why-starts =
    { $facing ->
        [yes] { $move } starts a new side before you have to, so your later draws can't decide what to build there.
       *[no] { $move } opens a fresh { -stone } before you have to, and lets the opponent choose an answer to your card.
    }
# $move: message
message-why-free-move = { $move } commits a card and a side too early: you still have a free move at { -stone } { $stone }, after which you would choose with one more card seen.
# $move: message, $card: card_name
message-why-natural = { $move } commits a card and a side too early: { $card } is likely to go to { -stone } { $stone } anyway, so you could play that first and choose with one more card seen.
# $move: message
message-why-could-wait = { $move } commits a card and a side too early: you could wait at { -stone } { $stone }, and choose with one more card seen.

## With tactic cards

# $move: message, $better: chance, $worse: chance
message-why-tactic-misplaced =
    { $how ->
        [place] { $move } spends the tactic card in the wrong place: without it, your chance of { -stone } { $stone } falls from { $better } to { $worse }.
        [weaker] { $move } is not the tactic card that saves { -stone } { $stone }: your chance there is { $worse }, not { $better }.
        [target] { $move } is the right tactic card on the wrong card or { -stone }: your chance of { -stone } { $stone } is { $worse }, not { $better }.
        [barring] { $move } uses up your right to play a tactic card, which you need for { -stone } { $stone }: your chance there falls from { $better } to { $worse }.
       *[order] { $move } spends this turn, and one of your few tactic plays, away from { -stone } { $stone }, which needs them first: your chance there falls from { $better } to { $worse }.
    }
# $move: message, $card: card_name
message-why-tactic-wrong =
    { $how ->
        [dearer] { $move } spends the wild card that is more useful later, although { $card } would do there.
       *[barring] { $move } spends the only tactic play that you have for now on the wrong card: { $card } does more with it.
    }
# $move: message, $card: card_name, $better: chance, $worse: chance
message-why-wild-needed =
    { $how ->
        [spent] { $move } spends the card that you need at { -stone } { $stone }: without it, your chance there falls from { $better } to { $worse }.
       *[barred] { $move } gives up your right to play { $card } at { -stone } { $stone } until the opponent plays a tactic card: your chance there falls from { $better } to { $worse }.
    }
# $move: message
message-why-tactic-idle =
    { $also ->
        [bars] { $move } spends a tactic card for too little, and you can't play another until the opponent does.
        [frees] { $move } spends a tactic card for too little, and frees the opponent's, which had to wait for yours.
       *[none] { $move } spends a tactic card for too little, when it could decide a { -stone } later.
    }
# $move: message
message-why-tactic-needless =
    { $also ->
        [bars] { $move } spends a tactic card on a { -stone } that you would probably win without it, and you can't play another until the opponent does.
        [frees] { $move } spends a tactic card on a { -stone } that you would probably win without it, and frees the opponent's, which had to wait for yours.
       *[none] { $move } spends a tactic card on a { -stone } that you would probably win without it.
    }
# $move: message
message-why-tactic-early = { $move } spends a tactic card too soon, so you can't answer with it later.
# $move: message, $better: chance, $worse: chance
message-why-tactic-harms = { $move } hurts you more than the opponent at { -stone } { $stone }: your chance there falls from { $better } to { $worse }.
# $move: message, $chance: chance
message-why-frees-win = { $move } frees the opponent's tactic cards, which had to wait for yours: the opponent then takes { -stone } { $stone } and the round at once, in { $chance } of the coach's playouts.
# $move: message
message-why-tactic-frees =
    { $count ->
        [one] { $move } lets the opponent answer: their tactic card was stuck until you played one.
       *[other] { $move } lets the opponent answer: their { $count } tactic cards were stuck until you played one.
    }
# $move: message
message-why-tactic-bars =
    { $count ->
        [one] { $move } gives up your right to answer: your other tactic card is stuck until the opponent plays one.
       *[other] { $move } gives up your right to answer: your other { $count } tactic cards are stuck until the opponent plays one.
    }
# $move: message
message-why-returns-clan = { $move } leaves you one { -clan } card fewer to build or to wait with.
# $move: message
message-why-draws-tactic =
    { $tactics ->
        [barred] { $move } gets you one that you can't play until the opponent plays one, and keeps your { -clan } cards down to { $count }.
        [spare] { $move } keeps your { -clan } cards down to { $count }, and you have a tactic card in reserve already.
       *[first] { $move } keeps your { -clan } cards down to { $count }, so you have less to build with.
    }
# $count: number, $move: message
message-why-draws-clan =
    { $count ->
        [0] { $move } gains less: none of the { $unseen } unseen ones would give you { -a-colour-run } or { -a-three-of-a-kind }.
       *[other] { $move } gains less: just { $count } of the { $unseen } unseen ones would give you { -a-colour-run } or { -a-three-of-a-kind }.
    }
# $move: message
message-why-ends-passing = { $move } ends your right to pass: you will have to play that card, even if it spoils a side.

## What the best move does instead

# $move: message
message-why-wins-round = { $move } wins the round at once.
# $move: message
message-why-claims = { $move } is better: it brings the win nearer, and can't be undone.
# $move: message, $stones: stones
message-why-proves =
    { $count ->
        [one] { $move } is better: it proves { -stone } { $stones } for you.
       *[other] { $move } is better: it proves { -stones } { $stones } for you.
    }
# $move: message, $card: card_name, $made: formation
message-why-shows = { $move } is better: with { $card } face up, the opponent can no longer beat your { $made_name } at { -stone } { $stone }, so you can claim it.
# $move: message, $card: card_name
message-why-unblocks = { $move } is better: the opponent could count on { $card } at { -stone } { $stone } until it was face up, so it brings your proof there nearer.
# $move: message, $stones: stones
message-why-finishes = { $move } is better: it heads for a win with { -stones } { $stones }.
# $move: message
message-why-advances = { $move } is better: it brings that row a card nearer.
# $move: message, $made: formation
message-why-seals = { $move } is better: it completes { $made }, which the opponent can't beat, so you can claim the { -stone }.
# $move: message, $theirs: formation
message-why-breaks = { $move } is better: it undoes the opponent's { $theirs_name } at { -stone } { $stone }.
# $move: message
message-why-sums = { $move } is better: only strengths count there then, and you lead by { $ours } to { $theirs }.
# $move: message
message-why-levels = { $move } is better: only strengths count there then, so no formation can help the opponent.
# $move: message, $cards: card_names
message-why-splits = { $move } is better: it splits up the opponent's { $cards } at { -stone } { $stone }.
# $move: message, $plan: message
message-why-reopens = { $move } is better: it makes room at { -stone } { $stone } for { $plan }.
# $move: message
message-why-makes-room = { $move } is better: it makes room for a better card at { -stone } { $stone }.
# $move: message
message-why-recruits = { $move } is better: it draws you three new cards, and lets you put back the two that you need least.
# $move: message
message-why-lengthens = { $move } is better: the opponent then needs a fourth card there.
# $move: message
message-why-waits =
    { $fate ->
        [lost] { $move } is better: it waits at a { -stone } that you will probably lose anyway.
        [won] { $move } is better: it waits at a { -stone } that you will probably win anyway.
       *[open] { $move } is better: it waits where the opponent is committed already.
    }
# $move: message, $made: formation
message-why-completes = { $move } is better: it completes { $made }.
# $move: message
message-why-concedes = { $move } gives up { -stone } { $stone } instead, which is the smaller loss.
# $move: message, $plan: message
message-why-builds = { $move } is better: it gives you { $plan }.
# $move: message
message-why-follows = { $move } is better: it carries that plan on.
# $move: message, $goal: formation, $card: card_name
message-why-reorders = { $move } is better: it plays for { $goal_kind } too, and leaves you the choice of where { $card } goes.
# $move: message, $goal: formation
message-why-aims = { $move } is better: it plays for { $goal_kind } there.
# $move: message, $theirs: card_names
message-why-higher = { $move } is better: it answers { $theirs } with a higher card.
# $move: message, $theirs: card_names
message-why-safer = { $move } is better: your plan is harder to beat there, since the opponent can no longer make { -a-colour-run } with { $theirs }.
# $move: message
message-why-spreads = { $move } is better: it uses that plan where you need it more, and keeps { -stone } { $stone } for other cards, which have a fair chance there.
# $move: message, $theirs: card_names, $cards: card_names
message-why-tops-higher = { $move } is better: it tops { $theirs }, and that is harder than topping { $cards }.
# $move: message, $theirs: card_names
message-why-tops-cheaply = { $move } is better: it tops { $theirs } with a low card, and keeps your high one.
# $move: message
message-why-opens-higher = { $move } is better: it opens with a higher card, which is harder to top.
# $move: message, $theirs: card_names
message-why-answers = { $move } is better: it plays where the opponent is already committed to { $theirs }.
# $move: message
message-why-returns-stuck = { $move } is better: you can't play that card now anyway.
# $move: message
message-why-gets-tactic =
    { $tactics ->
        [more] { $move } is better: it gives you a wider choice of tactic cards, and keeps that one from the opponent.
        [passing] { $move } is better: with no { -clan } card in your hand, you can go on passing.
        [free] { $move } is better: you may play it from your next turn, to save or steal a { -stone }.
       *[barred] { $move } is better: it can answer the next one that the opponent plays.
    }
# $move: message, $cards: card_names, $goal: formation
message-why-gets-wild = { $move } is better: a wild card would complete { $goal_kind } at { -stone } { $stone }, and you have yet to see { $cards }.
# $move: message
message-why-gets-outs = { $move } is better: { $count } of the { $unseen } unseen ones would give you { -a-colour-run } or { -a-three-of-a-kind }, with your hand's help.
# $move: message
message-why-gets-clan = { $move } is better: it gives you one more card to build or to wait with.
# $move: message
message-why-keeps-side =
    { $side ->
        [empty] { $move } is better: it leaves your side of { -stone } { $stone } free for a better start.
        [lost] { $move } is better: it stops the opponent claiming { -stone } { $stone } for now, so you can still wait there.
       *[begun] { $move } is better: it leaves { -stone } { $stone } as it is, with all of its chances.
    }
# $move: message, $card: card_name
message-why-keeps-card = { $move } is better: it keeps { $card } in your hand.
# $move: message, $better: chance, $worse: chance
message-why-gains = { $move } is better: it raises your chance of { -stone } { $stone } from { $worse } to { $better }.

## What may be added to either sentence

# $parts: clauses
message-why-clauses = { $parts }
# $stones: stones
message-why-route =
    { $whose ->
        [mine] { -Stone } { $stone } is on your route to { -stones } { $stones } side by side.
       *[theirs] The opponent needs { -stone } { $stone } for { -stones } { $stones } side by side.
    }
# $stones: stones
message-why-finish = That leads to a win with { -stones } { $stones }.
# $plan: message
message-why-fallback = Failing that, you still have { $plan }.
message-why-free = That needs no draw, and commits you to nothing new.
message-why-also-opens = It also opens { -stone } { $stone } too soon.
# $card: card_name
message-why-also-spare = { $card_title } would do little harm at { -stone } { $stone }.
# $chance: chance
message-why-also-fatal =
    { $hidden ->
        [no] The opponent then takes { -stone } { $stone } and the round in their next turn.
       *[yes] The opponent then wins in their next turn, in { $chance } of the coach's playouts, most often by taking { -stone } { $stone }.
    }
# $goal: formation, $dead: card_names
message-why-also-dead = Your side of { -stone } { $stone } is then short of outs for { $goal_kind }, with { $dead } face up.

## Where there is no clear cause

# $move: message
message-why-unclear = { $move } has no one clear fault.
# $move: message
message-why-does-better = { $move } just wins more often when the coach plays both out.
# $move: message
message-why-fine = { $move } is as good as the best, for all that the coach can tell.
# $move: message
message-why-hair = { $move } comes out ahead by a hair.
