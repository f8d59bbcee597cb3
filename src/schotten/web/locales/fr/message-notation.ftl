## Faults in a record. Its headers and moves are English in every language.

message-notation-line = Ligne { $line } : { $fault }
message-notation-did-you-mean = Voulais-tu dire « { $word } » ?
message-notation-number =
    { $what ->
        [format] Le format est un entier de { $least } à { $most }, pas « { $text } ».
        [stone] Le numéro d’une { -stone } est un entier de { $least } à { $most }, pas « { $text } ».
        [rounds] Le nombre de manches est un entier de { $least } à { $most }, pas « { $text } ».
        [round] La manche est un entier de { $least } à { $most }, pas « { $text } ».
        [passes] Le nombre de tours passés est un entier de { $least } à { $most }, pas « { $text } ».
        [tactics] Un nombre de cartes Tactique est un entier de { $least } à { $most }, pas « { $text } ».
        [players] Le nombre de joueurs est un entier de { $least } à { $most }, pas « { $text } ».
        [markers] La position d’un repère est un entier de { $least } à { $most }, pas « { $text } ».
        [risk] Un nombre de jetons Risque est un entier de { $least } à { $most }, pas « { $text } ».
        [card] Le nombre d’une carte est un entier de { $least } à { $most }, pas « { $text } ».
       *[die] La valeur d’un dé est un entier de { $least } à { $most }, pas « { $text } ».
    }
message-notation-other-file =
    { $kind ->
        [document] C’est un fichier de traitement de texte : enregistre la notation en texte brut.
        [archive] C’est un fichier de traitement de texte ou une archive : enregistre la notation en texte brut.
        [pdf] C’est un PDF : enregistre la notation en texte brut.
       *[page] C’est une page web : enregistre la notation en texte brut.
    }
message-notation-no-such-header = L’en-tête « { $header } » n’existe pas.
message-notation-header-is-one-of =
    { $span ->
        [pair] Après « { $stem } » vient { $first } ou { $last }, comme dans « { $stem } { $first }: ».
       *[range] Après « { $stem } » vient { $first } à { $last }, comme dans « { $stem } { $first }: ».
    }
message-notation-free-text = Un texte libre s’écrit Tag name: "texte".
message-notation-not-your-move = C’est à { $mover } de jouer, pas à { $seat }.
message-notation-game-missing = La notation doit contenir « Game: totten » ou « Game: rennen ».
message-notation-battle-line-word = « { $word } » est le mot de Battle Line pour « { $nearest } », et ne vaut que dans cette édition : dans la notation, écris « Rules: battle line ».
message-notation-battle-line-ten = « { $text } » n’existe pas dans Schotten Totten, où les valeurs s’arrêtent à 9. L’édition avec des 10 est Battle Line : dans la notation, écris « Rules: battle line ».
message-notation-no-card = « { $text } » n’est pas une carte : écris une valeur et une couleur, comme « 7 rouge », ou le nom d’une carte Tactique.
message-notation-card-twice-here = Cette ligne donne deux fois { $card }.
message-notation-card-twice = On trouve deux fois { $card }, ici et à la ligne { $line }.
message-notation-wrong-deck =
    { $deck ->
        [clan] La pioche { -clan } ne peut pas contenir { $card }.
       *[tactic] La pioche Tactique ne peut pas contenir { $card }.
    }
message-notation-joins-no-formation =
    { $place ->
        [stone] Aucune combinaison ne contient { $card } : cette carte s’écrit après une seconde barre.
       *[discard] Aucune combinaison ne contient { $card } : cette carte va dans la défausse une fois jouée.
    }
