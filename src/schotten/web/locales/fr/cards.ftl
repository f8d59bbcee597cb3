## Schotten Totten's cards. `.title` starts a line, and `.phrase` stands inside a sentence.

clan-card =
    { $colour ->
        [y] { $strength } jaune
        [b] { $strength } bleu
        [g] { $strength } vert
        [o] { $strength } orange
        [p] { $strength } violet
       *[r] { $strength } rouge
    }
    .title = { clan-card }
    .phrase = le { clan-card }
colour =
    { $colour ->
        [y] Jaune
        [b] Bleu
        [g] Vert
        [o] Orange
        [p] Violet
       *[r] Rouge
    }
too-early = Non compté : ton dernier choix est encore en route.
edition = Édition
card-unknown = Carte inconnue
tactic-joker = { -joker }
    .phrase = le { -joker }
    .rule = Prend n’importe quelle couleur et valeur. Un seul par personne.
    .band = 1–9
tactic-spy = { -spy }
    .phrase = { -the-spy }
    .rule = Vaut un 7 de n’importe quelle couleur.
    .band = 7
tactic-shield = Porte-Bouclier
    .phrase = le Porte-Bouclier
    .rule = Vaut un 1, un 2 ou un 3 de n’importe quelle couleur.
    .band = 1–3
tactic-blind = { -blind }
    .phrase = le { -blind }
    .rule = Sur cette { -stone }, seule la somme compte.
    .band = Colin
tactic-mud = { -mud }
    .phrase = le { -mud }
    .rule = Cette { -stone } prend quatre cartes de chaque côté.
    .band = Boue
tactic-recruiter = { -recruiter }
    .phrase = { -the-recruiter }
    .rule = Pioche trois cartes, puis remets-en deux.
    .band = Chasseur
tactic-strategist = { -strategist }
    .phrase = le { -strategist }
    .rule = Déplace une de tes cartes, ou défausse-la.
    .band = { -strategist }
tactic-banshee = { -banshee }
    .phrase = { -the-banshee }
    .rule = Défausse une carte de ton adversaire.
    .band = { -banshee }
tactic-traitor = Traître
    .phrase = le Traître
    .rule = Fais passer une carte { -clan } adverse de ton côté.
    .band = Traître

## Schotten Rennen's cards. `.caption` is the rule, short enough to print on the card.

red-card-duel = Duel
    .caption = Bats un rival
red-card-place = Rang
    .caption = 8, moins 1 par repère devant
red-card-risk = Risque
    .caption = 4, plus tes jetons Risque
red-card-busy = Occupé
    .caption = { $number } avec un repère ici
red-card-back = Recul
    .caption = Rouge raté : recule de 2
red-card-jump1 = Saut 1
    .caption = Jaune : 1 de plus
red-card-jump2 = Saut 2
    .caption = Jaune : 2 de plus
red-card-jump3 = Saut 3
    .caption = Jaune : 3 de plus
red-card-refund = Bonus
    .caption = Jaune : gagne un jeton
track-start = Départ
track-finish = Arrivée
track-or-doublet = ou un double
risk-die =
    { $face ->
        [green] Dé Risque : vert
        [red] Dé Risque : rouge
       *[other] Dé Risque : { $face }
    }
track = Parcours
enter-first = Indique le premier dé.
enter-second = Indique le second dé.
enter-risk = Indique le dé Risque.
needs-more =
    { PERSON($who) ->
        [you] Il te manque { $short }.
       *[other] { SUBJECT($who) } a encore besoin de { $short }.
    }
needs-number =
    { PERSON($who) ->
        [you] Il te faut { $needed }.
       *[other] { SUBJECT($who) } a besoin de { $needed }.
    }
needs-doublet =
    { PERSON($who) ->
        [you] Il te faut { $needed } ou un double.
       *[other] { SUBJECT($who) } a besoin de { $needed } ou d’un double.
    }
duel-first =
    { PERSON($who) ->
        [you] Tu lances en premier.
       *[other] { SUBJECT($who) } lance en premier.
    }
duel-second =
    { PERSON($who) ->
        [you] Tu dois battre { $theirs }.
       *[other] { SUBJECT($who) } doit battre { $theirs }.
    }
