## What a move in Totten cost, against a better one

message-why-loses-stone = Avec { $card }, tu ne peux plus gagner la borne { $stone }.
message-why-unclear = Il n’y a pas de cause nette : le meilleur coup réussit simplement mieux quand le coach joue les deux jusqu’au bout.
