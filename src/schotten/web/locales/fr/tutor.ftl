objection = Cela ressemble à une gaffe
    .text = « { $move } » ferait baisser tes chances de { $points } points.
    .worth = { $move } : { $chance }.
    .why = Pourquoi ?
    .play = Jouer quand même
    .again = Réfléchir encore
