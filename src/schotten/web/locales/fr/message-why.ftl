## A move in Totten, as the subject of a sentence

message-why-move-play = Jouer { $card } sur la { -stone } { $stone }
message-why-move-card = Jouer { $card }
message-why-move-shift = Amener { $target } sur la { -stone } { $stone } avec { $card }
message-why-move-discard = Défausser { $target } avec { $card }
message-why-move-return = Remettre { $card }
message-why-move-draw =
    { $deck ->
        [tactic] Piocher une carte Tactique
       *[clan] Piocher une carte { -clan }
    }
message-why-move-claim = Revendiquer la { -stone } { $stone }
message-why-move-none =
    { $kind ->
        [pass] Passer
       *[done] Ne plus rien revendiquer
    }

## What the played move cost: by the rules, at once

message-why-misses-win = { $move } laisse passer la victoire.
message-why-loses-round =
    { $count ->
        [one] { $move } laisse à l’adversaire la { -stone } { $stones }, et avec elle la manche.
       *[other] { $move } laisse à l’adversaire les { -stones } { $stones }, et avec elles la manche.
    }
message-why-last-way = { $move } t’ôte le dernier moyen d’y battre la combinaison adverse ({ $theirs_name }) : la { -stone } est perdue aussitôt.
message-why-falls-short = { $move } donne seulement { $made } contre { $theirs } : la { -stone } est perdue aussitôt.
message-why-lets-claim = { $move } laisse l’adversaire revendiquer aussitôt la { -stone } { $stone }.
message-why-reveals = { $move } dépense la dernière carte qui pouvait battre la combinaison adverse ({ $theirs_name }) : l’adversaire peut aussitôt revendiquer la { -stone } { $stone }.

## At the side that it joins

message-why-settles = { $move } donne seulement { $made } et sacrifie { $plan }.
message-why-closes = { $move } ferme ton côté sur { $made }, alors qu’il pouvait encore devenir { $goal_kind }.
message-why-ends-side = { $move } ferme ton côté avec seulement { $made } : tes chances y tombent de { $better } à { $worse }.
message-why-spoils = { $move } sacrifie { $plan } : ce côté fera au mieux { $ceiling_kind }.
message-why-clashes = { $move } y ajoute une carte qui ne va pas avec { $cards } : ce côté fera au mieux { $ceiling_kind }.
message-why-gives-up = { $move } sacrifie { $plan }.
message-why-shuts-out = { $move } y exclut { $goal_kind } et mise ce côté sur { $plan } : tes chances tombent de { $better } à { $worse }.
message-why-worse-plan = { $move } y choisit le moins bon plan, { $plan } : il gagne la { -stone } dans { $worse } des cas au lieu de { $better }.
message-why-stakes = { $move } y mise tout sur { $plan } : si tu laisses ce côté ouvert, il gagne dans { $better } des cas au lieu de { $worse }.
message-why-few-outs =
    { $count ->
        [one] { $move } vise { $goal_kind }, mais { $dead } est déjà visible : il reste seulement { $outs }.
       *[other] { $move } vise { $goal_kind }, mais { $dead } sont déjà visibles : il reste seulement { $outs }.
    }
message-why-no-outs =
    { $count ->
        [one] { $move } vise { $goal_kind }, mais la seule carte utile, { $dead }, est déjà visible.
       *[other] { $move } vise { $goal_kind }, mais les cartes utiles, { $dead }, sont déjà visibles.
    }

## As the first card of a side

