## A move in Totten, as the subject of a sentence

message-why-move-play = { $card_title } an { -stone } { $stone }
message-why-move-card = { $card_title }
message-why-move-shift = { $target } mit { $card } an { -stone } { $stone } zu legen
message-why-move-discard = { $target } mit { $card } abzuwerfen
message-why-move-return = { $card } zurückzulegen
message-why-move-draw =
    { $deck ->
        [tactic] Eine Taktikkarte zu ziehen
       *[clan] Eine { -clan }karte zu ziehen
    }
message-why-move-claim = { -stone } { $stone } zu erobern
message-why-move-none =
    { $kind ->
        [pass] Zu passen
       *[done] Nichts mehr zu erobern
    }

## What the played move cost: by the rules, at once

message-why-misses-win = { $move } verpasst den Sieg.
message-why-loses-round =
    { $count ->
        [one] { $move } überlässt dem Gegner { -stone } { $stones } und damit die Runde.
       *[other] { $move } überlässt dem Gegner die { -stones } { $stones } und damit die Runde.
    }
message-why-last-way = { $move } nimmt dir die letzte Möglichkeit, dort { $theirs_kind } des Gegners zu schlagen: Der { -stone } ist sofort verloren.
message-why-falls-short = { $move } ergibt nur { $made } gegen { $theirs }: Der { -stone } ist sofort verloren.
message-why-lets-claim = { $move } lässt den Gegner { -stone } { $stone } sofort erobern.
message-why-reveals = { $move } verbraucht die letzte Karte, mit der du { $theirs_kind } des Gegners an { -stone } { $stone } schlagen könntest: Er kann ihn sofort erobern.

## At the side that it joins

message-why-settles = { $move } ergibt nur { $made } und gibt dafür { $plan } auf.
message-why-beatable = { $move } legt dich auf { $made } fest, und der Gegner hat { $outs }, um das zu schlagen.
message-why-closes = { $move } legt dich auf { $made } fest, obwohl du dort noch { $goal_kind } hättest bilden können.
message-why-spoils = { $move } gibt { $plan } auf: Dort schaffst du jetzt höchstens noch { $ceiling_kind }.
message-why-clashes = { $move } passt nicht zu { $cards }: Dort schaffst du jetzt höchstens noch { $ceiling_kind }.
message-why-caps = { $move } lässt dir dort höchstens noch { $ceiling_kind }.
message-why-gives-up = { $move } gibt { $plan } auf.
message-why-weaker = { $move } bringt an { -stone } { $stone } weniger: Deine Chance dort liegt bei { $worse } statt { $better }.
message-why-lower = { $move } ist niedriger als { $card }, also ist alles, was daraus wird, leichter zu überbieten: Deine Chance dort liegt bei { $worse } statt { $better }.
message-why-worse-plan = { $move } wählt dort den schlechteren Plan und setzt auf { $plan }: Das gewinnt den { -stone } in { $worse } der Fälle statt in { $better }.
message-why-stakes = { $move } setzt dort alles auf { $plan }: Für bessere Karten offen gelassen, gewinnt die Seite in { $better } der Fälle statt in { $worse }.
message-why-few-outs =
    { $count ->
        [one] { $move } spielt auf { $goal_kind }, aber { $dead } liegt schon offen: Es gibt nur noch { $outs }.
       *[other] { $move } spielt auf { $goal_kind }, aber { $dead } liegen schon offen: Es gibt nur noch { $outs }.
    }
message-why-no-outs =
    { $count ->
        [one] { $move } spielt auf { $goal_kind }, aber die einzige passende Karte, { $dead }, liegt schon offen.
       *[other] { $move } spielt auf { $goal_kind }, aber die passenden Karten, { $dead }, liegen schon offen.
    }

## As the first card of a side

