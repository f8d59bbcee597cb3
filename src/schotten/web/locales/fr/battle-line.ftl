### Battle Line's vocabulary. In such a game, each entry takes the place of the one with its id.

-stone = bannière
-stones = bannières
-Stone = Bannière
-Stones = Bannières
-clan = Troupe
-colour-run = coin
-three-of-a-kind = phalange
-four-of-a-kind = phalange
-colour = bataillon
-run = ligne de tirailleurs
-sum = horde
-a-colour-run = un coin
-a-three-of-a-kind = une phalange
-a-four-of-a-kind = une phalange
-a-colour = un bataillon
-a-run = une ligne de tirailleurs
-a-sum-of = une horde de
-joker = Général
-jokers = Généraux
-spy = Cavalerie des Compagnons
-blind = Brouillard
-mud = Bourbier
-recruiter = Éclaireur
-strategist = Redéploiement
-banshee = Déserteur
-the-spy = la Cavalerie des Compagnons
-the-recruiter = l’Éclaireur
-the-banshee = le Déserteur
-typed-clan = troop
-typed-blind = fog
-typed-jokers = Leaders

## Texts that differ by more than a word

tactic-joker =
    .band = 1–10
tactic-spy =
    .rule = Vaut un 8 de n’importe quelle couleur.
    .band = 8
tactic-blind =
    .band = Brouillard
tactic-mud =
    .band = Bourbier
tactic-recruiter =
    .band = Éclaireur
tactic-strategist =
    .band = Redépl.
formation-colour-run = Coin
formation-three-of-a-kind = Phalange
formation-colour = Bataillon
formation-run = Ligne de tirailleurs
formation-sum = Horde
lane-formation =
    { $formation ->
        [colour-run] coin
        [three-of-a-kind] pha­lange
        [four-of-a-kind] pha­lange
        [colour] batail­lon
        [run] tirail­leurs
       *[sum] horde
    }
home-pitch-totten = Deux armées, neuf bannières, soixante troupes. Pose les trois meilleures cartes pour prendre chaque bannière.
confirm-recruit = Éclairer
prompt-return = Elle retourne sur sa pioche.
totten-aim =
    .text = Deux armées se disputent neuf bannières. Pour gagner, il faut en avoir cinq, ou trois côte à côte. Il y a 60 cartes Troupe, de valeur 1 à 10 en six couleurs, et dix cartes Tactique.
totten-order = L’ordre de pose ne compte pas, et le 1 ne suit pas le 10. Entre deux combinaisons du même type, la plus forte somme gagne, puis le côté complété en premier.
totten-ruling =
    .recruiter = Avec l’Éclaireur, tu pioches une carte à la fois. S’il en reste moins de trois, tu les pioches toutes et tu en remets une de moins. Elles vont sur leur pioche, donc la dernière remise est piochée la première. Ton adversaire voit sur quelle pioche va chacune.
    .match = Dans un match, qui gagne une manche commence la suivante, et après une manche nulle, c’est l’autre camp qui commence. Une manche nulle rapporte à chaque camp ses bannières, et des totaux égaux font match nul.
