graded-best = am besten
graded-good = gut
graded-worse = ungenau
graded-mistake = Fehler
graded-blunder = Patzer
explanation-to = { SUBJECT($who) } bekommt diesen Rat vom Trainer:
explanation-better = Besser: { $move }.
explanation-as-good = Ebenso gut: { $moves }.
explanation-more = { $more } weitere
explanation-lesson = Lektion: { $theme }
explanation-switch = Stellung zeigen nach
explanation-lucky = Die Strecke zeigt den glücklichsten Ausgang.
explanation-held =
    { PERSON($who) ->
        [you] Deine Hand
       *[other] Hand: { $who }
    }
explanation-shifts =
    { PERSON($who) ->
        [you] Deine Chance je { -stone }: mit { $from } → mit { $to }
       *[other] Chance je { -stone } ({ $who }): mit { $from } → mit { $to }
    }
explanation-stone = { -stone } { $stone }: { $to } nach diesem Zug, { $from } nach dem anderen.
explanation-why = Warum?
unweighed-unknown = Einen Zug aus einer unbekannten Hand kann der Trainer nicht bewerten.
unweighed-forced = Hier gab es nichts abzuwägen.
