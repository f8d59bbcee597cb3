"""Schotten Totten: who may claim a stone, and why a move is refused."""

TEMPLATES = {
    "totten-claimed": "{seat:seat} has claimed it.",
    "totten-neither-complete": "Neither side has its {size:number} cards yet.",
    "totten-tie-first": "Both sides have {ours:formation}, and {seat:seat} completed it first.",
    "totten-beats": (
        "{seat:seat} has {ours:formation}, which beats {rival:seat}'s "
        "{theirs:bare_formation}{only_sums:choice|yes=; only sums count here|no=}."
    ),
    "totten-too-few-left": (
        "{seat:seat} has {ours:formation}, and too few clan cards are left to complete "
        "{rival:seat}'s side."
    ),
    "totten-proved": (
        "{seat:seat} has {ours:formation}, and {rival:seat} can't beat it with the clan cards "
        "that are not yet face up{only_sums:choice|yes=; only sums count here|no=}."
    ),
    "totten-incomplete": "{seat:seat}'s side has only {count:number} of its {size:number} cards.",
    "totten-could-be-beaten": (
        "{seat:seat} has {ours:formation}, but {rival:seat} could still beat it with "
        "{cards:cards}, making {theirs:formation}{only_sums:choice|yes=; only sums count "
        "here|no=}."
    ),
    "totten-cannot-claim": "You can't claim stone {stone:number}.",
    "totten-claims-are-automatic": "Stones are claimed automatically in this game.",
    "totten-claims-come": (
        "Stones are claimed right {when:choice|before=before|after=after} you play."
    ),
    "totten-draws-are-automatic": "Draws are automatic unless both decks have cards.",
    "totten-no-return-now": "Cards go back only after Recruiter's draws.",
    "totten-not-now": "You can't do that at this step of your turn.",
    "totten-target-not-there": (
        "{ruse:card_name} takes a card from {side:choice|own=your|other=your opponent's} side, "
        "and {target:card} isn't there."
    ),
    "totten-game-over": "The game is over.",
    "totten-play-now": "Play a card now, or pass if you can place no clan card.",
    "totten-recruit-now": "Recruiter draws now: say 'draw clan' or 'draw tactic'.",
    "totten-return-now": "Put a card of your hand back now: say 'return' and the card.",
    "totten-claim-now": "Claim stones now: say 'claim' and a stone's number, or 'done'.",
    "totten-draw-now": "Draw a card now: say 'draw clan' or 'draw tactic'.",
    "totten-cannot-pass": "You can't pass while you can place a clan card.",
    "totten-claimed-already": "{seat:seat} has claimed stone {stone:number} already.",
    "totten-side-full": "Your side of stone {stone:number} is full.",
    "totten-no-tactics": "{card:card_name} is a tactic card, and this game is played without them.",
    "totten-not-held": "You don't hold {card:card}.",
    "totten-cannot-hold": "{seat:seat} can't hold {card:card}.",
    "totten-no-unknown-card": (
        "This hand holds no unknown {deck:choice|clan=clan|tactic=tactic} card."
    ),
    "totten-cannot-draw": "{card:card} can't be drawn here.",
    "totten-card-at-stone": "It lies at stone {stone:number}.",
    "totten-card-discarded": "It is in the discard pile.",
    "totten-card-in-hand": "It is in {seat:seat}'s hand.",
    "totten-card-in-deck": "It has its place in the deck.",
    "totten-next-card-is": "The next card of that deck is {card:card}.",
    "totten-draws-otherwise": (
        "This move draws {count:number|# card|# cards}, but names {named:number}. Write '=' on "
        "the line that draws: the card's, or else 'done' or 'draw'."
    ),
    "totten-drawn-from-other": (
        "This move draws from the {deck:choice|clan=clan|tactic=tactic} deck, but names a card of "
        "the other."
    ),
    "totten-tactic-lead": (
        "You have played more tactic cards than your opponent, so you can't play another until "
        "they catch up."
    ),
    "totten-second-joker": "You have played a Joker already, and each player may play only one.",
    "totten-empty-decks": "Both decks are empty, so Recruiter has nothing to draw.",
    "totten-target-in-no-formation": (
        "{ruse:card_name} takes a card from a formation, and {target:card_name} is in none."
    ),
    "totten-target-is-wild": "{ruse:card_name} takes only clan cards, not the {target:card_name}.",
    "totten-target-claimed": "Stone {stone:number} is claimed, so {target:card} stays where it is.",
    "totten-target-there-already": (
        "{target:card} is at stone {stone:number} already: move it to another, or discard it."
    ),
}