message-notation-round-missing = Une notation contient une partie, ou un match dont chaque manche a un en-tête comme « Round: { $round } of { $rounds } ».
message-notation-one-race = Une notation ne contient qu’une course.
message-notation-no-track-card = « { $text } » n’est ni un nombre ni une carte rouge.
message-notation-red-cards-are = Les cartes rouges sont { $kinds }.
message-notation-no-race-move = « { $text } » n’est pas un coup.
message-notation-race-moves-are = Les coups sont { $actions }.
message-notation-risk-form = « { $text } » n’est pas un coup : écris « risk », ou « risk = green » avec le dé.
message-notation-action-form = « { $text } » n’est pas un coup : écris « { $action } ».
message-notation-one-for-each = « { $header }: » demande un nombre pour chacun des { $players } joueurs, mais en a { $count }.
message-notation-more-players = Pour plus de joueurs, il faut « Players: ».
message-notation-which-red = « { $text } » peut désigner { $first } ou { $last }.
message-notation-seed = Une graine est un entier de { $digits } chiffres au plus, pas « { $text } ».
message-notation-too-large = C’est trop volumineux pour une notation : la limite est de 1 Mo.
message-notation-not-text = Ce n’est pas du texte brut, ou il est tronqué.
message-notation-no-player = « { $text } » n’est pas un joueur : les joueurs sont { $letters }.
message-notation-each-player-once = Nomme chaque joueur une fois, avec un nombre, comme dans « A 3, B 5 ».
message-notation-who-concedes = Indique qui abandonne, comme dans « { $line } B ».
message-notation-tag-form = Une étiquette s’écrit Tag name: "texte", avec le texte entre guillemets droits.
message-notation-header-twice = L’en-tête « { $header } » figure déjà à la ligne { $line }.
message-notation-no-header = « { $text } » n’est pas un en-tête : un en-tête a deux-points, comme « Game: totten », et les coups suivent une ligne « Moves: ».
message-notation-empty = La notation est vide : il lui faut « Game: totten » ou « Game: rennen ».
message-notation-later-format = Cette notation est au format { $format }, d’une version plus récente de Schotten ; celle-ci lit jusqu’au format { $known }. Mets-la à jour pour l’ouvrir.
message-notation-tag-twice = L’étiquette « { $tag } » figure deux fois.
message-notation-too-much-prose = Une notation peut être entourée d’au plus { $most } lignes d’autre texte.
message-notation-header-after-moves = L’en-tête « { $header } » vient après « Moves: » ; les en-têtes se placent avant.
message-notation-comment-hides = « # » ouvre un commentaire, qui cacherait ici des cartes, des dés ou un coup. Enlève-le, ou mets une espace après si c’est bien un commentaire.
message-notation-outside = « { $text } » se trouve hors de la notation : mets-le dedans.
message-notation-no-such-game = Les jeux sont totten et rennen, pas « { $text } ».
message-notation-one-game = Une notation ne contient qu’une partie.
message-notation-more-than-one-card = « { $text } » désigne plus d’une carte.
message-notation-too-many-cards = Cela fait plus de cartes que n’en compte le jeu.
message-notation-draw-form = Indique dans quelle pioche : « draw { -typed-clan } » ou « draw tactic ».
message-notation-return-form = Indique quelle carte est remise, comme dans « return r7 ».
message-notation-drawn-form = Les cartes piochées suivent un signe égal, comme dans « r5@2 = g7 ».
message-notation-too-many-unknown =
    { $deck ->
        [clan] Cela fait trop de cartes { -clan } inconnues : il peut y en avoir { $most } au plus.
       *[tactic] Cela fait trop de cartes Tactique inconnues : il peut y en avoir { $most } au plus.
    }
