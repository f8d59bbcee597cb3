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
message-why-last-way = { $move } nimmt dir die letzte Möglichkeit, dort die Kombination des Gegners ({ $theirs_name }) zu schlagen: Der { -stone } ist sofort verloren.
message-why-falls-short = { $move } ergibt nur { $made } gegen { $theirs }: Der { -stone } ist sofort verloren.
message-why-lets-claim = { $move } lässt den Gegner { -stone } { $stone } sofort erobern.
message-why-reveals = { $move } verbraucht die letzte Karte, mit der du an { -stone } { $stone } die Kombination des Gegners ({ $theirs_name }) schlagen könntest: Er kann den { -stone } sofort erobern.

## At the side that it joins

message-why-settles = { $move } ergibt nur { $made } und gibt dafür { $plan } auf.
message-why-closes = { $move } legt dich auf { $made } fest, obwohl du dort noch { $goal_kind } hättest bilden können.
message-why-ends-side = { $move } macht deine Seite voll und bringt dir nur { $made }: Deine Chance dort fällt von { $better } auf { $worse }.
message-why-spoils = { $move } gibt { $plan } auf: Dort schaffst du jetzt höchstens noch { $ceiling_kind }.
message-why-clashes = { $move } passt nicht zu { $cards }: Dort schaffst du jetzt höchstens noch { $ceiling_kind }.
message-why-gives-up = { $move } gibt { $plan } auf.
message-why-shuts-out = { $move } schließt dort { $goal_kind } aus und setzt alles auf { $plan }: Deine Chance fällt von { $better } auf { $worse }.
message-why-worse-plan = { $move } wählt dort den schlechteren Plan und setzt auf { $plan }: Das gewinnt den { -stone } in { $worse } der Fälle statt in { $better }.
message-why-stakes = { $move } setzt dort alles auf { $plan }: Lässt du die Seite offen, gewinnt sie in { $better } der Fälle statt in { $worse }.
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
message-why-outranked = { $move } spielt gegen { $theirs } auf { $goal_kind }: Schafft der Gegner das auch, liegt er höher.
message-why-lower-answer = { $move } antwortet auf { $theirs } mit einer niedrigeren Karte: Bildet ihr beide dieselbe Art von Kombination, verlierst du meistens.
message-why-level-answer = { $move } zieht mit { $theirs } nur gleich: Bildet ihr beide dieselbe Art von Kombination, hast du keinen Vorsprung.
message-why-few-partners = { $move } ist ein schwacher Anfang: Von den Karten, die damit { -a-colour-run } oder { -a-three-of-a-kind } bilden könnten, liegen schon { $count } offen ({ $gone }).
message-why-opens-behind = { $move } legt dich dort fest, ohne dass deine Hand einen Plan gegen die Kombination des Gegners ({ $theirs_name }) hergibt.
message-why-opens-alone = { $move } beginnt eine Seite, für die deine Hand keinen Plan für { -a-colour-run } oder { -a-three-of-a-kind } hergibt.
message-why-no-run = { $move } ist ein schwacher Anfang: Du siehst schon { $gone } offen liegen, kannst also nicht mehr auf { -a-colour-run } spielen, und für { -a-three-of-a-kind } gibt deine Hand keinen Plan her.
message-why-opens-against = { $move } beginnt eine Seite ohne starken Plan auf der Hand, obwohl der Gegner dort auf { $plan } hoffen kann.
message-why-opens-low =
    { $facing ->
        [yes] { $move } beginnt diese Seite mit einer niedrigen Karte: Was daraus wird, überbietet der Gegner leicht.
       *[no] { $move } eröffnet einen leeren { -stone } mit einer niedrigen Karte, die der Gegner leicht überbietet.
    }
message-why-shows-plan =
    { $plan ->
        [sure] { $move } verbraucht einen starken Plan an einem leeren { -stone }, den der Gegner aufgeben kann, ohne eine gute Karte zu verlieren.
       *[open] { $move } beginnt deinen Plan an einem leeren { -stone }, an dem sich der Gegner danach richten kann.
    }
