## The kinds of mistake, as the titles of leaks and lessons

message-theme-other = Pas de cause nette
message-theme-stone-given-away = Offrir une { -stone }
message-theme-stone-not-taken = Laisser filer une { -stone }
message-theme-formation-spoiled = Gâcher une combinaison
message-theme-dead-outs = Attendre des cartes déjà sorties
message-theme-card-needed-elsewhere = Jouer une carte utile ailleurs
message-theme-spare-place = Oublier une place où temporiser
message-theme-three-side-by-side = Négliger trois { -stones } côte à côte
message-theme-opened-too-soon = Mal ouvrir un côté ou l’ouvrir trop tôt
message-theme-answered-too-low = Répondre par une carte trop faible
message-theme-wrong-deck = Se tromper de pioche
message-theme-tactic-wasted = Gaspiller une carte Tactique
message-theme-right-to-answer = Perdre le droit de réplique
message-theme-stopped-too-early = S’arrêter trop tôt
message-theme-rolled-too-long = Lancer une fois de trop
message-theme-risk-hoarded = Garder ses jetons Risque
message-theme-risk-wasted = Gaspiller ses jetons Risque
message-theme-wrong-colour = Choisir la mauvaise couleur
message-theme-withdrawal = Mal juger le retour au départ
