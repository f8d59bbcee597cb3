review-missing = Il n’y a pas de bilan
    .link = Ce lien ne contient aucune partie.
    .table = Aller à la table
reviewing = Bilan de la partie en cours
    .text = Le coach pèse chaque décision, chaque carte piochée et chaque lancer.
    .progress = Avancement du bilan
    .delayed = Le serveur ne répond pas pour l’instant. Le bilan reprendra dès qu’il répondra.
review-again = Rejouer d’ici
review-previous = Coup précédent
review-next = Coup suivant
review-findings = Constats
review-part = Section
review-match = Le match entier
review-mistakes = Erreurs
    .none = Personne n’en a fait.
    .none-judged = Il n’y en a aucune parmi les coups qui ont pu être jugés.
    .unknown = On ne les connaîtra qu’une fois cette carte indiquée.
    .again =
        { $count ->
            [one] aussi au coup { $numbers }
           *[other] aussi aux coups { $numbers }
        }
review-moments = Ce qui a fait la différence
    .open = Les plus grands revirements
review-unnamed = La carte piochée au coup { $number } est inconnue. Aucun coup de cette main ne peut être jugé avant qu’elle soit indiquée.
    .name = Indiquer la carte
review-graph =
    { $place ->
        [1] Chances de gagner
       *[other] Chances de { ordinal } place
    }
review-end = Remonte la partie coup par coup, ou choisis un point de la courbe.
step = { $number }. { $name } : { $move }
    .luck = { $event } : { $luck } de chance.
    .no-luck = { $event } : ni chance ni malchance.
    .repeats = Le même coup a déjà été manqué au coup { $number }.
review-luck = chance

## Luck and skill

terms = Chance et talent en chiffres
    .unit = Part
    .rate = Points perdus par décision
    .text = Chaque part se rapporte à tout ce qui a fait bouger les chances de ce camp : + en sa faveur, − contre lui.
term-errors = Ses erreurs
term-rivals-errors = Erreurs des autres
term-luck = Sa chance
term-rivals-luck = Chance des autres
term-hidden = Chance des cartes cachées
term-conceded = Abandon
