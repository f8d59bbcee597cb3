## What a move in Totten cost, against a better one

message-why-loses-stone = Mit { $card } kannst du Stein { $stone } nicht mehr gewinnen.
message-why-unclear = Einen klaren Grund gibt es nicht: Der bessere Zug schneidet einfach besser ab, wenn der Trainer beide durchspielt.
