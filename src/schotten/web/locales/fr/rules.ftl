## Both games

rules-turn = Un tour
rules-rulings = Nos choix de règles
    .text = Le livret de règles laisse ces points ouverts.
rules-keys = Touches

## Schotten Totten

totten-aim = Le but
    .text = Deux clans se disputent neuf { -stones }. Pour gagner, il faut en avoir cinq, ou trois côte à côte. Il y a 54 cartes { -clan }, de valeur 1 à 9 en six couleurs, et tu en as six en main.
totten-turn =
    .play = Pose une carte de ton côté d’une { -stone } libre. Chaque côté en reçoit trois.
    .claim = Revendique les { -stones } que tu as gagnées. La table le fait pour toi, sauf si tu as choisi la revendication manuelle.
    .draw = Pioche une carte, tant qu’il en reste.
    .pass = Tu ne passes que si tu ne peux poser aucune carte { -clan }.
totten-order = L’ordre de pose ne compte pas, et le 1 ne suit pas le 9. Entre deux combinaisons du même type, la plus forte somme gagne, puis le côté complété en premier.
totten-early = Revendiquer en avance
    .text = Dès que ton côté est complet, tu peux revendiquer la { -stone } si l’autre côté ne peut plus te battre, quelles que soient les cartes ajoutées. Seules les cartes visibles comptent comme sorties : celles des { -stones } et de la défausse. Les cartes de ta main ne prouvent rien.
totten-tactics = Tactique
    .text = Dix cartes Tactique forment une seconde pioche. Tu as sept cartes en main, tu joues une carte { -clan } ou Tactique, puis tu pioches où tu veux. Tu ne peux jouer une carte Tactique que si tu n’en as pas joué plus que ton adversaire. Aucune n’agit sur une { -stone } revendiquée.
totten-variants = Autres variantes
    .expert = Expert : tu ne revendiques les { -stones } qu’au début de ton tour, avant de jouer.
    .manual = Revendication manuelle : tu repères toi-même les { -stones } que tu as gagnées. Une erreur ne coûte rien, et le refus t’est expliqué.
    .match = Match : gagner une manche rapporte 5 points, et la perdre 1 point par { -stone } revendiquée. Le plus grand total l’emporte.
totten-ruling =
    .passes = Si les deux passent à la suite, la manche se termine. Qui a le plus de { -stones } gagne ; à égalité, la manche est nulle.
    .wild = Le { -joker }, { -the-spy } et le Porte-Bouclier prennent la valeur la plus utile à leur camp, même pour revendiquer en avance, et peuvent copier une carte posée ailleurs.
    .unplayed = Pour revendiquer en avance, on ne tient pas compte des cartes Tactique pas encore jouées.
    .modes = Le { -blind } et le { -mud } peuvent partager une { -stone }, se poser sur une { -stone } pleine, et ne sont jamais déplacés.
    .order = Un côté qui n’est plus complet perd l’avantage d’avoir été complété en premier.
    .recruiter = Avec { -the-recruiter }, tu pioches une carte à la fois. S’il en reste moins de trois, tu les pioches toutes et tu en remets une de moins. Ton adversaire voit sous quelle pioche va chaque carte.
    .match = Dans un match, on commence à tour de rôle, une manche nulle rapporte à chaque camp ses { -stones }, et des totaux égaux font match nul.
totten-keys = Les flèches parcourent ta main et les { -stones }, et Entrée choisit. Une fois la carte choisie, les touches 1 à 9 la posent sur cette { -stone }, et Échap annule. C et T piochent une carte { -clan } ou Tactique, P passe, et D termine tes revendications.

## Schotten Rennen

rennen-aim = La course
    .text = Deux à quatre Écossais courent sur douze cartes jusqu’à l’arrivée. Chacun a un repère rond, qui garde le terrain déjà gagné, et trois jetons Risque. Le premier à franchir la carte d’arrivée gagne.
