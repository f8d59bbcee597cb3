import sys
from pathlib import Path

from scripts.site_build import CannotBuild, layout, page, python


def main(folder: Path) -> None:
    layout.check_folder(folder)
    print("Building the site. The first time, this takes a minute or two.", file=sys.stderr)
    site = layout.assemble(python.parts(), page.files())
    layout.write(site, folder)
    print(
        f"The site is in {folder}: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB."
    )


try:
    main(Path(sys.argv[1]))
except (CannotBuild, OSError) as fault:
    sys.exit(str(fault))
