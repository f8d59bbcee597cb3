## Formations

formation-colour-run = Suite couleur
formation-three-of-a-kind = Brelan
formation-colour = Couleur
formation-run = Suite
formation-sum = Somme

## What a player looks up

formations = Combinaisons
ranking = Combinaisons, de la plus forte à la plus faible
    .tie = À combinaison égale, la plus forte somme gagne, puis le côté complété en premier.
ranking-colour-run = Une couleur, valeurs qui se suivent
ranking-three-of-a-kind = Une même valeur
ranking-colour = Une même couleur
ranking-run = Valeurs qui se suivent
ranking-sum = Tout le reste
reference = Combinaisons et cartes
seen = Cartes vues
    .key = Pleine : pas encore vue. Entourée : à toi. Barrée : face visible.
    .some = { colour }, pas encore vues : { $strengths }
    .all = { colour } : toutes vues
known-in-deck =
    { $depth ->
        [0] { $card } : sur le dessus de sa pioche.
        [one] { $card } : dans sa pioche, sous une carte.
       *[other] { $card } : dans sa pioche, sous { $depth } cartes.
    }
known-in-hand = Ton adversaire a pioché { $card }.
discards = Défausse
    .empty = La défausse est encore vide.

## The board

sort-by-colour = Par couleur
    .title = Trier la main par couleur
sort-by-strength = Par valeur
    .title = Trier la main par valeur
tally-stones =
    { $count ->
        [one] { $count } { -stone } revendiquée
       *[other] { $count } { -stones } revendiquées
    }
tally-tactics =
    { $count ->
        [one] { $count } carte Tactique jouée
       *[other] { $count } cartes Tactique jouées
    }
tally-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
deck-clan =
    { $count ->
        [one] { $count } carte dans la pioche { -clan }
       *[other] { $count } cartes dans la pioche { -clan }
    }
deck-tactic =
    { $count ->
        [one] { $count } carte dans la pioche Tactique
       *[other] { $count } cartes dans la pioche Tactique
    }
known-on-top = { $deck }, avec { $card } sur le dessus
draw-from = Piocher : { $deck }
discard-pile =
    { $count ->
        [one] Défausse : { $count } carte
       *[other] Défausse : { $count } cartes
    }
discard-pile-top = { discard-pile }, et sur le dessus :
hand-mine = Ta main
hand-hidden =
    { $count ->
        [one] { $count } carte en main
       *[other] { $count } cartes en main
    }
    .tactics = { hand-hidden }, dont { $tactics } de la pioche Tactique
hand-known = { $hand }, dont { $cards }
stones = { -Stones }
lane-formation =
    { $formation ->
        [colour-run] suite coul.
        [three-of-a-kind] { -three-of-a-kind }
        [four-of-a-kind] { -four-of-a-kind }
        [colour] couleur
        [run] suite
       *[sum] somme
    }
lane-mud = { $size } par côté
lane-blind = somme seule
lane-play = Jouer ici : { $stone }
lane-claim = Revendiquer : { $stone }
lane-chance = Ta chance de finir avec la { -stone } { $stone } : { $chance }
lane-target = sur la { -stone } { $stone }

## The line above the hand

choice-pass = Passer
choice-done = Terminé
choice-clan = Carte { -clan }
choice-tactic = Carte Tactique
confirm-return = Remettre
confirm-recruit = Recruter
confirm-discard = Défausser
step-back = Retour
prompt-draw = Pioche une carte.
    .text = Dans quelle pioche ?
prompt-recruiter = { -recruiter } :
    .draw =
        { $count ->
            [one] pioche encore { $count } carte.
           *[other] pioche encore { $count } cartes.
        }
    .return =
        { $count ->
            [one] choisis { $count } carte à remettre.
           *[other] choisis { $count } cartes à remettre.
        }
prompt-claim = Une { -stone } à revendiquer ?
    .text = Choisis une { -stone } que tu as gagnée.
prompt-pass = Tu ne peux poser aucune carte { -clan }, donc tu peux passer.
prompt-play = Choisis une carte, puis une { -stone }.
prompt-return = Elle retourne sous sa pioche.
prompt-target = Choisis la carte.
prompt-stone = Choisis une { -stone }.
prompt-discard = Défausse { $card }.
prompt-move = Choisis une { -stone } pour { $card }.
prompt-move-or-discard = Choisis une { -stone } pour { $card }, ou défausse cette carte.
prompt-wait = Attends ton tour.
unplayable-tactic_lead = Ton adversaire doit d’abord jouer une carte Tactique.
unplayable-second_joker = Tu as déjà joué le tien.
unplayable-empty_decks = Les deux pioches sont vides.
unplayable-no_room = Il n’y a plus de place de ton côté.
unplayable-no_target = Cette carte n’a aucune cible.
cover = À { $who } de jouer
    .text = Passe l’appareil. Les mains sont cachées.
    .show = Voir mes cartes

## The log

stone-open = { -Stone } { $stone }.
stone-claimed =
    { PERSON($who) ->
        [you] { -Stone } { $stone }, revendiquée par toi.
       *[other] { -Stone } { $stone }, revendiquée par { $who }.
    }
stone-mode = { $card } : { $rule }
side-empty = { $who } : aucune carte.
side-open = { $who } : { $cards }.
side-complete =
    { $formation ->
        [sum] { $who } : { $cards }, somme de { $sum }.
        [colour-run] { $who } : { $cards }, { -colour-run } de somme { $sum }.
        [three-of-a-kind] { $who } : { $cards }, { -three-of-a-kind } de somme { $sum }.
        [four-of-a-kind] { $who } : { $cards }, { -four-of-a-kind } de somme { $sum }.
        [colour] { $who } : { $cards }, { -colour } de somme { $sum }.
       *[run] { $who } : { $cards }, { -run } de somme { $sum }.
    }
round-drawn = La manche { $round } est nulle
round-won =
    { PERSON($who) ->
        [you] Tu gagnes la manche { $round }
       *[other] { SUBJECT($who) } gagne la manche { $round }
    }
round-score = La manche compte { $high } à { $low }.

## The guided game

lesson-formation = Trois cartes de chaque côté, et la meilleure combinaison gagne la { -stone }
    .text = Choisis ton 6 vert, puis la { -stone } 3. Une suite d’une seule couleur, c’est la meilleure combinaison qui soit.
lesson-early = Pas besoin d’attendre ton adversaire
    .text = Joue le 8 rouge sur la { -stone } 4. Rien de ce qui peut encore s’y ajouter ne bat tes trois 8 : la { -stone } est à toi tout de suite.
lesson-aim = Gagne cinq { -stones }, ou trois côte à côte
    .text = Avec la { -stone } 5, tu en aurais trois. Ton adversaire y a { -a-run }, et trois cartes d’une même couleur font mieux. Joue le 7 violet.
lesson-finish = Termine la couleur
    .text = Avec le 9 violet sur la { -stone } 5, tu as trois cartes d’une même couleur.
lesson-draw = Pioche une carte
    .text = Après chaque coup, tu pioches où tu veux. Prends une carte { -clan } pour l’instant.
own-way = À ta façon
    .text = Gagne cinq { -stones }, ou trois côte à côte. Le bouton { $formations } près de tes cartes montre ce qui l’emporte. Pour la leçon : { $back }
    .back = Annuler mon coup
