link-copied = The link is copied.
link-copy = Copy
link-local = For now only this computer can open the link. For your home network, start the table with { $command }.
link-qr = { $label } as a QR code
