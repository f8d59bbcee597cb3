strategy-title = Bien jouer à { $game }
strategy-method-totten = Ces principes ont été mesurés sur { $games } parties de base que le réseau du coach a jouées contre lui-même. Aucun ne vaut toujours.
strategy-method-rennen = Ces principes ont été mesurés sur { $games } courses à deux parfaitement jouées, dont la moitié en course pro.
strategy-figures = Le meilleur choix dans { $share } de { $cases } positions de ce type. Gain moyen, en points de chances : { $gain }.
strategy-example = Ici, « { $move } » vaut mieux que « { $instead } ».

## Schotten Totten

principle-edge = Ouvre sur un bord
    .text = Ta première carte en dit déjà long. Pose-la sur la borne 1 ou 9, qui comptent le moins pour en aligner trois, et non sur la 4, la 5 ou la 6.
principle-answer = Réponds plutôt que d’ouvrir
    .text = Commence là où l’adversaire a déjà des cartes, et non sur une borne vide. Tu sais alors ce qu’il faut battre.
principle-higher = Réponds un peu plus haut
    .text = Face à une carte seule, joue 1 ou 2 au-dessus plutôt que 1 ou 2 en dessous. À combinaison égale, la tienne l’emporte.
principle-neighbours = Préfère deux voisines d’une couleur à une paire
    .text = Deux voisines d’une même couleur peuvent faire la meilleure combinaison, ou à défaut une couleur. Une paire ratée n’est qu’une somme.
principle-no-run = Vise une couleur plutôt qu’une suite
    .text = Si ta deuxième carte doit être faible, suis la couleur plutôt que le chiffre. Une simple suite ne bat qu’une somme.
principle-keep = Ne gâche pas deux bonnes cartes
    .text = Là où deux de tes cartes peuvent encore faire une suite couleur ou un brelan, attends la troisième. Entame plutôt une autre borne.
principle-complete = Termine une combinaison forte
    .text = Complète une suite couleur ou un brelan avant d’entamer une autre borne. Cela ne t’engage à rien de nouveau, et tu vois d’abord une carte de plus.
principle-fight = Ne fais pas cadeau d’une borne
    .text = Ton adversaire ne peut pas revendiquer une suite couleur ou un brelan tant que tu peux encore faire mieux. Une carte inutile de ton côté peut y mettre fin : pose-la sur une borne vide.

## Schotten Rennen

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
