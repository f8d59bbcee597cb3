strategy-title = How to play { $game } well
strategy-method-totten = These rules of thumb were measured in { $games } base games of the coach's network against itself. None holds always.
strategy-method-rennen = These rules of thumb were measured in { $games } races for two with perfect play, half of them pro races.
strategy-figures = The better choice in { $share } of { $cases } such positions. On average it adds { $gain } points to your chance of winning.
strategy-example = Here “{ $move }” beats “{ $instead }”.

## Schotten Totten

principle-edge = Open at the edge
    .text = Your first card gives something away. Play it at stone 1 or 9, which count least towards three side by side, and not at 4, 5 or 6.
principle-answer = Answer rather than open
    .text = Start where your opponent has cards already, and not at a bare stone. You then know what you have to beat.
principle-higher = Answer a little higher
    .text = Opposite a single card, play one that is 1 or 2 higher rather than 1 or 2 lower. If you both make the same formation, yours wins.
principle-neighbours = Prefer neighbours of one colour to a pair
    .text = Two neighbours of one colour can become the best formation, and still make a colour if they miss. A pair that misses is only a sum.
principle-no-run = Build a colour rather than a run
    .text = If your second card must be a poor one, match the colour rather than the next number. A plain run beats only a sum.
principle-keep = Don't spoil two good cards
    .text = Where two of your cards can still become a colour run or three of a kind, wait for the third. Start another stone instead of filling that one.
principle-complete = Finish a strong formation
    .text = Complete a colour run or three of a kind before you start another stone. It commits you to nothing new, and you see one more card first.
principle-fight = Don't give a stone away
    .text = A colour run or three of a kind can't be claimed while you could still beat it. A useless card opposite it may end that, so put the card at a bare stone.

## Schotten Rennen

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
