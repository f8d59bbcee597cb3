import argparse
from pathlib import Path

from schotten.engine import export

parser = argparse.ArgumentParser(f"python -m {export.__name__}", description=export.__doc__)
parser.add_argument("folder", type=Path)
print(export.build(parser.parse_args().folder))