message-why-opens-dead = { $move } ist eine Sackgasse: Für { -a-colour-run } oder { -a-three-of-a-kind } liegen zu viele passende Karten schon offen.
message-why-opens-bare = { $move } eröffnet einen leeren { -stone }, an dem sich der Gegner nun nach deiner Karte richten kann.
message-why-inland = { $move } eröffnet zu nah an der Mitte: Eine Niederlage dort zählt in mehr Dreierreihen als an { -stone } { $stone }, wo dieselbe Karte richtig ist.
message-why-opens = { $move } beginnt diese Seite zu früh: Für einen besseren Anfang leer gelassen, gewinnt sie in { $better } der Fälle statt in { $worse }.
message-why-misfit = { $move } ist dort die falsche Karte: { $card_title } ist der bessere Anfang, denn dazu hast du { $cards } auf der Hand.
message-why-too-good = { $move } verbraucht eine Karte, die du besser behältst: Dort leistet die niedrigere Karte { $card } etwa ebenso viel.
message-why-too-strong = { $move } verbraucht eine hohe Karte gegen { $theirs }, obwohl eine niedrigere aus deiner Hand gereicht hätte.

## At another stone

message-why-belongs = { $move } verbraucht eine Karte, die zu { $cards } an { -stone } { $stone } gehört.
message-why-needed =
    { $sure ->
        [no] { $move } verbraucht eine Karte, die du vielleicht an { -stone } { $stone } brauchst: Dort könntest du mit ihr auf { $plan } setzen.
       *[yes] { $move } verbraucht eine Karte, die du an { -stone } { $stone } brauchst: Dort könntest du mit ihr auf { $plan } setzen.
    }
message-why-wanted = { $move } verbraucht eine Karte, die zu { $cards } an { -stone } { $stone } passt: Ohne sie fällt deine Chance dort von { $better } auf { $worse }.
message-why-winning-card = { $move } verbraucht die Karte, mit der du { -stone } { $stone } sofort gewinnen könntest.
message-why-right-there = { $move } verbraucht eine Karte, die an { -stone } { $stone } mehr leistet: Dort könntest du mit ihr auf { $plan } setzen.
message-why-breaks-plan = { $move } zerstört { $goal } an { -stone } { $stone }, obwohl du alle Karten dafür hast.
message-why-wrong-stone =
    { $rival ->
        [none] { $move } bindet { $cards } an einen leeren { -stone }, an dem sich der Gegner danach richten kann: Gegen { $theirs } an { -stone } { $stone } läge deine Chance bei { $better } statt { $worse }.
        [weaker] { $move } verbraucht { $cards }, wo der Gegner schwach ist: An { -stone } { $stone } liegt mit { $theirs } mehr, und dort läge deine Chance bei { $better } statt { $worse }.
       *[other] { $move } bindet { $cards } an den falschen { -stone }: Gegen { $theirs } an { -stone } { $stone } läge deine Chance bei { $better } statt { $worse }.
    }
message-why-uphill = { $move } setzt { $cards } gegen { $theirs } ein, wo der Gegner das zu leicht schlägt: Deine Chance dort liegt bei { $worse }, an { -stone } { $stone } läge sie bei { $better }.
message-why-contested =
    { $how ->
        [open] { $move } legt die Karte fest, bevor du weißt, wo sie am meisten nützt: Behältst du sie, könntest du mit ihr an { -stone } { $stone } auch auf { $plan } setzen.
        [helps] { $move } hilft dort, aber { -stone } { $stone } braucht die Karte dringender: Da könntest du mit ihr auf { $plan } setzen.
       *[fits] { $move } ist dort sinnvoll, aber { -stone } { $stone } hängt mehr von der Karte ab: Da könntest du mit ihr auf { $plan } setzen.
    }
message-why-leaves-claim = { $move } lässt { -stone } { $stone } liegen, obwohl er schon entschieden ist.
message-why-risks =
    { $instead ->
        [yes] { $move } entscheidet zuerst einen weniger dringenden { -stone }: Bis du { -stone } { $stone } holst, können die Taktikkarten des Gegners dort alles verderben, und deine Chance dort fällt auf { $worse }.
       *[no] { $move } lässt { -stone } { $stone } offen, obwohl du ihn jetzt holen könntest: Bis dahin können die Taktikkarten des Gegners alles verderben, und deine Chance fällt auf { $worse }.
    }
