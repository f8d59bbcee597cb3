graded-best = am besten, { $to }
graded-good = gut, { $to }
graded-worse = { $from } → { $to }
graded-mistake = Fehler, { $from } → { $to }
graded-blunder = Patzer, { $from } → { $to }
explanation-better = Besser: { $move }.
explanation-as-good = Ebenso gut: { $moves }.
explanation-more = { $more } weitere
explanation-lesson = Lektion: { $theme }
explanation-switch = Stellung zeigen nach
explanation-lucky = Gezeigt mit dem besten Wurf.
explanation-held =
    { PERSON($who) ->
        [you] Deine Hand
       *[other] Hand: { $who }
    }
explanation-stone = Stein { $stone }: { $to } nach diesem Zug, { $from } nach dem anderen.
explanation-why = Warum?
unweighed-unknown = Einen Zug aus einer unbekannten Hand kann der Trainer nicht bewerten.
unweighed-forced = Hier gab es nichts abzuwägen.
