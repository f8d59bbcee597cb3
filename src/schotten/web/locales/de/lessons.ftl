lesson =
    .worth = Das kostet die Stufen { bot-beginner } und { bot-club } { $points } Punkte pro Partie. Hier ist so ein Fehler.
    .another = Anderes Beispiel
    .mixed = Die Übung streut Stellungen ein, in denen das Gegenteil richtig ist.
    .drill = Jetzt üben
    .next = Nächste Lektion
principles = Faustregeln
    .figures = Die bessere Wahl in { $share } von { $cases } solchen Stellungen. Im Mittel erhöht sie deine Gewinnchance um { $gain } Punkte.
    .totten = Gemessen in { $games } Partien, die das Netz des Trainers gegen sich selbst spielte. Keine Regel gilt immer.
    .rennen = Gemessen in { $games } perfekt gespielten Rennen zu zweit, die Hälfte davon Profirennen.

## Each theme's idea

idea-stone-given-away = Dein Gegner kann einen { -stone } nicht erobern, solange du seine Karten dort noch schlagen könntest. Jede Karte, die du anlegst, schließt einige dieser Wege aus. Bevor du gegen eine starke Seite anlegst, frag dich, was du danach noch bilden kannst. Selbst ein verlorener { -stone } bleibt besser offen: Das verzögert den Sieg deines Gegners, und du kannst dort noch Karten ablegen.
idea-stone-not-taken = Bevor du ans Aufbauen denkst, such einen { -stone }, den du jetzt gewinnen oder an dem du in Führung gehen kannst. Eine dritte Karte kann genügen, oder eine Karte anderswo, die beweist, dass dein Gegner nicht mehr aufholt. Ein eroberter { -stone } nimmt ihm außerdem Plätze zum Ablegen.
idea-formation-spoiled = Jede Karte an einem { -stone } engt ein, was aus deiner Seite werden kann. Eine unpassende macht aus der Aussicht auf { -a-colour-run } oder { -a-three-of-a-kind } für immer eine schwache Seite. Passt keine Karte irgendwohin, verdirb die Seite, die am wenigsten zu verlieren hat.
idea-dead-outs = Zwei passende Karten sind nur so gut wie die Karten, die sie vervollständigen können. Zähl diese, bevor du dich festlegst. Schau auf jeden { -stone }, auch auf die eroberten, und auf die Ablage. Was dort liegt, kommt nicht mehr.
idea-card-needed-elsewhere = Eine Karte kann an einen { -stone } passen und an einem anderen mehr wert sein. Prüfe jede deiner offenen Seiten und den Rest deiner Hand, bevor du sie spielst. Ist sie dort die beste Karte oder die einzige, spiel etwas anderes.
idea-spare-place = Du musst in jedem Zug eine Karte spielen, aber nichts damit entscheiden. Eine Seite, die schon gewonnen, verloren oder verdorben ist, ist ein Platz zum Abwarten. Leg eine nutzlose Karte dorthin, dann ziehst du noch einmal, bevor du dich an einem wichtigen { -stone } festlegst.
idea-three-side-by-side = Drei { -stones } nebeneinander gewinnen so sicher wie fünf beliebige, und schneller. Ein { -stone } neben zweien derselben Seite ist deshalb viel mehr wert als die anderen. Such in jedem Zug bei beiden nach so einem Dreier, und gib deine besten Karten für den { -stone } aus, der darüber entscheidet.
idea-opened-too-soon = Aus einer leeren Seite kann noch alles werden, und deine erste Karte dort beendet das. Sie zeigt deinem Gegner auch, was er schlagen muss. Bau also möglichst an einer begonnenen Seite weiter, und beginne eine neue mit einer Karte, zu der du Partner auf der Hand hast.
idea-answered-too-low = Bilden beide Seiten dieselbe Kombination, gewinnen die höheren Karten. Eine niedrige Karte gegenüber einer hohen braucht also eine bessere Kombination, eine gleiche genügt nicht. Antworte auf niedrige Karten deines Gegners etwas höher, und leg deine eigenen niedrigen an einen { -stone }, wo sie am wenigsten kosten.
idea-wrong-deck = Kombinationen entstehen aus { -clan }karten, und jede Taktikkarte auf deiner Hand nimmt einer davon den Platz. Am Anfang brauchst du die Auswahl. Eine Taktikkarte lohnt sich später, wenn sie einen { -stone } entscheiden könnte und du sie auch spielen dürftest.
idea-tactic-wasted = Du spielst in einer Partie nur wenige Taktikkarten, also sollte jede einen wichtigen { -stone } drehen. Sie wird stärker, je voller die Seiten sind, denn dann siehst du, wo sie entscheidet. Gib sie nicht für einen { -stone } aus, den du ohnehin gewinnst oder auch mit ihr verlierst.
idea-right-to-answer = Niemand darf mehr als eine Taktikkarte mehr spielen als der andere. Liegst du eine vorn, sitzen deine auf der Hand fest, und dein Gegner wählt den Moment. Liegt er vorn, sitzen seine fest, bis du eine spielst. Zähl also nach, bevor du eine Taktikkarte spielst.
idea-stopped-too-early = Anhalten fühlt sich sicher an, gibt aber die Würfel ab, und das Rennen hat nur dreizehn Karten. Ein Fehlwurf kostet nur die Karten seit deinem Marker. Wäge das gegen den Gewinn ab: die nächste Karte und den Rest deines Zugs.
idea-rolled-too-long = Jede geschaffte Karte erhöht den Einsatz des nächsten Wurfs. Stehen viele Karten auf dem Spiel, ist die nächste schwer und hast du wenige Risikochips, kostet ein Fehlwurf mehr, als eine weitere Karte bringt. Das gilt vor allem, wenn du nach dem Anhalten klar vorn liegst.
idea-risk-hoarded = Nach dem Rennen ist ein Risikochip nichts mehr wert. Setz einen ein, wenn er mehrere Karten retten oder einen guten Zug am Leben halten kann, auch wenn der Risikowürfel eher scheitert.
idea-risk-wasted = Hat dein Marker den Start verlassen, kommt ein Risikochip selten zurück. Steht wenig auf dem Spiel und fehlt dir viel, nimm den Fehlwurf hin. Du brauchst den Chip noch, wenn es an einer schweren Karte oder im Ziel knapp wird.
idea-wrong-colour = Im Profirennen bieten manche Karten zwei Zahlen. Rot ist leichter. Gelb bringt einen Sprung oder einen Risikochip, oder es erspart dir einen Rückfall. Gelb passt, wenn wenig auf dem Spiel steht. Je mehr Karten du verlieren kannst, desto mehr ist der leichtere Wurf wert.
idea-withdrawal = Der Weg zurück zum Start bringt drei Risikochips und kostet deinen ganzen Weg und den Zug. Das ist fast immer zu teuer. Es lohnt sich nur, wenn du noch nicht weit gekommen bist, keine Chips mehr hast und vor einer sehr schweren Karte stehst.