message-why-risks-outs = { $move } lässt { -stone } { $stone } offen, wo der Gegner deine Kombination ({ $made_name }) schlagen könnte: Dafür gibt es noch { $outs }.
message-why-tie =
    { $which ->
        [any] { $move } lässt den Gegner an { -stone } { $stone } zuerst fertig werden: Mit jeder der Karten { $cards } hätte auch er { $made }, und bei Gleichstand gewinnt, wer zuerst vollständig war.
       *[all] { $move } lässt den Gegner an { -stone } { $stone } zuerst fertig werden: Mit { $cards } hätte auch er { $made }, und bei Gleichstand gewinnt, wer zuerst vollständig war.
    }
message-why-ignores = { $move } unternimmt nichts an { -stone } { $stone }, wo der Gegner { $theirs } hat.
message-why-ignores-threat = { $move } unternimmt nichts an { -stone } { $stone }, wo der Gegner auf { $plan } hoffen kann und den { -stone } dann sofort erobern könnte.
message-why-puts-off = { $move } verschiebt { -stone } { $stone } auf später, obwohl dem Gegner dort nur eine Karte fehlt: Deine Chance fällt von { $better } auf { $worse }.

## At the wrong time

message-why-delays-win = { $move } verzögert deinen Sieg: Die { -stones } { $stones } gehören dir schon oder sind dir so gut wie sicher, und jeder verlorene Zug gibt dem Gegner einen mehr, um vorher zu gewinnen.
message-why-slower = { $move } kostet dich einen Zug im Wettlauf um die benachbarten { -stones } { $stones }: Einen Sieg in den nächsten { $turns } Zügen schaffst du dann nur in { $worse } statt { $better } der Partien, die der Trainer durchspielt.
message-why-hurries = { $move } verbraucht den Zug an einem { -stone }, der dir auch später so gut wie sicher ist: Das hätte Zeit gehabt.
message-why-detour = { $move } kostet dich einen Zug im Wettlauf um die benachbarten { -stones } { $stones }.
message-why-allows-win =
    { $hidden ->
        [no] { $move } überlässt dem Gegner im nächsten Zug { -stone } { $stone } und damit die Runde.
       *[yes] { $move } überlässt dem Gegner im nächsten Zug { -stone } { $stone } und damit die Runde: Er gewinnt sofort in { $chance } der Partien, die der Trainer durchspielt.
    }
message-why-leaves-open =
    { $tactics ->
        [yes] { $move } setzt { -stone } { $stone } den Taktikkarten des Gegners aus, obwohl du ihn jetzt endgültig holen könntest.
       *[no] { $move } lässt { -stone } { $stone } offen, obwohl du ihn jetzt holen könntest und dem Sieg einen Zug näher wärst.
    }
message-why-starts =
    { $facing ->
        [yes] { $move } beginnt ohne Not eine neue Seite: Deine nächsten Karten können nicht mehr bestimmen, was du dort baust.
       *[no] { $move } eröffnet ohne Not einen leeren { -stone }, an dem sich der Gegner nun nach deiner Karte richten kann.
    }
message-why-free-move = { $move } legt eine Karte und eine Seite zu früh fest: An { -stone } { $stone } hast du noch einen Zug, der dich nichts kostet, und danach kennst du eine Karte mehr.
message-why-natural = { $move } legt eine Karte und eine Seite zu früh fest: { $card_title } kommt wohl ohnehin an { -stone } { $stone }. Spielst du das zuerst, kennst du danach eine Karte mehr.
message-why-could-wait = { $move } legt eine Karte und eine Seite zu früh fest: Du könntest an { -stone } { $stone } abwarten, und danach kennst du eine Karte mehr.

## With tactic cards

message-why-tactic-misplaced =
    { $how ->
        [place] { $move } setzt die Taktikkarte an der falschen Stelle ein: Ohne sie fällt deine Chance auf { -stone } { $stone } von { $better } auf { $worse }.
        [weaker] { $move } setzt nicht die Taktikkarte ein, die { -stone } { $stone } rettet: Deine Chance dort liegt bei { $worse } statt { $better }.
        [target] { $move } setzt die richtige Taktikkarte falsch ein: Deine Chance auf { -stone } { $stone } liegt bei { $worse } statt { $better }.
        [barring] { $move } verbraucht dein Recht auf eine Taktikkarte, das du für { -stone } { $stone } brauchst: Deine Chance dort fällt von { $better } auf { $worse }.
       *[order] { $move } verbraucht diesen Zug und eine deiner wenigen Gelegenheiten für eine Taktikkarte, obwohl { -stone } { $stone } beides zuerst braucht: Deine Chance dort fällt von { $better } auf { $worse }.
    }