rennen-turn =
    .roll = Lance deux dés pour la carte devant toi. Tu la franchis en faisant au moins son nombre ; pour un 10 ou un 11 blanc, n’importe quel double suffit aussi.
    .stop = Après une réussite, arrête-toi, et ton repère rejoint ton Écossais. Ou relance pour la carte suivante.
    .fail = Après un échec, ton Écossais retourne à ton repère, et ton tour se termine. Si le repère est sur le départ, tu as de nouveau trois jetons Risque.
    .withdraw = À la place de ton premier lancer, tu peux repartir du départ, avec trois jetons Risque.
    .finish = Tant que ton repère est sur le départ, tu ne peux pas lancer pour l’arrivée.
rennen-risk = Le dé Risque
    .text = Après un lancer trop faible, tu peux dépenser un jeton Risque pour le lancer une fois. Un nombre s’ajoute à tes dés, le vert te fait passer et le rouge échouer.
rennen-extras = Courage et remontée
    .courage = Si tu arrives sur un 10 ou un 11 blanc, que tu relances et que tu franchis la carte suivante, tu récupères un jeton Risque. Tu ne peux pas en avoir plus de trois.
    .secure = Si tu commences un tour en dernière place, sans personne à égalité, tu peux assurer sa cinquième carte : ton repère avance, et tu continues à lancer.
rennen-pro = La course pro
    .text = Quatre cartes rouges remplacent un 6, deux 7 et un 8 blancs. Les doubles ne permettent pas de les franchir, et le courage n’y est pas récompensé.
rennen-red-duel = Duel
    .text = Désigne un adversaire, qui lance en premier. Il te faut un point de plus que son lancer, et tu ne peux plus reculer.
rennen-red-place = Rang
    .text = Il te faut 8, moins un par repère placé devant le tien.
rennen-red-risk = Risque
    .text = Il te faut 4, plus un par jeton Risque que tu possèdes.
rennen-red-busy = Occupé
    .text = Il te faut le grand nombre, ou l’autre tant qu’un repère est posé sur la carte.
rennen-red-back = Recul
    .text = Choisis rouge ou jaune. Si tu rates le rouge, ton repère recule de deux cartes, et ton Écossais l’y rejoint.
rennen-red-jump2 = Saut
    .text = Choisis rouge ou jaune. Si tu réussis le jaune, tu sautes une, deux ou trois cartes plus loin.
rennen-red-refund = Bonus
    .text = Choisis rouge ou jaune. Si tu réussis le jaune, tu récupères un jeton Risque.
rennen-ruling =
    .secure = Tu peux de nouveau assurer à la dixième carte. Un saut compte pour une carte, et assurer sur un 10 ou un 11 fait perdre la récompense du courage.
    .jump = Un saut se fait en entier, sans tenir compte des cartes survolées ni de celle où tu atterris ; atterrir sur un 10 ou un 11 blanc compte tout de même pour le courage. Il peut faire gagner la course, sauf si ton repère est sur le départ : il s’arrête alors sur la carte 12.
    .places = Quand on joue le classement, un Écossais arrivé pose son repère sur l’arrivée et ne peut plus être défié. La course se termine quand il n’en reste qu’un.
    .limit = Une course se termine après 5 000 coups, par un match nul si personne n’est arrivé.
rennen-assumed = Les nombres que nous avons supposés
    .text = Notre source n’a pas les images des cartes. Nous avons supposé les 3, 4 et 9 blancs, le second 6 et le second 8, le 7 de l’arrivée, le 8 du Recul, le 6 du Bonus et tous les nombres des sauts. Si tu as le jeu, indique tes cartes sous « Ma boîte » en préparant une course.
rennen-keys = R lance ou risque, Y tente le jaune, S s’arrête, C assure et G renonce. Avec de vrais dés, tape 1 à 6. Les flèches font le tour du parcours.