message-why-too-low = { $move } antwortet auf { $theirs } mit einer niedrigeren Karte: Bildet ihr beide { $goal_kind }, verlierst du.
message-why-lower-answer = { $move } antwortet auf { $theirs } mit einer niedrigeren Karte: Bildet ihr beide dieselbe Art von Kombination, verlierst du meistens.
message-why-opens-instead = { $move } besetzt den Platz, an dem du { $plan } hättest haben können.
message-why-opens-behind = { $move } legt dich dort fest, ohne dass deine Hand einen Plan gegen { $theirs_kind } des Gegners hergibt.
message-why-opens-alone = { $move } beginnt eine Seite, für die deine Hand keinen Plan für { -a-colour-run } oder { -a-three-of-a-kind } hergibt.
message-why-opens-against = { $move } beginnt eine Seite ohne starken Plan auf der Hand, obwohl der Gegner dort { $plan } hat.
message-why-opens-low = { $move } eröffnet einen leeren { -stone } mit einer niedrigen Karte, die der Gegner leicht überbietet.
message-why-shows-plan =
    { $plan ->
        [sure] { $move } verbraucht einen starken Plan an einem leeren { -stone }, den der Gegner aufgeben kann, ohne eine gute Karte zu verlieren.
       *[open] { $move } beginnt deinen Plan an einem leeren { -stone }, an dem sich der Gegner danach richten kann.
    }
message-why-opens-dead = { $move } ist eine Sackgasse: Für { -a-colour-run } oder { -a-three-of-a-kind } liegen zu viele passende Karten schon offen.
message-why-opens-bare = { $move } eröffnet einen leeren { -stone }, an dem sich der Gegner nun nach deiner Karte richten kann.
message-why-inland = { $move } eröffnet zu nah an der Mitte: Eine Niederlage dort zählt in mehr Dreierreihen als am Rand, an { -stone } { $stone }, wo dieselbe Karte richtig ist.
message-why-opens = { $move } beginnt diese Seite, bevor du die Karten dafür hast: Für einen besseren Anfang leer gelassen, gewinnt sie in { $better } der Fälle statt in { $worse }.
message-why-misfit = { $move } ist dort die falsche Karte: Zu { $card } passt in deiner Hand mehr.
message-why-too-good = { $move } ist zu schade für einen { -stone }, den du wohl verlierst: { $card } genügte dort.

## At another stone

message-why-belongs = { $move } verbraucht eine Karte, die zu { $cards } an { -stone } { $stone } gehört.
message-why-needed = { $move } verbraucht eine Karte, die du an { -stone } { $stone } brauchst: Dort brächte sie dir { $plan }.
message-why-wanted = { $move } verbraucht eine Karte, die zu { $cards } an { -stone } { $stone } passt: Ohne sie fällt deine Chance dort von { $better } auf { $worse }.
message-why-ties-up = { $move } bindet { $cards }, was an { -stone } { $stone } dringender gebraucht wird: Deine Chance dort fällt von { $better } auf { $worse }.
message-why-breaks-plan = { $move } zerstört { $goal } an { -stone } { $stone }, obwohl du alle Karten dafür hast.
message-why-undecided = { $move } legt zu früh fest, wohin die Karte kommt: Behältst du sie, landet sie in { $chance } der Partien, die der Trainer durchspielt, bei { $cards } an { -stone } { $stone }.
message-why-early = { $move } legt zu früh fest, wohin die Karte kommt: Ziehst du erst nach, landet sie in { $chance } der Partien, die der Trainer durchspielt, an einem anderen { -stone }.
message-why-wrong-stone =
    { $rival ->
        [none] { $move } bindet { $cards } an einen leeren { -stone }, an dem sich der Gegner danach richten kann: Gegen { $theirs } an { -stone } { $stone } läge deine Chance bei { $better } statt { $worse }.
        [weaker] { $move } verbraucht { $cards }, wo der Gegner schwach ist: An { -stone } { $stone } liegt mit { $theirs } mehr, und dort läge deine Chance bei { $better } statt { $worse }.
       *[other] { $move } bindet { $cards } an den falschen { -stone }: Gegen { $theirs } an { -stone } { $stone } läge deine Chance bei { $better } statt { $worse }.
    }
message-why-contested =
    { $how ->
        [helps] { $move } hilft dort, aber { -stone } { $stone } braucht die Karte dringender: Da brächte sie dir { $plan }.
       *[fits] { $move } hat dort einen Plan, aber { -stone } { $stone } hängt mehr von der Karte ab: Da brächte sie dir { $plan }.
    }
message-why-leaves-claim = { $move } lässt { -stone } { $stone } liegen, obwohl er schon entschieden ist.
message-why-risks = { $move } lässt { -stone } { $stone } offen, obwohl du ihn jetzt holen könntest: Bis dahin können die Taktikkarten des Gegners alles verderben, und deine Chance liegt nur bei { $worse }.
message-why-risks-outs = { $move } lässt { -stone } { $stone } offen, wo der Gegner { $outs } hat, um { $made_kind } zu schlagen.
message-why-tie =
    { $count ->
        [one] { $move } lässt den Gegner an { -stone } { $stone } zuerst fertig werden: Mit { $cards } hätte auch er { $made }, und bei Gleichstand gewinnt, wer zuerst vollständig war.
       *[other] { $move } lässt den Gegner an { -stone } { $stone } zuerst fertig werden: Mit jeder der Karten { $cards } hätte auch er { $made }, und bei Gleichstand gewinnt, wer zuerst vollständig war.
    }
