## Both games

rules-turn = A turn
rules-rulings = Our rulings
    .text = The rulebook leaves these open.
rules-keys = Keys

## Schotten Totten

totten-aim = The aim
    .text = Two clans fight over nine boundary { -stones }. The first to hold five of them, or three side by side, wins. There are 54 { -clan } cards, of strength 1 to 9 in six colours, and each player holds six.
totten-turn =
    .play = Play a card on your side of an unclaimed { -stone }. A side holds three.
    .claim = Claim the { -stones } that you have won. The table does this for you, unless you chose manual claims.
    .draw = Draw a card, while the deck has any.
    .pass = You pass only if you can place no { -clan } card.
totten-order = The order of play doesn't matter, and runs don't wrap from 9 to 1. Between formations of one kind the higher sum wins, and then the side that was completed first.
totten-early = Claiming early
    .text = Once your side is complete, you may claim the { -stone } if no way of completing the other side would beat it. Only face-up cards count as gone: those at the { -stones } and in the discard pile. The cards in your own hand prove nothing.
totten-tactics = Tactics
    .text = Ten tactic cards form a second deck. You hold seven cards, play a { -clan } or a tactic card, and draw from either deck. You may play a tactic card only if you have played no more of them than your opponent. None touches a claimed { -stone }.
totten-variants = Other variants
    .expert = Expert: { -stones } are claimed only at the start of your turn, before you play.
    .manual = Manual claims: you spot your own claims. A false one costs nothing, and is refused with its reason.
    .match = Match: a round's winner scores 5, and the loser 1 for each { -stone } held. Most points wins.
totten-ruling =
    .passes = Two passes in a row end the round. More { -stones } wins, and equal is a draw.
    .wild = { -joker }, { -spy } and { -shield } count as whatever is best for their owner, in an early claim too, and may copy a card that lies elsewhere.
    .unplayed = Tactic cards that are not yet played are ignored in an early claim.
    .modes = { -blind } and { -mud } may share a { -stone }, may go on a full one, and are never moved.
    .order = A side that stops being complete loses its place in the order of completion.
    .recruiter = { -recruiter } draws one card at a time. With fewer than three left it draws them all and returns one fewer. Your opponent sees which deck each card goes under.
    .match = In a match the players start in turn, a drawn round scores each player's { -stones }, and equal totals are a draw.
totten-keys = The arrow keys walk over your hand and the { -stones }, and Enter picks. With a card picked, 1 to 9 play it at that { -stone }, and Escape backs out. C and T draw a { -clan } or a tactic card, P passes, and D ends your claims.

## Schotten Rennen

rennen-aim = The race
    .text = Two to four Scotsmen race over twelve cards to the finish. Each has a round marker, which keeps the ground already won, and three risk markers. The first to pass the finish card wins.
rennen-turn =
    .roll = Roll two dice for the card ahead. At least its number passes it; on a white 10 or 11, so does any doublet.
    .stop = After a pass, stop, and your marker joins your Scotsman. Or roll for the next card.
    .fail = After a failure your Scotsman returns to your marker, and the turn ends. If that is on the start, you have three risk markers again.
    .withdraw = In place of your first roll you may withdraw: back to the start, with three risk markers.
    .finish = While your marker is on the start, you may not roll for the finish.
rennen-risk = The risk die
    .text = After a short roll you may spend a risk marker to roll it, once. A number is added to your dice, green passes and red fails.
rennen-extras = Courage and catching up
    .courage = Arrive on a white 10 or 11, roll on and pass the next card, and you get a risk marker back. Three is the most you can hold.
    .secure = If you start a turn alone in last place, you may secure its fifth card: your marker moves up, and you roll on.
rennen-pro = The pro race
    .text = Four red cards replace a white 6, 7, 7 and 8. Doublets don't pass them, and they earn no courage reward.
rennen-red-duel = Duel
    .text = Name an opponent, who rolls first. You need one more than they roll, and can't back out.
rennen-red-place = Place
    .text = You need 8, less one for each marker ahead of your own.
rennen-red-risk = Risk
    .text = You need 4, plus one for each risk marker that you hold.
rennen-red-busy = Busy
    .text = You need the large number, or the other one while any marker lies on the card.
rennen-red-back = Setback
    .text = Choose red or yellow. Failing red moves your marker and Scotsman two cards behind the marker.
rennen-red-jump2 = Jump
    .text = Choose red or yellow. Passing yellow jumps one, two or three cards further.
rennen-red-refund = Refund
    .text = Choose red or yellow. Passing yellow gives a risk marker back.
rennen-ruling =
    .secure = Securing is offered again at the tenth card. A jump counts as one card, and securing on a 10 or 11 gives up its courage reward.
    .jump = A jump is taken in full and ignores the cards it crosses and lands on, though landing on a white 10 or 11 counts for courage. It can win the race, unless your marker is on the start: then it ends on card 12.
    .places = When playing on for places, a finisher's marker goes to the finish, they can't be named in a duel, and the race ends when one player is left.
    .limit = A race ends after 5,000 moves, drawn if nobody has finished.
rennen-assumed = Numbers that we assumed
    .text = Our source lacks the cards' pictures. We assumed the white 3, 4, 9, the second 6 and the second 8, the finish card's 7, Setback's 8, Refund's 6 and all the jumps' numbers. If you own the game, enter your cards under “My box” when you set up a race.
rennen-keys = R rolls or risks, Y rolls for yellow, S stops, C secures and G gives up. With real dice, type 1 to 6. The arrow keys walk along the track.
