graded-best = am besten
graded-good = gut
graded-worse = ungenau
graded-mistake = Fehler
graded-blunder = Patzer
explanation-to = Der Trainer zu { $who }:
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
explanation-stone = { -stone } { $stone }: { $to } nach diesem Zug, { $from } nach dem anderen.
explanation-why = Warum?
unweighed-unknown = Einen Zug aus einer unbekannten Hand kann der Trainer nicht bewerten.
unweighed-forced = Hier gab es nichts abzuwägen.
