graded-best = le meilleur
graded-good = bon
graded-worse = imprécis
graded-mistake = erreur
graded-blunder = gaffe
explanation-to = { SUBJECT($who) } reçoit cet avis du coach :
explanation-better = Mieux : { $move }.
explanation-as-good = Aussi bon : { $moves }.
explanation-more = { $more } autres
explanation-lesson = Leçon : { $theme }
explanation-switch = Montrer la position après
explanation-lucky = Le parcours montre l’issue la plus heureuse.
explanation-held =
    { PERSON($who) ->
        [you] Ta main
       *[other] Main : { $who }
    }
explanation-shifts =
    { PERSON($who) ->
        [you] Tes chances par { -stone } : avec { $from } → avec { $to }
       *[other] Chances par { -stone } ({ $who }) : avec { $from } → avec { $to }
    }
explanation-stone = { -Stone } { $stone } : { $to } après ce coup, et { $from } après l’autre.
explanation-why = Pourquoi ?
unweighed-unknown = Le coach ne peut pas juger un coup joué d’une main inconnue.
unweighed-forced = Il n’y avait rien à peser.
