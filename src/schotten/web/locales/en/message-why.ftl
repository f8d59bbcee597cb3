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

## At the side that it joins

# $move: message, $made: formation, $plan: message
message-why-settles = { $move } settles for { $made }, and gives up { $plan }.
# $move: message, $made: formation, $outs: message
message-why-beatable = { $move } closes your side with { $made }, and the opponent has { $outs } to beat it.
# $move: message, $made: formation, $ceiling: formation
message-why-closes = { $move } closes your side with { $made }, when it could still have become { $ceiling_kind }.
# $move: message, $plan: message, $ceiling: formation
message-why-spoils = { $move } gives up { $plan }: that side can now be { $ceiling_kind } at best.
# $move: message, $cards: card_names, $ceiling: formation
message-why-clashes = { $move } doesn't go with your { $cards }: that side can now be { $ceiling_kind } at best.
# $move: message, $ceiling: formation
message-why-caps = { $move } limits that side to { $ceiling_kind } at best.
# $move: message, $plan: message
message-why-gives-up = { $move } gives up { $plan }.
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
# $move: message, $plan: message
message-why-opens-instead = { $move } takes the place where you could have had { $plan }.
# $move: message, $theirs: formation
message-why-opens-behind = { $move } commits you there with no plan in hand to beat the opponent's { $theirs_name }.
# $move: message
message-why-opens-alone =
    { $when ->
        [soon] { $move } commits you there too soon: your other { -clan } cards give it no plan for { -a-colour-run } or { -a-three-of-a-kind }.
       *[anyway] { $move } is a poor start: your other { -clan } cards give it no plan for { -a-colour-run } or { -a-three-of-a-kind }.
    }
# $move: message, $plan: message
message-why-opens-against = { $move } commits you at a { -stone } where the opponent has { $plan }.
# $move: message
message-why-opens-low = { $move } opens a fresh { -stone } with a low card, which is easy for the opponent to top.
# $move: message, $plan: message
message-why-opens-weaker = { $move } is the weaker start, as it depends on { $plan }.
# $move: message
message-why-opens-dead = { $move } is a dead end: too many of the cards that go with it are face up for { -a-colour-run } or { -a-three-of-a-kind }.
# $move: message
message-why-opens-bare = { $move } opens a fresh { -stone }, where the opponent can now choose an answer to your card.
# $move: message
message-why-opens = { $move } uses up an empty side, which you could still have started with any card.

## At another stone

# $move: message, $cards: card_names
message-why-belongs = { $move } spends a card that belongs with your { $cards } at { -stone } { $stone }.
# $move: message, $plan: message
message-why-needed = { $move } spends a card that you need at { -stone } { $stone }, where it would give you { $plan }.
# $move: message, $plan: message
message-why-contested =
    { $rows ->
        [more] { $move } helps there, but { -stone } { $stone } lies in more open rows of three, and there the card would give you { $plan }.
       *[same] { $move } helps there, but the card is needed more at { -stone } { $stone }, where it would give you { $plan }.
    }
# $move: message, $plan: message
message-why-breaks-hand = { $move } breaks up your hand: at an empty side, that card would give you { $plan }.
# $move: message
message-why-leaves-claim = { $move } leaves { -stone } { $stone } open, though you have proved it.
# $move: message
message-why-leaves-open = { $move } leaves { -stone } { $stone } open, when you could take it now.
# $move: message
message-why-takes-other = { $move } takes { -stone } { $other }, but leaves { -stone } { $stone } open, which matters more now.
# $move: message, $cards: card_names, $made: formation
message-why-tie = { $move } lets the opponent finish first at { -stone } { $stone }: with { $cards } they too would have { $made }, and a tie goes to the side that is complete first.
# $move: message, $theirs: formation
message-why-ignores = { $move } does nothing against the opponent's { $theirs_bare } at { -stone } { $stone }.
# $move: message, $plan: message
message-why-ignores-threat = { $move } does nothing at { -stone } { $stone }, where the opponent has { $plan }.
# $move: message
message-why-passes-up = { $move } misses a chance to gain ground at { -stone } { $stone }.
# $move: message
message-why-wrong-stone = { $move } starts the right plan, but at a { -stone } where it adds less to your chances.
# $move: message
message-why-wrong-card = { $move } picks the right { -stone }, but a weaker card for it.

## With tactic cards

# $move: message
message-why-tactic-misplaced = { $move } spends that tactic card where it gains less.
# $move: message
message-why-tactic-wrong = { $move } uses your right to play a tactic card on the wrong one.
# $move: message
message-why-tactic-idle = { $move } spends a tactic card for too little, when it could decide a { -stone } later.
# $move: message
message-why-tactic-needless = { $move } spends a tactic card on a { -stone } that you would probably win without it.
# $move: message
message-why-tactic-early = { $move } spends a tactic card too soon, so you can't answer with it later.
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
# $move: message, $plan: message
message-why-builds = { $move } is better: it gives you { $plan }.
# $move: message, $theirs: card_names
message-why-higher = { $move } is better: it answers { $theirs } with a higher card.
# $move: message, $theirs: card_names, $cards: card_names
message-why-tops-higher = { $move } is better: it takes a high card to top { $theirs }, while a lower one would top { $cards }.
# $move: message
message-why-opens-higher = { $move } is better: it opens with a higher card, which is harder to top.
# $move: message, $better: chance, $worse: chance
message-why-chances =
    { $how ->
        [plays] { $move } is better: your chance of { -stone } { $stone } is then { $better }, not { $worse }.
       *[spares] { $move } is better: it leaves { -stone } { $stone } alone, so your chance there is { $better }, not { $worse }.
    }
# $move: message
message-why-gets-tactic =
    { $tactics ->
        [free] { $move } is better: you may play it from your next turn, to save or steal a { -stone }.
       *[barred] { $move } is better: it can answer the next one that the opponent plays.
    }
# $move: message
message-why-gets-outs = { $move } is better: { $count } of the { $unseen } unseen ones would give you { -a-colour-run } or { -a-three-of-a-kind }, with your hand's help.
# $move: message
message-why-gets-clan = { $move } is better: it gives you one more card to build or to wait with.
# $move: message
message-why-avoids =
    { $what ->
        [plan] { $move } is better: it keeps that plan alive.
       *[fault] { $move } is better: it avoids that.
    }

## What may be added to either sentence

# $parts: clauses
message-why-clauses = { $parts }
# $stones: stones
message-why-route =
    { $whose ->
        [mine] { -Stone } { $stone } is on your route to { -stones } { $stones } side by side.
       *[theirs] The opponent needs { -stone } { $stone } for { -stones } { $stones } side by side.
    }

## Where there is no clear cause

message-why-no-one-cause = That alone doesn't explain the whole loss.
# $move: message
message-why-unclear = { $move } has no one clear fault.
# $move: message
message-why-does-better = { $move } just wins more often when the coach plays both out.
# $move: message
message-why-fine = { $move } is as good as the best, for all that the coach can tell.
# $move: message
message-why-hair = { $move } comes out ahead by a hair.