message-why-too-low = { $move } oppose une carte plus faible quand l’adversaire a { $theirs } : si vous faites chacun { $goal_kind }, tu perds.
message-why-outranked = { $move } vise { $goal_kind } contre { $theirs } : si l’adversaire en fait autant, sa combinaison est plus forte.
message-why-lower-answer = { $move } oppose une carte plus faible quand l’adversaire a { $theirs } : si vous faites le même type de combinaison, tu perds le plus souvent.
message-why-level-answer = { $move } ne fait qu’égaler { $theirs } : si vous faites le même type de combinaison, tu n’as aucune avance.
message-why-few-partners = { $move } est un mauvais départ : on voit déjà { $count } des cartes qui pourraient former avec elle { -a-colour-run } ou { -a-three-of-a-kind } ({ $gone }).
message-why-opens-behind = { $move } t’y engage sans plan en main pour battre la combinaison adverse ({ $theirs_name }).
message-why-opens-alone = { $move } commence un côté où ta main n’a aucun plan pour { -a-colour-run } ou { -a-three-of-a-kind }.
message-why-no-run = { $move } est un mauvais départ : comme on voit déjà { $gone }, cette carte ne peut plus donner { -a-colour-run }, et ta main n’a aucun plan pour en faire { -a-three-of-a-kind }.
message-why-opens-against = { $move } commence un côté sans plan solide en main, là où l’adversaire peut espérer { $plan }.
message-why-opens-low =
    { $facing ->
        [yes] { $move } commence ce côté avec une petite carte : l’adversaire dépassera facilement tout ce qu’elle construit.
       *[no] { $move } ouvre une { -stone } vide avec une petite carte, que l’adversaire dépassera facilement.
    }
message-why-shows-plan =
    { $plan ->
        [sure] { $move } dépense un plan fort sur une { -stone } vide, que l’adversaire peut abandonner sans y perdre une bonne carte.
       *[open] { $move } lance ton plan sur une { -stone } vide, où l’adversaire peut choisir sa réponse.
    }
message-why-opens-dead = { $move } est une impasse : trop de cartes qui vont avec sont déjà visibles pour { -a-colour-run } ou { -a-three-of-a-kind }.
message-why-opens-bare = { $move } ouvre une { -stone } vide, où l’adversaire peut maintenant choisir sa réponse.
message-why-inland = { $move } ouvre trop près du centre : une défaite y compte dans plus d’alignements que sur la { -stone } { $stone }, où la même carte est juste.
message-why-opens = { $move } commence ce côté trop tôt : gardé vide pour un meilleur départ, il gagne dans { $better } des cas au lieu de { $worse }.
message-why-misfit = { $move } n’est pas le bon choix : { $card } y est un meilleur départ, car tu as { $cards } en main pour la suite.
message-why-too-good = { $move } dépense une carte qu’il vaut mieux garder, alors que { $card }, plus faible, y ferait à peu près aussi bien.
message-why-too-strong = { $move } dépense une carte forte contre { $theirs }, alors qu’une plus faible de ta main suffirait.

## At another stone

message-why-belongs = { $move } dépense une carte qui va avec { $cards } sur la { -stone } { $stone }.
message-why-needed =
    { $sure ->
        [no] { $move } dépense une carte dont tu auras peut-être besoin sur la { -stone } { $stone }, où elle te permettrait de miser sur { $plan }.
       *[yes] { $move } dépense une carte dont tu as besoin sur la { -stone } { $stone }, où elle te permettrait de miser sur { $plan }.
    }
message-why-wanted = { $move } dépense une carte qui va avec { $cards } sur la { -stone } { $stone } : sans elle, tes chances y tombent de { $better } à { $worse }.
message-why-winning-card = { $move } dépense la carte qui te ferait gagner aussitôt la { -stone } { $stone }.
message-why-right-there = { $move } dépense une carte qui sert davantage sur la { -stone } { $stone }, où elle te permettrait de miser sur { $plan }.
message-why-breaks-plan = { $move } défait { $goal } sur la { -stone } { $stone }, alors que tu en as toutes les cartes.
message-why-wrong-stone =
    { $rival ->
        [none] { $move } engage { $cards } sur une { -stone } vide, où l’adversaire peut choisir sa réponse : contre { $theirs } sur la { -stone } { $stone }, tes chances seraient de { $better } au lieu de { $worse }.
        [weaker] { $move } dépense { $cards } là où l’adversaire est faible : la { -stone } { $stone } est plus disputée, et contre { $theirs } tes chances y seraient de { $better } au lieu de { $worse }.
       *[other] { $move } engage { $cards } sur la mauvaise { -stone } : contre { $theirs } sur la { -stone } { $stone }, tes chances seraient de { $better } au lieu de { $worse }.
    }