## Totten's rules of thumb

principle-answer = Antworte lieber, als zu eröffnen
    .text = Beginne dort, wo schon gegnerische Karten liegen, und nicht an einem leeren { -stone }. Dann weißt du, was du schlagen musst.
principle-higher = Antworte etwas höher
    .text = Liegt drüben eine einzelne Karte, antworte lieber 1 oder 2 höher als 1 oder 2 niedriger. Bei gleicher Kombination gewinnt dann deine.
principle-neighbours = Lieber Nachbarn einer Farbe als ein Paar
    .text = Zwei Nachbarn einer Farbe können die beste Kombination werden, und ergeben sonst immer noch { -a-colour }. Ein Paar ohne dritte Karte bleibt eine { -sum }.
principle-no-run = Baue eher { -a-colour } als { -a-run }
    .text = Wenn deine zweite Karte schwach sein muss, bediene lieber die Farbe als die nächste Zahl. Eine bloße { -run } schlägt nur eine { -sum }.
principle-keep = Verdirb keine zwei guten Karten
    .text = Wo zwei deiner Karten noch { -a-colour-run } oder { -a-three-of-a-kind } ergeben können, warte auf die dritte. Beginne lieber einen anderen { -stone }, als diesen aufzufüllen.
principle-complete = Vollende eine starke Kombination
    .text = Vollende { -a-colour-run } oder { -a-three-of-a-kind }, bevor du einen weiteren { -stone } beginnst. Das legt dich auf nichts Neues fest, und du siehst erst noch eine Karte.
