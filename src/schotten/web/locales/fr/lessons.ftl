lesson =
    .worth = Points que cela coûte par partie aux niveaux { bot-beginner } et { bot-club } : { $points }. Voici une erreur de ce genre.
    .another = Autre exemple
    .mixed = L’exercice y mêle des positions où il faut faire l’inverse.
    .drill = S’exercer
    .next = Leçon suivante
principles = Principes
    .figures = Le meilleur choix dans { $share } de { $cases } positions de ce type. Gain moyen, en points de chances : { $gain }.
    .totten = Mesuré sur { $games } parties que le réseau du coach a jouées contre lui-même. Aucun principe ne vaut toujours.
    .rennen = Mesuré sur { $games } courses à deux parfaitement jouées, dont la moitié en course pro.

## Each theme's idea

idea-stone-given-away = Ton adversaire ne peut pas revendiquer une { -stone } tant que tu peux encore y battre ses cartes. Chaque carte que tu ajoutes supprime certaines de ces possibilités. Avant de jouer face à un côté fort, demande-toi ce que tu pourras encore y faire. Même une { -stone } perdue gagne à rester ouverte : cela retarde sa victoire, et tu peux encore y poser des cartes.
idea-stone-not-taken = Avant de penser à construire, cherche une { -stone } que tu peux gagner ou sur laquelle tu peux prendre l’avantage tout de suite. Une troisième carte peut suffire, ou une carte jouée ailleurs qui prouve que l’adversaire ne te rattrapera pas. Une { -stone } revendiquée lui retire aussi des places où jouer.
idea-formation-spoiled = Chaque carte posée sur une { -stone } réduit ce que ton côté peut devenir. Une carte mal assortie transforme pour de bon un côté qui promettait { -a-colour-run } ou { -a-three-of-a-kind } en un côté faible. Si aucune carte ne va nulle part, gâche le côté qui avait le moins à perdre.
idea-dead-outs = Deux cartes assorties ne valent que par les cartes qui peuvent les compléter. Compte-les avant de t’engager. Regarde toutes les { -stones }, même revendiquées, ainsi que la défausse. Une carte qui s’y trouve ne viendra plus.
idea-card-needed-elsewhere = Une carte peut convenir à une { -stone } et valoir davantage sur une autre. Avant de la jouer, passe en revue tes côtés ouverts et le reste de ta main. Si elle y est la meilleure carte, ou la seule, joue autre chose.
idea-spare-place = Tu dois jouer une carte à chaque tour, mais rien ne t’oblige à trancher. Un côté déjà gagné, perdu ou gâché est une place où temporiser. Poses-y une carte inutile, et tu piocheras encore avant de t’engager sur une { -stone } qui compte.
idea-three-side-by-side = Trois { -stones } côte à côte gagnent aussi sûrement que cinq, et plus vite. Une { -stone } voisine de deux { -stones } d’un même camp vaut donc bien plus que les autres. Cherche un tel alignement des deux côtés à chaque tour, et garde tes meilleures cartes pour la { -stone } qui en décide.
idea-opened-too-soon = Un côté vide peut encore tout devenir, et ta première carte y met fin. Elle montre aussi à l’adversaire ce qu’il faut battre. Complète donc si possible un côté déjà entamé, et n’en ouvre un autre qu’avec une carte qui a des partenaires dans ta main.
idea-answered-too-low = À combinaison égale, les cartes les plus fortes l’emportent. Une petite carte face à une grosse a donc besoin d’une meilleure combinaison, pas seulement de la même. Réponds un peu plus haut aux petites cartes de l’adversaire, et pose les tiennes sur la { -stone } où elles coûtent le moins.
idea-wrong-deck = Les combinaisons se font avec des cartes { -clan }, et chaque carte Tactique en main prend la place de l’une d’elles. Au début, tu as besoin de choix. Une carte Tactique vaut la peine plus tard, quand elle peut décider d’une { -stone } et que tu aurais le droit de la jouer.
idea-tactic-wasted = Tu ne joues que quelques cartes Tactique par partie : chacune doit renverser une { -stone } qui compte. Elle gagne en force à mesure que les côtés se remplissent, car tu vois où elle est décisive. Ne la dépense pas pour une { -stone } que tu gagnerais de toute façon, ou que tu perdrais même avec elle.
idea-right-to-answer = Personne ne peut avoir plus d’une carte Tactique jouée d’avance sur l’autre. Dès que tu en as une d’avance, les tiennes sont bloquées et l’adversaire choisit son moment. S’il a l’avance, les siennes sont bloquées jusqu’à ce que tu en joues une. Compte donc avant de jouer une carte Tactique.
idea-stopped-too-early = S’arrêter rassure, mais cela rend les dés, et la course ne fait que treize cartes. Un échec ne coûte que les cartes franchies depuis ton repère. Compare cela à ce que tu gagnes en passant : la carte suivante, et la suite de ton tour.
idea-rolled-too-long = Chaque carte franchie augmente l’enjeu du lancer suivant. Avec beaucoup de cartes en jeu, une carte difficile devant toi et peu de jetons Risque, un échec coûte plus qu’une carte de plus ne rapporte. Surtout si t’arrêter te laisse nettement en tête.
idea-risk-hoarded = Un jeton Risque ne vaut plus rien une fois la course finie. Dépenses-en un quand il peut sauver plusieurs cartes ou prolonger un bon tour, même si le dé Risque a plus de chances d’échouer.
idea-risk-wasted = Une fois ton repère parti, un jeton Risque revient rarement. S’il y a peu en jeu et qu’il te manque beaucoup, accepte l’échec. Ce jeton te servira quand tu manqueras de peu une carte difficile, ou l’arrivée.
idea-wrong-colour = En course pro, certaines cartes offrent deux nombres. Le rouge est plus facile. Le jaune fait sauter, rend un jeton Risque ou évite un recul. Il convient quand il y a peu en jeu. Plus tu as de cartes à perdre, plus le lancer facile a de valeur.
idea-withdrawal = Repartir du départ te rend trois jetons Risque, mais te coûte tout ton terrain et ton tour. C’est presque toujours trop cher. Cela ne paie que si tu as peu avancé, que tu n’as plus de jetons et qu’une carte très difficile t’attend.

