## Tables with players at them

said-refused-seated-already = Tu as déjà une place à cette table.
said-refused-name-is-fixed = À cette table, tu portes ton nom du club.
said-refused-rated-deal = Pour une partie classée, c’est le serveur qui distribue : ni notation, ni parcours ou boîte à toi, ni vraies cartes ou vrais dés.
said-refused-rated-seats = Une partie classée est réservée aux membres, à raison d’une place par personne, et aux niveaux intégrés.
said-refused-rated-no-stand-in = Aucun bot ne prend le relais dans une partie classée ou un tournoi.

## Players

said-club-needs-player = C’est réservé aux membres : rejoins le club ou connecte-toi.
said-club-banned = L’hôte a exclu ce membre.
said-club-name-empty = Un nom doit avoir au moins un caractère.
said-club-name-taken = Le nom { $name } est déjà pris. Choisis-en un autre.
said-club-code-needed = Ce club demande un code d’entrée. Son hôte le connaît.
said-club-code-wrong = Ce n’est pas le code de ce club.
said-club-code-unknown = Ce code ou ce lien ne connecte personne. Il a peut-être déjà servi, ou il est trop ancien.
said-club-no-such-player = Ce membre n’existe pas.
said-club-no-such-device = Cet appareil est déjà déconnecté.
said-club-sign-in-changed = Cette connexion a changé : reconnecte-toi.
said-club-kept-too-much = Le club conserve au plus { $megabytes } Mo par membre.
said-club-push-needs-https = Les notifications demandent un serveur avec une adresse https.
said-club-push-unknown-service = Le service de notification de ce navigateur est inconnu.

## The lobby

said-club-said-enough = Ça suffit pour le moment.
said-club-too-many-waiting = Tu as déjà { $most } tables en attente. Annule d’abord l’une d’elles.
said-club-cannot-challenge = Tu ne peux pas défier ce membre.
said-club-not-challenged = Personne ne te défie à cette table.
said-club-declined = { $name } a refusé le défi.
said-club-unanswered = Personne n’a pris la place libre en une semaine.

## Tournaments

said-club-no-such-tournament = Ce tournoi n’existe pas. Vérifie le lien.
said-club-tournament-over = Le tournoi est terminé.
said-club-last-round = La dernière ronde a commencé : il est trop tard pour s’inscrire.
said-club-entered-as-guest = Le nom { $name } figure déjà sur la liste, sans téléphone. La direction du tournoi peut le retirer.
said-club-tournament-full = Ce tournoi est complet : il a { $most } places.
said-club-tournament-fair-play = Dans un tournoi, aucun bot ne prend le relais et on ne saisit pas ses dés.
said-club-for-director = Seule la direction du tournoi peut faire cela.
said-club-round-under-way = Il manque encore des résultats dans cette ronde.
said-club-too-few-entrants = Il faut au moins deux personnes pour une ronde.
said-club-for-real-cards = C’est réservé aux tournois avec de vraies cartes.
said-club-no-such-pairing = Cette table n’existe pas dans cette ronde.
said-club-not-your-table = Un résultat est saisi par les personnes à la table, ou par la direction.
said-club-result-entered = Cette table a déjà un résultat. La direction peut le corriger.
