link-copied = Le lien est copié.
link-copy = Copier
link-local = Pour l’instant, seul cet ordinateur peut ouvrir le lien. Pour ton réseau local, lance la table avec { $command }.
link-qr = { $label } sous forme de code QR
