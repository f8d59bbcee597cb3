played-like = Tu as joué comme { $level } : environ { $estimate } ± { $margin }
    .below = Tu as joué en dessous du niveau { $level }
    .coming = Le coach examine ton jeu…
progress = Mes progrès
    .pool = Jeu
progress-train = M’entraîner
progress-level = Tu joues comme { $level }
    .below = Tu joues en dessous du niveau { $level }
    .figure = Environ { $estimate } ± { $margin }
    .basis =
        { $count ->
            [one] D’après tes coups dans une partie, et non son résultat. D’autres parties affineront cette estimation.
           *[other] D’après tes coups dans { $count } parties récentes, et non leurs résultats.
        }
    .helped = Tu as eu de l’aide : ce chiffre te flatte peut-être.
    .left-out =
        { $count ->
            [one] Une partie avec aide n’est pas comptée.
           *[other] { $count } parties avec aide ne sont pas comptées.
        }
progress-none = Quel est ton niveau ?
    .yet = Termine une partie, et le coach te dira à quel niveau tu as joué et quoi travailler. Les parties ouvertes depuis une notation ne comptent pas.
    .coming = Ton niveau s’affichera ici dès que le coach aura fait le bilan d’une partie.
    .short = Tu as joué trop peu de coups dans tes parties pour le dire. Joues-en une jusqu’au bout.
progress-due =
    { $count ->
        [one] Le coach fait encore le bilan d’une partie.
       *[other] Le coach fait encore le bilan de { $count } parties.
    }
progress-chart = Ton niveau à chaque partie, en commençant par la plus ancienne : { $ratings }
    .game = Une partie
    .helped = Avec aide
    .trend = Tendance
progress-opponent = Prochain adversaire : { $level }
    .first = Pour commencer en douceur.
    .chance = Tu devrais gagner environ { $chance } des parties.
    .play = Jouer contre { $level }

## Leaks

leaks = Ce qui te coûte le plus
    .basis =
        { $count ->
            [one] Dans ta dernière partie. Un point vaut 1 % de chances de gagner.
           *[other] Dans tes { $count } dernières parties. Un point vaut 1 % de chances de gagner.
        }
    .none =
        { $count ->
            [one] Aucune erreur à la cause claire dans ta dernière partie.
           *[other] Aucune erreur à la cause claire dans tes { $count } dernières parties.
        }
leak-cost =
    { $count ->
        [one] { $points } points par partie, en une erreur
       *[other] { $points } points par partie, en { $count } erreurs
    }
leak-whole = De quoi perdre chaque partie, en { $count } erreurs
leak-trend =
    .shrinking = En baisse
    .steady = Pas de tendance
    .growing = En hausse
leak-example = { $points } points perdus · { $when }
leak-lesson = Leçon
leak-drill = Exercice

## A file for another device

transfer = Emporter mon entraînement
    .guest = Tes erreurs et ton entraînement sont gardés dans ce navigateur. Un fichier les emporte dans un autre. En tant que membre du club, tu les retrouves sur chaque appareil, avec tes parties.
    .player = Tes erreurs et ton entraînement te suivent sur chaque appareil où tu te connectes. Un fichier les emporte dans un autre club.
    .export = Exporter
    .import = Importer
    .done = Les erreurs et l’entraînement du fichier ont été ajoutés aux tiens.
transfer-fault =
    .foreign = { $file } n’est pas un fichier d’entraînement de Schotten.
    .later = { $file } vient d’une version plus récente de Schotten.
    .damaged = { $file } est endommagé ou incomplet. Rien n’a été modifié.