## Totten's rules of thumb

principle-answer = Réponds plutôt que d’ouvrir
    .text = Commence là où l’adversaire a déjà des cartes, et non sur une { -stone } vide. Tu sais alors ce qu’il faut battre.
principle-higher = Réponds un peu plus haut
    .text = Face à une carte seule, joue 1 ou 2 au-dessus plutôt que 1 ou 2 en dessous. À combinaison égale, la tienne l’emporte.
principle-neighbours = Préfère deux voisines d’une couleur à une paire
    .text = Deux voisines d’une même couleur peuvent faire la meilleure combinaison, ou à défaut { -a-colour }. Une paire ratée n’est qu’une { -sum }.
principle-no-run = Vise { -a-colour } plutôt qu’{ -a-run }
    .text = Si ta deuxième carte doit être faible, suis la couleur plutôt que le chiffre. Une simple { -run } ne bat qu’une { -sum }.
principle-keep = Ne gâche pas deux bonnes cartes
    .text = Là où deux de tes cartes peuvent encore faire { -a-colour-run } ou { -a-three-of-a-kind }, attends la troisième. Entame plutôt une autre { -stone }.
principle-complete = Termine une combinaison forte
    .text = Complète { -a-colour-run } ou { -a-three-of-a-kind } avant d’entamer une autre { -stone }. Cela ne t’engage à rien de nouveau, et tu vois d’abord une carte de plus.
principle-fight = Ne fais pas cadeau d’une { -stone }
    .text = Ton adversaire ne peut pas revendiquer { -a-colour-run } ou { -a-three-of-a-kind } tant que tu peux encore faire mieux. Une carte inutile de ton côté peut y mettre fin : pose-la sur une { -stone } vide.
principle-alive = Cherche d’abord la troisième carte
    .text = N’ajoute une deuxième carte assortie que si une troisième est dans ta main ou peut encore venir.
principle-needed = Garde la carte qui complète un côté
    .text = N’ouvre pas un côté avec une carte qui fait { -a-colour-run } ou { -a-three-of-a-kind } sur une autre { -stone }.
principle-spare = Ne gâche que ce qui l’est déjà
    .text = Une carte mal assortie va avec deux cartes qui ne vont déjà pas ensemble, et non sur un côté qui a encore de l’espoir.
principle-guard = Défends la troisième { -stone }
    .text = Là où une { -stone } de plus en donnerait trois côte à côte à l’adversaire, ne pose aucune carte mal assortie.
principle-early = Pioche d’abord des cartes { -clan }
    .text = Tant qu’il reste au moins 20 cartes { -clan }, prends-en une.
principle-ahead = Ne pioche pas ce que tu ne peux pas jouer
    .text = Si tu as joué plus de cartes Tactique que l’adversaire, pioche une carte { -clan }.
principle-hold = Garde une carte Tactique pour la fin
    .text = Tant qu’il reste au moins 10 cartes { -clan } à piocher, joue plutôt une carte { -clan } qu’une carte Tactique.
principle-even = Ne prends pas d’avance pour rien
    .text = À égalité, si l’adversaire tient une carte Tactique, joue une carte { -clan } plutôt qu’une carte Tactique qui ne gagne aucune { -stone } tout de suite.

## Rennen's

principle-start = Ne t’arrête pas trop tôt
    .text = Tant que ton repère est au départ, continue après les trois premières cartes. Un échec y coûte peu et te rend tes jetons Risque.
principle-free = Depuis le départ, risque toujours
    .text = Si tu échoues avec ton repère au départ, tu retrouves trois jetons Risque. Il n’y a donc rien à économiser.
principle-hard = Une carte difficile n’oblige pas à s’arrêter
    .text = Avec ton repère au départ et trois à cinq cartes en jeu, lance même pour un 9 ou plus. Elle sera aussi dure au prochain tour, et la course est courte.
principle-courage = Prends la récompense du courage
    .text = Après un 10 ou un 11, relance s’il te manque un jeton Risque. Franchir la carte suivante t’en rend un.
principle-bank = Une fois parti, garde tes gains
    .text = Une fois ton repère parti, arrête-toi devant un 9 ou plus si trois cartes au moins sont en jeu et que l’adversaire n’a pas dépassé la carte 5.
principle-rescue = Dépense un jeton pour sauver du terrain
    .text = Une fois ton repère parti, les jetons Risque sont rares. Deux cartes en jeu en valent quand même un.
principle-chase = Si l’adversaire touche au but, lance
    .text = Avec son repère sur la carte 11 ou 12, tu n’auras peut-être pas d’autre tour.
principle-stay = Ne repars pas du départ pour des jetons
    .text = À partir de la carte 4, ton terrain vaut plus que trois jetons Risque neufs, même s’il ne t’en reste aucun.
principle-last = Pas de pari sans enjeu
    .text = Une fois ton repère parti, sans carte en jeu, garde ton jeton Risque s’il te manque 4 ou plus.
principle-red = Avec des cartes en jeu, vise le rouge
    .text = Dès deux cartes en jeu, le nombre le plus facile vaut mieux que ce qu’offre le jaune.
