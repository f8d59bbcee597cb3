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

## At the side that it joins

message-why-settles = { $move } ergibt nur { $made } und gibt dafür { $plan } auf.
message-why-beatable = { $move } legt dich auf { $made } fest, und der Gegner hat { $outs }, um das zu schlagen.
message-why-closes = { $move } legt dich auf { $made } fest, obwohl du dort noch { $ceiling_kind } hättest bilden können.
message-why-spoils = { $move } gibt { $plan } auf: Dort schaffst du jetzt höchstens noch { $ceiling_kind }.
message-why-clashes = { $move } passt nicht zu { $cards }: Dort schaffst du jetzt höchstens noch { $ceiling_kind }.
message-why-caps = { $move } lässt dir dort höchstens noch { $ceiling_kind }.
message-why-gives-up = { $move } gibt { $plan } auf.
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
message-why-opens-instead = { $move } besetzt den Platz, an dem du { $plan } hättest haben können.
message-why-opens-behind = { $move } legt dich dort fest, ohne dass deine Hand einen Plan gegen { $theirs_kind } des Gegners hergibt.
message-why-opens-alone =
    { $when ->
        [soon] { $move } legt dich dort zu früh fest: Deine übrigen { -clan }karten ergeben damit keinen Plan für { -a-colour-run } oder { -a-three-of-a-kind }.
       *[anyway] { $move } ist ein schwacher Anfang: Deine übrigen { -clan }karten ergeben damit keinen Plan für { -a-colour-run } oder { -a-three-of-a-kind }.
    }
message-why-opens-against = { $move } legt dich an einem { -stone } fest, an dem der Gegner { $plan } hat.
message-why-opens-low = { $move } eröffnet einen leeren { -stone } mit einer niedrigen Karte, die der Gegner leicht überbietet.
message-why-opens-weaker = { $move } ist der schwächere Anfang, denn du bist auf { $plan } angewiesen.
message-why-opens-dead = { $move } ist eine Sackgasse: Für { -a-colour-run } oder { -a-three-of-a-kind } liegen zu viele passende Karten schon offen.
message-why-opens-bare = { $move } eröffnet einen leeren { -stone }, an dem sich der Gegner nun nach deiner Karte richten kann.
message-why-opens = { $move } verbraucht eine leere Seite, die du noch mit jeder Karte hättest beginnen können.

## At another stone

message-why-belongs = { $move } verbraucht eine Karte, die zu { $cards } an { -stone } { $stone } gehört.
message-why-needed = { $move } verbraucht eine Karte, die du an { -stone } { $stone } brauchst: Dort brächte sie dir { $plan }.
message-why-contested =
    { $rows ->
        [more] { $move } hilft dort, aber { -stone } { $stone } liegt in mehr offenen Dreierreihen, und da brächte dir die Karte { $plan }.
       *[same] { $move } hilft dort, aber { -stone } { $stone } braucht die Karte dringender: Da brächte sie dir { $plan }.
    }
message-why-breaks-hand = { $move } zerreißt deine Hand: An einer leeren Seite brächte dir diese Karte { $plan }.
message-why-leaves-claim = { $move } lässt { -stone } { $stone } liegen, obwohl er schon entschieden ist.
message-why-leaves-open = { $move } lässt { -stone } { $stone } offen, obwohl du ihn jetzt holen könntest.
message-why-takes-other = { $move } holt { -stone } { $other }, lässt aber { -stone } { $stone } offen, der jetzt wichtiger ist.
message-why-tie = { $move } lässt den Gegner an { -stone } { $stone } zuerst fertig werden: Mit { $cards } hätte auch er { $made }, und bei Gleichstand gewinnt, wer zuerst vollständig war.
message-why-ignores = { $move } unternimmt nichts gegen { $theirs } des Gegners an { -stone } { $stone }.
message-why-ignores-threat = { $move } unternimmt nichts an { -stone } { $stone }, wo der Gegner { $plan } hat.
message-why-passes-up = { $move } lässt die Gelegenheit aus, dich an { -stone } { $stone } zu verbessern.
message-why-wrong-stone = { $move } beginnt den richtigen Plan, aber an einem { -stone }, an dem er dir weniger bringt.
message-why-wrong-card = { $move } wählt den richtigen { -stone }, aber die schwächere Karte dafür.

## With tactic cards

message-why-tactic-misplaced = { $move } setzt diese Taktikkarte dort ein, wo sie weniger bringt.
message-why-tactic-wrong = { $move } verbraucht dein Recht auf eine Taktikkarte für die falsche.
message-why-tactic-idle = { $move } gibt für zu wenig eine Taktikkarte aus, die später einen { -stone } entscheiden könnte.
message-why-tactic-needless = { $move } gibt eine Taktikkarte für einen { -stone } aus, den du wohl auch ohne sie gewinnst.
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
message-why-higher = { $move } ist besser: Das antwortet auf { $theirs } mit einer höheren Karte.
message-why-tops-higher = { $move } ist besser: Für { $theirs } braucht es eine hohe Karte, während { $cards } auch mit einer niedrigeren zu überbieten ist.
message-why-opens-higher = { $move } ist besser: Das eröffnet mit einer höheren Karte, die schwerer zu überbieten ist.
message-why-chances =
    { $how ->
        [plays] { $move } ist besser: Deine Chance auf { -stone } { $stone } liegt dann bei { $better } statt { $worse }.
       *[spares] { $move } ist besser: Das schont { -stone } { $stone }, und deine Chance dort liegt bei { $better } statt { $worse }.
    }
message-why-gets-tactic =
    { $tactics ->
        [free] { $move } ist besser: Ab deinem nächsten Zug kann sie einen { -stone } retten oder stehlen.
       *[barred] { $move } ist besser: Mit ihr kannst du auf die nächste des Gegners antworten.
    }
message-why-gets-outs = { $move } ist besser: Mit { $count } der { $unseen } unbekannten hättest du { -a-colour-run } oder { -a-three-of-a-kind }.
message-why-gets-clan = { $move } ist besser: Du hast dann eine Karte mehr zum Bauen oder Abwarten.
message-why-avoids =
    { $what ->
        [plan] { $move } ist besser: Das erhält dir diesen Plan.
       *[fault] { $move } ist besser: Das vermeidet diesen Nachteil.
    }

## What may be added to either sentence

message-why-clauses = { $parts }
message-why-route =
    { $whose ->
        [mine] { -stone } { $stone } brauchst du für die { -stones } { $stones } nebeneinander.
       *[theirs] { -stone } { $stone } braucht der Gegner für die { -stones } { $stones } nebeneinander.
    }

## Where there is no clear cause

message-why-no-one-cause = Das allein erklärt aber nicht den ganzen Verlust.
message-why-unclear = { $move } hat keinen einzelnen klaren Nachteil.
message-why-does-better = { $move } gewinnt einfach öfter, wenn der Trainer beide Züge durchspielt.
message-why-fine = { $move } ist so gut wie der beste Zug, soweit der Trainer das erkennen kann.
message-why-hair = { $move } liegt nur um Haaresbreite vorn.