message-why-ignores = { $move } unternimmt nichts gegen { $theirs } des Gegners an { -stone } { $stone }.
message-why-ignores-threat = { $move } unternimmt nichts an { -stone } { $stone }, wo der Gegner { $plan } hat und ihn dann sofort erobern könnte.
message-why-puts-off = { $move } verliert einen Zug an { -stone } { $stone }, wo die Zeit knapp ist: Deine Chance dort fällt von { $better } auf { $worse }.

## At the wrong time

message-why-delays-win = { $move } verzögert deinen Sieg: Die { -stones } { $stones } gehören dir so gut wie sicher, und jeder verlorene Zug gibt dem Gegner einen mehr, um vorher zu gewinnen.
message-why-slower = { $move } verliert Zeit im Wettlauf: Du gewinnst dann nur in { $worse } statt { $better } der Partien, die der Trainer durchspielt, in den nächsten { $turns } Zügen.
message-why-allows-win =
    { $hidden ->
        [no] { $move } lässt den Gegner im nächsten Zug gewinnen.
       *[yes] { $move } lässt den Gegner im nächsten Zug gewinnen, und zwar in { $chance } der Partien, die der Trainer durchspielt.
    }
message-why-leaves-open = { $move } lässt { -stone } { $stone } offen, obwohl du ihn jetzt holen könntest und dem Sieg einen Zug näher wärst.
message-why-leaves-room = { $move } lässt { -stone } { $stone } offen, und so kann der Gegner dort weiter Karten loswerden.
message-why-less-urgent = { $move } hätte warten können, denn der { -stone } ist ohnehin sicher, { -stone } { $stone } aber nicht: Deine Chance dort sinkt von { $better } auf { $worse }.
message-why-could-wait = { $move } hätte warten können: Der { -stone } ist auch so fast sicher, und mit der Karte könntest du später gut abwarten.
message-why-starts =
    { $facing ->
        [yes] { $move } beginnt ohne Not eine neue Seite: Deine nächsten Karten können nicht mehr bestimmen, was du dort baust.
       *[no] { $move } eröffnet ohne Not einen leeren { -stone }, an dem sich der Gegner nun nach deiner Karte richten kann.
    }
message-why-uses-spare = { $move } verbraucht einen Platz zum Abwarten, der dir später fehlen kann, obwohl du einen nützlichen Zug hattest.

## With tactic cards

message-why-tactic-misplaced =
    { $how ->
        [place] { $move } setzt diese Karte am falschen { -stone } ein: Ohne sie fällt deine Chance auf { -stone } { $stone } von { $better } auf { $worse }.
        [barring] { $move } verbraucht dein Recht auf eine Taktikkarte, das du für { -stone } { $stone } brauchst: Deine Chance dort fällt von { $better } auf { $worse }.
       *[order] { $move } verwendet einen Zug auf die weniger dringende Taktikkarte: Deine Chance auf { -stone } { $stone } fällt von { $better } auf { $worse }.
    }
message-why-tactic-wrong =
    { $how ->
        [place] { $move } setzt diese Taktikkarte dort ein, wo sie weniger bringt.
        [barring] { $move } verbraucht dein Recht auf eine Taktikkarte, das du besser für { $card } aufhebst.
       *[order] { $move } verwendet einen Zug auf eine Taktikkarte, die weniger dringend ist als { $card }.
    }
message-why-wild-needed =
    { $how ->
        [spent] { $move } verbraucht die Karte, die du an { -stone } { $stone } brauchst: Ohne sie fällt deine Chance dort von { $better } auf { $worse }.
       *[barred] { $move } sperrt { $card } für { -stone } { $stone }, bis der Gegner eine Taktikkarte spielt: Deine Chance dort fällt von { $better } auf { $worse }.
    }