message-why-tactic-wrong =
    { $how ->
        [dearer] { $move } verbraucht die Taktikkarte, die dir später mehr nützt, obwohl dort { $card } reichen würde.
       *[barring] { $move } verbraucht dein Recht auf eine Taktikkarte für die falsche Karte: { $card_title } macht mehr daraus.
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
message-why-tactic-harms = { $move } schadet dir an { -stone } { $stone } mehr als dem Gegner: Deine Chance dort fällt von { $better } auf { $worse }.
message-why-frees-win = { $move } entsperrt die Taktikkarten des Gegners: Er holt dann sofort { -stone } { $stone } und damit die Runde, in { $chance } der Partien, die der Trainer durchspielt.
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
message-why-ends-passing = { $move } kostet dich das Recht zu passen: Du musst diese Karte spielen, auch wenn sie eine Seite verdirbt.

## What the best move does instead

message-why-wins-round = { $move } gewinnt sofort die Runde.
message-why-claims = { $move } ist besser: Das bringt den Sieg näher und lässt sich nicht mehr rückgängig machen.
message-why-proves =
    { $count ->
        [one] { $move } ist besser: Das entscheidet { -stone } { $stones } für dich.
       *[other] { $move } ist besser: Das entscheidet die { -stones } { $stones } für dich.
    }
message-why-shows = { $move } ist besser: Liegt { $card } offen, kann der Gegner deine Kombination ({ $made_name }) nicht mehr schlagen, also kannst du { -stone } { $stone } erobern.
message-why-unblocks = { $move } ist besser: Solange { $card } nicht offen lag, zählte die Karte an { -stone } { $stone } für den Gegner, also rückt dein Beweis dort näher.
message-why-finishes = { $move } ist besser: Das steuert auf den Sieg mit den { -stones-dative } { $stones } zu.
message-why-advances = { $move } ist besser: Damit fehlt dir für diese { -stones } eine Karte weniger.
message-why-seals = { $move } ist besser: Das vollendet { $made }. Diese Kombination kann der Gegner nicht schlagen, also kannst du den { -stone } erobern.
message-why-breaks = { $move } ist besser: Das zerstört an { -stone } { $stone } die Kombination des Gegners ({ $theirs_name }).
message-why-sums = { $move } ist besser: Dann zählen dort nur die Werte, und du führst mit { $ours } zu { $theirs }.
message-why-levels = { $move } ist besser: Dann zählen dort nur die Werte, und keine Kombination hilft dem Gegner mehr.
message-why-splits = { $move } ist besser: Das reißt an { -stone } { $stone } die Karten des Gegners ({ $cards }) auseinander.
message-why-reopens = { $move } ist besser: Das schafft an { -stone } { $stone } Platz, und du kannst dort auf { $plan } setzen.
message-why-makes-room = { $move } ist besser: Das schafft an { -stone } { $stone } Platz für eine bessere Karte.
message-why-recruits = { $move } ist besser: Du ziehst drei neue Karten und legst die zwei zurück, die du am wenigsten brauchst.
message-why-lengthens = { $move } ist besser: Der Gegner braucht dort dann eine vierte Karte.
message-why-waits =
    { $fate ->
        [lost] { $move } ist besser: Damit wartest du an einem { -stone } ab, den du wohl ohnehin verlierst.
        [won] { $move } ist besser: Damit wartest du an einem { -stone } ab, den du wohl ohnehin gewinnst.
       *[open] { $move } ist besser: Damit wartest du dort ab, wo der Gegner schon festgelegt ist.
    }
message-why-completes = { $move } ist besser: Das vollendet { $made }.
message-why-concedes = { $move } gibt stattdessen { -stone } { $stone } auf, und das ist der kleinere Verlust.
message-why-builds = { $move } ist besser: Damit setzt du auf { $plan }.
message-why-follows = { $move } ist besser: Das führt diesen Plan weiter.
message-why-reorders = { $move } ist besser: Auch das spielt auf { $goal_kind }, und du kannst noch wählen, wohin { $card } kommt.
message-why-aims = { $move } ist besser: Das spielt dort auf { $goal_kind }.
message-why-higher = { $move } ist besser: Das antwortet auf { $theirs } mit einer höheren Karte.
message-why-safer = { $move } ist besser: Dein Plan ist dort schwerer zu schlagen, denn mit { $theirs } kann der Gegner nicht mehr auf { -a-colour-run } spielen.
message-why-spreads = { $move } ist besser: Das setzt diesen Plan dort ein, wo du ihn dringender brauchst, und hält { -stone } { $stone } für andere Karten frei, die dort eine ordentliche Chance haben.
message-why-tops-higher = { $move } ist besser: Das überbietet { $theirs }, und das ist schwerer, als { $cards } zu überbieten.
message-why-tops-cheaply = { $move } ist besser: Das überbietet { $theirs } mit einer niedrigen Karte, und du behältst die hohe.
message-why-opens-higher = { $move } ist besser: Das eröffnet mit einer höheren Karte, die schwerer zu überbieten ist.
message-why-answers = { $move } ist besser: Damit spielst du dort, wo der Gegner mit { $theirs } schon festgelegt ist.
message-why-returns-stuck = { $move } ist besser: Diese Karte darfst du jetzt ohnehin nicht spielen.
message-why-gets-tactic =
    { $tactics ->
        [more] { $move } ist besser: Du hast dann mehr Taktikkarten zur Wahl, und der Gegner bekommt diese nicht.
        [passing] { $move } ist besser: Ohne { -clan }karte auf der Hand darfst du weiter passen.
        [free] { $move } ist besser: Ab deinem nächsten Zug kann sie einen { -stone } retten oder stehlen.
       *[barred] { $move } ist besser: Mit ihr kannst du auf die nächste des Gegners antworten.
    }
message-why-gets-wild = { $move } ist besser: Die passende Taktikkarte würde an { -stone } { $stone } { $goal_kind } vollenden, und { $cards } hast du noch nicht gesehen.
message-why-gets-outs = { $move } ist besser: Mit { $count } der { $unseen } unbekannten hättest du { -a-colour-run } oder { -a-three-of-a-kind }.
message-why-gets-clan = { $move } ist besser: Du hast dann eine Karte mehr zum Bauen oder Abwarten.
message-why-keeps-side =
    { $side ->
        [empty] { $move } ist besser: Deine Seite an { -stone } { $stone } bleibt für einen besseren Anfang frei.
        [lost] { $move } ist besser: Der Gegner kann { -stone } { $stone } noch nicht erobern, also kannst du dort weiter abwarten.
       *[begun] { $move } ist besser: { -stone } { $stone } bleibt, wie er ist, mit all seinen Chancen.
    }
message-why-keeps-card = { $move } ist besser: Du behältst { $card } auf der Hand.
message-why-gains = { $move } ist besser: Das hebt deine Chance auf { -stone } { $stone } von { $worse } auf { $better }.

## What may be added to either sentence

message-why-clauses = { $parts }
message-why-route =
    { $whose ->
        [mine] { -stone } { $stone } brauchst du für die { -stones } { $stones } nebeneinander.
       *[theirs] Der Gegner braucht { -stone } { $stone } für die { -stones } { $stones } nebeneinander.
    }
message-why-finish = Das führt zum Sieg mit den { -stones-dative } { $stones }.
message-why-fallback = Klappt das nicht, kannst du noch auf { $plan } setzen.
message-why-free = Dafür musst du nichts nachziehen, und du legst dich auf nichts Neues fest.
message-why-also-opens = Außerdem eröffnest du damit { -stone } { $stone } zu früh.
message-why-also-spare = { $card_title } würde an { -stone } { $stone } kaum schaden.
message-why-also-fatal =
    { $hidden ->
        [no] Der Gegner holt dann im nächsten Zug { -stone } { $stone } und damit die Runde.
       *[yes] Der Gegner gewinnt dann im nächsten Zug, und zwar in { $chance } der Partien, die der Trainer durchspielt, meist mit { -stone } { $stone }.
    }
message-why-also-dead = Deiner Seite an { -stone } { $stone } fehlen dann passende Karten für { $goal_kind }, denn du siehst schon { $dead } offen liegen.

## Where there is no clear cause

message-why-unclear = { $move } hat keinen einzelnen klaren Nachteil.
message-why-does-better = { $move } gewinnt einfach öfter, wenn der Trainer beide Züge durchspielt.
message-why-fine = { $move } ist so gut wie der beste Zug, soweit der Trainer das erkennen kann.
message-why-hair = { $move } liegt nur um Haaresbreite vorn.
