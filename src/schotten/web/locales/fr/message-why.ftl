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
message-why-last-way = { $move } t’ôte le dernier moyen d’y battre { $theirs_kind } adverse : la { -stone } est perdue aussitôt.
message-why-falls-short = { $move } donne seulement { $made } contre { $theirs } : la { -stone } est perdue aussitôt.
message-why-lets-claim = { $move } laisse l’adversaire revendiquer aussitôt la { -stone } { $stone }.

## At the side that it joins

message-why-settles = { $move } donne seulement { $made } et sacrifie { $plan }.
message-why-beatable = { $move } ferme ton côté sur { $made }, et l’adversaire a { $outs } pour faire mieux.
message-why-closes = { $move } ferme ton côté sur { $made }, alors qu’il pouvait encore devenir { $ceiling_kind }.
message-why-spoils = { $move } sacrifie { $plan } : ce côté fera au mieux { $ceiling_kind }.
message-why-clashes = { $move } ne va pas avec { $cards } : ce côté fera au mieux { $ceiling_kind }.
message-why-caps = { $move } limite ce côté à { $ceiling_kind } au mieux.
message-why-gives-up = { $move } sacrifie { $plan }.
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
message-why-opens-instead = { $move } prend la place où tu pouvais avoir { $plan }.
message-why-opens-behind = { $move } t’y engage sans plan en main pour battre { $theirs_kind } adverse.
message-why-opens-alone =
    { $when ->
        [soon] { $move } t’y engage trop tôt : tes autres cartes { -clan } ne lui offrent aucun plan pour { -a-colour-run } ou { -a-three-of-a-kind }.
       *[anyway] { $move } est un mauvais départ : tes autres cartes { -clan } ne lui offrent aucun plan pour { -a-colour-run } ou { -a-three-of-a-kind }.
    }
message-why-opens-against = { $move } t’engage sur une { -stone } où l’adversaire a { $plan }.
message-why-opens-low = { $move } ouvre une { -stone } vide avec une petite carte, que l’adversaire dépassera facilement.
message-why-opens-weaker = { $move } est un moins bon départ, car tu dois compter sur { $plan }.
message-why-opens-dead = { $move } est une impasse : trop de cartes qui vont avec sont déjà visibles pour { -a-colour-run } ou { -a-three-of-a-kind }.
message-why-opens-bare = { $move } ouvre une { -stone } vide, où l’adversaire peut maintenant choisir sa réponse.
message-why-opens = { $move } occupe un côté vide, que tu pouvais encore commencer avec n’importe quelle carte.

## At another stone

message-why-belongs = { $move } dépense une carte qui va avec { $cards } sur la { -stone } { $stone }.
message-why-needed = { $move } dépense une carte dont tu as besoin sur la { -stone } { $stone }, où elle te donnerait { $plan }.
message-why-contested =
    { $rows ->
        [more] { $move } y aide, mais la { -stone } { $stone } entre dans plus d’alignements encore possibles, et la carte t’y donnerait { $plan }.
       *[same] { $move } y aide, mais la { -stone } { $stone } a davantage besoin de cette carte, qui t’y donnerait { $plan }.
    }
message-why-breaks-hand = { $move } casse ta main : sur un côté vide, cette carte te donnerait { $plan }.
message-why-leaves-claim = { $move } laisse en jeu la { -stone } { $stone }, pourtant déjà prouvée.
message-why-leaves-open = { $move } laisse en jeu la { -stone } { $stone }, que tu pouvais prendre maintenant.
message-why-takes-other = { $move } prend la { -stone } { $other }, mais laisse indécise la { -stone } { $stone }, qui compte davantage maintenant.
message-why-tie = { $move } laisse l’adversaire finir le premier sur la { -stone } { $stone } : avec { $cards }, il aurait aussi { $made }, et l’égalité profite au côté complété en premier.
message-why-ignores = { $move } ne fait rien sur la { -stone } { $stone }, où l’adversaire a { $theirs }.
message-why-ignores-threat = { $move } ne fait rien sur la { -stone } { $stone }, où l’adversaire a { $plan }.
message-why-passes-up = { $move } laisse passer l’occasion de te renforcer sur la { -stone } { $stone }.
message-why-wrong-stone = { $move } lance le bon plan, mais sur une { -stone } où il te rapporte moins.
message-why-wrong-card = { $move } choisit la bonne { -stone }, mais une moins bonne carte.

## With tactic cards