message-why-tactic-idle =
    { $also ->
        [bars] { $move } gibt für zu wenig eine Taktikkarte aus, und deine nächste ist gesperrt, bis der Gegner eine spielt.
        [frees] { $move } gibt für zu wenig eine Taktikkarte aus und entsperrt die des Gegners.
       *[none] { $move } gibt für zu wenig eine Taktikkarte aus, die später einen { -stone } entscheiden könnte.
    }
message-why-tactic-needless =
    { $also ->
        [bars] { $move } gibt eine Taktikkarte für einen { -stone } aus, den du wohl auch ohne sie gewinnst, und deine nächste ist gesperrt, bis der Gegner eine spielt.
        [frees] { $move } gibt eine Taktikkarte für einen { -stone } aus, den du wohl auch ohne sie gewinnst, und entsperrt die des Gegners.
       *[none] { $move } gibt eine Taktikkarte für einen { -stone } aus, den du wohl auch ohne sie gewinnst.
    }
message-why-tactic-early = { $move } gibt eine Taktikkarte zu früh aus: Später fehlt sie dir als Antwort.
message-why-tactic-frees =
    { $count ->
        [one] { $move } lässt den Gegner antworten: Seine Taktikkarte war gesperrt, bis du eine spielst.
       *[other] { $move } lässt den Gegner antworten: Seine { $count } Taktikkarten waren gesperrt, bis du eine spielst.
    }
message-why-tactic-bars =
    { $count ->
        [one] { $move } gibt dein Recht auf Antwort auf: Deine andere Taktikkarte ist gesperrt, bis der Gegner eine spielt.
       *[other] { $move } gibt dein Recht auf Antwort auf: Deine { $count } anderen Taktikkarten sind gesperrt, bis der Gegner eine spielt.
    }
message-why-returns-clan = { $move } lässt dir eine { -clan }karte weniger zum Bauen oder Abwarten.
message-why-draws-tactic =
    { $tactics ->
        [barred] { $move } bringt dir eine, die gesperrt ist, bis der Gegner eine spielt, und die Zahl deiner { -clan }karten bleibt bei { $count }.
        [spare] { $move } lässt die Zahl deiner { -clan }karten bei { $count }, dabei hast du schon eine Taktikkarte in Reserve.
       *[first] { $move } lässt die Zahl deiner { -clan }karten bei { $count }, also hast du weniger zum Bauen.
    }
message-why-draws-clan =
    { $count ->
        [0] { $move } bringt weniger: Keiner deiner Pläne für { -a-colour-run } oder { -a-three-of-a-kind } wartet auf eine der { $unseen } unbekannten.
       *[other] { $move } bringt weniger: Deine Pläne für { -a-colour-run } oder { -a-three-of-a-kind } warten auf nur { $count } der { $unseen } unbekannten.
    }

## What the best move does instead

message-why-wins-round = { $move } gewinnt sofort die Runde.
message-why-claims = { $move } ist besser: Das bringt den Sieg näher und lässt sich nicht mehr rückgängig machen.
message-why-proves =
    { $count ->
        [one] { $move } ist besser: Das entscheidet { -stone } { $stones } für dich.
       *[other] { $move } ist besser: Das entscheidet die { -stones } { $stones } für dich.
    }
message-why-shows = { $move } ist besser: Liegt { $card } offen, kann der Gegner { $made_kind } an { -stone } { $stone } nicht mehr schlagen, und du eroberst ihn.
message-why-unblocks = { $move } ist besser: Solange { $card } nicht offen lag, zählte die Karte an { -stone } { $stone } für den Gegner, also rückt dein Beweis dort näher.
message-why-seals = { $move } ist besser: Das vollendet { $made }, was der Gegner nicht schlagen kann, und du eroberst den { -stone }.
message-why-breaks = { $move } ist besser: Das zerstört dem Gegner an { -stone } { $stone } { $theirs_kind }.
message-why-sums = { $move } ist besser: Dann zählen dort nur die Werte, und du führst mit { $ours } zu { $theirs }.
message-why-levels = { $move } ist besser: Dann zählen dort nur die Werte, und keine Kombination hilft dem Gegner mehr.
message-why-splits = { $move } ist besser: Das reißt dem Gegner an { -stone } { $stone } { $cards } auseinander.
message-why-lengthens = { $move } ist besser: Der Gegner braucht dort dann eine vierte Karte.
message-why-waits =
    { $fate ->
        [lost] { $move } ist besser: Damit wartest du an einem { -stone } ab, den du wohl ohnehin verlierst.
        [won] { $move } ist besser: Damit wartest du an einem { -stone } ab, den du wohl ohnehin gewinnst.
       *[open] { $move } ist besser: Damit wartest du dort ab, wo der Gegner schon festgelegt ist.
    }
