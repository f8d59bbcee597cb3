lesson =
    .worth = This costs the levels { bot-beginner } and { bot-club } { $points } points a game. Here is one such mistake.
    .another = Another example
    .mixed = The drill mixes in positions where the opposite is right.
    .drill = Drill this
    .next = Next lesson
principles = Rules of thumb
    .figures = The better choice in { $share } of { $cases } such positions. On average it adds { $gain } points to your chance of winning.
    .totten = Measured in { $games } games of the coach's network against itself. No rule holds always.
    .rennen = Measured in { $games } races for two with perfect play, half of them pro races.

## Each theme's idea

idea-stone-given-away = Your opponent can't claim a { -stone } while you could still beat their cards there. Each card that you add rules out some of those ways. Before you play opposite a strong side, ask what you can still make afterwards. Even a lost { -stone } is worth keeping open: it delays their win, and you can still put cards there.
idea-stone-not-taken = Before you think of what to build, look for a { -stone } that you can win or take the lead at now. A third card may be enough, and so may a card played elsewhere that proves your opponent can't catch up. A { -stone } that you claim also takes places away from them.
idea-formation-spoiled = Each card at a { -stone } narrows what your side can become. One that doesn't fit turns a hope of { -a-colour-run } or { -a-three-of-a-kind } into a weak side for good. When no card fits anywhere, spoil the side that had the least to lose.
idea-dead-outs = Two cards that fit are only as good as the cards that can complete them: their outs. Count them before you commit. Look at every { -stone }, the claimed ones too, and at the discard pile. An out that lies there will never come.
idea-card-needed-elsewhere = A card can fit at one { -stone } and be worth more at another. Before you play it, check each of your open sides and the rest of your hand. If it is the best card for one of those, or the only one, play something else.
idea-spare-place = You must play a card every turn, but you needn't decide anything with it. A side that is already won, lost or spoiled is a place to wait at. Put a useless card there, and you draw once more before you commit at a { -stone } that matters.
idea-three-side-by-side = Three { -stones } side by side win as surely as any five, and sooner. So a { -stone } next to two of one player's is worth far more than the others. Look for such a row on both sides each turn, and spend your best cards on the { -stone } that makes or breaks it.
idea-opened-too-soon = An empty side can still become anything, and your first card there ends that. It also shows your opponent what to beat. So add to a side that you have begun if you can, and start a new one with a card that has partners in your hand.
idea-answered-too-low = When both sides make the same formation, the higher cards win. So a low card opposite a high one needs a better formation, and not just an equal one. Answer your opponent's low cards with slightly higher ones, and take your own low cards to a { -stone } where they cost least.
idea-wrong-deck = Formations are made of { -clan } cards, and every tactic card in your hand takes the place of one. Early on you need the choice. A tactic card is worth drawing later, when it could decide a { -stone } and you would be allowed to play it.
idea-tactic-wasted = You get to play only a few tactic cards in a game, so each should turn a { -stone } that matters. One grows stronger as the sides fill, because you see where it decides. Don't spend it on a { -stone } that you would win anyway, or would lose even with it.
idea-right-to-answer = Nobody may play more than one tactic card more than the other. Once you are one ahead, yours are stuck in your hand, and your opponent chooses when to strike. While they are ahead, theirs are stuck, until you play one. So count before you play a tactic card.
idea-stopped-too-early = Stopping feels safe, but it hands over the dice, and the race is only thirteen cards long. A fall costs just the cards since your marker. Set that against what you gain by passing: the next card, and the rest of your turn.
idea-rolled-too-long = Every card that you pass raises the stake of the next roll. With many cards at stake, a hard card ahead and few risk markers, a fall costs more than one more card brings. That holds most of all when stopping leaves you well in front.
idea-risk-hoarded = A risk marker is worth nothing once the race is over. Spend one when it can save several cards or keep a good turn alive, even if the risk die is more likely to fail.
idea-risk-wasted = Once your marker has left the start, a risk marker seldom comes back. If little is at stake and you are far short, accept the fall. You will want the marker for a near miss at a hard card, or at the finish.
idea-wrong-colour = In the pro race some cards offer two numbers. Red is easier. Yellow jumps ahead, gives a risk marker back, or spares you a setback. Yellow suits a turn with little at stake. The more cards you stand to lose, the more the easier roll is worth.
idea-withdrawal = Going back to the start gives you three risk markers, and costs all your ground and the turn. That is nearly always too dear. It pays only when you have come a short way, have no markers left, and face a very hard card.

