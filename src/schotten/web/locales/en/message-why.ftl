## What a move in Totten cost, against a better one

# $card: card_name
message-why-loses-stone = Playing { $card } ends your last way to win stone { $stone }.
message-why-unclear = There is no one clear cause: the better move just does better when the coach plays both out.
