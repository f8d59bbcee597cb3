grade-best = am besten, { $to }
grade-good = gut, { $to }
grade-worse = { $from } → { $to }
grade-mistake = Fehler, { $from } → { $to }
grade-blunder = Patzer, { $from } → { $to }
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
explanation-unknown = Einen Zug aus einer unbekannten Hand kann der Trainer nicht bewerten.
explanation-forced = Hier gab es nichts abzuwägen.