## Totten's rules of thumb

principle-answer = Answer rather than open
    .text = Start where your opponent has cards already, and not at a bare { -stone }. You then know what you have to beat.
principle-higher = Answer a little higher
    .text = Opposite a single card, play one that is 1 or 2 higher rather than 1 or 2 lower. If you both make the same formation, yours wins.
principle-neighbours = Prefer neighbours of one colour to a pair
    .text = Two neighbours of one colour can become the best formation, and still make { -a-colour } if they miss. A pair that misses is only a { -sum }.
principle-no-run = Build { -a-colour } rather than { -a-run }
    .text = If your second card must be a poor one, match the colour rather than the next number. A plain { -run } beats only a { -sum }.
principle-keep = Don't spoil two good cards
    .text = Where two of your cards can still become { -a-colour-run } or { -a-three-of-a-kind }, wait for the third. Start another { -stone } instead of filling that one.
principle-complete = Finish a strong formation
    .text = Complete { -a-colour-run } or { -a-three-of-a-kind } before you start another { -stone }. It commits you to nothing new, and you see one more card first.
principle-fight = Don't give a { -stone } away
    .text = A { -colour-run } or { -a-three-of-a-kind } can't be claimed while you could still beat it. A useless card opposite it may end that, so put the card at a bare { -stone }.
principle-alive = Look for the third card first
    .text = Add a second card that fits only if a third for the two is in your hand or still unseen.
principle-needed = Keep the card that completes a side
    .text = Don't start a new side with a card that makes { -a-colour-run } or { -a-three-of-a-kind } at another { -stone }.
principle-spare = Spoil only what is spoiled
    .text = A card that doesn't fit goes to two cards that don't match each other, and not to a side that still has hopes.
principle-guard = Guard the third { -stone }
    .text = Where one more { -stone } gives your opponent three side by side, put no card that doesn't fit.
principle-early = Draw { -clan } cards first
    .text = While 20 or more { -clan } cards are left, take one of those.
principle-ahead = Don't draw what you can't play
    .text = If you have played more tactic cards than your opponent, draw a { -clan } card.
principle-hold = Keep a tactic card for the end
    .text = While 10 or more { -clan } cards are left to draw, prefer a { -clan } card to a tactic card.
principle-even = Don't go ahead for nothing
    .text = If the counts are level and your opponent holds a tactic card, play a { -clan } card rather than a tactic card that wins no { -stone } at once.

## Rennen's

principle-start = Don't stop early
    .text = While your marker is on the start, roll on through the first three cards. A fall costs little there, and gives your risk markers back.
principle-free = From the start, always risk it
    .text = If you fail with your marker on the start, you have three risk markers again. So there is nothing to save.
principle-hard = A hard card is no reason to stop
    .text = With your marker on the start and three to five cards at stake, roll even for a 9 or more. It will be just as hard next turn, and the race is short.
principle-courage = Take the reward for courage
    .text = After a 10 or 11, roll on if you have room for a risk marker. Passing the next card gives you one back.
principle-bank = Away from the start, keep what you gain
    .text = Once your marker has left the start, stop before a 9 or more if three cards or more are at stake and your rival is no further than card 5.
principle-rescue = Spend a risk marker to save ground
    .text = Once your marker has left the start, risk markers are scarce. Two cards at stake are still worth one.
principle-chase = When your rival is nearly home, roll
    .text = With their marker on card 11 or 12, you may not get another turn.
principle-stay = Don't withdraw for risk markers
    .text = From card 4 on, your ground is worth more than three fresh risk markers, even if you have none left.
principle-last = No long shots for nothing
    .text = Away from the start, with no card at stake, keep your risk marker if you are 4 or more short.
principle-red = With cards at stake, roll for red
    .text = From two cards at stake, the easier number is worth more than what yellow offers.
