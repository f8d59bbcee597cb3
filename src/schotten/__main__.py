"""`python -m schotten` is the `schotten` command."""

import sys

from schotten.cli import main

if __name__ == "__main__":
    sys.exit(main())
