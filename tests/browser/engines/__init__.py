"""Firefox, WebKit and Chromium as the system installs them, behind one interface.

Each module's `window` gives a fresh window, with storage of its own and these methods:

- `go(url)` loads a page.
- `run(function, argument)` calls JavaScript's source text. JSON goes in, and JSON comes back.
- `click(x, y)` and `type(text)` are real input, which the page can't tell from a person's.
- `faults()` lists the page's uncaught errors, and the errors and warnings that it logged.
"""

WIDTH, HEIGHT = 1280, 800