message-why-uphill = { $move } engage { $cards } contre { $theirs }, là où l’adversaire fait trop facilement mieux : tes chances y sont de { $worse }, alors qu’elles seraient de { $better } sur la { -stone } { $stone }.
message-why-contested =
    { $how ->
        [open] { $move } engage cette carte avant que tu saches où elle sert le plus : gardée, elle te permettrait aussi de viser { $plan } sur la { -stone } { $stone }.
        [helps] { $move } est utile à cet endroit, mais la { -stone } { $stone } a davantage besoin de cette carte, qui t’y permettrait de miser sur { $plan }.
       *[fits] { $move } se défend, mais la { -stone } { $stone } dépend davantage de cette carte, qui t’y permettrait de miser sur { $plan }.
    }
message-why-leaves-claim = { $move } laisse en jeu la { -stone } { $stone }, pourtant déjà prouvée.
message-why-risks =
    { $instead ->
        [yes] { $move } assure d’abord une { -stone } moins urgente : tant que tu n’as pas pris la { -stone } { $stone }, les cartes Tactique adverses peuvent tout gâcher, et tes chances y tombent à { $worse }.
       *[no] { $move } laisse en jeu la { -stone } { $stone }, que tu pouvais prendre maintenant : d’ici là, les cartes Tactique adverses peuvent tout gâcher, et tes chances tombent à { $worse }.
    }
message-why-risks-outs = { $move } laisse en jeu la { -stone } { $stone }, où l’adversaire pourrait battre ta combinaison ({ $made_name }) : il existe encore { $outs } pour cela.
message-why-tie =
    { $which ->
        [any] { $move } laisse l’adversaire finir le premier sur la { -stone } { $stone } : avec une carte parmi { $cards }, il aurait aussi { $made }, et l’égalité profite au côté complété en premier.
       *[all] { $move } laisse l’adversaire finir le premier sur la { -stone } { $stone } : avec { $cards }, il aurait aussi { $made }, et l’égalité profite au côté complété en premier.
    }
message-why-ignores = { $move } ne fait rien sur la { -stone } { $stone }, où l’adversaire a { $theirs }.
message-why-ignores-threat = { $move } ne fait rien sur la { -stone } { $stone }, où l’adversaire peut espérer { $plan } : il pourrait alors revendiquer aussitôt la { -stone }.
message-why-puts-off = { $move } remet à plus tard la { -stone } { $stone }, où il ne manque qu’une carte à l’adversaire : tes chances y tombent de { $better } à { $worse }.

## At the wrong time

message-why-delays-win = { $move } retarde ta victoire : les { -stones } { $stones } sont à toi ou presque, et chaque tour perdu en donne un de plus à l’adversaire pour gagner avant.
message-why-slower = { $move } te fait perdre un tour dans ta course pour aligner les { -stones } { $stones } : tu ne gagnes alors d’ici { $turns } tours que dans { $worse } des parties que simule le coach, au lieu de { $better }.
message-why-hurries = { $move } dépense ce tour sur une { -stone } qui te restera presque acquise : ce coup pouvait attendre.
message-why-detour = { $move } te fait perdre un tour dans ta course pour aligner les { -stones } { $stones }.
message-why-allows-win =
    { $hidden ->
        [no] { $move } laisse l’adversaire prendre la { -stone } { $stone } dès son prochain tour, et avec elle la manche.
       *[yes] { $move } laisse l’adversaire prendre la { -stone } { $stone } dès son prochain tour, et avec elle la manche : il gagne aussitôt dans { $chance } des parties que simule le coach.
    }
message-why-leaves-open =
    { $tactics ->
        [yes] { $move } laisse la { -stone } { $stone } exposée aux cartes Tactique adverses, alors que tu pouvais la prendre maintenant pour de bon.
       *[no] { $move } laisse en jeu la { -stone } { $stone }, que tu pouvais prendre maintenant pour te rapprocher d’un tour de la victoire.
    }
message-why-starts =
    { $facing ->
        [yes] { $move } commence un nouveau côté sans nécessité : tes prochaines pioches ne peuvent plus décider ce que tu y construis.
       *[no] { $move } ouvre une { -stone } vide sans nécessité, et laisse l’adversaire choisir sa réponse.
    }