message-why-completes = { $move } ist besser: Das vollendet { $made }.
message-why-builds = { $move } ist besser: Das bringt dir { $plan }.
message-why-follows = { $move } ist besser: Das führt diesen Plan weiter.
message-why-reorders = { $move } ist besser: Auch das spielt auf { $goal_kind }, und du kannst noch wählen, wohin { $card } kommt.
message-why-aims = { $move } ist besser: Das spielt dort auf { $goal_kind }.
message-why-higher = { $move } ist besser: Das antwortet auf { $theirs } mit einer höheren Karte.
message-why-tops-higher = { $move } ist besser: Für { $theirs } braucht es eine hohe Karte, während { $cards } auch mit einer niedrigeren zu überbieten ist.
message-why-tops-cheaply = { $move } ist besser: Das überbietet { $theirs } mit einer niedrigen Karte, und du behältst die hohe.
message-why-opens-higher = { $move } ist besser: Das eröffnet mit einer höheren Karte, die schwerer zu überbieten ist.
message-why-answers = { $move } ist besser: Damit spielst du dort, wo der Gegner mit { $theirs } schon festgelegt ist.
message-why-sheds = { $move } ist besser: Damit wirst du eine Karte los, die dir sonst wenig nützt.
message-why-returns-stuck = { $move } ist besser: Diese Karte darfst du jetzt ohnehin nicht spielen.
message-why-gets-tactic =
    { $tactics ->
        [more] { $move } ist besser: Du hast dann mehr Taktikkarten zur Wahl, und der Gegner bekommt diese nicht.
        [free] { $move } ist besser: Ab deinem nächsten Zug kann sie einen { -stone } retten oder stehlen.
       *[barred] { $move } ist besser: Mit ihr kannst du auf die nächste des Gegners antworten.
    }
message-why-gets-outs = { $move } ist besser: Mit { $count } der { $unseen } unbekannten hättest du { -a-colour-run } oder { -a-three-of-a-kind }.
message-why-gets-clan = { $move } ist besser: Du hast dann eine Karte mehr zum Bauen oder Abwarten.
message-why-keeps-side =
    { $side ->
        [empty] { $move } ist besser: Deine Seite an { -stone } { $stone } bleibt für einen besseren Anfang frei.
       *[begun] { $move } ist besser: { -stone } { $stone } bleibt, wie er ist, mit all seinen Chancen.
    }
message-why-keeps-card = { $move } ist besser: Du behältst { $card } auf der Hand.
message-why-gains = { $move } ist besser: Das hebt deine Chance auf { -stone } { $stone } von { $worse } auf { $better }.

## What may be added to either sentence

message-why-clauses = { $parts }
message-why-route =
    { $whose ->
        [mine] { -stone } { $stone } brauchst du für die { -stones } { $stones } nebeneinander.
       *[theirs] { -stone } { $stone } braucht der Gegner für die { -stones } { $stones } nebeneinander.
    }
message-why-finish = Das führt zum Sieg mit den { -stones-dative } { $stones }.
message-why-free = Du hast alle Karten dafür und legst dich so auf nichts Neues fest.
message-why-anyway = Diese Karte käme ohnehin dorthin, also hältst du dir alles offen.
message-why-also-needed = Die Karte fehlt auch an { -stone } { $stone }.
message-why-also-opens = Außerdem eröffnet das { -stone } { $stone } zu früh.
message-why-also-spare = An { -stone } { $stone } würde die Karte kaum schaden.
message-why-also-fatal =
    { $hidden ->
        [no] Der Gegner gewinnt dann im nächsten Zug.
       *[yes] Der Gegner gewinnt dann im nächsten Zug, und zwar in { $chance } der Partien, die der Trainer durchspielt.
    }
message-why-also-dead = An { -stone } { $stone } fehlen ihr die Karten für { $goal_kind }, denn du siehst schon { $dead } offen liegen.

## Where there is no clear cause

message-why-unclear = { $move } hat keinen einzelnen klaren Nachteil.
message-why-does-better = { $move } gewinnt einfach öfter, wenn der Trainer beide Züge durchspielt.
message-why-fine = { $move } ist so gut wie der beste Zug, soweit der Trainer das erkennen kann.
message-why-hair = { $move } liegt nur um Haaresbreite vorn.