message-notation-hand-may-be-unknown = La notation ne donne pas cette main : si tu ne l’as jamais vue, écris « Hand { $letter }: ? ».
message-notation-label-form = « { $text } » n’est pas un coup : seule la lettre d’une place peut le précéder, comme dans « A: r7@3 ».
message-notation-no-move = « { $text } » n’est pas un coup : une carte se joue comme dans r7@3.
message-notation-target-missing = Avec { $card }, nomme la carte prise, comme dans « { $example } ».
message-notation-nothing-follows = Rien ne suit « { $move } », mais on trouve ici « { $rest } ».
message-notation-stone-missing = Indique sur quelle { -stone }, comme dans « { $start }@3 ».
message-notation-rounds-differ = D’après la manche 1, ce match compte { $rounds } manches.
message-notation-round-not-over = La manche { $round } commence, mais la précédente n’est pas terminée.
message-notation-match-given-up = La manche { $round } commence, mais le match a été abandonné.
message-notation-rules-differ = Chaque manche d’un match suit les règles de la manche 1.
message-notation-round-form = Une manche s’écrit comme dans « Round: 2 of 3 », pas « { $text } ».
message-notation-wrong-round = C’est la manche { $round }, mais on attend ici la manche { $expected }. Pour lire une manche seule, enlève « Round: ».
message-notation-totten-rules = Les règles possibles sont tactics, battle line, expert et manual, pas « { $text } ».
message-notation-two-winners = Avec ces { -stones }, les deux camps auraient gagné.
message-notation-hand-too-large = Une main compte au plus { $most } cartes, pas { $count }.
message-notation-needs-tactics = Il faut « Rules: tactics » pour une carte Tactique comme { $card }.
message-notation-third-joker = C’est un troisième { -joker }, et il n’y en a que deux.
message-notation-two-jokers = { $seat } a deux { -jokers }, mais chaque camp ne peut en jouer qu’un.
message-notation-jokers-contradict = Cela contredit les cartes : nomme un joueur pour chaque { -joker } visible (ici { $count }) et, pour un { -joker } sur une { -stone }, celui du côté duquel il se trouve.
message-notation-whose-joker = Indique qui a joué le { -joker } défaussé, comme dans « { -typed-jokers } played: A ».
message-notation-tactics-form = Donne le nombre de A puis celui de B, comme dans « Tactics played: 1 0 ».
message-notation-tactics-contradict = Cela contredit les cartes : le nombre de cartes Tactique sur les { -stones } et dans la défausse est { $total }, dont au moins { $a } de A et { $b } de B.
message-notation-stone-form = Une { -stone } s’écrit avec les cartes de A, une barre et les cartes de B, comme dans « r7 r8 | b2 ».
message-notation-note-twice = Cette { -stone } porte deux fois « { $word } ».
message-notation-no-such-note = Après la seconde barre d’une { -stone } viennent « won A », « first B », « mud » ou « { -typed-blind } », une fois chacun, pas « { $text } ».
message-notation-side-too-large = { $seat } a ici { $count } cartes, mais un côté n’en reçoit que { $size }.
message-notation-not-first = Le côté de { $seat } n’est pas complet, donc il ne l’a pas été en premier.
message-notation-tie-needs-first = Ces côtés sont à égalité : indique lequel a été complété en premier, avec « | first A » ou « | first B ».
message-notation-takes-no-numbers = La carte « { $kind } » ne prend pas de nombres, contrairement à « { $text } ».
message-notation-takes-two-numbers = La carte « { $text } » demande deux nombres, comme dans « { $kind }:6:8 ».
message-notation-track-length = Un parcours compte { $length } cartes, l’arrivée en dernier, pas { $count }.
message-notation-finish-is-red = La carte d’arrivée est un simple nombre, pas « { $card } ».
message-notation-move-too-long = « { $text } » est trop long pour un coup.
message-notation-roll-form = « { $text } » n’est pas un coup : écris « roll », « roll yellow » ou « roll vs B », et les dés après un signe égal, comme dans « roll = 3 4 ».
message-notation-dice-form = Indique les deux dés, comme dans « roll = 3 4 » ; en duel, ceux de l’adversaire d’abord, comme dans « roll vs B = 2 3, 4 4 ».
message-notation-no-such-face = Le dé Risque montre 1, 2, 3, 4, green ou red, pas « { $text } ».
message-notation-risk-on-start = Le repère de { $seat } est sur le départ, donc { $seat } a { $most } jetons Risque, pas { $count }.
message-notation-rennen-rules = Les règles d’une course sont pro et places, pas « { $text } ».
message-notation-finished-twice = On ne peut arriver qu’une seule fois.
message-notation-needs-places = Une course n’a qu’un vainqueur ; les autres n’arrivent qu’avec « Rules: places ».
message-notation-needs-order = Plusieurs joueurs sont arrivés : donne leur ordre dans « Finished: ».
message-notation-finished-contradict = Les joueurs arrivés sont exactement ceux dont le repère est sur { $finish }.
message-notation-turn-of-finisher = { $seat } a terminé, et ne joue plus.
message-notation-box-whites = Une boîte contient { $needed } cartes blanches, pas { $count }.
message-notation-white-is-red = Les cartes blanches et l’arrivée sont de simples nombres, pas « { $card } ».
message-notation-box-reds = Une boîte contient au moins { $least } cartes rouges, pas { $count }.
message-notation-pro-needs-whites = Pour une course pro, il faut pouvoir retirer un 6, deux 7 et un 8 blancs.
message-notation-pro-reds = Une course pro compte { $needed } cartes rouges, pas { $count }.
message-notation-red-twice = La carte « { $card } » est choisie deux fois. Un parcours personnalisé peut répéter une carte.
message-notation-red-above-yellow = Une carte porte { $red } en rouge et { $yellow } en jaune, mais le rouge est le plus petit nombre.
message-notation-red-is-white = « { $card } » est une carte blanche, pas une rouge.

## What is typed, which is English in every language

-typed-clan = clan
-typed-blind = blind
-typed-jokers = Jokers
