deed-play =
    { PERSON($who) ->
        [you] Du legst { $card } an { -stone } { $stone }.
       *[other] { SUBJECT($who) } legt { $card } an { -stone } { $stone }.
    }
deed-claim =
    { PERSON($who) ->
        [you] Du eroberst { -stone } { $stone }.
       *[other] { SUBJECT($who) } erobert { -stone } { $stone }.
    }
deed-draw =
    { PERSON($who) ->
        [you] Du ziehst { $card }.
       *[other] { SUBJECT($who) } zieht { $card }.
    }
deed-return =
    { PERSON($who) ->
        [you] Du legst { $card } zurück.
       *[other] { SUBJECT($who) } legt { $card } zurück.
    }
deed-recruiter =
    { PERSON($who) ->
        [you] Du spielst den { -recruiter }.
       *[other] { SUBJECT($who) } spielt den { -recruiter }.
    }
deed-strategist =
    { PERSON($who) ->
        [you] Du spielst { -the-strategist } und versetzt { $target } von { -stone } { $origin } an { -stone } { $stone }.
       *[other] { SUBJECT($who) } spielt { -the-strategist } und versetzt { $target } von { -stone } { $origin } an { -stone } { $stone }.
    }
deed-strategist-discard =
    { PERSON($who) ->
        [you] Du spielst { -the-strategist } und wirfst { $target } von { -stone } { $origin } ab.
       *[other] { SUBJECT($who) } spielt { -the-strategist } und wirft { $target } von { -stone } { $origin } ab.
    }
deed-banshee =
    { PERSON($who) ->
        [you] Du spielst { -the-banshee } und wirfst { $target } von { -stone } { $origin } ab.
       *[other] { SUBJECT($who) } spielt { -the-banshee } und wirft { $target } von { -stone } { $origin } ab.
    }
deed-traitor =
    { PERSON($who) ->
        [you] Du spielst den Verräter und holst { $target } von { -stone } { $origin } an { -stone } { $stone }.
       *[other] { SUBJECT($who) } spielt den Verräter und holt { $target } von { -stone } { $origin } an { -stone } { $stone }.
    }
deed-pass =
    { PERSON($who) ->
        [you] Du passt.
       *[other] { SUBJECT($who) } passt.
    }
deed-resign-match =
    { PERSON($who) ->
        [you] Du gibst das Match auf.
       *[other] { SUBJECT($who) } gibt das Match auf.
    }
ending-five = Fünf { -stones }.
ending-adjacent = Drei { -stones } nebeneinander.
ending-passes = Beide haben gepasst, also wurden die { -stones } gezählt.
match-score = Das Match endet { $high } zu { $low }.
unseen-card =
    { $deck ->
        [tactic] eine Taktikkarte
       *[clan] eine { -clan }karte
    }

deed-duel =
    { PERSON($who) ->
        [you] Du würfelst im Duell eine { $dice }, { $rival } eine { $opponent_dice }.
       *[other]
            { PERSON($rival) ->
                [you] { $who } würfelt im Duell eine { $dice }, du eine { $opponent_dice }.
               *[other] { SUBJECT($who) } würfelt im Duell eine { $dice }, { $rival } eine { $opponent_dice }.
            }
    }
deed-roll =
    { PERSON($who) ->
        [you] Du würfelst eine { $dice } und brauchst { $needed }.
       *[other] { SUBJECT($who) } würfelt eine { $dice } und braucht { $needed }.
    }
deed-roll-yellow =
    { PERSON($who) ->
        [you] Du würfelst eine { $dice } und brauchst die gelbe { $needed }.
       *[other] { SUBJECT($who) } würfelt eine { $dice } und braucht die gelbe { $needed }.
    }
deed-risk =
    { PERSON($who) ->
        [you] Du riskierst es: { risk-face }.
       *[other] { SUBJECT($who) } riskiert es: { risk-face }.
    }
risk-face =
    { $face ->
        [green] Grün
        [red] Rot
       *[other] +{ $face }
    }
deed-fail =
    { PERSON($who) ->
        [you] Du verzichtest auf den Risikowürfel.
       *[other] { SUBJECT($who) } verzichtet auf den Risikowürfel.
    }
deed-stop =
    { $marker ->
        [0]
            { PERSON($who) ->
                [you] Du hältst auf dem Start an.
               *[other] { SUBJECT($who) } hält auf dem Start an.
            }
       *[other]
            { PERSON($who) ->
                [you] Du hältst auf Karte { $marker } an.
               *[other] { SUBJECT($who) } hält auf Karte { $marker } an.
            }
    }
deed-secure =
    { PERSON($who) ->
        [you] Du sicherst Karte { $marker }.
       *[other] { SUBJECT($who) } sichert Karte { $marker }.
    }
deed-withdraw =
    { PERSON($who) ->
        [you] Du gehst zurück zum Start.
       *[other] { SUBJECT($who) } geht zurück zum Start.
    }
deed-finished = Im Ziel!
deed-failed =
    { $scotsman ->
        [0] Nicht geschafft: zurück zum Start.
       *[other] Nicht geschafft: zurück auf Karte { $scotsman }.
    }
deed-short = Zu wenig.
deed-doublet = Ein Pasch!
deed-jump = Sprung auf Karte { $scotsman }.
deed-passed = Weiter auf Karte { $scotsman }.
deed-reward =
    { $reward ->
        [one] { $reward } Risikochip zurückgewonnen.
       *[other] { $reward } Risikochips zurückgewonnen.
    }