principle-fight = Verschenke keinen { -stone }
    .text = Hat dein Gegner { -a-colour-run } oder { -a-three-of-a-kind }, erobert er damit nichts, solange du dort noch gewinnen könntest. Eine nutzlose Karte auf deiner Seite kann das beenden, also leg sie an einen leeren { -stone }.
principle-alive = Such zuerst die dritte Karte
    .text = Leg eine passende zweite Karte nur an, wenn du eine dritte dazu hast oder sie noch kommen kann.
principle-needed = Behalte die Karte, die eine Seite vollendet
    .text = Beginne keine neue Seite mit einer Karte, die an einem anderen { -stone } { -a-colour-run } oder { -a-three-of-a-kind } ergibt.
principle-spare = Verdirb nur, was schon verdorben ist
    .text = Eine unpassende Karte gehört zu zwei Karten, die schon nicht zueinander passen, und nicht an eine Seite mit Aussichten.
principle-guard = Bewache den dritten { -stone }
    .text = Wo deinem Gegner nur ein { -stone } zu drei nebeneinander fehlt, leg keine unpassende Karte an.
principle-early = Zieh zuerst { -clan }karten
    .text = Solange noch mindestens 20 { -clan }karten im Stapel sind, nimm eine davon.
principle-ahead = Zieh nichts, was du nicht spielen darfst
    .text = Hast du mehr Taktikkarten gespielt als dein Gegner, zieh eine { -clan }karte.
principle-hold = Heb eine Taktikkarte fürs Ende auf
    .text = Solange noch mindestens 10 { -clan }karten im Stapel sind, spiel lieber eine { -clan }karte als eine Taktikkarte.
principle-even = Geh nicht umsonst in Vorlage
    .text = Habt ihr gleich viele gespielt und hält dein Gegner eine Taktikkarte, spiel lieber eine { -clan }karte als eine Taktikkarte, die nicht sofort einen { -stone } gewinnt.

## Rennen's

principle-start = Halte nicht früh an
    .text = Solange dein Marker auf dem Start liegt, würfle über die ersten drei Karten hinaus. Ein Fehlwurf kostet dort wenig und bringt dir die Risikochips zurück.
principle-free = Vom Start aus immer riskieren
    .text = Scheiterst du mit dem Marker auf dem Start, hast du wieder drei Risikochips. Es gibt also nichts zu sparen.
principle-hard = Eine schwere Karte ist kein Grund anzuhalten
    .text = Liegt dein Marker auf dem Start und stehen drei bis fünf Karten auf dem Spiel, würfle auch für eine 9 oder mehr. Sie ist im nächsten Zug genauso schwer, und das Rennen ist kurz.
principle-courage = Hol dir den Lohn für Mut
    .text = Würfle nach einer 10 oder 11 weiter, wenn du Platz für einen Risikochip hast. Schaffst du die nächste Karte, bekommst du einen zurück.
principle-bank = Behalte unterwegs, was du hast
    .text = Hat dein Marker den Start verlassen, halte vor einer 9 oder mehr an, wenn mindestens drei Karten auf dem Spiel stehen und dein Gegner höchstens auf Karte 5 liegt.
principle-rescue = Rette deinen Weg mit einem Risikochip
    .text = Hat dein Marker den Start verlassen, sind Risikochips knapp. Zwei Karten auf dem Spiel sind trotzdem einen wert.
principle-chase = Ist dein Gegner fast im Ziel, würfle
    .text = Liegt sein Marker auf Karte 11 oder 12, kommst du vielleicht nicht mehr dran.
principle-stay = Geh nicht für Risikochips zurück zum Start
    .text = Ab Karte 4 ist dein Weg mehr wert als drei neue Risikochips, selbst wenn du keinen mehr hast.
principle-last = Kein Wagnis ohne Einsatz
    .text = Hat dein Marker den Start verlassen und steht keine Karte auf dem Spiel, behalte den Risikochip, wenn dir 4 oder mehr fehlen.
principle-red = Steht etwas auf dem Spiel, würfle auf Rot
    .text = Ab zwei Karten auf dem Spiel ist die leichtere Zahl mehr wert als das, was Gelb bietet.