message-why-tactic-misplaced = { $move } dépense cette carte Tactique là où elle rapporte moins.
message-why-tactic-wrong = { $move } use ton droit à une carte Tactique pour la mauvaise.
message-why-tactic-idle = { $move } dépense pour trop peu une carte Tactique qui pourrait décider d’une { -stone } plus tard.
message-why-tactic-needless = { $move } dépense une carte Tactique pour une { -stone } que tu gagnerais sans doute sans elle.
message-why-tactic-early = { $move } dépense trop tôt une carte Tactique, qui te manquera pour répliquer.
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

## What the best move does instead

message-why-wins-round = { $move } gagne aussitôt la manche.
message-why-claims = { $move } vaut mieux : cela te rapproche de la victoire, sans retour possible.
message-why-proves =
    { $count ->
        [one] { $move } vaut mieux : cela t’assure la { -stone } { $stones }.
       *[other] { $move } vaut mieux : cela t’assure les { -stones } { $stones }.
    }
message-why-shows = { $move } vaut mieux : avec { $card } visible, l’adversaire ne peut plus battre { $made_kind } sur la { -stone } { $stone }, et tu peux la revendiquer.
message-why-seals = { $move } vaut mieux : cela complète { $made }, que l’adversaire ne peut pas battre, et tu peux revendiquer la { -stone }.
message-why-breaks = { $move } vaut mieux : cela défait { $theirs_kind } adverse sur la { -stone } { $stone }.
message-why-sums = { $move } vaut mieux : seules les valeurs y comptent alors, et tu mènes par { $ours } à { $theirs }.
message-why-levels = { $move } vaut mieux : seules les valeurs y comptent alors, et aucune combinaison n’aide plus l’adversaire.
message-why-splits = { $move } vaut mieux : cela sépare { $cards }, que l’adversaire a sur la { -stone } { $stone }.
message-why-lengthens = { $move } vaut mieux : l’adversaire y a alors besoin d’une quatrième carte.
message-why-waits =
    { $fate ->
        [lost] { $move } vaut mieux : tu temporises sur une { -stone } que tu perdras sans doute de toute façon.
        [won] { $move } vaut mieux : tu temporises sur une { -stone } que tu gagneras sans doute de toute façon.
       *[open] { $move } vaut mieux : tu temporises là où l’adversaire est déjà engagé.
    }
message-why-completes = { $move } vaut mieux : cela complète { $made }.
message-why-builds = { $move } vaut mieux : cela te donne { $plan }.
message-why-higher = { $move } vaut mieux : ta carte y dépasse { $theirs }.
message-why-tops-higher = { $move } vaut mieux : il faut une carte forte pour dépasser { $theirs }, alors qu’une plus faible dépasserait { $cards }.
message-why-opens-higher = { $move } vaut mieux : tu ouvres avec une carte plus forte, plus dure à dépasser.
message-why-chances =
    { $how ->
        [plays] { $move } vaut mieux : tes chances sur la { -stone } { $stone } sont alors de { $better } au lieu de { $worse }.
       *[spares] { $move } vaut mieux : cela épargne la { -stone } { $stone }, où tes chances sont de { $better } au lieu de { $worse }.
    }
message-why-gets-tactic =
    { $tactics ->
        [free] { $move } vaut mieux : dès ton prochain tour, elle peut sauver ou voler une { -stone }.
       *[barred] { $move } vaut mieux : elle pourra répliquer à la prochaine que jouera l’adversaire.
    }
message-why-gets-outs = { $move } vaut mieux : il y en a { $count } sur { $unseen } inconnues pour te donner { -a-colour-run } ou { -a-three-of-a-kind }.
message-why-gets-clan = { $move } vaut mieux : tu as une carte de plus pour construire ou temporiser.
message-why-avoids =
    { $what ->
        [plan] { $move } vaut mieux : cela préserve ce plan.
       *[fault] { $move } vaut mieux : cela évite ce défaut.
    }

## What may be added to either sentence

message-why-clauses = { $parts }
message-why-route =
    { $whose ->
        [mine] Il te faut la { -stone } { $stone } pour aligner les { -stones } { $stones }.
       *[theirs] L’adversaire a besoin de la { -stone } { $stone } pour aligner les { -stones } { $stones }.
    }

## Where there is no clear cause

message-why-no-one-cause = Cela seul n’explique pas toute la perte.
message-why-unclear = { $move } n’a pas de défaut net.
message-why-does-better = { $move } gagne simplement plus souvent quand le coach joue les deux coups jusqu’au bout.
message-why-fine = { $move } vaut le meilleur coup, pour autant que le coach puisse en juger.
message-why-hair = { $move } ne l’emporte que d’un cheveu.
