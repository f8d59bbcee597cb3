objection = Cela ressemble à une gaffe
    .text =
        { $place ->
            [1] « { $move } » ferait passer tes chances de gagner de { $from } à { $to }.
           *[other] « { $move } » ferait passer tes chances de { ordinal } place de { $from } à { $to }.
        }
    .why = Pourquoi ?
    .play = Jouer quand même
    .again = Réfléchir encore