message-why-free-move = { $move } engage trop tôt une carte et un côté : il te reste un coup qui ne coûte rien sur la { -stone } { $stone }, après quoi tu choisirais en ayant vu une carte de plus.
message-why-natural = { $move } engage trop tôt une carte et un côté : { $card } ira sans doute de toute façon sur la { -stone } { $stone }. En commençant par là, tu choisirais en ayant vu une carte de plus.
message-why-could-wait = { $move } engage trop tôt une carte et un côté : tu pourrais temporiser sur la { -stone } { $stone }, puis choisir en ayant vu une carte de plus.

## With tactic cards

message-why-tactic-misplaced =
    { $how ->
        [place] { $move } dépense la carte Tactique au mauvais endroit : sans elle, tes chances sur la { -stone } { $stone } tombent de { $better } à { $worse }.
        [weaker] { $move } n’utilise pas la carte Tactique qui sauve la { -stone } { $stone } : tes chances y sont de { $worse } au lieu de { $better }.
        [target] { $move } utilise mal la bonne carte Tactique : tes chances sur la { -stone } { $stone } sont de { $worse } au lieu de { $better }.
        [barring] { $move } épuise ton droit à une carte Tactique, alors qu’il te le faut pour la { -stone } { $stone } : tes chances y tombent de { $better } à { $worse }.
       *[order] { $move } dépense ce tour et l’une de tes rares occasions de jouer une carte Tactique, alors que la { -stone } { $stone } en a besoin d’abord : tes chances y tombent de { $better } à { $worse }.
    }
message-why-tactic-wrong =
    { $how ->
        [dearer] { $move } dépense la carte Tactique la plus utile pour la suite, alors que { $card } y suffirait.
       *[barring] { $move } épuise ton droit à une carte Tactique, alors que { $card } en ferait meilleur usage.
    }
message-why-wild-needed =
    { $how ->
        [spent] { $move } dépense la carte dont tu as besoin sur la { -stone } { $stone } : sans elle, tes chances y tombent de { $better } à { $worse }.
       *[barred] { $move } t’interdit de jouer { $card } sur la { -stone } { $stone } tant que l’adversaire ne joue pas de carte Tactique : tes chances y tombent de { $better } à { $worse }.
    }
message-why-tactic-idle =
    { $also ->
        [bars] { $move } dépense une carte Tactique pour trop peu, et tu ne peux plus en jouer avant l’adversaire.
        [frees] { $move } dépense une carte Tactique pour trop peu, et débloque celles de l’adversaire.
       *[none] { $move } dépense pour trop peu une carte Tactique qui pourrait décider d’une { -stone } plus tard.
    }
message-why-tactic-needless =
    { $also ->
        [bars] { $move } dépense une carte Tactique pour une { -stone } que tu gagnerais sans doute sans elle, et tu ne peux plus en jouer avant l’adversaire.
        [frees] { $move } dépense une carte Tactique pour une { -stone } que tu gagnerais sans doute sans elle, et débloque celles de l’adversaire.
       *[none] { $move } dépense une carte Tactique pour une { -stone } que tu gagnerais sans doute sans elle.
    }
message-why-tactic-early = { $move } dépense trop tôt une carte Tactique, qui te manquera pour répliquer.
message-why-tactic-harms = { $move } te nuit plus qu’à l’adversaire sur la { -stone } { $stone } : tes chances y tombent de { $better } à { $worse }.
message-why-frees-win = { $move } débloque les cartes Tactique de l’adversaire : il prend alors aussitôt la { -stone } { $stone } et la manche, dans { $chance } des parties que simule le coach.
message-why-tactic-frees =
    { $count ->
        [one] { $move } permet à l’adversaire de répliquer : sa carte Tactique était bloquée tant que tu n’en jouais pas.
       *[other] { $move } permet à l’adversaire de répliquer : ses { $count } cartes Tactique étaient bloquées tant que tu n’en jouais pas.
    }
message-why-tactic-bars =
    { $count ->
        [one] { $move } abandonne ton droit de réplique : ton autre carte Tactique est bloquée tant que l’adversaire n’en joue pas.
       *[other] { $move } abandonne ton droit de réplique : tes { $count } autres cartes Tactique sont bloquées tant que l’adversaire n’en joue pas.
    }
