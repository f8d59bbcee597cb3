## Moves

move-plain-pass = Passer
move-plain-done = Ne plus rien revendiquer
move-plain-draw-clan = Piocher une carte { -clan }
move-plain-draw-tactic = Piocher une carte Tactique
move-plain-return-clan = Remettre une carte { -clan }
move-plain-return-tactic = Remettre une carte Tactique
move-plain-roll = Lancer
move-plain-roll-yellow = Tenter le jaune
move-plain-risk = Risquer
move-plain-fail = Renoncer
move-plain-stop = S’arrêter
move-plain-secure = Assurer
move-plain-withdraw = Repartir
move-plain-resign = Abandonner
move-plain-time = Temps écoulé
move-plain-forfeit = Forfait
move-duel =
    { PERSON($who) ->
        [you] Te défier
       *[other] Défier { $who }
    }
move-claim = Revendiquer la { -stone } { $stone }
move-return = Remettre { $card }
move-play = { $card } sur la { -stone } { $stone }
move-take = { $card } : { $target } vers la { -stone } { $stone }
move-discard = { $card } : défausser { $target }

## Hints

coach-thinking = Le coach réfléchit…
hint = Conseil
    .key = Conseil (H)
    .close = Fermer le conseil
    .spoken = { $move } : { $chance }.
hint-title =
    { $place ->
        [1] Tes chances de gagner
       *[other] Tes chances de finir à la { ordinal } place
    }
hint-label =
    { $place ->
        [1] Victoire : { $chance }
       *[other] { ordinal } : { $chance }
    }
odds-place = Pour la { ordinal } place :
