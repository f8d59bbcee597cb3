link-copied = Der Link ist kopiert.
link-copy = Kopieren
link-local = Im Moment kann nur dieser Computer den Link öffnen. Für dein Heimnetz startest du den Tisch mit { $command }.
link-qr = { $label } als QR-Code