message-why-returns-clan = { $move } te laisse une carte { -clan } de moins pour construire ou temporiser.
message-why-draws-tactic =
    { $tactics ->
        [barred] { $move } t’en donne une qui reste bloquée tant que l’adversaire n’en joue pas, et limite tes cartes { -clan } à { $count }.
        [spare] { $move } limite tes cartes { -clan } à { $count }, alors que tu as déjà une carte Tactique en réserve.
       *[first] { $move } limite tes cartes { -clan } à { $count } : tu as moins de quoi construire.
    }
message-why-draws-clan =
    { $count ->
        [0] { $move } rapporte moins : aucun de tes plans pour { -a-colour-run } ou { -a-three-of-a-kind } n’attend l’une des { $unseen } inconnues.
       *[other] { $move } rapporte moins : tes plans pour { -a-colour-run } ou { -a-three-of-a-kind } n’en attendent que { $count } sur { $unseen } inconnues.
    }
message-why-ends-passing = { $move } t’ôte le droit de passer : tu devras jouer cette carte, même si elle gâche un côté.

## What the best move does instead

message-why-wins-round = { $move } gagne aussitôt la manche.
message-why-claims = { $move } vaut mieux : cela te rapproche de la victoire, sans retour possible.
message-why-proves =
    { $count ->
        [one] { $move } vaut mieux : cela t’assure la { -stone } { $stones }.
       *[other] { $move } vaut mieux : cela t’assure les { -stones } { $stones }.
    }
message-why-shows = { $move } vaut mieux : avec { $card } visible, l’adversaire ne peut plus battre ta combinaison ({ $made_name }), et tu peux revendiquer la { -stone } { $stone }.
message-why-unblocks = { $move } vaut mieux : tant qu’on ne voyait pas { $card }, l’adversaire pouvait compter sur cette carte pour la { -stone } { $stone }, que tu pourras donc revendiquer plus tôt.
message-why-finishes = { $move } vaut mieux : cela te rapproche de la victoire avec les { -stones } { $stones }.
message-why-advances = { $move } vaut mieux : il te manque alors une carte de moins pour cet alignement.
message-why-seals = { $move } vaut mieux : cela complète { $made }, que l’adversaire ne peut pas battre, et tu peux revendiquer la { -stone }.
message-why-breaks = { $move } vaut mieux : cela défait la combinaison adverse ({ $theirs_name }) sur la { -stone } { $stone }.
message-why-sums = { $move } vaut mieux : seules les valeurs y comptent alors, et tu mènes par { $ours } à { $theirs }.
message-why-levels = { $move } vaut mieux : seules les valeurs y comptent alors, et aucune combinaison n’aide plus l’adversaire.
message-why-splits = { $move } vaut mieux : cela sépare { $cards }, que l’adversaire a sur la { -stone } { $stone }.
message-why-reopens = { $move } vaut mieux : cela libère une place sur la { -stone } { $stone }, où tu peux miser sur { $plan }.
message-why-makes-room = { $move } vaut mieux : cela libère une place sur la { -stone } { $stone } pour une meilleure carte.
message-why-recruits = { $move } vaut mieux : tu pioches trois cartes, et tu remets sous la pioche les deux qui te servent le moins.
message-why-lengthens = { $move } vaut mieux : l’adversaire y a alors besoin d’une quatrième carte.
message-why-waits =
    { $fate ->
        [lost] { $move } vaut mieux : tu temporises sur une { -stone } que tu perdras sans doute de toute façon.
        [won] { $move } vaut mieux : tu temporises sur une { -stone } que tu gagneras sans doute de toute façon.
       *[open] { $move } vaut mieux : tu temporises là où l’adversaire est déjà engagé.
    }
