"""The coach. Each point of a reason is a clause here, and `coach-reason` joins them."""

TEMPLATES = {
    "coach-reason": "{points:clauses}",
    "coach-looks-at": "looks at {count:number|# new card|# new cards}",
    "coach-passes": "spends nothing, as no clan card can be placed",
    "coach-takes-stone": "takes stone {stone:number}, which the opponent can no longer win",
    "coach-leaves-unclaimed": "leaves {count:number|stone|stones} {stones:stones} unclaimed",
    "coach-nothing-to-claim": "has nothing left to claim",
    "coach-draws-tactic": "gets a tactic card, playable from the next turn",
    "coach-draws-barred-tactic": (
        "gets a tactic card, playable only once the opponent has played one"
    ),
    "coach-draws-clan": "gets one of the {unseen:number} unseen clan cards",
    "coach-draws-to-outs": (
        "draws to {outs:number|# out|# outs} for a colour run or a set, among {unseen:number} "
        "unseen clan cards"
    ),
    "coach-returns-useful": "gives up a card that makes {made:a_class} at stone {stone:number}",
    "coach-returns": "puts {card:card_name} under its deck, out of play for the longest",
    "coach-makes-room": "makes room at stone {stone:number}",
    "coach-breaks-up": "breaks up the opponent's {theirs:class} at stone {stone:number}",
    "coach-takes-card": "takes {card:card_name} from the opponent at stone {stone:number}",
    "coach-mud": "makes stone {stone:number} take four cards a side",
    "coach-mud-undoes": (
        "makes stone {stone:number} take four cards a side, which undoes the opponent's "
        "{theirs:class}"
    ),
    "coach-blind": (
        "makes only sums count at stone {stone:number}: {ours:number} against {theirs:number} "
        "so far"
    ),
    "coach-adds-to-sum": (
        "adds to the sum at stone {stone:number}: {ours:number} against {theirs:number} so far"
    ),
    "coach-gives-up-stone": "gives up stone {stone:number}, where {made:formation} loses",
    "coach-completes": "completes {made:formation} at stone {stone:number}",
    "coach-spare-place": (
        "uses up a spare place at stone {stone:number}, where no clan card to come would win"
    ),
    "coach-plain-sum": "plays for a plain sum at stone {stone:number}",
    "coach-keeps-outs": (
        "keeps {outs:number|# out|# outs} for {goal:a_class} at stone {stone:number}"
    ),
    "coach-keeps-more-outs": (
        "keeps {outs:number|# out|# outs} for {goal:a_class} at stone {stone:number}, and "
        "{more:number|# out|# outs} for {lesser:a_class}"
    ),
    "coach-keeps-outs-and-card": (
        "keeps {outs:number|# out|# outs} for {goal:a_class} at stone {stone:number}, and "
        "{card:card_name} in hand for {lesser:a_class}"
    ),
    "coach-keeps-card": "keeps {card:card_name} in hand for {goal:a_class} at stone {stone:number}",
    "coach-starts-four": (
        "{how:choice|opens=opens|answers=answers at|adds=adds to} stone {stone:number}, which "
        "takes four cards a side"
    ),
    "coach-starts-in-hand": (
        "{how:choice|opens=opens|answers=answers at|adds=adds to} stone {stone:number}, with "
        "{card:card_name} and {third:card_name} in hand for {goal:a_class}"
    ),
    "coach-starts-with-outs": (
        "{how:choice|opens=opens|answers=answers at|adds=adds to} stone {stone:number}, with "
        "{card:card_name} in hand and then {outs:number|# out|# outs} for {goal:a_class}"
    ),
    "coach-starts-beaten": (
        "{how:choice|opens=opens|answers=answers at|adds=adds to} stone {stone:number}, with no "
        "plan from the {others:choice|clan=clan cards|all=others} in hand to beat the "
        "opponent's {theirs:class}"
    ),
    "coach-starts-aimless": (
        "{how:choice|opens=opens|answers=answers at|adds=adds to} stone {stone:number} with a "
        "card that builds nothing with the {others:choice|clan=clan cards|all=others} in hand"
    ),
    "coach-proves": "proves {count:number|stone|stones} {stones:stones}, to claim next turn",
    "coach-wins-stones": "wins {count:number|stone|stones} {stones:stones}",
    "coach-shows-proof": "shows the card that proves {count:number|stone|stones} {stones:stones}",
    "coach-claims-proved": "claims {count:number|stone|stones} {stones:stones}, proved already",
    "coach-wins-round": "wins the round",
    "coach-lets-prove": "lets the opponent prove {count:number|stone|stones} {stones:stones}",
    "coach-withdraws": (
        "gives up {cards:number|# card|# cards} and the turn for {markers:number|# risk "
        "marker|# risk markers}"
    ),
    "coach-secures": "banks {cards:number|# card|# cards} and rolls on",
    "coach-banks": "banks {cards:number|# card|# cards}",
    "coach-rolls": (
        "{goal:choice|finish=finishes|card=passes the card ahead} {chance:chance} of the time"
    ),
    "coach-rolls-with-risk": (
        "{goal:choice|finish=finishes|card=passes the card ahead} {chance:chance} of the time, "
        "or {helped:chance} with a risk marker"
    ),
    "coach-jumps": "jumps {cards:number|# card|# cards} further",
    "coach-regains": "wins {markers:number|a risk marker|# risk markers} back if it passes",
    "coach-at-stake": "{cards:number|# card|# cards} at stake",
    "coach-nothing-at-stake": "no ground at stake",
    "coach-saves-cards": (
        "saves {cards:number|# card|# cards} and the roll {chance:chance} of the time"
    ),
    "coach-saves-roll": "saves the roll {chance:chance} of the time",
    "coach-leaves-markers": "leaves {markers:number|# risk marker|# risk markers}",
    "coach-starts-again": "starts again with {markers:number|# risk marker|# risk markers}",
    "coach-keeps-markers": "keeps {markers:number|# risk marker|# risk markers}",
    "coach-gives-up-cards": "gives up {cards:number|# card|# cards}",
    "coach-gives-up-turn": "gives up the turn",
    "coach-leads": "leads by {cards:number}",
    "coach-trails": "stays {cards:number} behind the leader",
    "coach-level": "draws level with the leader",
    "coach-hand-missing": (
        "The record doesn't say what {seat:seat} holds: add a 'Hand {seat:seat}:' line, or a "
        "'Seed:'."
    ),
    "coach-for-this-round": "The chances are for this round.",
    "coach-solved": (
        "Solved for {players:number}, though not exactly: from the opening, no player could "
        "gain more than {gain:points} points by playing otherwise."
    ),
    "coach-place": "{place:choice|first=First|second=Second|third=Third} place",
    "coach-drawing": "Drawing {cards:card_names}",
    "coach-risk-die": "The risk die's {face:choice|1=1|2=2|3=3|4=4|green=green|red=red}",
    "coach-rolling": "Rolling {total:number}",
    "coach-rolling-against": "Rolling {total:number} against {against:number}",
    "coach-game-over": "The game is over.",
    "coach-no-move-left": "The game is over, so there is no move to suggest.",
    "coach-hint-not-your-turn": "A hint is for the player whose turn it is.",
    "coach-review-needs-moves": "There is no move to review yet. Ask for a hint instead.",
    "coach-review-needs-hand": "A review needs one player's first hand, with no unknown card.",
    "coach-hand-unknown": (
        "{seat:seat} is to act, but holds unknown cards, and the coach judges from the whole hand."
    ),
    "coach-review-one-sided": (
        "Estimated from what {seat:seat} could see. The other hand is unknown, so its moves "
        "aren't judged."
    ),
    "coach-odds-not-your-turn": "The odds are judged from the hand of the player whose turn it is.",
    "coach-exact": "Exact, with best play on both sides.",
    "coach-estimated": "Estimated from the cards that the player to act can see.",
    "coach-review-estimated": (
        "Estimated from what each player could see, and exact once the decks are empty. The "
        "graph is the mean of the two players' estimates."
    ),
    "coach-unexplained-totten": (
        "the hidden hands coming to light, and the coach's own misjudgement"
    ),
    "coach-round": "Round {round:number}",
    "coach-deal": "The deal",
    "coach-track-missing": (
        "The record doesn't say what the track is: add a 'Track:' line, or a 'Seed:'."
    ),
    "coach-estimated-race": (
        "Estimated from smaller races: solving for {players:number} takes longer."
    ),
    "coach-approximate": "Approximate: on this track the solver's values don't settle.",
    "coach-unexplained-rennen": "the error in the coach's figures",
}
