## The kinds of mistake, as the titles of leaks and lessons

message-theme-other = No clear cause
message-theme-stone-given-away = Giving a { -stone } away
message-theme-stone-not-taken = Missing a chance at a { -stone }
message-theme-formation-spoiled = Spoiling a formation
message-theme-dead-outs = Playing for cards that are gone
message-theme-card-needed-elsewhere = Spending a card needed elsewhere
message-theme-spare-place = Not waiting at a spare place
message-theme-three-side-by-side = Overlooking three side by side
message-theme-opened-too-soon = Starting a side badly or too soon
message-theme-answered-too-low = Answering with too low a card
message-theme-wrong-deck = Drawing from the wrong deck
message-theme-tactic-wasted = Spending a tactic card badly
message-theme-right-to-answer = Giving up the right to answer
message-theme-stopped-too-early = Stopping too early
message-theme-rolled-too-long = Rolling too long
message-theme-risk-hoarded = Hoarding risk markers
message-theme-risk-wasted = Wasting risk markers
message-theme-wrong-colour = Choosing the wrong colour
message-theme-withdrawal = Misjudging when to go back