message-why-completes = { $move } vaut mieux : cela complète { $made }.
message-why-concedes = { $move } abandonne plutôt la { -stone } { $stone }, ce qui coûte moins cher.
message-why-builds = { $move } vaut mieux : tu peux alors miser sur { $plan }.
message-why-follows = { $move } vaut mieux : tu poursuis ce plan.
message-why-reorders = { $move } vaut mieux : tu vises aussi { $goal_kind }, et tu gardes le choix pour { $card }.
message-why-aims = { $move } vaut mieux : tu y vises { $goal_kind }.
message-why-higher = { $move } vaut mieux : ta carte y dépasse { $theirs }.
message-why-safer = { $move } vaut mieux : ton plan y est plus dur à battre, car l’adversaire ne peut plus faire { -a-colour-run } avec { $theirs }.
message-why-spreads = { $move } vaut mieux : tu emploies ce plan là où tu en as le plus besoin, et tu gardes la { -stone } { $stone } pour d’autres cartes, qui y ont leurs chances.
message-why-tops-higher = { $move } vaut mieux : tu dépasses { $theirs }, ce qui est plus difficile que de dépasser { $cards }.
message-why-tops-cheaply = { $move } vaut mieux : tu dépasses { $theirs } avec une petite carte, et tu gardes la forte.
message-why-opens-higher = { $move } vaut mieux : tu ouvres avec une carte plus forte, plus dure à dépasser.
message-why-answers = { $move } vaut mieux : tu joues là où l’adversaire est déjà engagé avec { $theirs }.
message-why-returns-stuck = { $move } vaut mieux : tu ne peux de toute façon pas jouer cette carte pour l’instant.
message-why-gets-tactic =
    { $tactics ->
        [more] { $move } vaut mieux : tu as plus de choix parmi tes cartes Tactique, et l’adversaire n’aura pas celle-ci.
        [passing] { $move } vaut mieux : sans carte { -clan } en main, tu peux continuer à passer.
        [free] { $move } vaut mieux : dès ton prochain tour, elle peut sauver ou voler une { -stone }.
       *[barred] { $move } vaut mieux : elle pourra répliquer à la prochaine que jouera l’adversaire.
    }
message-why-gets-wild = { $move } vaut mieux : la bonne carte Tactique compléterait { $goal_kind } sur la { -stone } { $stone }, et tu n’as pas encore vu { $cards }.
message-why-gets-outs = { $move } vaut mieux : avec { $count } des { $unseen } cartes inconnues, tu pourrais faire { -a-colour-run } ou { -a-three-of-a-kind } en t’aidant de ta main.
message-why-gets-clan = { $move } vaut mieux : tu as une carte de plus pour construire ou temporiser.
message-why-keeps-side =
    { $side ->
        [empty] { $move } vaut mieux : ton côté de la { -stone } { $stone } reste libre pour un meilleur départ.
        [lost] { $move } vaut mieux : l’adversaire ne peut pas encore revendiquer la { -stone } { $stone }, où tu peux donc toujours temporiser.
       *[begun] { $move } vaut mieux : la { -stone } { $stone } reste telle quelle, avec toutes ses chances.
    }
message-why-keeps-card = { $move } vaut mieux : tu gardes { $card } en main.
message-why-gains = { $move } vaut mieux : tes chances sur la { -stone } { $stone } passent de { $worse } à { $better }.

## What may be added to either sentence

message-why-clauses = { $parts }
message-why-route =
    { $whose ->
        [mine] Il te faut la { -stone } { $stone } pour aligner les { -stones } { $stones }.
       *[theirs] L’adversaire a besoin de la { -stone } { $stone } pour aligner les { -stones } { $stones }.
    }
message-why-finish = Cela mène à la victoire avec les { -stones } { $stones }.
message-why-fallback = À défaut, tu peux encore miser sur { $plan }.
message-why-free = Cela ne dépend d’aucune pioche, et ne t’engage à rien de nouveau.
message-why-also-opens = Cela ouvre aussi trop tôt la { -stone } { $stone }.
message-why-also-spare = Sur la { -stone } { $stone }, { $card } ne gênerait guère.
message-why-also-fatal =
    { $hidden ->
        [no] L’adversaire prend alors la { -stone } { $stone } dès son prochain tour, et avec elle la manche.
       *[yes] L’adversaire gagne alors dès son prochain tour, dans { $chance } des parties que simule le coach, le plus souvent en prenant la { -stone } { $stone }.
    }
message-why-also-dead = Ton côté de la { -stone } { $stone } manque alors de cartes utiles pour { $goal_kind }, car on voit déjà { $dead }.

## Where there is no clear cause

message-why-unclear = { $move } n’a pas de défaut net.
message-why-does-better = { $move } gagne simplement plus souvent quand le coach joue les deux coups jusqu’au bout.
message-why-fine = { $move } vaut le meilleur coup, pour autant que le coach puisse en juger.
message-why-hair = { $move } ne l’emporte que d’un cheveu.
